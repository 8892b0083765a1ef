//! Bounds on what a token may ask of the machine that replays it. docs/formats.md states them.

/// In the dealer's units of work, for the deal and every reshuffle together.
pub const GAME_WORK: u64 = 350_000_000;
/// Less, since answering a challenge means replaying two games. A released token needs 177 million.
pub const CHALLENGE_WORK: u64 = 180_000_000;
/// For the deal alone, which opening a challenge repeats.
pub const DEAL_WORK: u64 = 60_000_000;
pub const STEPS: usize = 10_000;
/// Rules version 1 stored every undo, so an old save can be far longer than a new one.
pub const TOKEN_CHARS: usize = 2_000_000;
/// Longer links do not survive chat apps.
pub const CHALLENGE_CHARS: usize = 4096;
/// The most rows or columns.
pub const CHALLENGE_SIDE: u8 = 20;
/// The most rows or columns of a board with marks or rivals, and the most tiles with one mark.
pub const MARKED_SIDE: u8 = 20;
pub const MARKS_OF_A_SORT: u8 = 64;
