//! What a player can do, what comes of it, and why the referee may refuse.

use crate::marks::{Broken, Mark};
use crate::tools::Tool;
use linkcore::{Move, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Milliseconds on the game's clock.
    pub at: u32,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Match(Move),
    Bomb(Move),
    Hint(Move),
    Refresh,
    Undo,
    /// Follows the undos of a rewind, and marks the move that was taken back last.
    Rewind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The tiles were dealt, and these moves clear them.
    Dealt(Vec<Move>),
    Removed(Removal),
    Reshuffled {
        /// At a dead end, and not by the tool.
        free: bool,
        /// Walls forced tiles onto other cells.
        moved: bool,
        solution: Vec<Move>,
    },
    /// `with_reshuffle` when a reshuffle since that removal went back too.
    Undone {
        with_reshuffle: bool,
    },
    Spent(Tool),
    LostLife,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removal {
    pub pair: Move,
    pub kind: u8,
    /// The ends and corners.
    pub path: Vec<Pos>,
    /// Each tile that slid, once, as `(from, to)`.
    pub slides: Vec<(Pos, Pos)>,
    pub points: u32,
    /// How many matches the combo now has; 0 for a bomb.
    pub combo: u32,
    pub broken: Vec<Broken>,
}

/// A refused step changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the time had run out")]
    TooLate,
    #[error("it is dated before the step that it follows")]
    OutOfOrder,
    #[error("the board was clear already")]
    Cleared,
    #[error("the last life was lost already")]
    OutOfLives,
    #[error("one of the tiles is iced or locked")]
    Held(Mark),
    #[error("the two cells do not hold tiles of one kind")]
    NoPair,
    #[error("no path joins the two tiles")]
    NoPath,
    #[error("the tool's allowance was used up")]
    NoneLeft(Tool),
    #[error("the game's rules do not have that step")]
    NotInTheRules,
    #[error("there was nothing to undo")]
    NothingToUndo,
    #[error("taking back the match's seconds would leave no time")]
    NoTimeToUndo,
    #[error("the tiles have no other arrangement that can be cleared")]
    NoArrangement,
    #[error("the game would take too long to replay")]
    TooMuchWork,
}

impl Removal {
    /// Where the tile that was at `pos` is now, unless it was removed.
    pub fn follow(&self, pos: Pos) -> Option<Pos> {
        if pos == self.pair.a || pos == self.pair.b {
            return None;
        }
        Some(self.slides.iter().find(|slide| slide.0 == pos).map_or(pos, |slide| slide.1))
    }
}

/// Whether two moves take the same tiles, in either order.
pub fn is_same_pair(one: Move, other: Move) -> bool {
    one == other || (one.a, one.b) == (other.b, other.a)
}

/// The matches and bombs that no later step undid.
pub fn standing_removals(steps: &[Step]) -> Vec<Step> {
    let mut standing = Vec::new();
    for &step in steps {
        match step.act {
            Act::Match(_) | Act::Bomb(_) => standing.push(step),
            Act::Undo => drop(standing.pop()),
            Act::Hint(_) | Act::Refresh | Act::Rewind => {}
        }
    }
    standing
}

/// For rules under which an undo leaves no trace: fewer steps that give the same position, the
/// same count of tools and the same pairs to redo.
pub fn without_detours(steps: &[Step]) -> Vec<Step> {
    let mut kept: Vec<Step> = Vec::new();
    let (mut standing, mut undone) = (Vec::new(), Vec::new());
    for &step in steps {
        match step.act {
            Act::Match(pair) | Act::Bomb(pair) => {
                if !undone.pop().is_some_and(|next| is_same_pair(next, pair)) {
                    undone.clear();
                }
                standing.push(pair);
            }
            Act::Undo => undone.extend(standing.pop()),
            Act::Hint(_) | Act::Refresh | Act::Rewind => {}
        }
        match (step.act, kept.last().map(|last| last.act)) {
            (Act::Undo, Some(Act::Match(_))) => drop(kept.pop()),
            (Act::Rewind, _) => {}
            _ => kept.push(step),
        }
    }
    if steps.iter().any(|step| step.act == Act::Rewind) {
        kept.insert(0, Step { at: 0, act: Act::Rewind });
    }
    let at = steps.last().map_or(0, |step| step.at);
    kept.extend(undone.iter().rev().map(|&pair| Step { at, act: Act::Match(pair) }));
    kept.extend(undone.iter().map(|_| Step { at, act: Act::Undo }));
    kept
}
