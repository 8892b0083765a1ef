//! What the player is told in passing.

use crate::achievements::Achievement;
use crate::storage::store::Trouble;
use linkrules::tools::Tool;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// For a stage of a run, which has no result to say so.
    Earned(Tool),
    Achieved(Achievement),
    /// The link names a tile set that there is not, so the player's own is used.
    UnknownTiles(String),
    Storage(Trouble),
}
