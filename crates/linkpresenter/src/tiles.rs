//! What each cell of a board shows, and what a screen reader calls it.

use crate::component::{Component, Prop};
use crate::layout::Layout;
use crate::presenter::{Presenter, say};
use linkcore::{Cell, Pos};
use linkgame::look::{MARKS_ATLAS, Picture};
use linkgame::words::{Side, side_at};
use linkrules::marks::{Broken, Mark, Marked};
use linksession::view::table::Table;

/// The atlas of a site's owner, in which a picture's index is its place in the config, from 1.
const OWN_ATLAS: &str = "own";
/// The pictures of a config's pairs, from 0.
const SIDES_ATLAS: &str = "side";
/// It stands for a tile with words, which is in no atlas.
const WORDS: Picture = Picture { atlas: "words", index: 0 };
/// As in scripts/art/marks.js: each mark, a blank tile, what is left of each mark, and a blast.
const BLANK: usize = Mark::Fuse as usize + 1;

/// What one cell holds. Two that are equal look the same on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Content {
    pub cell: Cell,
    pub marked: Option<Marked>,
    /// A face-down tile shows its picture only while it is picked or hinted.
    shows_its_back: bool,
    /// On a word board, which side of its pair.
    side: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileLook {
    pub picture: Picture,
    pub badge: Option<Picture>,
    /// The matches that a fuse has left.
    pub countdown: Option<u8>,
    /// On a word board: its words, which a picture lacks, and their size in CSS pixels.
    pub words: Option<(String, i32)>,
}

/// Each kind's picture, worked out once for a board.
#[derive(Default)]
pub struct Pictures {
    by_kind: Vec<Picture>,
    /// On a word board, these take their place.
    sides: Vec<[Side; 2]>,
    layout: Layout,
}

impl Content {
    pub fn at(table: &Table, pos: Pos) -> Self {
        let (marked, pointers) = (table.marks.at(pos), table.pointers);
        let is_turned_up = pointers.selected == Some(pos)
            || pointers.hint.is_some_and(|it| it.a == pos || it.b == pos);
        let shows_its_back =
            marked.is_some_and(|marked| marked.mark == Mark::Down) && !is_turned_up;
        let side = table.sides.as_ref().map_or(0, |_| side_at(table.board, table.seed, pos));
        Self { cell: table.board.cell(pos), marked, shows_its_back, side }
    }
}

impl Pictures {
    pub fn of(p: &Presenter, table: &Table, layout: Layout) -> Self {
        let (look, config) = (table.look, p.view.config);
        let own = own_tiles(p);
        let picture = |(kind, stock): (usize, Picture)| {
            let index = match config.has_only_own_tiles {
                true if kind <= own.len() => {
                    Some(own[(look.first_of(own.len()) + kind) % own.len()])
                }
                _ => Some(kind).filter(|kind| {
                    look.takes_own_pictures() && !config.has_only_own_tiles && own.contains(kind)
                }),
            };
            index.map_or(stock, |index| Picture { atlas: OWN_ATLAS, index })
        };
        let sides = table.sides.iter().flatten().map(|&sides| sides.clone()).collect();
        Self { by_kind: (1..).zip(look.pictures()).map(picture).collect(), sides, layout }
    }

    pub(crate) fn of_kind(&self, kind: u8) -> Picture {
        if self.sides.is_empty() { self.by_kind[usize::from(kind) - 1] } else { WORDS }
    }

    pub(crate) fn sides_of(&self, kind: u8) -> Option<&[Side; 2]> {
        self.sides.get(usize::from(kind) - 1)
    }

    /// `None` for a cell without a tile.
    pub fn look(&self, content: Content) -> Option<TileLook> {
        let Cell::Tile(kind) = content.cell else { return None };
        if let Some(side) = self.sides_of(kind).map(|sides| &sides[content.side]) {
            let text = side.text().unwrap_or_default();
            let words = Some((text.into(), self.layout.font_size(text)));
            return Some(TileLook {
                picture: picture_of(side),
                badge: None,
                countdown: None,
                words,
            });
        }
        let badge = content.marked.filter(|marked| marked.mark != Mark::Down);
        Some(TileLook {
            picture: if content.shows_its_back { of_mark(Mark::Down) } else { self.of_kind(kind) },
            badge: badge.map(|marked| of_mark(marked.mark)),
            words: None,
            countdown: badge
                .filter(|marked| marked.mark == Mark::Fuse)
                .map(|fuse| fuse.matches_left),
        })
    }

