//! The computer. It looks at the board as it lies, as a person does, and knows no solution.
//!
//! A save against it replays this, so its draws are part of the rules version.

use crate::lineup::Strength;
use crate::marks::Mark;
use crate::play::Play;
use linkcore::internal::Rng;
use linkcore::{Move, Seed};

/// Less than it takes to be out.
const LONGEST_LOOK_MS: usize = 20_000;

#[derive(Clone, Debug)]
pub(super) struct Rival {
    pub(super) strength: Strength,
    rng: Rng,
}

impl Rival {
    pub(super) fn new(strength: Strength, seed: Seed) -> Self {
        Self { strength, rng: Rng::new(seed) }
    }

    /// The pair that it will take next, and how many milliseconds it needs to find it.
    pub(super) fn look(&mut self, play: &Play, is_tricked: bool) -> Option<(Move, u32)> {
        let (pace, errs_in_100) = match self.strength {
            Strength::Gentle => (3600, 16),
            Strength::Steady => (2300, 10),
            Strength::Swift => (1450, 5),
        };
        let moves = play.moves();
        let glance = |pair| (obscurity(play, pair) + self.rng.below(8), pair);
        let (_, pair) = moves.iter().copied().map(glance).min_by_key(|&(seen_as, _)| seen_as)?;

        let tiles_for_each_move = play.board().tile_count() / moves.len();
        let effort = 16 + 2 * tiles_for_each_move + obscurity(play, pair);
        let mut millis = pace * effort / 24 * (60 + self.rng.below(81)) / 100;
        // A wrong pair, tapped and refused.
        if self.rng.below(100) < errs_in_100 {
            millis += pace;
        }
        if is_tricked {
            millis += millis / 2;
        }
        Some((pair, millis.min(LONGEST_LOOK_MS) as u32))
    }
}

/// Least for two tiles side by side.
fn obscurity(play: &Play, Move { a, b }: Move) -> usize {
    let turns = play.board().find_path(a, b).map_or(0, |path| path.len() - 2);
    let distance = usize::from(a.row.abs_diff(b.row) + a.col.abs_diff(b.col));
    let hidden = [a, b].iter().filter(|&&pos| play.marks().has(pos, Mark::Down)).count();
    2 * turns + distance + 10 * hidden
}
