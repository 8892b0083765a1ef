//! A series of boards. Each is a game of its own, which carries only the sums of those before it.

use crate::score::Score;

/// What the boards before this one came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub cleared: u32,
    pub score: Score,
    pub millis: u32,
    pub is_assisted: bool,
}

impl Run {
    /// The board that is being played, from 1.
    pub fn board(self) -> u32 {
        self.cleared.saturating_add(1)
    }

    /// Once that board is cleared.
    pub fn after(self, score: Score, millis: u32, is_assisted: bool) -> Self {
        Self {
            cleared: self.board(),
            score: self.score.plus(score),
            millis: self.millis.saturating_add(millis),
            is_assisted: self.is_assisted || is_assisted,
        }
    }
}
