//! How a game stands.

use super::{Ending, Play};
use crate::marks::Marks;
use crate::rules::DeadEnd;
use crate::score::{Combo, Score};
use crate::setup::{Setup, ToolSource};
use crate::step::{Act, Step};
use crate::tools::{Tool, ToolCounts};
use linkcore::{Board, Move};

impl Play {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn last_step_at(&self) -> u32 {
        self.steps.last().map_or(0, |step| step.at)
    }

    pub fn board(&self) -> &Board {
        &self.position.board
    }

    pub fn marks(&self) -> &Marks {
        &self.position.marks
    }

    /// The position after this many of the removals that still stand.
    pub fn position_after(&self, removals: usize) -> (&Board, &Marks) {
        let position = self.history.get(removals).map_or(&self.position, |(before, _)| before);
        (&position.board, &position.marks)
    }

    /// Every pair that can be taken now.
    pub fn moves(&self) -> Vec<Move> {
        self.marks().moves(self.board())
    }

    pub fn lives(&self) -> Option<u8> {
        self.position.lives
    }

    pub fn score(&self) -> Score {
        self.position.score
    }

    pub fn combo(&self, at: u32) -> Option<Combo> {
        self.score().combo(self.setup.rules.version.scoring(), at)
    }

    pub fn pairs_left(&self) -> usize {
        self.board().tile_count() / 2
    }

    pub fn deadline(&self) -> Option<u32> {
        self.position.deadline
    }

    pub fn millis_left(&self, at: u32) -> Option<u32> {
        Some(self.deadline()?.saturating_sub(at))
    }

    /// As a clock shows them. A win shows the whole seconds that it scored.
    pub fn seconds_left(&self, at: u32) -> Option<u32> {
        let left = self.millis_left(at)?;
        Some(if self.is_cleared() { left / 1000 } else { left.div_ceil(1000) })
    }

    /// The pair that a redo would take.
    pub fn last_undone(&self) -> Option<Move> {
        self.undone.last().copied()
    }

    /// What replaying it costs the dealer.
    pub fn work(&self) -> u64 {
        self.shuffler.work.done()
    }

    pub fn used(&self) -> ToolCounts {
        self.used
    }

    /// How many more uses the referee allows. No inventory is as large as the limit that it gets.
    pub fn allowance_left(&self, tool: Tool) -> u8 {
        let allowance = match self.setup.tool_source {
            ToolSource::Allowance => self.setup.tools[tool],
            ToolSource::Inventory => u8::MAX,
        };
        allowance - self.used[tool]
    }

    pub fn is_assisted(&self) -> bool {
        self.used != ToolCounts::default() || self.steps.iter().any(|step| step.act == Act::Rewind)
    }

    /// Whether a fuse took the last of the time, which brings the deadline to the step that burnt it.
    pub fn is_lost_to_a_fuse(&self) -> bool {
        !self.is_cleared() && self.deadline() == Some(self.last_step_at())
    }

    pub fn is_cleared(&self) -> bool {
        self.pairs_left() == 0
    }

    pub fn is_dead_end(&self) -> bool {
        let walled_in = self.marks().walled_in(self.board());
        !self.is_cleared() && !walled_in.as_ref().unwrap_or(self.board()).has_any_move()
    }

    /// How the game has ended, if it has by the time its clock reads `at`.
    pub fn ending(&self, at: u32) -> Option<Ending> {
        if self.is_cleared() {
            Some(Ending::Won)
        } else if self.lives() == Some(0) {
            Some(Ending::OutOfLives)
        } else if self.millis_left(at) == Some(0) {
            Some(Ending::TimeUp)
        } else if self.setup.rules.dead_end == DeadEnd::Reshuffle && self.is_dead_end() {
            Some(Ending::Walled)
        } else {
            None
        }
    }
}
