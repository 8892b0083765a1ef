//! How a board fits the room that the bars leave.

use crate::dom::{self, El};
use linkcore::{Pos, Shift};

/// Tracks are drawn in integers: a cell is this many units wide.
const CELL: i32 = 20;
/// The lane round the board for tracks that go outside. board.css has the same ratio.
const LANE: i32 = 6;
/// A pitch that is easy to hit with a finger, in CSS pixels.
const COMFORTABLE: i32 = 44;
const TINY: i32 = 26;
const LARGEST: i32 = 92;
/// The height that the goal and the combo need to stand above the table.
const BANNER: i32 = 96;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Layout {
    /// As the player sees them.
    pub rows: u8,
    pub cols: u8,
    /// Whether the board's rows are shown as columns.
    pub turned: bool,
    pub pitch: i32,
}

impl Layout {
    pub fn fit((rows, cols): (u8, u8), shift: Shift) -> Self {
        let stage = dom::find("#stage").0;
        let room = |pixels: i32, cells: u8| pixels * CELL / span(cells);
        let shown = |rows, cols, turned| {
            let pitch = room(stage.client_height(), rows).min(room(stage.client_width(), cols));
            Self { rows, cols, turned, pitch: pitch.clamp(1, LARGEST) }
        };
        let (upright, turned) = (shown(rows, cols, false), shown(cols, rows, true));
        // A shift has a direction, which turning would change.
        let worth_turning =
            shift == Shift::None && upright.pitch < COMFORTABLE && turned.pitch > upright.pitch;
        if worth_turning { turned } else { upright }
    }

    pub fn is_tiny(self) -> bool {
        self.pitch < TINY
    }

    pub fn leaves_room_for_banner(self) -> bool {
        let height = span(self.rows) * self.pitch / CELL;
        dom::find("#stage").0.client_height() - height >= BANNER
    }

    /// The table's width and height in track units.
    pub fn spans(self) -> (i32, i32) {
        (span(self.cols), span(self.rows))
    }

    pub fn view_box(self) -> String {
        let (across, down) = self.spans();
        format!("-{LANE} -{LANE} {across} {down}")
    }

    /// Lays an element of one of the table's layers over a cell.
    pub fn put(self, element: &El, pos: Pos) -> &El {
        let seen = self.flip(pos);
        element.var("--row", seen.row.into()).var("--col", seen.col.into())
    }

    /// From the board's position to the one on screen, or back.
    pub fn flip(self, pos: Pos) -> Pos {
        if self.turned { Pos::new(pos.col, pos.row) } else { pos }
    }

    /// The middle of a cell, or of the lane for the ring, as `(x, y)` in track units.
    pub fn point(self, pos: Pos) -> (i32, i32) {
        let along = |index: u8, cells: u8| {
            (i32::from(index) * CELL - CELL / 2)
                .clamp(-LANE / 2, i32::from(cells) * CELL + LANE / 2)
        };
        let seen = self.flip(pos);
        (along(seen.col, self.cols), along(seen.row, self.rows))
    }
}

/// So many cells and both lanes, in track units.
fn span(cells: u8) -> i32 {
    i32::from(cells) * CELL + 2 * LANE
}
