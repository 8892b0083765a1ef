//! The picked tile and the pairs that are pointed out. They lie over the board, which is then not
//! painted again for them.

use super::tile::{come_from, dress, put};
use crate::dom;
use crate::draw_cache::DrawCache;
use linkcore::{Move, Pos};
use linkpresenter::layout::Grid;
use linkpresenter::tiles::{Content, Pictures, TileLook};
use linksession::view::table::{Pointers, Table};

#[derive(Default)]
pub struct PointersView {
    picked: DrawCache<Option<(Pos, TileLook)>>,
    pointed: DrawCache<[Option<Move>; 3]>,
}

impl PointersView {
    pub fn draw(&mut self, table: &Table, grid: Grid, pictures: &Pictures) {
        let Pointers { selected, hint, guide, wrong_turn, .. } = table.pointers;
        let picked = selected.and_then(|pos| Some((pos, pictures.look(Content::at(table, pos))?)));
        if self.picked.changes_to(picked.clone()) {
            let ring = dom::find("#picked");
            ring.flag("data-on", picked.is_some());
            if let Some((pos, look)) = picked {
                dress(&put(&ring, grid, pos).find("i"), look);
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
                    put(&layer.add("div", class), grid, pos);
                }
            }
            if let Some(Move { a, b }) = hand {
                let hand = layer.append(dom::from_template("hand"));
                come_from(put(&hand, grid, a), grid.to_screen(b), grid.to_screen(a));
            }
        }
    }
}
