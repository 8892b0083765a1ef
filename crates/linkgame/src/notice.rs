//! What the player is told in passing.

use crate::storage::vault::Trouble;
use linkrules::tools::Tool;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NoneLeft(Tool),
    /// The tool would have changed nothing, and was not spent.
    NoUse(Tool),
    NothingToRedo,
    StillClearable,
    NoSolution,
    PlayedElsewhere,
    Storage(Trouble),
}
