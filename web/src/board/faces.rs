//! Each kind's picture and name. Looked up once, for a whole board.

use crate::boot;
use crate::text::{self, plain};
use linkcore::{Cell, Pos};
use linkgame::look::{Look, Picture};

#[derive(Default)]
pub struct Faces {
    /// By kind, from 1.
    tiles: Vec<(Picture, String)>,
    wall: String,
    empty: String,
    label: String,
}

/// The sheet of a site's owner, in which a picture's index is its kind.
const OWN: &str = "own";

impl Faces {
    pub fn of(look: Look) -> Self {
        let mut tiles = Vec::new();
        for (kind, stock) in (1..).zip(look.pictures()) {
            let own = text::optional(&format!("own-tile.{kind}"));
            tiles.push(match own.filter(|_| look.takes_own_pictures()) {
                Some(name) => (Picture { sheet: OWN, index: kind }, name),
                None => {
                    let which =
                        [stock.sheet.into(), stock.index.into(), <&str>::from(text::lang()).into()];
                    let name = boot::ask("nameOfPicture", &which).and_then(|name| name.as_string());
                    (stock, name.unwrap_or_default())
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

    pub fn picture(&self, kind: u8) -> Picture {
        self.tiles[usize::from(kind) - 1].0
    }

    pub fn class(&self, kind: u8) -> String {
        let Picture { sheet, index } = self.picture(kind);
        format!("face {sheet} p{index}")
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
