//! What the dealer's search has cost, counted and not timed, so that a limit falls at the same
//! place on every machine. A unit is a few nanoseconds of a desktop's time.

use crate::{Board, Shift};

/// Work done, and the most that may be. Each charge gives `None` once that is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    done: u64,
    limit: u64,
}

impl Work {
    /// Nothing done yet.
    pub fn limited_to(limit: u64) -> Self {
        Self { done: 0, limit }
    }

    /// Units so far.
    pub fn done(self) -> u64 {
        self.done
    }

    /// Whether a search was cut short, so that its refusal says nothing about the board.
    pub fn is_spent(self) -> bool {
        self.done > self.limit
    }

    /// For any other cost.
    pub fn charge(&mut self, units: usize) -> Option<()> {
        self.done = self.done.saturating_add(units as u64);
        (!self.is_spent()).then_some(())
    }

    pub(crate) fn set_up(&mut self, board: &Board) -> Option<()> {
        self.charge(300 + board.cell_count() + 10 * board.tile_count())
    }

    pub(crate) fn draw(&mut self, samples: usize) -> Option<()> {
        self.charge(10 + 4 * samples)
    }

    pub(crate) fn look(&mut self, rows: usize, found: usize) -> Option<()> {
        self.charge(80 + 20 * rows + 8 * found)
    }

    pub(crate) fn scan(&mut self, tiles: usize) -> Option<()> {
        self.charge(tiles)
    }

    pub(crate) fn remove(&mut self, board: &Board) -> Option<()> {
        let slides = if board.shift() == Shift::None { 0 } else { board.cell_count() };
        self.charge(50 + board.tile_count() / 2 + slides)
    }
}
