//! The game's values in the player's words.

pub(crate) mod daily;
pub(crate) mod games;
pub(crate) mod problems;
