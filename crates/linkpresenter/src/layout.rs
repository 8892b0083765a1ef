//! How a board fits the space that the bars leave.

use linkcore::{Pos, Shift};
use linkgame::words::Side;
use linkgame::words::text::{SMALLEST_SIZE, wrap};
use linksession::view::bounds::Bounds;
use linksession::view::table::Table;

/// Tracks are drawn in integers: a cell is this many units tall, and as wide unless it holds words.
pub const CELL: i32 = 20;
/// The lane round the board for tracks that go outside. board.css has the same ratio.
pub const LANE: i32 = 6;
/// A pitch that is easy to hit with a finger, in CSS pixels.
const COMFORTABLE: i32 = 44;
const TINY: i32 = 26;
const LARGEST: i32 = 92;
/// The height that the goal and the combo need to stand above the table.
const BANNER: i32 = 96;
/// On a word board: the largest letters, the widest cell, and a cell's gap and padding. words.css has that too.
const LARGEST_SIZE: i32 = 26;
const NARROW: i32 = 330;
const WIDEST_WORDS: i32 = 240;
const ROUND_WORDS: i32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub grid: Grid,
    /// A cell's height, in CSS pixels.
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
    /// A cell's width in track units.
    pub across: i32,
    /// The board's rows and columns that lie before the first that are shown.
    skipped: (u8, u8),
}

impl Layout {
    pub fn of_table(table: &Table, stage: (i32, i32)) -> Self {
        match &table.sides {
            Some(sides) => Self::fit_words(table.bounds, sides, stage),
            None => Self::fit(table.bounds, table.board.shift(), stage),
        }
    }

    /// The largest size of letters at which these words fit a tile, whole if they can be.
    pub fn font_size(self, text: &str) -> i32 {
        let fits = |&size: &i32| {
            let wrapped = wrap(text, self.room_across(), size);
            wrapped.height <= self.pitch - ROUND_WORDS && !wrapped.breaks_a_word
        };
        // On the narrowest phones, smaller letters are better than a broken word.
        let is_narrow = self.grid.spans().0 * self.pitch / CELL < NARROW;
        let smallest = if is_narrow { SMALLEST_SIZE - 3 } else { SMALLEST_SIZE };
        (smallest..=LARGEST_SIZE).rfind(fits).unwrap_or(SMALLEST_SIZE)
    }

    /// Tiles take the stage's width. Where their words need more height than it has, the stage scrolls.
    fn fit_words(
        Bounds { first, rows, cols }: Bounds,
        sides: &[&[Side; 2]],
        (width, height): (i32, i32),
    ) -> Self {
        let texts = || sides.iter().copied().flatten().filter_map(Side::text);
        let shown = |rows, cols: u8, is_turned| {
            let skipped = (first.row - 1, first.col - 1);
            let with_pitch = |pitch: i32| {
                let across = ((width * CELL / pitch - 2 * LANE) / i32::from(cols))
                    .min(WIDEST_WORDS * CELL / pitch)
                    .max(1);
                Self {
                    grid: Grid { rows, cols, is_turned, across, skipped },
                    pitch,
                    has_space_for_banner: height - span(rows) * pitch / CELL >= BANNER,
                }
            };
            let has_room = |it: &Self| {
                texts().all(|text| {
                    wrap(text, it.room_across(), SMALLEST_SIZE).height <= it.pitch - ROUND_WORDS
                })
            };
            let usual =
                (height * CELL / span(rows)).min(width * CELL / span(cols)).clamp(TINY, LARGEST);
            let layout =
                (usual..4 * LARGEST).map(with_pitch).find(has_room).unwrap_or(with_pitch(usual));
            let smallest = texts().map(|text| layout.font_size(text)).min();
            (layout, (span(rows) * layout.pitch / CELL <= height, smallest, layout.pitch))
        };
        let ((upright, upright_merit), (turned, turned_merit)) =
            (shown(rows, cols, false), shown(cols, rows, true));
        if width > height && turned_merit > upright_merit { turned } else { upright }
    }

    fn room_across(self) -> i32 {
        self.pitch * self.grid.across / CELL - ROUND_WORDS
    }

    pub fn fit(
        Bounds { first, rows, cols }: Bounds,
        shift: Shift,
        (width, height): (i32, i32),
    ) -> Self {
        let shown = |rows, cols, is_turned| {
            let pitch =
                (height * CELL / span(rows)).min(width * CELL / span(cols)).clamp(1, LARGEST);
            let grid = Grid {
                rows,
                cols,
                is_turned,
                across: CELL,
                skipped: (first.row - 1, first.col - 1),
            };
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
        (i32::from(self.cols) * self.across + 2 * LANE, span(self.rows))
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
        let along = |index: u8, cells: u8, cell: i32| {
            (i32::from(index) * cell - cell / 2)
                .clamp(-LANE / 2, i32::from(cells) * cell + LANE / 2)
        };
        let seen = self.to_screen(pos);
        (along(seen.col, self.cols, self.across), along(seen.row, self.rows, CELL))
    }

    fn turn(self, pos: Pos) -> Pos {
        if self.is_turned { Pos::new(pos.col, pos.row) } else { pos }
    }
}

/// So many cells and both lanes, in track units.
fn span(cells: u8) -> i32 {
    i32::from(cells) * CELL + 2 * LANE
}
