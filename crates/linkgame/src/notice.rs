//! What the player is told in passing.

use crate::storage::vault::Trouble;
use linkrules::tools::Tool;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NoneLeft(Tool),
    /// The tool would have changed nothing, and was not spent.
    NoUse(Tool),
    NotInThisMode(Tool),
    /// The match gave the only seconds that are left.
    NoTimeToUndo,
    /// For a stage of a run, which has no result to say so.
    Earned(Tool),
    NothingToRedo,
    StillClearable,
    NoSolution,
    /// No moves can clear the board, so the hint or bomb was not spent.
    BoardLost,
    /// The referee refused a step that would make the game too slow to load.
    TooMuchWork,
    /// The link names a tile set that there is not, so the player's own is used.
    UnknownTiles(String),
    Storage(Trouble),
}

/// What another tab did to the game that was on screen. It stays up, as this tab is likely hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Elsewhere {
    TakenUp,
    /// It ended there, or was given up for another.
    Gone,
}