    /// `seen` is its place as the player sees it.
    pub fn label(&self, p: &Presenter, content: Content, seen: Pos) -> String {
        let sides = if let Cell::Tile(kind) = content.cell { self.sides_of(kind) } else { None };
        let picture = sides
            .map_or_else(|| self.name(p, content.cell), |sides| side_name(p, &sides[content.side]));
        let name = match content.marked {
            _ if content.shows_its_back => p.say("cell.down"),
            None | Some(Marked { mark: Mark::Down, .. }) => picture,
            Some(Marked { mark, matches_left, .. }) => {
                say!(
                    p,
                    &format!("cell.{}", <&str>::from(mark)),
                    matches = matches_left,
                    picture = picture
                )
            }
        };
        say!(p, "cell.at", name = name, row = seen.row, col = seen.col)
    }

    pub(crate) fn name(&self, p: &Presenter, cell: Cell) -> String {
        let kind = match cell {
            Cell::Wall => return p.say("cell.wall"),
            Cell::Empty => return p.say("cell.empty"),
            Cell::Tile(kind) => kind,
        };
        if let Some(sides) = self.sides_of(kind) {
            return pair_name(p, sides);
        }
        match self.of_kind(kind) {
            Picture { atlas: OWN_ATLAS, index } => {
                let name =
                    p.view.config.tiles[index - 1].as_ref().and_then(|tile| tile.name.as_ref());
                name.map_or_else(
                    || say!(p, "cell.own-picture", number = kind),
                    |name| p.own_words(name),
                )
            }
            stock => p.language.picture_name(stock),
        }
    }
}

pub(crate) fn pair_name(p: &Presenter, [first, second]: &[Side; 2]) -> String {
    say!(p, "words.pair", first = side_name(p, first), second = side_name(p, second))
}

fn side_name(p: &Presenter, side: &Side) -> String {
    match *side {
        Side::Text(ref text) => text.clone(),
        Side::Stock(picture) => p.language.picture_name(picture),
        Side::Own(index) => {
            let name = p.view.config.side_pictures[index].name.as_ref();
            name.map_or_else(
                || say!(p, "cell.own-picture", number = index + 1),
                |name| p.own_words(name),
            )
        }
    }
}

fn picture_of(side: &Side) -> Picture {
    match *side {
        Side::Text(_) => WORDS,
        Side::Stock(picture) => picture,
        Side::Own(index) => Picture { atlas: SIDES_ATLAS, index },
    }
}

/// Their places in the config, from 1.
fn own_tiles(p: &Presenter) -> Vec<usize> {
    (1..)
        .zip(&p.view.config.tiles)
        .filter_map(|(place, tile)| tile.as_ref().map(|_| place))
        .collect()
}

/// A picture for a card: one of the owner's where the site has any, and otherwise `stock`.
pub(crate) fn decoration(p: &Presenter, number: usize, stock: Picture) -> Picture {
    let own = own_tiles(p);
    own.get(number % own.len().max(1)).map_or(stock, |&index| Picture { atlas: OWN_ATLAS, index })
}

/// Fills a template's `sample` with a blank tile that has the mark.
pub(crate) fn add_sample(component: &mut Component, mark: Option<Mark>) {
    let badge = mark.filter(|&mark| mark != Mark::Down);
    let blank = Picture { atlas: MARKS_ATLAS, index: BLANK };
    let picture = if badge.is_some() { blank } else { of_mark(Mark::Down) };
    component.slot("sample").shown(mark.is_some()).picture(picture).flag("badged", badge.is_some());
    let countdown = (badge == Some(Mark::Fuse)).then(|| "3".into());
    let part = component.slot("badge").shown(badge.is_some()).picture(badge.map_or(blank, of_mark));
    part.with(Prop::State("left", countdown));
}

pub(crate) fn remains(broken: Broken) -> Picture {
    Picture {
        atlas: MARKS_ATLAS,
        index: BLANK + 1 + broken.mark as usize + usize::from(broken.is_burnt),
    }
}

fn of_mark(mark: Mark) -> Picture {
    Picture { atlas: MARKS_ATLAS, index: mark as usize }
}
