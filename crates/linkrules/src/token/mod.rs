//! A setup and its steps as text. docs/formats.md gives the layout.

mod bitstream;
mod error;
mod layout;
mod setup;
mod steps;

pub use error::TokenError;

use crate::limits;
use crate::rules::Version;
use crate::setup::Setup;
use crate::step::Step;
use bitstream::{Reader, Writer};
use error::{known, sound};
use setup::Format;

pub fn write(setup: &Setup, steps: &[Step]) -> String {
    let mut out = Writer::default();
    out.fixed(Format::LATEST as u8, 6);
    out.fixed(setup.rules.version as u8, 6);
    setup::write(&mut out, setup);
    steps::write(&mut out, setup.size(), steps);
    out.seal()
}

/// Reads a token of any release. The steps are well formed but not yet known to be legal.
pub fn read(text: &str) -> Result<(Setup, Vec<Step>), TokenError> {
    if text.len() > limits::TOKEN_CHARS {
        return Err(TokenError::TooLarge);
    }
    let mut input = sound(Reader::open(text))?;
    let mut version = || sound(input.fixed(6).filter(|&number| number > 0));
    let (format, rules) = (version()?, version()?);
    let format = known(Format::from_repr(format as usize))?;
    let rules = known(Version::from_repr(rules as usize))?;

    let setup = setup::read(&mut input, format, rules)?;
    let steps = steps::read(&mut input, setup.size())?;
    sound(input.is_at_end().then_some((setup, steps)))
}
