//! Each kind's picture and name. Looked up once, for a whole board.

use crate::dom::El;
use crate::text::{self, filled, named, plain};
use crate::wording;
use linkcore::{Cell, Pos};
use linkgame::look::{Look, MARKS_SHEET, Picture};
use linkrules::marks::{Broken, Mark, Marked};

#[derive(Default)]
pub struct Faces {
    /// By kind, from 1.
    tiles: Vec<(Picture, String)>,
    wall: String,
    empty: String,
    label: String,
}

/// What one cell shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Content {
    pub cell: Cell,
    pub marked: Option<Marked>,
    /// Whether a face-down tile shows its picture for now.
    pub is_turned_up: bool,
}

impl Content {
    fn shows_its_back(self) -> bool {
        self.marked.is_some_and(|marked| marked.mark == Mark::Down) && !self.is_turned_up
    }
}

/// As in scripts/art/marks.js: each mark, a blank tile, what is left of each mark, and a blast.
const BLANK: usize = Mark::Fuse as usize + 1;

fn class_in_marks(index: usize) -> String {
    format!("face {MARKS_SHEET} p{index}")
}

fn class_of_mark(mark: Mark) -> String {
    class_in_marks(mark as usize)
}

pub fn class_of_remains(broken: Broken) -> String {
    class_in_marks(BLANK + 1 + broken.mark as usize + usize::from(broken.is_burnt))
}

/// A blank tile with the mark.
pub fn add_sample(parent: &El, mark: Mark) {
    if mark == Mark::Down {
        parent.add("i", &class_of_mark(mark));
    } else {
        let tile = parent.add("i", &class_in_marks(BLANK));
        let badge = tile.flag("data-badged", true).add("i", &class_of_mark(mark));
        if mark == Mark::Fuse {
            badge.set("data-left", &3);
        }
    }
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
                None => (stock, wording::picture(stock)),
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

    /// Makes an element a tile, with its mark inside it.
    pub fn dress(&self, face: &El, content: Content) {
        let Cell::Tile(kind) = content.cell else { return };
        let class =
            if content.shows_its_back() { class_of_mark(Mark::Down) } else { self.class(kind) };
        let badge = content.marked.filter(|marked| marked.mark != Mark::Down);
        face.clear().set("class", &class).flag("data-badged", badge.is_some());
        if let Some(Marked { mark, matches_left, .. }) = badge {
            let badge = face.add("i", &class_of_mark(mark));
            if mark == Mark::Fuse {
                badge.set("data-left", &matches_left);
            }
        }
    }

    pub fn label(&self, content: Content, seen: Pos) -> String {
        let picture = self.name(content.cell);
        let name = match content.marked {
            _ if content.shows_its_back() => named("cell", Mark::Down.into()),
            None | Some(Marked { mark: Mark::Down, .. }) => picture.into(),
            Some(Marked { mark, matches_left, .. }) => {
                filled(&format!("cell.{}", <&str>::from(mark)), &[&matches_left, &picture])
            }
        };
        text::fill(&self.label, &[&name, &seen.row, &seen.col])
    }

    pub fn name(&self, cell: Cell) -> &str {
        match cell {
            Cell::Wall => &self.wall,
            Cell::Empty => &self.empty,
            Cell::Tile(kind) => &self.tiles[usize::from(kind) - 1].1,
        }
    }
}
