//! Starting and resuming games.

use super::Session;
use crate::event::Event;
use crate::game::{Command, Game, Origin};
use crate::modes::Choice;
use crate::modes::slot::Slot;
use crate::platform::Platform;
use crate::request::{Arrival, BadLink, Request, Wish};
use crate::screen::Screen;
use crate::storage::stock::Stock;
use linkcore::Seed;
use linkrules::mode::Mode;
use linkrules::rules::DeadEnd;
use linkrules::setup::{Setup, ToolSource};

impl<P: Platform> Session<P> {
    pub(super) fn arrive(&mut self, arrival: Arrival) {
        self.state.surroundings.link_lang = arrival.link_lang;
        self.state.surroundings.browser_lang = arrival.browser_lang;
        self.put_away();
        self.top_up();
        self.read_profile();
        match arrival.request {
            Ok(Some(Request { wish, fingerprint })) => self.ask_for(wish, Some(fingerprint)),
            Ok(None) => self.restore_last_on_screen(),
            Err(problem) => self.refuse(problem),
        }
        if self.state.surroundings.hidden {
            self.command(Command::Leave);
        }
    }

    pub(super) fn start(&mut self, choice: Choice) {
        self.go_to_menu();
        self.ask_for(Wish::Game { choice, seed: None, shift: None, seconds: None }, None);
    }

    pub(super) fn continue_game(&mut self, slot: Slot) {
        self.go_to_menu();
        self.restore(slot);
        self.command(Command::Resume);
    }

    pub(super) fn discard(&mut self) {
        match self.state.screen.take() {
            Screen::Replace { new, .. } => self.begin(new),
            other => self.state.screen = other,
        }
    }

    pub(super) fn keep_old_game(&mut self) {
        self.state.screen = match self.state.screen.take() {
            Screen::Replace { old, .. } => {
                self.events.push(Event::LinkLeft);
                Screen::Game(old)
            }
            other => other,
        };
    }

    pub(super) fn restart(&mut self) {
        let Some(old) = self.state.screen.game() else { return };
        let (mut setup, origin) = (old.setup().clone(), old.origin.clone());
        // Where no reshuffle can save a board, one that is not solved is worth another try.
        let is_unsolved = setup.rules.dead_end == DeadEnd::Stand && !old.play().is_cleared();
        if !origin.pinned && !is_unsolved {
            setup.seed = Seed(self.vault.platform.entropy());
        }
        let id = self.vault.platform.entropy();
        if let Some(game) = self.deal(setup, Origin { id, ..origin }) {
            self.begin(game);
        }
    }

    fn ask_for(&mut self, wish: Wish, link: Option<u32>) {
        let fresh = Seed(self.vault.platform.entropy());
        let Some((setup, pinned)) = wish.setup(fresh, self.now().today()) else { return };
        let challenge = if let Wish::Challenge(challenge) = wish { Some(*challenge) } else { None };
        let origin = Origin { id: self.vault.platform.entropy(), link, pinned, challenge };
        let Some(new) = self.deal(setup, origin) else { return };

        self.restore(new.slot());
        match self.state.screen.take() {
            Screen::Game(old) if is_what_was_asked_for(&old, &new) => {
                self.state.screen = Screen::Game(old);
                // Only a page that has just loaded waits.
                if link.is_none() {
                    self.command(Command::Resume);
                }
            }
            Screen::Game(old) if old.is_touched() => {
                self.state.screen = Screen::Replace { old, new }
            }
            _ => self.begin(new),
        }
    }

    fn deal(&mut self, mut setup: Setup, origin: Origin) -> Option<Box<Game>> {
        self.top_up();
        if setup.tool_source == ToolSource::Stock {
            setup.tools = self.state.profile.stock.counts;
        }
        let dealt = Game::deal(setup, origin).map(Box::new);
        dealt.map_err(|error| self.refuse(BadLink::Notation(error))).ok()
    }

    fn begin(&mut self, game: Box<Game>) {
        let (opening, is_over) = (game.opening_reshuffle(), game.is_over());
        // A challenge waits, paused, while the player reads the score to beat.
        let waits = game.challenge().is_some();
        self.show(Screen::Game(game));
        self.events.extend(opening);
        if is_over {
            self.finish();
            self.events.push(Event::Ended);
        } else if !waits {
            self.command(Command::Resume);
        }
    }

    fn refuse(&mut self, problem: BadLink) {
        self.put_away();
        self.state.screen = Screen::Menu { bad_link: Some(problem) };
    }

    fn top_up(&mut self) {
        let today = self.now().today();
        self.state.profile.stock = self.vault.update(|stock: &mut Stock| stock.top_up(today));
    }
}

fn is_what_was_asked_for(old: &Game, new: &Game) -> bool {
    let same_link = new.origin.link.is_some() && old.origin.link == new.origin.link;
    let is_daily = matches!(new.own_mode(), Some(Mode::Daily(_)));
    old.setup().mode == new.setup().mode && (same_link || is_daily)
}
