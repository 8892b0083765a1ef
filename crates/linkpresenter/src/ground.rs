//! The outline of a table that follows its level's shape.

use crate::layout::{CELL, Grid};
use linkcore::{Board, Cell, Pos, Shift};
use linksession::view::table::Table;

/// An SVG path in track units, of each cell that a tile or a wall can be in. `None` if that is every cell.
pub fn outline(table: &Table, grid: Grid) -> Option<String> {
    let (shape, mut path, mut has_gaps) = (table.shape?, String::new(), false);
    for (row, col) in (1..=grid.rows).flat_map(|row| (1..=grid.cols).map(move |col| (row, col))) {
        let pos = grid.to_board(Pos::new(row, col));
        // A reshuffle among walls may move tiles off the shape.
        if table.board.cell(pos) != Cell::Empty || can_be_reached(shape, pos, table) {
            let [x, y] = [col, row].map(|index| i32::from(index - 1) * CELL);
            path += &format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z");
        } else {
            has_gaps = true;
        }
    }
    has_gaps.then_some(path)
}

fn can_be_reached(shape: &Board, Pos { row, col }: Pos, table: &Table) -> bool {
    let (last_row, last_col) = (
        table.bounds.first.row + table.bounds.rows - 1,
        table.bounds.first.col + table.bounds.cols - 1,
    );
    // Where a tile could slide here from.
    let (rows, cols) = match shape.shift() {
        Shift::None => (row..=row, col..=col),
        Shift::Down => (1..=row, col..=col),
        Shift::Up => (row..=last_row, col..=col),
        Shift::Right => (row..=row, 1..=col),
        Shift::Left => (row..=row, col..=last_col),
        Shift::SplitX | Shift::GatherX | Shift::ShearX => (row..=row, 1..=last_col),
        Shift::SplitY | Shift::GatherY | Shift::ShearY => (1..=last_row, col..=col),
        _ => return true,
    };
    rows.into_iter()
        .any(|row| cols.clone().any(|col| shape.cell(Pos::new(row, col)) != Cell::Empty))
}
