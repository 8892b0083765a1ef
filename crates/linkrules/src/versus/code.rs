//! A room's name, which is short enough to read out.

use std::fmt::{self, Display, Write};

/// Without 0, 1, I, L and O, which are taken for one another.
const ALPHABET: &[u8; 31] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; 6]);

impl Code {
    pub fn from_entropy(mut entropy: u32) -> Self {
        let base = ALPHABET.len() as u32;
        Self(std::array::from_fn(|_| {
            let digit = entropy % base;
            entropy /= base;
            ALPHABET[digit as usize]
        }))
    }

    /// As people type it: in any case, with spaces or dashes, or in full-width letters.
    pub fn parse(text: &str) -> Option<Self> {
        const TO_ASCII: u32 = 'Ａ' as u32 - 'A' as u32;
        let letter = |symbol: char| {
            let narrow =
                u32::from(symbol) - if ('０'..='ｚ').contains(&symbol) { TO_ASCII } else { 0 };
            Some(u8::try_from(narrow).ok()?.to_ascii_uppercase()).filter(|it| ALPHABET.contains(it))
        };
        let symbols = text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '-');
        symbols.map(letter).collect::<Option<Vec<u8>>>()?.try_into().ok().map(Self)
    }
}

impl Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| formatter.write_char(letter.into()))
    }
}
