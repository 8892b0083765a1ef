//! Bits packed six to a URL-safe character, sealed with a checksum.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CHECKSUM_DIGITS: usize = 6;

#[derive(Default)]
pub(super) struct Writer {
    digits: Vec<u8>,
    /// Its low `pending_bits` bits do not fill a digit yet.
    pending: u64,
    pending_bits: u32,
}

impl Writer {
    pub(super) fn fixed(&mut self, value: impl Into<u64>, width: u32) {
        self.pending = self.pending << width | value.into() & ((1 << width) - 1);
        self.pending_bits += width;
        while self.pending_bits >= 6 {
            self.pending_bits -= 6;
            self.digits.push((self.pending >> self.pending_bits & 63) as u8);
        }
    }

    /// Exp-Golomb: `order + 1` bits below `2^order`, and two more for each doubling.
    pub(super) fn number(&mut self, value: impl Into<u64>, order: u32) {
        let shifted = value.into() + (1 << order);
        self.fixed(0_u8, shifted.ilog2() - order);
        self.fixed(shifted, shifted.ilog2() + 1);
    }

    pub(super) fn seal(mut self) -> String {
        // Pads a last part of a digit, and adds nothing after a whole one.
        self.fixed(0_u8, 5);
        let digits = self.digits.iter().copied().chain(checksum(&self.digits));
        digits.map(|digit| char::from(ALPHABET[usize::from(digit)])).collect()
    }
}

pub(super) struct Reader {
    digits: Vec<u8>,
    bits: usize,
}

impl Reader {
    /// `None` if the text was cut or altered.
    pub(super) fn open(text: &str) -> Option<Self> {
        let digit = |symbol| match symbol {
            b'A'..=b'Z' => Some(symbol - b'A'),
            b'a'..=b'z' => Some(symbol - b'a' + 26),
            b'0'..=b'9' => Some(symbol - b'0' + 52),
            b'-' => Some(62),
            b'_' => Some(63),
            _ => None,
        };
        let mut digits: Vec<u8> = text.bytes().map(digit).collect::<Option<_>>()?;
        let seal = digits.split_off(digits.len().checked_sub(CHECKSUM_DIGITS)?);
        (seal == checksum(&digits)).then_some(Self { digits, bits: 0 })
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        let bit = self.digits.get(self.bits / 6)? >> (5 - self.bits % 6) & 1;
        self.bits += 1;
        Some(bit == 1)
    }

    pub(super) fn fixed(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u32::from(self.flag()?)))
    }

    pub(super) fn number(&mut self, order: u32) -> Option<u32> {
        let mut width = order;
        while !self.flag()? {
            width = Some(width + 1).filter(|&width| width <= 32)?;
        }
        u32::try_from((1_u64 << width) + u64::from(self.fixed(width)?) - (1 << order)).ok()
    }

    pub(super) fn byte(&mut self, order: u32) -> Option<u8> {
        u8::try_from(self.number(order)?).ok()
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.bits.div_ceil(6) == self.digits.len()
    }
}

/// FNV-1a, which catches every change of a single character.
fn checksum(digits: &[u8]) -> [u8; CHECKSUM_DIGITS] {
    let hash = digits
        .iter()
        .fold(0x811c_9dc5_u32, |hash, &digit| (hash ^ u32::from(digit)).wrapping_mul(0x0100_0193));
    std::array::from_fn(|index| (hash >> (6 * index) & 63) as u8)
}
