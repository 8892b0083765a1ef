//! The one door: actions in, events and a view out.

mod finish;
mod lobby;
mod navigation;
mod playing;
mod saving;

use crate::action::Action;
use crate::backup::{self, Medium};
use crate::event::Event;
use crate::game::Command;
use crate::game::Game;
use crate::game::playback::Playback;
use crate::modes::Choice;
use crate::notice::Notice;
use crate::platform::Platform;
use crate::screen::{Panel, Screen};
use crate::state::State;
use crate::storage::saved_game::SavedGame;
use crate::storage::settings::{Setting, Settings};
use crate::storage::vault::Vault;
use crate::time::Now;
use crate::view::View;

pub struct Session<P> {
    state: State,
    vault: Vault<P>,
    /// The game on screen as it was last stored.
    saved: Option<SavedGame>,
    /// What the action being applied has brought about so far.
    events: Vec<Event>,
}

impl<P: Platform> Session<P> {
    /// Send [`Action::Arrive`] first.
    pub fn new(platform: P) -> Self {
        Self { state: State::new(), vault: Vault::new(platform), saved: None, events: Vec::new() }
    }

    pub fn apply(&mut self, action: Action, now: Now) -> Vec<Event> {
        self.state.surroundings.now = now;
        self.follow_other_tab();
        let is_tick = matches!(action, Action::Game(Command::Tick));
        self.act(action);
        // The coach ticks many times a second, and such a tick changes nothing but the clock.
        if !is_tick || !self.events.is_empty() || !self.is_saved_to_the_second() {
            self.save(true);
            self.vault.retry_unsaved();
        }
        for trouble in self.vault.take_troubles().to_vec() {
            self.notify(Notice::Storage(trouble));
        }
        std::mem::take(&mut self.events)
    }

    pub fn view(&self) -> View<'_> {
        View::of(&self.state)
    }

    /// For tests. A page draws the view.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Milliseconds until [`Command::Tick`] is due. `None` while nothing can happen unprompted.
    pub fn next_tick(&self) -> Option<u32> {
        match self.state.screen.playback() {
            Some(playback) => (!self.state.surroundings.hidden).then(|| playback.next_tick()),
            None => self.state.screen.game()?.next_tick(),
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Arrive(arrival) => self.arrive(*arrival),
            Action::Start(choice) => self.start(choice),
            Action::StartCustom => self.start(Choice::Custom(self.state.custom)),
            Action::Continue(slot) => self.continue_game(slot),
            Action::Discard => self.discard(),
            Action::Restart => self.restart(),
            Action::Menu => self.go_to_menu(),
            Action::Game(command) => self.command(command),
            Action::TogglePause => self.toggle_pause(),
            Action::Replay => self.watch(|game| Playback::of_game(game.play())),
            Action::ShowSolution => self.watch(Game::solution),
            Action::StopPlayback => self.stop_playback(),
            Action::Share => self.share(),
            Action::Open(panel) => self.open(panel),
            Action::Back => self.back(),
            Action::PickTable(id) => self.open(Panel::Records { picked: Some(id) }),
            Action::EditCustom(field) => self.state.custom.set(field),
            Action::Set(setting) => self.set(setting),
            Action::Toggle(switch) => self.set(Setting::Switch(switch, !self.state.is_on(switch))),
            Action::Export(medium) => self.export(medium),
            Action::Import(text) => self.import(&text),
            Action::Embedded => self.state.surroundings.in_mini_program = true,
            Action::StorageChanged => self.read_profile(),
        }
    }

    fn set(&mut self, setting: Setting) {
        if let Setting::Lang(_) = setting {
            self.state.surroundings.link_lang = None;
            self.events.push(Event::LangChosen);
        }
        self.state.profile.settings =
            self.vault.update(|settings: &mut Settings| settings.set(setting));
    }

    fn export(&mut self, medium: Medium) {
        let text = backup::export(&mut self.vault);
        self.events.push(match medium {
            Medium::File => Event::SaveFile(text),
            Medium::Text => Event::CopyText(text),
        });
    }

    fn import(&mut self, text: &str) {
        let result = backup::import(&mut self.vault, text);
        self.read_profile();
        self.open(Panel::Transfer { import: Some(result) });
    }

    fn read_profile(&mut self) {
        let profile = &mut self.state.profile;
        profile.settings = self.vault.load();
        profile.stock = self.vault.load();
        profile.records = self.vault.load();
        profile.progress = self.vault.load();
        if let Screen::Menu { .. } = self.state.screen {
            self.list_unfinished();
        }
    }

    fn now(&self) -> Now {
        self.state.surroundings.now
    }

    fn notify(&mut self, notice: Notice) {
        self.events.push(Event::Notice(notice));
    }
}
