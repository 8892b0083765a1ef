//! Everything that one tile can reach, found for all cells at once.

use crate::{Board, Pos, bits};

/// A set of cells, one word a row.
#[derive(Clone)]
struct Cells {
    bits: [u64; 64],
    /// No row outside these has a cell. Among walls they are few, however large the board.
    top: u8,
    bottom: u8,
}

impl Board {
    /// Fills `found` with the tiles of any kind that have a path to `from`, in reading order.
    /// Returns how many rows it had to look at.
    pub(crate) fn tiles_in_reach(&self, from: Pos, found: &mut Vec<Pos>) -> usize {
        let mut across_first = Cells { bits: [0; 64], top: from.row, bottom: from.row };
        across_first.bits[usize::from(from.row)] = 1 << from.col;
        let mut along_first = across_first.clone();
        self.spread_across(&mut across_first, from);
        self.spread_along(&mut across_first, from);
        self.spread_across(&mut across_first, from);
        self.spread_along(&mut along_first, from);
        self.spread_across(&mut along_first, from);
        self.spread_along(&mut along_first, from);

        found.clear();
        let rows =
            across_first.top.min(along_first.top)..=across_first.bottom.max(along_first.bottom);
        for row in rows.clone() {
            let reached = across_first.bits[usize::from(row)] | along_first.bits[usize::from(row)];
            let blocked = bits::ones(reached & self.row(row)).map(|col| Pos { row, col });
            found.extend(blocked.filter(|&pos| pos != from && self.kind(pos) != 0));
        }
        rows.len()
    }

    /// Whether a path could leave `pos` by an empty cell.
    pub(crate) fn is_exposed(&self, pos: Pos) -> bool {
        bits::run(self.row(pos.row), pos.col) != 1 << pos.col
            || bits::run(self.col(pos.col), pos.row) != 1 << pos.row
    }

    /// The tiles and walls of a row that have an empty cell beside them.
    #[inline]
    pub(crate) fn exposed_in_row(&self, row: u8) -> u64 {
        let here = self.row(row);
        let above = if row == 0 { !0 } else { self.row(row - 1) };
        let below = if row + 1 == self.height() { !0 } else { self.row(row + 1) };
        here & !(above & below & (here << 1 | 1) & here >> 1) & bits::span(0, self.width())
    }

    fn passable(&self, row: u8, origin: Pos) -> u64 {
        !self.row(row) | u64::from(row == origin.row) << origin.col
    }

    /// Extends `cells` left and right, up to and including the first thing in the way.
    fn spread_across(&self, cells: &mut Cells, origin: Pos) {
        for row in cells.top..=cells.bottom {
            let passable = self.passable(row, origin);
            let reached = &mut cells.bits[usize::from(row)];
            let mut sources = *reached & passable;
            while sources != 0 {
                let run = bits::run(!passable, sources.trailing_zeros() as u8);
                *reached |= run | run << 1 | run >> 1;
                sources &= !run;
            }
        }
    }

    /// Extends `cells` up and down, up to and including the first thing in the way.
    fn spread_along(&self, cells: &mut Cells, origin: Pos) {
        // The second sweep also starts from what the first reached, which is in line with its source.
        let (mut row, mut falling) = (cells.top, 0);
        while row < self.height() && (row <= cells.bottom || falling != 0) {
            let reached = &mut cells.bits[usize::from(row)];
            *reached |= falling;
            falling = *reached & self.passable(row, origin);
            cells.bottom = cells.bottom.max(row);
            row += 1;
        }
        let mut rising = 0;
        for row in (0..=cells.bottom).rev() {
            if row < cells.top && rising == 0 {
                break;
            }
            let reached = &mut cells.bits[usize::from(row)];
            *reached |= rising;
            rising = *reached & self.passable(row, origin);
            cells.top = cells.top.min(row);
        }
    }
}
