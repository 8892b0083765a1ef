//! Backups, from the panel that makes and restores them.

use super::Session;
use crate::backup::{self, Medium};
use crate::event::Event;
use crate::modes::slot::Slot;
use crate::platform::Platform;
use crate::screen::{Panel, Screen};
use crate::storage::key::Key;
use crate::storage::saved_game::SavedGame;

impl<P: Platform> Session<P> {
    pub(super) fn export(&mut self, medium: Medium) {
        if let Some(Panel::Transfer { import }) = self.state.panels.last_mut() {
            import.take_if(|import| import.is_err());
        }
        let text = backup::export(&mut self.vault);
        self.events.push(match medium {
            Medium::File => Event::SaveFile(text),
            Medium::Text => Event::CopyText(text),
        });
    }

    pub(super) fn import(&mut self, text: &str) {
        let result = backup::import(&mut self.vault, text);
        if result.is_ok() {
            self.show_imported();
        }
        self.open(Panel::Transfer { import: Some(result) });
    }

    pub(super) fn settle_clash(&mut self, slot: Slot, takes_backup: bool) {
        let Some(Panel::Transfer { import: Some(Ok(imported)) }) = self.state.panels.last_mut()
        else {
            return;
        };
        let clash = imported.clashes.extract_if(.., |clash| clash.ours.slot == slot).next();
        let Some(clash) = clash.filter(|_| takes_backup) else { return };
        let ours = self.in_progress(slot).filter(|ours| ours.id != clash.saved.id);
        if let Some(game) = ours.and_then(|ours| self.replay_saved(&ours, slot)) {
            self.give_up(&game);
        }
        self.vault.write::<SavedGame>(Key::Game(slot), Some(&clash.saved));
        self.show_imported();
    }

    /// The game behind the panels may have been replaced by a later one, or have ended.
    fn show_imported(&mut self) {
        let panels = std::mem::take(&mut self.state.panels);
        if let Screen::Game(game) | Screen::Replace { old: game, .. } = &self.state.screen {
            let slot = game.slot();
            if self.stored(slot) != self.saved {
                self.show(Screen::MENU);
                self.events.push(Event::LinkLeft);
                self.take_up(slot);
            }
        }
        self.read_profile();
        self.state.panels = panels;
    }
}
