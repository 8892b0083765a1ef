//! The figures of a won daily. None of them gives the board away.

use super::leaderboard::Help;
use linkrules::day::Day;
use serde::{Deserialize, Serialize};

/// A daily has 40 pairs.
const MOST_PACES: usize = 8;
const SLOWEST_PACE: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DailyResult {
    pub day: Day,
    pub score: u32,
    pub seconds: u32,
    pub longest_combo: u32,
    pub help: Help,
    /// For each stretch of the game: 0 for quick, 1 for steady and 2 for slow.
    pub paces: Vec<usize>,
}

impl DailyResult {
    pub(super) fn is_sound(&self) -> bool {
        self.day.is_on_the_calendar()
            && self.paces.len() <= MOST_PACES
            && self.paces.iter().all(|&pace| pace <= SLOWEST_PACE)
    }
}
