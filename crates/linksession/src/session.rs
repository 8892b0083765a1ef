//! The entry point: actions in, events and a view out. It routes each action to a screen or a flow.

use crate::action::Action;
use crate::event::Event;
use crate::flows::navigate::on_result;
use crate::flows::{launch, load, navigate, restart, rewards, rooms, transfer};
use crate::notice::Notice;
use crate::panel::Panel;
use crate::platform::Platform;
use crate::press::{Presses, Scene};
use crate::screen::{Conflict, MenuScreen, ResultScreen, Screen, tabs};
use crate::state::State;
use crate::storage::settings::{Setting, Switch};
use crate::view::View;
use crate::view::sheet::Sheet;
use crate::visit::{Host, Visit};
use linkgame::game::Command;
use linkgame::modes::Choice;
use linkgame::time::Now;

pub struct Session {
    state: State,
    presses: Presses,
    claims_opened: u32,
}

impl Session {
    /// Send [`Action::Load`] before any action of the player's.
    pub fn new(platform: impl Platform + 'static) -> Self {
        let visit = Visit::new(Box::new(platform));
        let state = State { screen: Screen::default(), panels: Vec::new(), visit };
        Self { state, presses: Presses::default(), claims_opened: 0 }
    }

    pub fn apply(&mut self, action: Action, now: Now) -> Vec<Event> {
        // A press is aimed at the screen as it is drawn, and does nothing by itself.
        if let Action::Press { spot, at } = action {
            self.presses.note(spot, at, self.scene());
            return Vec::new();
        }
        self.catch_up(now);
        // The coach ticks many times a second, and such a tick changes nothing but the clock.
        let is_idle = action.is_quiet() || matches!(action, Action::Game(Command::Tick));
        // A write that fails half way is taken back, which other tabs hear of and must not answer.
        let is_echo = matches!(action, Action::StorageChanged);
        self.route(action);

        let State { screen, visit, .. } = &mut self.state;
        if let Screen::Room(room) = screen {
            room.flush(visit);
        }
        let is_saved = screen.in_play().is_none_or(|game| game.is_saved_to_the_second());
        if !is_idle || !is_saved || !visit.events.is_empty() {
            match screen {
                Screen::Menu(menu) => menu.refresh(visit),
                Screen::Game(game) => game.save(visit),
                Screen::Result(result) => result.save(visit),
                Screen::Room(_) => {}
            }
            if !is_echo {
                visit.profile.commit();
            }
        }
        for trouble in visit.profile.take_troubles() {
            visit.emit(Event::Notice(Notice::Storage(trouble)));
        }
        std::mem::take(&mut visit.events)
    }

