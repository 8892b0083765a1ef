//! All that a session knows, and the moves from one screen to the next that every flow is made of.

use crate::event::Event;
use crate::nav_stack::{NavStack, Route};
use crate::panel::Panel;
use crate::request::BadLink;
use crate::screen::{GameScreen, MenuScreen, ResultScreen, Screen};
use crate::slot::Slot;
use crate::storage::settings::Switch;
use crate::visit::Visit;
use linkgame::game::Command;
use std::mem::discriminant;

pub struct State {
    pub screen: Screen,
    /// The topmost is last.
    pub panels: Vec<Panel>,
    pub visit: Visit,
}

impl State {
    /// The seconds lost while away, while the player has not said whether to pause next time.
    pub fn pause_offer(&self) -> Option<u32> {
        let is_answered = self.visit.profile.settings.switch(Switch::PauseWhenAway).is_some();
        self.screen.game()?.seconds_lost_away.filter(|_| !is_answered)
    }

    pub fn nav_stack(&self) -> NavStack {
        let first = match self.screen.client() {
            Some(client) => Some(Route::Room(client.codes_left.is_none().then_some(client.code))),
            None => self.screen.attempt().map(|attempt| Route::Game(attempt.slot())),
        };
        let playback = self.screen.playback().map(|_| Route::Playback);
        let panels = self.panels.iter().map(Route::from);
        NavStack(first.into_iter().chain(playback).chain(panels).collect())
    }

    pub(crate) fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.panels.clear();
        self.settle_if_over();
    }

    /// Without saving or leaving what was on screen.
    pub(crate) fn show_menu(&mut self, menu: MenuScreen) {
        self.visit.emit(Event::NewBoard);
        self.show(Screen::Menu(menu));
    }

    /// Puts a slot's game on screen, paused, or its result.
    pub(crate) fn restore(&mut self, slot: Slot) {
        let mut slots = self.visit.profile.slots();
        let Some(saved) = slots.stored(slot) else { return };
        let Some(attempt) = slots.replay(&saved, slot) else { return };
        let screen = match saved.outcome {
            Some(outcome) => {
                Screen::Result(ResultScreen::restored(&mut self.visit, attempt, outcome))
            }
            None => Screen::Game(GameScreen::new(&mut self.visit, attempt)),
        };
        self.show(screen);
    }

    pub(crate) fn command(&mut self, command: Command) {
        if matches!(command, Command::Leave | Command::Return) {
            self.visit.env.hidden = command == Command::Leave;
        }
        match &mut self.screen {
            Screen::Menu(_) => {}
            Screen::Game(screen) => screen.command(&mut self.visit, command),
            Screen::Result(screen) => screen.command(&mut self.visit, command),
            Screen::Room(screen) => screen.command(&mut self.visit, command),
        }
        self.settle_if_over();
    }

    /// Turns a game that has ended into its result.
    pub(crate) fn settle_if_over(&mut self) {
        self.screen = match std::mem::take(&mut self.screen) {
            Screen::Game(screen) if screen.attempt.is_over() => {
                self.panels.clear();
                Screen::Result(ResultScreen::settle(&mut self.visit, *screen))
            }
            other => other,
        };
    }

    /// Saves or leaves what is on screen, and shows the menu.
    pub(crate) fn close_screen(&mut self) {
        self.command(Command::Pause);
        match &mut self.screen {
            Screen::Menu(_) => return,
            Screen::Game(screen) => screen.close(&mut self.visit),
            Screen::Result(screen) => screen.close(&mut self.visit),
            Screen::Room(screen) => screen.leave(&mut self.visit, false),
        }
        self.show_menu(MenuScreen::default());
    }

    /// Returns whether the menu is up. In a clash only one of two games is stored, so leaving would choose.
    pub(crate) fn go_to_menu(&mut self) -> bool {
        let may_leave = !self.screen.in_play().is_some_and(GameScreen::has_clash);
        if may_leave {
            self.close_screen();
            self.visit.emit(Event::LinkLeft);
        }
        may_leave
    }

    pub(crate) fn refuse(&mut self, problem: BadLink) {
        self.close_screen();
        self.screen = Screen::Menu(MenuScreen { bad_link: Some(problem), ..MenuScreen::default() });
    }

    pub(crate) fn open(&mut self, panel: Panel) {
        match panel {
            Panel::Transfer { .. } => {
                self.visit.profile.change_settings(|settings| settings.knows_of_backups = true)
            }
            // The browser's Forward does not know what was asked about.
            Panel::Dismiss { item: None } => return,
            _ => {}
        }
        self.panels.retain(|open| discriminant(open) != discriminant(&panel));
        self.panels.push(panel);
    }
}
