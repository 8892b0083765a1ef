//! The grid. Its cells never move: tiles come and go in them, and only cells that differ are touched.

pub mod effects;
pub mod faces;
pub mod layout;
mod pointers;

use crate::dom::{self, El};
use crate::last::Last;
use crate::{boot, text};
use faces::{Content, Faces};
use layout::Layout;
use linkcore::{Cell, Move, Pos};
use linkgame::event::Event;
use linkgame::look::Look;
use linkgame::storage::settings::Lang;
use linkgame::view::table::{Pointers, Table};
use pointers::PointersView;

/// Attributes that a cell has or lacks. They are hooks, and pointers.rs shows them.
const POINTERS: [&str; 5] =
    ["data-selected", "data-hint", "data-guide", "data-wrong", "data-stirring"];

pub struct BoardView {
    grid: El,
    pub layout: Layout,
    dress: Last<(Lang, Look, bool)>,
    pub faces: Faces,
    pointers: PointersView,
    /// In reading order as the player sees them.
    cells: Vec<CellView>,
    /// The board's one tab stop.
    cursor: Pos,
}

struct CellView {
    element: El,
    pos: Pos,
    drawn: Option<Content>,
    pointers: [bool; POINTERS.len()],
}

/// The cell that an event happened in.
pub fn position_of(event: &web_sys::Event) -> Option<Pos> {
    let cell = dom::target(event, "#board [data-row]")?;
    let index = |name| cell.attr(name)?.parse().ok();
    Some(Pos::new(index("data-row")?, index("data-col")?))
}

impl BoardView {
    pub fn new() -> Self {
        Self {
            grid: dom::find("#board"),
            layout: Layout::default(),
            dress: Last::default(),
            faces: Faces::default(),
            pointers: PointersView::default(),
            cells: Vec::new(),
            cursor: Pos::new(1, 1),
        }
    }

    pub fn clear(&mut self) {
        self.cells.clear();
        self.grid.clear();
        self.pointers = PointersView::default();
        effects::clear();
    }

    /// Measures the stage, so it is done when the size may have changed and not for every tap.
    fn fit(&mut self, table: &Table) {
        let size = (table.board.height() - 2, table.board.width() - 2);
        let layout = Layout::fit(size, table.board.shift());
        dom::find("#table").var("--size", layout.pitch);
        dom::find("#game").flag("data-roomy", layout.leaves_room_for_banner());
        if (Layout { pitch: self.layout.pitch, ..layout }) != self.layout {
            self.cells.clear();
        }
        self.layout = layout;
    }

    pub fn draw(&mut self, table: &Table, events: &[Event], may_have_resized: bool) {
        if may_have_resized {
            self.fit(table);
        }
        let dress = (text::lang(), table.look, table.has_pictures);
        let is_rebuilt = self.dress.changes_to(dress) || self.cells.is_empty();
        if is_rebuilt {
            self.faces = Faces::of(table.look);
            self.build();
        }
        if is_rebuilt || may_have_resized {
            let (Layout { pitch, .. }, (across, down)) = (self.layout, self.layout.spans());
            let sheets = table.sheets.join(" ");
            boot::call("setTable", &[across.into(), down.into(), pitch.into(), sheets.into()]);
        }
        self.pointers.draw(table, self.layout, &self.faces);

        let mut slides: &[(Pos, Pos)] = &[];
        for event in events {
            match event {
                Event::Removed(removal) => slides = &removal.slides,
                Event::NewBoard | Event::Reshuffled { .. } => effects::deal(&self.grid),
                _ => {}
            }
        }
        let Pointers { selected, hint, guide, wrong_turn, stirring } = table.pointers;
        let pairs =
            [selected.map(|pos| Move { a: pos, b: pos }), hint, guide, wrong_turn, stirring];

        for cell in &mut self.cells {
            let pos = cell.pos;
            let pointers = pairs.map(|pair| pair.is_some_and(|Move { a, b }| a == pos || b == pos));
            let ([is_selected, is_hinted, ..], marked) = (pointers, table.marks.at(pos));
            let is_turned_up = marked.is_some() && (is_selected || is_hinted);
            let content = Content { cell: table.board.cell(pos), marked, is_turned_up };
            let slid_from = slides.iter().find(|slide| slide.1 == pos).map(|slide| slide.0);
            if slid_from.is_some() || cell.drawn != Some(content) {
                let seen = self.layout.flip(pos);
                cell.fill(content, seen, slid_from.map(|from| self.layout.flip(from)), &self.faces);
            }
            cell.point(pointers);
        }
    }

