//! Counting moves without listing them.
//!
//! It is the link rule once more, arranged so that testing a pair takes no branch: on a board in
//! play, mispredicted branches cost more than the arithmetic.

use crate::{Board, bits, bytes};
use std::cell::RefCell;

thread_local! {
    /// Kept between calls: clearing and allocating these would take a tenth of a count.
    static SCRATCH: RefCell<Option<Box<Scratch>>> = const { RefCell::new(None) };
}

struct Scratch {
    col_gaps: ColGaps,
    /// By earlier row: the columns that are blocked between it and the current row.
    row_gaps: [u64; 64],
    seen: Vec<Tile>,
}

/// An exposed tile.
struct Tile {
    /// `row << 8 | col`.
    at: u32,
    /// The rows and the columns that it reaches in a straight line.
    rows: u64,
    cols: u64,
    /// The index of the one before it of its kind.
    earlier: u16,
}

impl Board {
    /// How many pairs link.
    ///
    /// ```
    /// assert_eq!("AAA".parse::<linkcore::Board>()?.count_moves(), 3);
    /// # Ok::<(), linkcore::Error>(())
    /// ```
    pub fn count_moves(&self) -> usize {
        let empty = || Scratch { col_gaps: ColGaps([[0; 8]; 64]), row_gaps: [0; 64], seen: vec![] };
        let distant = SCRATCH.with_borrow_mut(|scratch| {
            self.count_distant_moves(scratch.get_or_insert_with(|| Box::new(empty())))
        });
        self.count_equal_neighbours() + distant
    }

    fn count_equal_neighbours(&self) -> usize {
        let (kinds, width) = (self.kinds(), usize::from(self.width()));
        // The end of one row is next to the start of the following one in memory alone.
        let across_rows = (1..usize::from(self.height()))
            .filter(|row| kinds[row * width] != 0 && kinds[row * width] == kinds[row * width - 1]);
        bytes::repeats(kinds, width).sum::<usize>() + bytes::repeats(kinds, 1).sum::<usize>()
            - across_rows.count()
    }

    /// Only exposed tiles can link with one that is not a neighbour.
    fn count_distant_moves(&self, scratch: &mut Scratch) -> usize {
        let Scratch { col_gaps, row_gaps, seen } = scratch;
        col_gaps.fill(self);
        seen.clear();
        let mut latest = [u16::MAX; 256];
        let mut count = 0;
        for (row, kinds) in (0..).zip(self.kinds().chunks_exact(self.width().into())) {
            let blocked = self.row(row);
            row_gaps[usize::from(row & 63)] = 0;
            for col in bits::ones(self.exposed_in_row(row)) {
                let kind = kinds[usize::from(col)];
                if kind == 0 {
                    continue;
                }
                let earlier = std::mem::replace(&mut latest[usize::from(kind)], seen.len() as u16);
                let (rows, cols) = (bits::run(self.col(col), row), bits::run(blocked, col));
                let at = u32::from(row) << 8 | u32::from(col);
                let mut next = earlier;
                while let Some(other) = seen.get(usize::from(next)) {
                    let middle_rows = rows & other.rows & !col_gaps.between(other.at, at);
                    let middle_cols = cols & other.cols & !row_gaps[other.at as usize >> 8 & 63];
                    let is_distant = (at - other.at != 1) & (at - other.at != 1 << 8);
                    count += usize::from((middle_rows | middle_cols != 0) & is_distant);
                    next = other.earlier;
                }
                seen.push(Tile { at, rows, cols, earlier });
            }
            row_gaps[..usize::from(row)].iter_mut().for_each(|gap| *gap |= blocked);
        }
        count
    }
}

/// A disjoint sparse table. Two columns whose numbers first differ in bit `level` lie on either
/// side of a multiple of `2^level`; entry `[col][level]` joins the columns from `col` to there.
struct ColGaps([[u64; 8]; 64]);

impl ColGaps {
    fn fill(&mut self, board: &Board) {
        let width = board.width();
        for level in 1..=(width | 1).ilog2() as usize {
            let half = 1 << level;
            for middle in (half..width).step_by(2 << level) {
                let (mut left, mut right) = (0, 0);
                for step in 1..half {
                    left |= board.col(middle - step);
                    right |= board.col(middle + step - 1);
                    self.0[usize::from((middle - step - 1) & 63)][level & 7] = left;
                    self.0[usize::from((middle + step) & 63)][level & 7] = right;
                }
            }
        }
    }

    /// The rows that are blocked strictly between two columns.
    #[inline]
    fn between(&self, a: u32, b: u32) -> u64 {
        let level = ((a ^ b) & 63 | 1).ilog2() as usize;
        self.0[a as usize & 63][level] | self.0[b as usize & 63][level]
    }
}
