//! The wasm's exports. Each applies one action, and returns the frame as JSON.

use crate::frame::Frame;
use crate::platform::{Catalog, Stage, WeChat, now};
use linkcore::Pos;
use linkgame::game::Command;
use linkpresenter::layout::Layout;
use linkpresenter::presenter::Presenter;
use linksession::action::Action;
use linksession::page_load::PageLoad;
use linksession::press::Spot;
use linksession::session::Session;
use linksession::visit::Host;
use wasm_bindgen::prelude::*;

const CONFIG: &[u8] = br#"{"modes": ["classic", "campaign", "daily"]}"#;

#[wasm_bindgen]
pub struct App {
    session: Session,
    stage: Stage,
    layout: Layout,
}

#[wasm_bindgen]
impl App {
    /// With the size of the space for a board.
    #[wasm_bindgen(constructor)]
    pub fn new(width: i32, height: i32) -> Self {
        let mut session = Session::new(WeChat);
        session.apply(Action::HostedBy(Host::MiniGame), now());
        Self { session, stage: Stage(width, height), layout: Layout::default() }
    }

    /// At the start, and for each share card after it.
    pub fn open(&mut self, challenge: Option<String>, language: String) -> String {
        let parameter = |name: &str| challenge.clone().filter(|_| name == "challenge");
        let load = PageLoad::new(linkconfig::read(CONFIG).0, &parameter, None, &[language]);
        self.apply(Action::Load(Box::new(load)))
    }

    pub fn resize(&mut self, width: i32, height: i32) -> String {
        self.stage = Stage(width, height);
        self.apply(Action::Native)
    }

    /// A finger came down. The session tells a double tap by it.
    pub fn press(&mut self, x: i32, y: i32) {
        self.session.apply(Action::Press { spot: Spot::Point { x, y }, at: now().steady }, now());
    }

    /// A button, by its action and value.
    pub fn act(&mut self, name: &str, value: String) -> String {
        self.pressed(
            linkpresenter::action(name, value, &|_| String::new()).unwrap_or(Action::Native),
        )
    }

    /// By its place on screen, from 1.
    pub fn tap(&mut self, row: u8, col: u8) -> String {
        self.pressed(Action::Game(Command::Tap(self.layout.grid.to_board(Pos { row, col }))))
    }

    pub fn tick(&mut self) -> String {
        self.apply(Action::Game(Command::Tick))
    }

    #[wasm_bindgen(js_name = setHidden)]
    pub fn set_hidden(&mut self, is_hidden: bool) -> String {
        self.apply(Action::Game(if is_hidden { Command::Leave } else { Command::Return }))
    }
}

impl App {
    fn pressed(&mut self, action: Action) -> String {
        self.apply(Action::Pressed { action: Box::new(action), at: now().steady })
    }

    fn apply(&mut self, action: Action) -> String {
        let events = self.session.apply(action, now());
        let view = &self.session.view();
        if let Some(table) = view.table() {
            self.layout = Layout::of_table(table, (self.stage.0, self.stage.1));
        }
        let p = &Presenter { view, language: &Catalog(view.lang), device: &self.stage };
        serde_json::to_string(&Frame::of(p, &self.session, &events, self.layout))
            .expect("a frame is plain data")
    }
}
