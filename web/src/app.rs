//! The loop: apply a message, draw the view, and act on the events.

use crate::history::History;
use crate::host::{self, Host};
use crate::inbox::{self, Message};
use crate::platform::{self, Alarm, Browser, now};
use crate::screens::Screens;
use crate::sound::Speaker;
use crate::{dom, feedback, share, wechat};
use linkgame::action::Action;
use linkgame::event::Event;
use linkgame::game::Command;
use linkgame::session::Session;
use linkgame::storage::settings::Switch;
use linkgame::view::View;

pub struct App {
    session: Session<Browser>,
    screens: Screens,
    history: History,
    host: Host,
    speaker: Speaker,
    tick: Alarm,
}

impl App {
    pub fn new(host: Host) -> Self {
        Self {
            session: Session::new(Browser),
            screens: Screens::new(),
            history: History::new(),
            host,
            speaker: Speaker::new(),
            tick: Alarm::new(|| inbox::command(Command::Tick)),
        }
    }

    pub fn handle(&mut self, message: Message) {
        match message {
            Message::Act(action) => self.apply(action),
            Message::MoveCursor(down, right) => self.screens.board.move_cursor(down, right),
            Message::CursorAt(pos) => self.screens.board.put_cursor(pos),
            Message::Gesture if self.session.view().switched_on.contains(&Switch::Sound) => {
                self.speaker.wake();
            }
            Message::Gesture => {}
            Message::HistoryMoved => match self.history.moved() {
                Some(trail) => self.apply(Action::Revisit(trail)),
                None => self.history.follow(&self.session.view().trail, &[]),
            },
            Message::Redraw => self.screens.redraw(&self.session.view()),
        }
    }

    fn apply(&mut self, action: Action) {
        if matches!(action, Action::Game(Command::Leave)) {
            self.speaker.rest();
        }
        let (is_quiet, is_arrival) = (action.is_quiet(), matches!(action, Action::Arrive(_)));
        let events = self.session.apply(action, now());
        if is_quiet && events.is_empty() {
            return;
        }
        self.tick.set(self.session.next_tick());
        let view = self.session.view();
        self.screens.draw(&view, &events);
        self.history.follow(&view.trail, &events);
        if is_arrival {
            self.host.ready(&view);
        }
        for event in &events {
            feedback::give(event, &view, &self.screens.board, &self.speaker);
            reach_out(event, &view, &self.host);
        }
    }
}

/// What an event does beyond the page.
fn reach_out(event: &Event, view: &View, host: &Host) {
    match (event, view.result()) {
        (Event::PressIgnored, _) => dom::cancel_current_event(),
        (Event::LinkLeft, _) => wechat::post_link_left(),
        (Event::WorthKeeping, _) => platform::ask_to_keep_storage(),
        (Event::Started, _) => view.table().into_iter().for_each(|table| host.started(table)),
        (Event::Ended, Some(result)) => host.ended(result),
        (Event::Claim, Some(result)) => drop(host::claim(result)),
        (Event::Share, Some(result)) => share::challenge(result),
        (Event::PointAtWeChatMenu, _) => wechat::point_at_menu(),
        (Event::SaveFile(text), _) => drop(share::download(text)),
        (Event::CopyText(text), _) => share::copy_backup(text),
        _ => {}
    }
}
