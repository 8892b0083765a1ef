//! Boards as text: `A`-`Z` then `a`-`j` are kinds 1 to 36, `.` is empty, `#` is a wall, and `/` or
//! a line break ends a row. The text holds the playing area; the ring is implied.

mod typing;

use crate::{Board, Cell, Error, Pos};
use std::str::FromStr;

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// Reads text notation, also as people type it: with cells apart, kinds as numbers (`0` is empty and
/// `-1` a wall), full-width letters, indentation or blank lines.
///
/// ```
/// let board: linkcore::Board = "A.B\nB#A".parse()?;
/// assert_eq!((board.height(), board.width(), board.tile_count()), (4, 5, 4));
/// assert_eq!("1, 0, 2\n2, -1, 1".parse(), Ok(board));
/// # Ok::<(), linkcore::Error>(())
/// ```
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse(text, |symbol| {
            LETTERS
                .iter()
                .position(|&letter| char::from(letter) == symbol)
                .map(|index| index as u8 + 1)
        })
    }
}

impl Board {
    /// Reads a shape to [`deal`](Self::deal) on: notation in which any letter is a cell to fill.
    ///
    /// ```
    /// assert_eq!(linkcore::Board::parse_shape(".x./x#x/.x.")?.tile_count(), 4);
    /// # Ok::<(), linkcore::Error>(())
    /// ```
    pub fn parse_shape(text: &str) -> Result<Self, Error> {
        parse(text, |symbol| symbol.is_ascii_alphabetic().then_some(1))
    }

    /// Writes the playing area on one line. A grid without a ring is all playing area.
    ///
    /// ```
    /// assert_eq!("AB\n#.".parse::<linkcore::Board>()?.to_notation()?, "AB/#.");
    /// # Ok::<(), linkcore::Error>(())
    /// ```
    pub fn to_notation(&self) -> Result<String, Error> {
        let ring = u8::from(self.has_ring());
        let mut text = String::new();
        for row in ring..self.height() - ring {
            if row > ring {
                text.push('/');
            }
            for col in ring..self.width() - ring {
                text.push(char::from(match self.cell(Pos { row, col }) {
                    Cell::Empty => b'.',
                    Cell::Wall => b'#',
                    Cell::Tile(kind) => {
                        *LETTERS.get(usize::from(kind) - 1).ok_or(Error::NoLetter { kind })?
                    }
                }));
            }
        }
        Ok(text)
    }
}

fn parse(text: &str, kind_of: fn(char) -> Option<u8>) -> Result<Board, Error> {
    let text = typing::half_width(text);
    let rows = typing::rows(&text)?;
    let mut cells = Vec::new();
    for (row, words) in (1..).zip(&rows) {
        for (col, word) in (1..).zip(words) {
            cells.push(read_cell(word, kind_of, row, col)?);
        }
        if words.len() != rows[0].len() {
            return Err(Error::Ragged { row, found: words.len(), expected: rows[0].len() });
        }
    }
    // Whoever writes both A and 1 takes them for two kinds.
    let is_numbered = |word: &&str| word.parse::<u8>().is_ok_and(|kind| kind > 0);
    if rows.iter().flatten().any(is_numbered) && text.chars().any(|c| kind_of(c).is_some()) {
        return Err(Error::LettersAndNumbers);
    }
    let mut cells = cells.into_iter();
    let cols = rows.first().map_or(0, Vec::len);
    Board::ringed(rows.len(), cols, |_| cells.next().unwrap_or(Cell::Empty))
}

fn read_cell(
    word: &str,
    kind_of: fn(char) -> Option<u8>,
    row: usize,
    col: usize,
) -> Result<Cell, Error> {
    let mut symbols = word.chars();
    match (word, word.parse::<u8>(), symbols.next(), symbols.next()) {
        ("" | ".", ..) | (_, Ok(0), ..) => Ok(Cell::Empty),
        ("#" | "-1", ..) => Ok(Cell::Wall),
        (_, Ok(kind), ..) => Ok(Cell::Tile(kind)),
        (_, _, Some(found), None) => {
            kind_of(found).map(Cell::Tile).ok_or(Error::BadSymbol { row, col, found })
        }
        _ => Err(Error::BadCell { row, col }),
    }
}
