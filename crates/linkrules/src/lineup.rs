//! Whom a player races against the computer.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, FromRepr, IntoStaticStr};

pub const MOST_COMPUTERS: u8 = 3;

/// Tokens hold it by its place in this list.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumIter,
    EnumString,
    FromRepr,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    Gentle,
    #[default]
    Steady,
    Swift,
}

/// The default has no computers: it is a live room's, where the rivals are elsewhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    pub computers: u8,
    pub strength: Strength,
    pub has_tricks: bool,
}
