//! Draws the whole page from the view.

mod campaign_map;
mod chips;
mod coach_line;
mod custom_form;
mod focus;
mod hud;
mod menu;
mod records;
mod result;
mod settings;
mod sheet;
mod transfer;

use crate::board::BoardView;
use crate::{dom, text};
use focus::Focus;
use linkgame::event::Event;
use linkgame::storage::settings::{Lang, Theme};
use linkgame::view::{Main, View};

pub struct Screens {
    pub board: BoardView,
    focus: Focus,
}

impl Screens {
    pub fn new() -> Self {
        Self { board: BoardView::new(), focus: Focus::default() }
    }

    pub fn draw(&mut self, view: &View, events: &[Event]) {
        self.paint(view, events, false);
    }

    /// For when the room for the board may have changed.
    pub fn redraw(&mut self, view: &View) {
        self.paint(view, &[], true);
    }

    fn paint(&mut self, view: &View, events: &[Event], resized: bool) {
        let had_focus = dom::focused();
        let new_lang = draw_lang(text::nearest_to(view.lang));
        let new_board = events.contains(&Event::NewBoard);
        draw_theme(view.theme);
        let is_playback = view.table().is_some_and(|table| table.is_playback);
        dom::find("body").set("data-status", &view.status).flag("data-playback", is_playback);

        if new_board {
            self.board.clear();
        }
        let main = match &view.main {
            Main::Menu(menu) => menu::draw(menu),
            Main::Table(table) => {
                let screen = hud::draw(table);
                coach_line::draw(table.coach);
                if new_board || new_lang || resized {
                    self.board.fit(table.board);
                }
                self.board.draw(table, events);
                screen
            }
        };
        let sheet = sheet::draw(view);
        settings::draw_switches(view);
        self.focus.follow(view, events, &sheet.unwrap_or(main), had_focus);
    }
}

/// Returns whether the language changed.
fn draw_lang(lang: Lang) -> bool {
    let root = dom::root();
    let changed = root.attr("data-lang") != Some(lang.to_string());
    if changed {
        text::set_lang(lang);
        root.set("data-lang", &lang).set("lang", &text::plain("lang.tag")).translate();
    }
    changed
}

fn draw_theme(chosen: Theme) {
    let theme = match chosen {
        Theme::Auto if dom::dark_preference().is_some_and(|dark| dark.matches()) => Theme::Dark,
        Theme::Auto => Theme::Light,
        chosen => chosen,
    };
    dom::root().set("data-theme", &theme);
}
