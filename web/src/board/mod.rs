//! The grid. Its cells never move: tiles come and go in them, and only cells that differ are touched.

mod cell;
mod effects;
mod pointers;
mod tile;

use crate::dom::{self, El};
use crate::draw_cache::DrawCache;
use crate::services::{self, names};
use cell::CellView;
use linkconfig::Lang;
use linkcore::{Move, Pos};
use linkgame::event::Event as GameEvent;
use linkgame::look::Look;
use linkpresenter::ground;
use linkpresenter::layout::{LANE, Layout};
use linkpresenter::output::Animation;
use linkpresenter::presenter::Presenter;
use linkpresenter::tiles::{Content, Pictures};
use linkrules::score::Combo;
use linksession::event::Event;
use linksession::view::bounds::Bounds;
use linksession::view::combo::{Meter, heat};
use linksession::view::table::{Pointers, Table};
use pointers::PointersView;

pub struct BoardView {
    element: El,
    pub layout: Layout,
    bounds: DrawCache<Bounds>,
    look: DrawCache<(Lang, Look)>,
    combo: DrawCache<Option<Combo>>,
    pictures: Pictures,
    pointers: PointersView,
    /// In reading order as the player sees them.
    cells: Vec<CellView>,
    /// The board's one tab stop.
    cursor: Pos,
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
            element: dom::find("#board"),
            layout: Layout::default(),
            bounds: DrawCache::default(),
            look: DrawCache::default(),
            combo: DrawCache::default(),
            pictures: Pictures::default(),
            pointers: PointersView::default(),
            cells: Vec::new(),
            cursor: Pos::new(1, 1),
        }
    }

    pub fn clear(&mut self) {
        self.cells.clear();
        self.element.clear();
        self.pointers = PointersView::default();
        effects::clear();
    }

    pub fn draw(&mut self, p: &Presenter, table: &Table, events: &[Event], may_have_resized: bool) {
        let needs_fitting = self.bounds.changes_to(table.bounds) || may_have_resized;
        if needs_fitting {
            self.fit(p, table);
        }
        let is_rebuilt =
            self.look.changes_to((p.language.lang(), table.look)) || self.cells.is_empty();
        if is_rebuilt {
            self.pictures = Pictures::of(p, table, self.layout);
            self.build();
        }
        if is_rebuilt
            || events
                .iter()
                .any(|it| matches!(it, Event::Game(GameEvent::Reshuffled { moved: true, .. })))
        {
            self.draw_ground(table);
        }
        if is_rebuilt || needs_fitting {
            let (across, down) = self.layout.grid.spans();
            services::fit_sparks(across, down, self.layout.pitch, names(&table.atlases));
        }
        if self.combo.changes_to(table.combo.map(|meter| meter.combo)) {
            match table.combo {
                Some(Meter { combo, age }) => {
                    services::drain_meter(heat(combo.length), combo.window - age, combo.window)
                }
                None => services::drain_meter(0, 0, 1),
            }
        }
        self.pointers.draw(table, self.layout.grid, &self.pictures);
        self.draw_cells(p, table, events);
    }

    pub fn animate(&self, p: &Presenter, animation: Animation) {
        effects::show(p, animation, self.layout.grid, &self.element);
    }

    pub fn move_cursor(&mut self, down: i32, right: i32) {
        self.put_cursor(self.layout.grid.step(self.cursor, down, right));
        self.cell(self.cursor).map(El::focus);
    }

    pub fn put_cursor(&mut self, pos: Pos) {
        if let Some(old) = self.cell(self.cursor).filter(|_| pos != self.cursor) {
            old.set("tabindex", &-1);
        }
        self.cursor = pos;
        self.cell(pos).map(|cell| cell.set("tabindex", &0));
    }

    /// Measures the stage, so it is done when the size may have changed and not for every tap.
    fn fit(&mut self, p: &Presenter, table: &Table) {
        let layout = Layout::of_table(table, p.device.stage());
        dom::find("#table").var("--size", layout.pitch).var("--across", layout.grid.across);
        dom::find("#game").flag("data-roomy", layout.has_space_for_banner);
        // The size of words depends on that of their tiles.
        if layout.grid != self.layout.grid || (table.sides.is_some() && layout != self.layout) {
            self.cells.clear();
        }
        self.layout = layout;
    }

    fn draw_ground(&self, table: &Table) {
        let (outline, (across, down)) =
            (ground::outline(table, self.layout.grid), self.layout.grid.spans());
        dom::find("#table").flag("data-shaped", outline.is_some());
        dom::find("#ground").set("viewBox", &format_args!("-{LANE} -{LANE} {across} {down}"));
        dom::find("#outline").set("d", &outline.unwrap_or_default());
    }

    fn build(&mut self) {
        self.clear();
        let grid = self.layout.grid;
        for seen_row in 1..=grid.rows {
            let row = self.element.add("div", "");
            row.set("role", &"row");
            self.cells.extend(
                (1..=grid.cols)
                    .map(|col| CellView::new(&row, grid.to_board(Pos::new(seen_row, col)))),
            );
        }
        self.put_cursor(if self.cell(self.cursor).is_some() {
            self.cursor
        } else {
            self.cells[0].pos
        });
    }

    fn draw_cells(&mut self, p: &Presenter, table: &Table, events: &[Event]) {
        let slides = events.iter().rev().find_map(|event| match event {
            Event::Game(GameEvent::Removed(removal)) => Some(&removal.slides[..]),
            _ => None,
        });
        let Pointers { selected, hint, guide, wrong_turn, stirring } = table.pointers;
        let pairs =
            [selected.map(|pos| Move { a: pos, b: pos }), hint, guide, wrong_turn, stirring];
        for cell in &mut self.cells {
            let (pos, grid) = (cell.pos, self.layout.grid);
            let slid_from = slides
                .unwrap_or_default()
                .iter()
                .find(|slide| slide.1 == pos)
                .map(|slide| grid.to_screen(slide.0));
            cell.fill(p, &self.pictures, Content::at(table, pos), grid.to_screen(pos), slid_from);
            cell.point(pairs.map(|pair| pair.is_some_and(|Move { a, b }| a == pos || b == pos)));
        }
    }

    fn cell(&self, pos: Pos) -> Option<&El> {
        self.cells.iter().find(|cell| cell.pos == pos).map(|cell| &cell.element)
    }
}
