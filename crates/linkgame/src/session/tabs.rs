//! What another tab, or an import, has done to the slot of the game on screen. It is looked at
//! before every action, so no tab acts on a game that is no longer so.

use super::Session;
use crate::event::Event;
use crate::game::{Command, Game};
use crate::notice::Elsewhere;
use crate::platform::Platform;
use crate::screen::Screen;
use crate::storage::key::Key;
use crate::storage::records::Records;
use crate::storage::saved_game::SavedGame;

impl<P: Platform> Session<P> {
    pub(super) fn follow_other_tabs(&mut self) {
        let Some(slot) = self.game_in_progress().map(Game::slot) else { return };
        if self.vault.changed_elsewhere(Key::Game(slot))
            || self.vault.changed_elsewhere(Key::Records)
        {
            self.follow_slot();
        }
    }

    pub(super) fn follow_slot(&mut self) {
        let Some(game) = self.game_in_progress() else { return };
        let (id, slot, is_touched) = (game.origin.id, game.slot(), game.is_touched());
        self.state.profile.records = self.vault.load::<Records>();
        let has_ended = self.state.profile.records.has_ended(id);
        let is_ours = self.saved.as_ref().is_none_or(|saved| saved.tab == self.tab);

        match self.in_progress(slot) {
            _ if has_ended => self.leave(),
            None if !is_ours && !is_touched => self.leave(),
            Some(theirs) if self.saved.as_ref() == Some(&theirs) => {}
            Some(theirs) if theirs.id == id => self.adopt(theirs),
            Some(_) if !is_touched => self.leave(),
            Some(theirs) if theirs.is_touched() => self.ask_which_stays(&theirs),
            // Nothing that was played is in the way, and nobody gave this game up: store it again.
            _ => {
                self.end_clash();
                self.saved = None;
            }
        }
    }

    fn game_in_progress(&self) -> Option<&Game> {
        self.state
            .screen
            .game()
            .filter(|game| !game.is_over() && self.state.screen.guest().is_none())
    }

    fn leave(&mut self) {
        self.show(Screen::MENU);
        self.read_profile();
        self.state.elsewhere = Some(Elsewhere::Gone);
        self.events.push(Event::LinkLeft);
    }

    /// The game stops here, and is shown as the other tab has it.
    fn adopt(&mut self, theirs: SavedGame) {
        self.end_clash();
        let Some(ours) = self.state.screen.game() else { return };
        let Some(game) = self.replay_saved(&theirs, ours.slot()) else { return };
        if let Some(ours) = self.state.screen.game_mut() {
            *ours = *game;
        }
        (self.state.elsewhere, self.state.waits_for_pictures) = (Some(Elsewhere::TakenUp), false);
        (self.state.interlude, self.saved) = (None, Some(theirs));
        self.events.push(Event::NewBoard);
    }

    fn ask_which_stays(&mut self, theirs: &SavedGame) {
        self.command(Command::Pause);
        let Some(slot) = self.game_in_progress().map(Game::slot) else { return };
        let Some(theirs) = self.replay_saved(theirs, slot) else { return };
        self.state.screen = match self.state.screen.take() {
            Screen::Game(ours) | Screen::Replace { old: ours, .. } | Screen::Clash { ours, .. } => {
                Screen::Clash { ours, theirs }
            }
            other => other,
        };
        self.events.push(Event::NewBoard);
    }

    fn end_clash(&mut self) {
        self.state.screen = match self.state.screen.take() {
            Screen::Clash { ours, .. } => Screen::Game(ours),
            other => other,
        };
    }
}
