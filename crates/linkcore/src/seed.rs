//! Randomness that repeats. A seed's board is a promise, so no result here may ever change.

use crate::Error;
use rand_pcg::{Pcg32, rand_core::Rng as _};
use std::str::FromStr;

/// Names one deal: the same seed gives the same board on every platform and in every release.
///
/// Text of digits that fits 32 bits means that number, and any other text is hashed. Parsing never fails.
///
/// ```
/// use linkcore::Seed;
/// assert_eq!("42".parse(), Ok(Seed(42)));
/// assert_ne!("tea".parse::<Seed>()?, "Tea".parse()?);
/// # Ok::<(), linkcore::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u32);

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.bytes().all(|byte| byte.is_ascii_digit())
            && let Ok(number) = text.parse()
        {
            return Ok(Self(number));
        }
        let fnv1a = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Ok(Self(text.bytes().fold(0x811c_9dc5, fnv1a)))
    }
}

/// Draws on `u32` alone, so that 32-bit wasm and 64-bit hosts agree.
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// The same draws for the same seed.
    pub fn new(seed: Seed) -> Self {
        const STREAM: u64 = 0x6c69_6e6b;
        Self(Pcg32::new(seed.0.into(), STREAM))
    }

    /// A number in `0..bound`. The bias is under `bound / 2^32`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Any order is as likely as another.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
