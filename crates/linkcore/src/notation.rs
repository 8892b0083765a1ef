//! Boards as text: `A`-`Z` then `a`-`j` are kinds 1 to 36, `.` is empty, `#` is a wall, and `/` or
//! a line break ends a row. The text holds the playing area; the ring is implied.

use crate::{Board, Cell, Error, Pos};
use std::str::FromStr;

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// Reads text notation. Indentation, CRLF, a BOM and blank lines round the text are ignored.
///
/// ```
/// let board: linkcore::Board = "A.B\nB#A".parse()?;
/// assert_eq!((board.height(), board.width(), board.tile_count()), (4, 5, 4));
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
    let cell_of = |symbol| match symbol {
        '.' => Some(Cell::Empty),
        '#' => Some(Cell::Wall),
        _ => kind_of(symbol).map(Cell::Tile),
    };
    check_indents(text)?;
    // Checked in full first, so that oversized text allocates nothing.
    let (mut rows, mut cols) = (0, 0);
    for line in split_rows(text) {
        rows += 1;
        let mut length = 0;
        for found in line.chars() {
            length += 1;
            cell_of(found).ok_or(Error::BadSymbol { row: rows, col: length, found })?;
        }
        if rows == 1 {
            cols = length;
        } else if length != cols {
            return Err(Error::Ragged { row: rows, found: length, expected: cols });
        }
    }
    let mut cells = split_rows(text).flat_map(str::chars).filter_map(cell_of);
    Board::ringed(rows, cols, |_| cells.next().unwrap_or(Cell::Empty))
}

fn split_rows(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}');
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        // Checked, because the other's panic message puts Unicode tables into the wasm.
        let (row, tail) =
            rest.split_at_checked(rest.find(['/', '\n', '\r']).unwrap_or(rest.len()))?;
        // A slash, a line break, or a slash and then a line break is one row's end.
        rest = tail.strip_prefix('/').map_or(tail, |tail| tail.trim_start_matches([' ', '\t']));
        rest = rest.strip_prefix('\r').unwrap_or(rest);
        rest = rest.strip_prefix('\n').unwrap_or(rest);
        Some(row.trim())
    })
}

/// Indentation is dropped, so a space that stands for an empty cell would move its row in silence.
fn check_indents(text: &str) -> Result<(), Error> {
    let indent = |line: &str| line.chars().take_while(|symbol| symbol.is_whitespace()).count();
    let text = text.trim_start_matches('\u{feff}');
    let mut lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let (Some(first), Some(second)) = (lines.next(), lines.clone().next()) else { return Ok(()) };
    // In source code the first row often follows the quotation mark, and only the rest are indented.
    let is_deep = indent(second) > 1 || second.starts_with('\t');
    let hangs = first.trim_end().ends_with('/') || (first == first.trim() && is_deep);
    let expected = indent(if hangs { second } else { first });
    match lines.position(|line| indent(line) != expected) {
        Some(index) => Err(Error::UnevenIndent { line: index + 2 }),
        None => Ok(()),
    }
}
