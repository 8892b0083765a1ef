//! How a race stands. Every time is in milliseconds from its start.

use crate::lineup::Strength;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// So long without a match is out.
pub const IDLE_MS: u32 = 30_000;
/// A player is one of this many pictures.
pub const FACES: u8 = 18;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Standings {
    pub runners: Vec<Standing>,
    /// Once someone has won: until when the others play on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closes_at: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub face: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Strength>,
    /// From 1. No two share one.
    pub place: u8,
    pub pairs: u8,
    /// How many of its steps the referee has taken.
    pub steps: u32,
    /// Its last match or, once it has ended, its end.
    pub at: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<End>,
    /// The last that was sent to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trick: Option<Trick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum End {
    Cleared,
    /// The time for places ran out.
    Stopped,
    /// It was idle, or left.
    Out,
}

/// It changes only how tiles look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trick {
    pub kind: TrickKind,
    /// The sender's face.
    pub by: u8,
    /// Until then there is a warning.
    pub from: u32,
    pub until: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum TrickKind {
    FogAbove,
    FogBelow,
    UpsideDown,
}

impl Standings {
    pub fn of(&self, face: u8) -> Option<&Standing> {
        self.runners.iter().find(|runner| runner.face == face)
    }

    pub fn is_over(&self) -> bool {
        self.runners.iter().all(|runner| runner.end.is_some())
    }
}

impl Standing {
    pub fn has_won(&self) -> bool {
        self.place == 1 && self.end == Some(End::Cleared)
    }
}

impl Trick {
    pub fn shows_at(self, now: u32) -> bool {
        (self.from..self.until).contains(&now)
    }
}
