//! Keeping the game on screen and its slot in step, also when another tab shares the slot.

use super::Session;
use crate::game::{Game, Status};
use crate::modes::slot::Slot;
use crate::notice::Notice;
use crate::platform::Platform;
use crate::screen::Screen;
use crate::state::Unfinished;
use crate::storage::key::Key;
use crate::storage::records::Records;
use crate::storage::saved_game::SavedGame;
use linkrules::step::standing_removals;

impl<P: Platform> Session<P> {
    /// Writes the game if it changed. `open` is false when the player leaves it for the menu.
    pub(super) fn save(&mut self, open: bool) {
        let Some(game) = self.state.screen.game().filter(|game| !game.is_over()) else { return };
        if !open && !game.is_touched() {
            return self.free_slot();
        }
        let mut saved = game.to_saved(open, self.saved.as_ref().map_or(0, |saved| saved.saved_at));
        if self.saved.as_ref() != Some(&saved) {
            saved.saved_at = (self.now().wall / 1000) as u32;
            self.vault.write(Key::Game(game.slot()), Some(&saved));
            self.saved = Some(saved);
        }
    }

    /// Empties the game's slot, unless another tab has put its own game there.
    pub(super) fn free_slot(&mut self) {
        let Some(game) = self.state.screen.game() else { return };
        let key = Key::Game(game.slot());
        if self.vault.read::<SavedGame>(key).is_some_and(|stored| stored.id == game.origin.id) {
            self.vault.write::<SavedGame>(key, None);
        }
    }

    pub(super) fn is_saved_to_the_second(&self) -> bool {
        self.saved.as_ref().map(|saved| saved.elapsed / 1000)
            == self.state.screen.game().map(|game| game.elapsed_ms() / 1000)
    }

    /// Puts a slot's game on screen, paused.
    pub(super) fn restore(&mut self, slot: Slot) {
        let Some(saved) = self.vault.read::<SavedGame>(Key::Game(slot)) else { return };
        match Game::restore(&saved, slot) {
            Ok(game) => {
                self.show(Screen::Game(Box::new(game)));
                self.saved = Some(saved);
            }
            Err(fault) => {
                self.vault.reject(Key::Game(slot), fault);
                self.state.profile.unfinished.retain(|game| game.slot != slot);
            }
        }
    }

    pub(super) fn restore_last_on_screen(&mut self) {
        let open = |slot| {
            let saved = self.vault.read::<SavedGame>(Key::Game(slot))?;
            saved.open.then_some((saved.saved_at, slot))
        };
        if let Some((_, slot)) = Slot::all().filter_map(open).max_by_key(|&(saved_at, _)| saved_at)
        {
            self.restore(slot);
        }
    }

    pub(super) fn list_unfinished(&mut self) {
        self.state.profile.unfinished = Slot::all().filter_map(|slot| self.summary(slot)).collect();
    }

    /// Without the cost of dealing and replaying.
    fn summary(&mut self, slot: Slot) -> Option<Unfinished> {
        let saved = self.vault.read::<SavedGame>(Key::Game(slot))?;
        let read = saved.read(slot).map_err(|fault| self.vault.reject(Key::Game(slot), fault));
        let (setup, steps) = read.ok()?;
        let pairs_left = setup.pairs().saturating_sub(standing_removals(&steps).len());
        Some(Unfinished { slot, mode: setup.mode, pairs_left })
    }

    /// If another tab has played this very game on, its version is the true one.
    pub(super) fn follow_other_tab(&mut self) {
        let Some(game) = self.state.screen.game().filter(|game| !game.is_over()) else { return };
        let (id, slot, was_paused) = (game.origin.id, game.slot(), game.status() == Status::Paused);
        if !self.vault.changed_elsewhere(Key::Game(slot)) {
            return;
        }
        let theirs = self.vault.read::<SavedGame>(Key::Game(slot));
        let is_news = |theirs: SavedGame| {
            theirs.id == id
                && !self.saved.as_ref().is_some_and(|ours| ours.is_at_same_point(&theirs))
        };
        if self.vault.load::<Records>().has_ended(id) {
            self.show(Screen::MENU);
            self.read_profile();
            self.notify(Notice::PlayedElsewhere);
        } else if theirs.is_some_and(is_news) {
            let before = self.state.screen.take();
            self.restore(slot);
            self.state.screen = match (before, self.state.screen.take()) {
                (Screen::Replace { new, .. }, Screen::Game(old)) => Screen::Replace { old, new },
                (_, restored) => restored,
            };
            // So that merely following is no change, which the other tab would follow in turn.
            if let Some(saved) = &mut self.saved {
                saved.open = true;
            }
            if !was_paused {
                self.notify(Notice::PlayedElsewhere);
            }
        }
    }
}
