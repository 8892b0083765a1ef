//! The picked tile and the pairs that are pointed out. They lie over the board, which is then not
//! painted again for them.

use super::faces::{Content, Faces};
use super::layout::Layout;
use crate::dom::{self, El};
use crate::last::Last;
use linkcore::{Move, Pos};
use linkgame::view::table::{Pointers, Table};

#[derive(Default)]
pub struct PointersView {
    picked: Last<Option<(Pos, Content)>>,
    pointed: Last<[Option<Move>; 3]>,
}

impl PointersView {
    pub fn draw(&mut self, table: &Table, layout: Layout, faces: &Faces) {
        let Pointers { selected, hint, guide, wrong_turn, .. } = table.pointers;
        let content = |pos| Content {
            cell: table.board.cell(pos),
            marked: table.marks.at(pos),
            is_turned_up: true,
        };
        let picked = selected.map(|pos| (pos, content(pos)));
        if self.picked.changes_to(picked) {
            let ring = dom::find("#picked");
            ring.flag("data-on", picked.is_some());
            if let Some((pos, content)) = picked {
                faces.dress(&layout.put(&ring, pos).find("i"), content);
            }
        }

        let pointed = hint.or(guide);
        // Once one of the two is picked, the hand stays on the other.
        let hand = pointed.map(|Move { a, b }| match selected {
            Some(pos) if pos == a => Move { a: b, b },
            Some(pos) if pos == b => Move { a, b: a },
            _ => Move { a, b },
        });
        if self.pointed.changes_to([pointed, hand, wrong_turn]) {
            let layer = dom::find("#pointed");
            layer.clear();
            for (class, pair) in [("glowing", pointed), ("wrong", wrong_turn)] {
                for pos in pair.iter().flat_map(|pair| [pair.a, pair.b]) {
                    layout.put(&layer.add("div", class), pos);
                }
            }
            if let Some(Move { a, b }) = hand {
                come_from(layout.put(&layer.stamp("hand"), a), layout.flip(b), layout.flip(a));
            }
        }
    }
}

/// Tells an element's animation how far away another cell is.
pub fn come_from(element: &El, other: Pos, own: Pos) {
    element
        .var("--rows", i32::from(other.row) - i32::from(own.row))
        .var("--cols", i32::from(other.col) - i32::from(own.col));
}
