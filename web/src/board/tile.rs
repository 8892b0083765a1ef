//! A tile's element, and its place on the table.

use crate::binder::class_of;
use crate::dom::El;
use linkcore::Pos;
use linkpresenter::layout::Grid;
use linkpresenter::tiles::TileLook;

/// Makes an element a tile, with its mark inside it.
pub fn dress(face: &El, TileLook { picture, badge, countdown, words }: TileLook) {
    if let Some((text, size)) = words {
        face.clear()
            .set("class", &"word")
            .var("--letters", size)
            .add("b", &class_of(picture))
            .set("dir", &"auto")
            .text(&text);
        return;
    }
    face.clear().set("class", &class_of(picture)).flag("data-badged", badge.is_some());
    if let Some(badge) = badge {
        let badge = face.add("i", &class_of(badge));
        countdown.map(|matches_left| badge.set("data-left", &matches_left));
    }
}

/// Lays an element of one of the table's layers over a cell.
pub fn put(element: &El, grid: Grid, pos: Pos) -> &El {
    let seen = grid.to_screen(pos);
    element.var("--row", seen.row.into()).var("--col", seen.col.into())
}

/// Tells an element's animation how far away on screen another cell is.
pub fn come_from(element: &El, other: Pos, own: Pos) {
    element
        .var("--rows", i32::from(other.row) - i32::from(own.row))
        .var("--cols", i32::from(other.col) - i32::from(own.col));
}
