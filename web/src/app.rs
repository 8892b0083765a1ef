//! The loop: apply an action, draw the view, and do what the events ask for.

use crate::catalog::Catalog;
use crate::device::Screen;
use crate::history::History;
use crate::inbox::{self, Message};
use crate::media::{Media, RoomSocket};
use crate::outputs::perform;
use crate::page::PageView;
use crate::platform::{Browser, Timer, now};
use linkgame::game::Command;
use linkpresenter::output::{Output, greeting};
use linkpresenter::presenter::Presenter;
use linksession::action::Action;
use linksession::page_load::PageLoad;
use linksession::platform::Scoped;
use linksession::session::Session;

pub struct App {
    session: Session,
    screen: Screen,
    page: PageView,
    history: History,
    media: Media,
    socket: RoomSocket,
    tick: Timer,
}

impl App {
    pub fn new(load: &PageLoad) -> Self {
        Self {
            session: Session::new(Scoped { platform: Browser::new(), scope: load.scope.clone() }),
            screen: Screen::new(),
            page: PageView::new(),
            history: History::new(load.parameters_of_its_game()),
            media: Media::default(),
            socket: RoomSocket::default(),
            tick: Timer::new(|| inbox::command(Command::Tick)),
        }
    }

    pub fn handle(&mut self, message: Message) {
        match message {
            Message::Act(action) => self.apply(action),
            Message::MoveCursor(down, right) => self.page.board.move_cursor(down, right),
            Message::CursorAt(pos) => self.page.board.put_cursor(pos),
            Message::HistoryMoved => match self.history.moved() {
                Some(stack) => self.apply(Action::Revisit(stack)),
                None => self.history.follow(&self.session.view().nav_stack, &[]),
            },
            Message::Redraw => {
                let view = &self.session.view();
                let language = &Catalog::nearest_to(view.lang);
                self.page.draw(&Presenter { view, language, device: &self.screen }, &[], true);
            }
        }
    }

    fn apply(&mut self, action: Action) {
        let (is_quiet, is_load) = (action.is_quiet(), matches!(action, Action::Load(_)));
        let events = self.session.apply(action, now());
        if is_quiet && events.is_empty() {
            return;
        }
        self.tick.set(self.session.next_tick());
        let view = &self.session.view();
        let p =
            &Presenter { view, language: &Catalog::nearest_to(view.lang), device: &self.screen };
        self.page.draw(p, &events, false);
        self.history.follow(&view.nav_stack, &events);
        self.media.follow(view);
        let (board, greeting) = (&self.page.board, if is_load { greeting(p) } else { Vec::new() });
        let outputs =
            events.iter().flat_map(|event| linkpresenter::outputs(p, event, board.layout));
        for output in greeting.into_iter().map(Output::TellHost).chain(outputs) {
            perform(p, output, board);
        }
        // Last, so that a goodbye is sent before its socket closes.
        self.socket.follow(view);
    }
}
