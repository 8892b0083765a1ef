//! How a board fits the space that the bars leave.

use linkcore::{Pos, Shift};
use linksession::view::bounds::Bounds;

/// Tracks are drawn in integers: a cell is this many units wide.
pub const CELL: i32 = 20;
/// The lane round the board for tracks that go outside. board.css has the same ratio.
pub const LANE: i32 = 6;
/// A pitch that is easy to hit with a finger, in CSS pixels.
const COMFORTABLE: i32 = 44;
const TINY: i32 = 26;
const LARGEST: i32 = 92;
/// The height that the goal and the combo need to stand above the table.
const BANNER: i32 = 96;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub grid: Grid,
    /// A cell's width, in CSS pixels.
    pub pitch: i32,
    pub has_space_for_banner: bool,
}

/// Which of the board's cells is shown where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// As the player sees them.
    pub rows: u8,
    pub cols: u8,
    /// Whether the board's rows are shown as columns.
    pub is_turned: bool,
    /// The board's rows and columns that lie before the first that are shown.
    skipped: (u8, u8),
}

impl Layout {
    pub fn fit(
        Bounds { first, rows, cols }: Bounds,
        shift: Shift,
        (width, height): (i32, i32),
    ) -> Self {
        let shown = |rows, cols, is_turned| {
            let pitch =
                (height * CELL / span(rows)).min(width * CELL / span(cols)).clamp(1, LARGEST);
            let grid = Grid { rows, cols, is_turned, skipped: (first.row - 1, first.col - 1) };
            Self { grid, pitch, has_space_for_banner: height - span(rows) * pitch / CELL >= BANNER }
        };
        let (upright, turned) = (shown(rows, cols, false), shown(cols, rows, true));
        // A shift has a direction, which turning would change.
        let is_worth_turning =
            shift == Shift::None && upright.pitch < COMFORTABLE && turned.pitch > upright.pitch;
        if is_worth_turning { turned } else { upright }
    }

    pub(crate) fn is_tiny(self) -> bool {
        self.pitch < TINY
    }
}

impl Grid {
    /// The table's width and height in track units.
    pub fn spans(self) -> (i32, i32) {
        (span(self.cols), span(self.rows))
    }

    /// A cell that lies before the first is in row or column 0.
    pub fn to_screen(self, pos: Pos) -> Pos {
        self.turn(Pos::new(
            pos.row.saturating_sub(self.skipped.0),
            pos.col.saturating_sub(self.skipped.1),
        ))
    }

    pub fn to_board(self, seen: Pos) -> Pos {
        let Pos { row, col } = self.turn(seen);
        Pos::new(row + self.skipped.0, col + self.skipped.1)
    }

    /// The board's cell that lies so many rows and columns away on screen, or else at the edge.
    pub fn step(self, from: Pos, down: i32, right: i32) -> Pos {
        let along =
            |from: u8, by: i32, cells: u8| (i32::from(from) + by).min(cells.into()).max(1) as u8;
        let seen = self.to_screen(from);
        self.to_board(Pos::new(along(seen.row, down, self.rows), along(seen.col, right, self.cols)))
    }

    /// The middle of a cell, or of the lane for one outside, as `(x, y)` in track units.
    pub fn point(self, pos: Pos) -> (i32, i32) {
        let along = |index: u8, cells: u8| {
            (i32::from(index) * CELL - CELL / 2)
                .clamp(-LANE / 2, i32::from(cells) * CELL + LANE / 2)
        };
        let seen = self.to_screen(pos);
        (along(seen.col, self.cols), along(seen.row, self.rows))
    }

    fn turn(self, pos: Pos) -> Pos {
        if self.is_turned { Pos::new(pos.col, pos.row) } else { pos }
    }
}

/// So many cells and both lanes, in track units.
fn span(cells: u8) -> i32 {
    i32::from(cells) * CELL + 2 * LANE
}
