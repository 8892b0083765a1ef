//! Each kind's picture and name. Looked up once, for a whole board.

use crate::dom::El;
use crate::text::{self, plain};
use linkcore::{Cell, Pos};
use linkgame::look::{Look, Picture};

#[derive(Default)]
pub struct Faces {
    /// A class and a name, by kind from 1.
    tiles: Vec<(String, String)>,
    wall: String,
    empty: String,
    label: String,
}

impl Faces {
    pub fn of(look: Look) -> Self {
        let mut tiles = Vec::new();
        for (kind, Picture { sheet, index }) in (1_u32..).zip(look.pictures()) {
            let own = text::optional(&format!("own-tile.{kind}"));
            tiles.push(match own.filter(|_| look.takes_own_pictures()) {
                Some(name) => (format!("face own own{kind}"), name),
                None => {
                    let names = text::named("sheet", sheet);
                    let name = names.split(',').nth(index).unwrap_or_default();
                    (format!("face {sheet} p{index}"), name.into())
                }
            });
        }
        Self {
            tiles,
            wall: plain("cell.wall"),
            empty: plain("cell.empty"),
            label: plain("cell.at"),
        }
    }

    pub fn paint(&self, face: &El, kind: u8) {
        face.set("class", &self.tiles[usize::from(kind) - 1].0);
    }

    pub fn label(&self, cell: Cell, seen: Pos) -> String {
        text::fill(&self.label, &[&self.name(cell), &seen.row, &seen.col])
    }

    pub fn name(&self, cell: Cell) -> &str {
        match cell {
            Cell::Wall => &self.wall,
            Cell::Empty => &self.empty,
            Cell::Tile(kind) => &self.tiles[usize::from(kind) - 1].1,
        }
    }
}
