//! Commands for the game on screen, and playbacks of one that has ended.

use super::Session;
use crate::event::Event;
use crate::game::playback::Playback;
use crate::game::{Command, Context, Game};
use crate::notice::Notice;
use crate::platform::Platform;
use crate::screen::Screen;
use crate::storage::settings::{Settings, Switch};
use crate::storage::stock::Stock;
use linkrules::setup::ToolSource;

impl<P: Platform> Session<P> {
    pub(super) fn command(&mut self, command: Command) {
        match command {
            Command::Leave => self.state.surroundings.hidden = true,
            Command::Return => self.state.surroundings.hidden = false,
            Command::Use(_) => self.state.profile.stock = self.vault.load(),
            Command::Resume => self.keep_old_game(),
            Command::Tick => self.advance_playback(),
            _ => {}
        }
        let context = self.context();
        let Some(game) = self.state.screen.game_mut() else { return };
        let uses_stock = game.setup().tool_source == ToolSource::Stock;
        for event in game.apply(command, &context) {
            let profile = &mut self.state.profile;
            match event {
                Event::Spent(tool) if uses_stock => {
                    profile.stock = self.vault.update(|stock: &mut Stock| stock.spend(tool));
                }
                Event::OfferPause(_) => {
                    profile.settings =
                        self.vault.update(|settings: &mut Settings| settings.pause_offered = true);
                }
                Event::Ended => self.finish(),
                _ => {}
            }
            self.events.push(event);
        }
    }

    fn context(&self) -> Context {
        Context {
            now: self.now(),
            stock: self.state.profile.stock.counts,
            reselect: self.state.is_on(Switch::Reselect),
            pause_when_away: self.state.is_on(Switch::PauseWhenAway),
            may_offer_pause: self.state.profile.settings.should_offer_pause(),
        }
    }

    pub(super) fn watch(&mut self, playback_of: fn(&mut Game) -> Option<Playback>) {
        let Screen::Result { game, playback, .. } = &mut self.state.screen else { return };
        // The player is here, even if the word that they came back was lost.
        self.state.surroundings.hidden = false;
        *playback = playback_of(game).map(Box::new);
        self.events.push(match playback {
            Some(_) => Event::NewBoard,
            None => Event::Notice(Notice::NoSolution),
        });
    }

    pub(super) fn stop_playback(&mut self) {
        if let Screen::Result { playback: playback @ Some(_), .. } = &mut self.state.screen {
            *playback = None;
            self.events.push(Event::NewBoard);
        }
    }

    fn advance_playback(&mut self) {
        let Screen::Result { playback: Some(playback), .. } = &mut self.state.screen else {
            return;
        };
        match playback.advance() {
            Some(events) => self.events.extend(events),
            None => self.stop_playback(),
        }
    }
}
