//! A game in progress. The board and score are not stored but replayed, so they cannot disagree.

use super::format::{Stored, Unreadable};
use crate::modes::{self, slot::Slot};
use linkrules::setup::Setup;
use linkrules::step::Step;
use linkrules::token;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SavedGame {
    pub(crate) id: u32,
    pub(crate) token: String,
    /// The token of the challenge that is being answered.
    pub(crate) rival: Option<String>,
    pub(crate) elapsed: u32,
    /// `[row, col]`, or empty.
    pub(crate) selected: Vec<u8>,
    pub(crate) link: Option<u32>,
    pub(crate) pinned: bool,
    /// Whether it was on screen, so that a reload comes back to it.
    pub(crate) open: bool,
    /// Seconds since 1970.
    pub(crate) saved_at: u32,
}

impl SavedGame {
    /// Whether the two differ only in how they were left.
    pub(crate) fn is_at_same_point(&self, other: &Self) -> bool {
        *self == Self { open: self.open, saved_at: self.saved_at, ..other.clone() }
    }

    /// Checks that it belongs in the slot, but not that the steps are legal.
    pub(crate) fn read(&self, slot: Slot) -> Result<(Setup, Vec<Step>), Unreadable> {
        let (setup, steps) = token::read(&self.token)?;
        let belongs = Slot::of(&setup.mode, self.rival.is_some()) == slot;
        if belongs { Ok((setup, steps)) } else { Err(Unreadable::Damaged) }
    }
}

impl Stored for SavedGame {
    const VERSION: u32 = 1;
    type Previous = Self;

    // Whether the steps are legal shows only in a replay, which is too slow for every read.
    fn check(&self) -> Result<(), Unreadable> {
        let (setup, _) = token::read(&self.token)?;
        Ok(modes::check_known(&setup)?)
    }
}
