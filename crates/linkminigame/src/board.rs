//! The board as the player sees it, which may be turned on its side.

use crate::node::Sprite;
use linkcore::{Cell, Move, Pos};
use linkpresenter::layout::{CELL, Grid, LANE, Layout};
use linkpresenter::presenter::Presenter;
use linkpresenter::tiles::{Content, Pictures};
use linksession::view::table::Table;
use serde::Serialize;
use tsify::Tsify;

/// Cells across and down from the board's top left corner.
#[derive(Clone, Copy, Serialize, Tsify)]
pub(crate) struct Point(f32, f32);

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(crate) struct Board {
    rows: u8,
    cols: u8,
    /// A cell's width on screen.
    pitch: i32,
    /// The margin round the cells, in cells.
    lane: f32,
    /// Whether there is room above it for the goal and the combo.
    roomy: bool,
    tiles: Vec<Tile>,
    walls: Vec<Point>,
    selected: Option<Point>,
    /// The pair of a hint or a lesson.
    pointed: Vec<Point>,
    /// The pair that a rewind took back.
    wrong: Vec<Point>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(crate) struct Tile {
    at: Point,
    picture: Sprite,
    badge: Option<Sprite>,
    countdown: Option<u8>,
}

impl Point {
    /// The middle of a cell, or of the lane for one outside.
    pub(crate) fn of(grid: Grid, pos: Pos) -> Self {
        let (x, y) = grid.point(pos);
        Self(x as f32 / CELL as f32, y as f32 / CELL as f32)
    }

    pub(crate) fn all(grid: Grid, cells: &[Pos]) -> Vec<Self> {
        cells.iter().map(|&pos| Self::of(grid, pos)).collect()
    }
}

impl Board {
    pub(crate) fn of(p: &Presenter, table: &Table, layout: Layout) -> Self {
        let (grid, pictures, pointers) =
            (layout.grid, Pictures::of(p, table, layout), table.pointers);
        let seen = (1..=grid.rows).flat_map(|row| (1..=grid.cols).map(move |col| Pos { row, col }));
        let mut cells: Vec<Pos> = seen.map(|seen| grid.to_board(seen)).collect();
        let tile = |&pos: &Pos| {
            let look = pictures.look(Content::at(table, pos))?;
            let (picture, badge) = (look.picture.into(), look.badge.map(Into::into));
            Some(Tile { at: Point::of(grid, pos), picture, badge, countdown: look.countdown })
        };
        let tiles = cells.iter().filter_map(tile).collect();
        cells.retain(|&pos| table.board.cell(pos) == Cell::Wall);
        let ends =
            |pair: Option<Move>| pair.map_or(Vec::new(), |it| Point::all(grid, &[it.a, it.b]));
        Self {
            rows: grid.rows,
            cols: grid.cols,
            pitch: layout.pitch,
            lane: LANE as f32 / CELL as f32,
            roomy: layout.has_space_for_banner,
            tiles,
            walls: Point::all(grid, &cells),
            selected: pointers.selected.map(|pos| Point::of(grid, pos)),
            pointed: ends(pointers.hint.or(pointers.guide)),
            wrong: ends(pointers.wrong_turn),
        }
    }
}
