//! Moving between screens and panels.

use super::Session;
use crate::event::Event;
use crate::game::{Command, Status};
use crate::platform::Platform;
use crate::screen::{Panel, Screen};
use std::mem::discriminant;

impl<P: Platform> Session<P> {
    /// Puts another board, or the menu, on screen.
    pub(super) fn show(&mut self, screen: Screen) {
        self.state.screen = screen;
        self.state.panels.clear();
        self.saved = None;
        self.events.push(Event::NewBoard);
    }

    pub(super) fn go_to_menu(&mut self) {
        self.put_away();
        self.read_profile();
        self.events.push(Event::LinkLeft);
    }

    pub(super) fn put_away(&mut self) {
        if self.state.screen.game().is_some() {
            self.command(Command::Pause);
            self.save(false);
            self.show(Screen::MENU);
        }
    }

    pub(super) fn open(&mut self, panel: Panel) {
        self.state.panels.retain(|open| discriminant(open) != discriminant(&panel));
        self.state.panels.push(panel);
    }

    pub(super) fn back(&mut self) {
        if self.state.panels.pop().is_some() {
            return;
        }
        let Some(game) = self.state.screen.game() else { return };
        match game.status() {
            Status::Over(_) => self.stop_playback(),
            Status::Playing | Status::Stuck if game.selected().is_some() => {
                self.command(Command::Deselect);
            }
            _ => self.toggle_pause(),
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        let Some(game) = self.state.screen.game().filter(|_| self.state.panels.is_empty()) else {
            return;
        };
        self.command(if game.status() == Status::Paused {
            Command::Resume
        } else {
            Command::Pause
        });
    }

    pub(super) fn share(&mut self) {
        if let Screen::Result { .. } = self.state.screen {
            let by_menu = self.state.surroundings.in_mini_program;
            self.events.push(if by_menu { Event::PointAtWeChatMenu } else { Event::Share });
        }
    }
}
