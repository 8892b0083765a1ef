//! Shisen-Sho in three sizes, each with four tiles of a kind.

use linkcore::{Board, Seed};
use linkrules::mode::{Family, Mode};
use linkrules::rules::Rules;
use linkrules::setup::Setup;

/// Smallest first.
pub const SIZES: [Family; 3] = [Family::PuzzleSmall, Family::PuzzleMedium, Family::Puzzle];

/// `None` for a mode that is no puzzle.
pub fn setup(family: Family, seed: Seed) -> Option<Setup> {
    let (mode, rows, cols) = match family {
        Family::PuzzleSmall => (Mode::PuzzleSmall, 8, 6),
        Family::PuzzleMedium => (Mode::PuzzleMedium, 12, 8),
        Family::Puzzle => (Mode::Puzzle, 8, 18),
        _ => return None,
    };
    let (layout, kinds) = (Board::rectangle(rows, cols).ok()?, (rows * cols / 4) as u8);
    Some(Setup::new(mode, layout, Some(kinds), seed, Rules::shisen_sho()))
}
