//! How much room a side's words need, judged without a font. The widths suit the widest usual bold face.

/// In CSS pixels.
pub const SMALLEST_SIZE: i32 = 14;
/// Hundredths of the font's size.
const SPACE: i32 = 35;
const LEADING: i32 = 118;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wrapped {
    /// In CSS pixels.
    pub height: i32,
    pub breaks_a_word: bool,
}

/// `width` and `size` are in CSS pixels.
pub fn wrap(text: &str, width: i32, size: i32) -> Wrapped {
    let room = (width * 100 / size).max(100);
    let (mut lines, mut used, mut breaks_a_word) = (1, 0, false);
    // A line may end after a space or a hyphen, and after any character of a script without spaces.
    for piece in text.split_inclusive(|symbol| matches!(symbol, ' ' | '-') || is_ideograph(symbol))
    {
        let length: i32 = piece.trim_end().chars().map(width_of).sum();
        if used > 0 && used + length > room {
            (lines, used) = (lines + 1, 0);
        }
        breaks_a_word |= length > room;
        for symbol in piece.trim_end().chars() {
            if used + width_of(symbol) > room {
                (lines, used) = (lines + 1, 0);
            }
            used += width_of(symbol);
        }
        used += if piece.ends_with(' ') { SPACE } else { 0 };
    }
    Wrapped { height: lines * size * LEADING / 100, breaks_a_word }
}

/// Without case, spacing or the full-width forms of a Chinese keyboard.
pub(super) fn folded(text: &str) -> String {
    let narrow = |symbol: char| match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '’' | '‘' => '\'',
        _ => symbol,
    };
    text.chars()
        .filter(|symbol| !symbol.is_whitespace())
        .flat_map(|it| narrow(it).to_lowercase())
        .collect()
}

fn is_ideograph(symbol: char) -> bool {
    matches!(symbol, '\u{3040}'..='\u{9fff}')
}

fn width_of(symbol: char) -> i32 {
    match symbol {
        '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{65f}' => 0,
        'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' | '/' => 38,
        'f' | 'r' | 't' | '-' | '!' | '(' | ')' => 50,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 108,
        'a'..='z' | '0'..='9' | 'à'..='\u{24f}' | '\u{600}'..='\u{6ff}' => 71,
        '\u{1f000}'.. => 130,
        '\u{2190}'.. => 100,
        _ => 84,
    }
}