    pub fn move_cursor(&mut self, down: i32, right: i32) {
        let seen = self.layout.flip(self.cursor);
        let step =
            |from: u8, by: i32, cells: u8| (i32::from(from) + by).min(cells.into()).max(1) as u8;
        let moved = Pos::new(
            step(seen.row, down, self.layout.rows),
            step(seen.col, right, self.layout.cols),
        );
        self.put_cursor(self.layout.flip(moved));
        self.cell(self.cursor).map(El::focus);
    }

    pub fn put_cursor(&mut self, pos: Pos) {
        if let Some(old) = self.cell(self.cursor).filter(|_| pos != self.cursor) {
            old.set("tabindex", &-1);
        }
        self.cursor = pos;
        self.cell(pos).map(|cell| cell.set("tabindex", &0));
    }

    /// A tile's picture, row and column, in words.
    pub fn describe(&self, pos: Pos) -> String {
        self.cell(pos).and_then(|cell| cell.attr("aria-label")).unwrap_or_default()
    }

    fn cell(&self, pos: Pos) -> Option<&El> {
        self.cells.iter().find(|cell| cell.pos == pos).map(|cell| &cell.element)
    }

    fn build(&mut self) {
        self.clear();
        let Layout { rows, cols, .. } = self.layout;
        for seen_row in 1..=rows {
            let row = self.grid.add("div", "");
            row.set("role", &"row");
            for seen_col in 1..=cols {
                let pos = self.layout.flip(Pos::new(seen_row, seen_col));
                let element = row.add("div", "cell");
                element
                    .set("role", &"gridcell")
                    .set("tabindex", &-1)
                    .set("data-row", &pos.row)
                    .set("data-col", &pos.col);
                self.cells.push(CellView {
                    element,
                    pos,
                    drawn: None,
                    pointers: Default::default(),
                });
            }
        }
        self.put_cursor(if self.cell(self.cursor).is_some() {
            self.cursor
        } else {
            Pos::new(1, 1)
        });
    }
}

impl CellView {
    fn fill(&mut self, content: Content, seen: Pos, slid_from: Option<Pos>, faces: &Faces) {
        let was_marked = self.drawn.replace(content).is_some_and(|drawn| drawn.marked.is_some());
        let element = &self.element;
        if let Some(marked) = content.marked {
            element.set("data-mark", &<&str>::from(marked.mark));
        } else if was_marked {
            element.unset("data-mark");
        }
        element.set("aria-label", &faces.label(content, seen));
        let Cell::Tile(kind) = content.cell else {
            element.clear().unset("data-kind").flag("data-wall", content.cell == Cell::Wall);
            return;
        };
        element.set("data-kind", &kind);
        // A reshuffle only changes the picture. A slide needs a new face, for its animation to start.
        let kept = element.0.first_element_child().filter(|_| slid_from.is_none());
        let face = kept.map_or_else(|| element.clear().add("i", ""), El);
        faces.dress(&face, content);
        if let Some(from) = slid_from {
            pointers::come_from(face.flag("data-slid", true), from, seen);
        }
    }

    fn point(&mut self, pointers: [bool; POINTERS.len()]) {
        if std::mem::replace(&mut self.pointers, pointers) != pointers {
            for (name, on) in POINTERS.into_iter().zip(pointers) {
                self.element.flag(name, on);
            }
            let [selected, ..] = pointers;
            self.element.set("aria-selected", &selected);
        }
    }
}