    pub fn view(&self) -> View<'_> {
        View::of(&self.state)
    }

    /// For tests, and for figures that are on no screen. A page draws the view.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Milliseconds until [`Command::Tick`] is due. `None` while nothing can happen unprompted.
    pub fn next_tick(&self) -> Option<u32> {
        let State { screen, visit, .. } = &self.state;
        // A timer stops while the device sleeps, so one that is set for midnight would not do.
        let date_check =
            (!visit.env.hidden).then(|| visit.env.now.millis_until_midnight().min(60_000));
        match screen {
            Screen::Menu(_) => date_check,
            Screen::Game(game) if matches!(game.conflict, Some(Conflict::Replace(_))) => date_check,
            Screen::Game(game) => game.millis_of_interlude(visit).or(game.attempt.next_tick()),
            Screen::Result(_) => {
                screen.playback().filter(|_| !visit.env.hidden).map(|it| it.next_tick())
            }
            Screen::Room(room) => room.next_tick(),
        }
    }

    /// With the time, and with what other tabs have stored.
    fn catch_up(&mut self, now: Now) {
        let State { screen, visit, .. } = &mut self.state;
        let have_records_changed = visit.profile.sync();
        let is_new_day = visit.set_time(now);
        match screen {
            Screen::Room(room) => room.keep_time(visit),
            Screen::Game(game) => {
                if is_new_day {
                    game.meet_new_day(visit);
                }
                let has_news = have_records_changed
                    || visit.profile.slots().changed_elsewhere(game.attempt.slot());
                if has_news && !tabs::follow(game, visit) {
                    self.state
                        .show_menu(MenuScreen { has_lost_its_game: true, ..MenuScreen::default() });
                    self.state.visit.emit(Event::LinkLeft);
                }
                self.state.settle_if_over();
            }
            Screen::Menu(_) | Screen::Result(_) => {}
        }
    }

    fn route(&mut self, action: Action) {
        let state = &mut self.state;
        let settings = &state.visit.profile.settings;
        match action {
            Action::Load(page) => load::load(state, *page),
            Action::Pressed { action, at } if self.presses.is_meant(at) => self.route(*action),
            Action::Pressed { .. } => state.visit.emit(Event::PressIgnored),
            Action::Press { .. } | Action::Native | Action::StorageChanged => {}

            Action::Start(choice) => launch::start(state, choice),
            Action::StartLevel(id) => {
                if let Some(choice) = state.visit.env.config.choice(&id) {
                    launch::start(state, choice);
                }
            }
            Action::PickPuzzle(size) => launch::pick_size(state, size),
            Action::StartCustom => {
                let choice = Choice::Custom(settings.custom.clone());
                launch::start(state, choice);
            }
            Action::StartVersus => {
                let choice = Choice::Versus(settings.versus);
                launch::start(state, choice);
            }
            Action::Continue(slot) => launch::resume(state, slot),
            Action::Accept(token) => launch::accept(state, &token),
            Action::Discard => {
                if let Screen::Game(game) = &mut state.screen
                    && game.conflict.is_some()
                {
                    game.discard(&mut state.visit);
                    state.panels.clear();
                    state.settle_if_over();
                }
            }
            Action::Restart => restart::restart(state),
            Action::Retry => restart::retry(state),
            Action::UndoRestart => restart::undo(state),

            Action::Room(action) => rooms::act(state, action),
            Action::EditVersus(field) => rooms::edit_versus(state, field),

            Action::Game(command) => state.command(command),
            Action::Pause => navigate::pause(state),
            Action::TogglePause => navigate::toggle_pause(state),
            Action::DismissLesson => {
                if let Screen::Game(game) = &mut state.screen {
                    game.dismiss_lesson(&mut state.visit);
                    state.settle_if_over();
                }
            }
            Action::ShareDaily(form) => state.visit.emit(Event::ShareDaily(form)),
            Action::SavePostcard(chapter) => rewards::save_postcard(state, chapter),
            Action::Replay => on_result(state, ResultScreen::replay),
            Action::ShowSolution => on_result(state, ResultScreen::show_solution),
            Action::StopPlayback => on_result(state, ResultScreen::stop_playback),
            Action::Share => on_result(state, |_, visit| {
                let by_menu = visit.env.host == Host::MiniProgram;
                visit.emit(if by_menu { Event::PointAtWeChatMenu } else { Event::Share });
            }),
            Action::SendResult(name) => {
                let course = serde_json::to_string(&state.visit.profile.course)
                    .expect("a course is plain data");
                state.visit.emit(Event::SendResult(name, course));
            }
            Action::Claim(id) => self.claims_opened += u32::from(rewards::claim(state, id)),
            Action::Dismiss => {
                let asked = state.panels.pop_if(|panel| matches!(panel, Panel::Dismiss { .. }));
                if let Some(Panel::Dismiss { item: Some(item) }) = asked {
                    MenuScreen::dismiss(&mut state.visit, item);
                }
            }

            Action::Menu => _ = state.go_to_menu(),
            Action::Open(panel) => state.open(panel),
            Action::Back => navigate::back(state),
            Action::Revisit(stack) => navigate::revisit(state, &stack),
            Action::PickLeaderboard(id) => state.open(Panel::Records { picked: Some(id) }),
            Action::PickMonth(month) => state.open(Panel::Calendar { month: Some(month) }),
            Action::PickRoad(road) => state.open(Panel::Map { picked: Some(road) }),

            Action::EditCustom(field) => {
                state.visit.profile.change_settings(|it| it.custom.set(field))
            }
            Action::Set(setting) => set(&mut state.visit, setting),
            Action::Toggle(switch) => {
                let setting = Setting::Switch(switch, !state.visit.is_on(switch));
                set(&mut state.visit, setting);
            }
            Action::Export(medium) => transfer::export(state, medium),
            Action::Import(text) => transfer::import(state, &text),
            Action::SettleClash { slot, takes_backup } => {
                transfer::settle_clash(state, slot, takes_backup)
            }

            Action::HostedBy(host) => state.visit.env.host = state.visit.env.host.max(host),
            Action::FromParent(request) => navigate::obey_parent(state, request),
            Action::Resized(window) => state.visit.env.window = window,
            Action::AtlasArrived(name) => load::receive_atlas(state, name),
        }
    }

    fn scene(&self) -> Scene {
        let screen = &self.state.screen;
        let room = screen.client().and_then(|client| Some((client, client.room.as_ref()?)));
        let id = screen.attempt().map_or(room.map_or(0, |(_, room)| room.round), |it| it.origin.id);
        Scene {
            sheet: Sheet::of(&self.state).map(Into::into),
            lang: self.state.visit.lang(),
            game: screen.game().map(|game| (id, game.play().used())),
            room: room.map(|(client, room)| (client.is_ready(), room.seats.len())),
            claims: self.claims_opened,
            is_between_boards: screen.interlude().is_some(),
        }
    }
}

/// The player's own choice replaces what the link or a frame's parent asked for.
fn set(visit: &mut Visit, setting: Setting) {
    match setting {
        Setting::Lang(_) => {
            visit.env.link_lang = None;
            visit.emit(Event::LangChosen);
        }
        Setting::Tiles(_) => {
            visit.env.link_tiles = None;
            visit.emit(Event::TilesChosen);
        }
        Setting::Switch(switch, true) if switch.is_audible() => visit.env.is_muted = false,
        Setting::Volume(of, _) => {
            visit.env.is_muted = false;
            visit.events.extend((of == Switch::Effects).then_some(Event::VolumeTried));
        }
        _ => {}
    }
    visit.profile.change_settings(|settings| settings.set(setting));
}
