use crate::{MAX_SIDE, Pos};

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Error {
    #[error("a board needs at least one row and one column")]
    NoCells,
    #[error("a playing area of {rows} x {cols} is over the limit of {MAX_SIDE} x {MAX_SIDE}")]
    TooLarge { rows: usize, cols: usize },
    #[error("row {row} has {found} cells, but the first row has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error(
        "row {row}, column {col} holds {}, which is not a tile's letter (A-Z, a-j), a number, '.' or '#'",
        name_of(*found)
    )]
    BadSymbol { row: usize, col: usize, found: char },
    #[error("kinds start at 1")]
    ZeroKind,
    #[error("kind {kind} has no letter: the notation stops at 36")]
    NoLetter { kind: u8 },
    #[error("a shift needs a ring of empty cells round the grid")]
    ShiftWithoutRing,
    #[error("not the name of a shift")]
    UnknownShift,
    /// No call gives this: larger numbers are hashed.
    #[error("a seed of digits must be at most 4294967295")]
    SeedTooLarge,
    #[error("{cells} cells cannot be filled with pairs")]
    OddCells { cells: usize },
    #[error("kind {kind} has an odd number of tiles")]
    OddKind { kind: u8 },
    #[error("the walls left the dealer no arrangement that can be cleared")]
    NoArrangement,
    #[error("({}, {}) and ({}, {}) do not link", a.row, a.col, b.row, b.col)]
    IllegalMove { a: Pos, b: Pos },
    #[error("line {line} is not indented like the others; write '.' for an empty cell")]
    UnevenIndent { line: usize },
    #[error(
        "row {row}, column {col} is not one letter or a number up to 255; a row ends at '/' or a line break"
    )]
    BadCell { row: usize, col: usize },
    #[error("the kinds are written both as letters and as numbers")]
    LettersAndNumbers,
}

/// A quoted character shows nothing if it is blank, so any but plain ASCII gets its number too.
fn name_of(symbol: char) -> String {
    match symbol {
        '!'..='~' => format!("'{symbol}'"),
        ..='\u{a0}' => format!("U+{:04X}", u32::from(symbol)),
        _ => format!("'{symbol}' (U+{:04X})", u32::from(symbol)),
    }
}
