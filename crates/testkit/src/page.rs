//! A browser tab whose clocks are numbers.

use super::Storage;
use linkconfig::{Config, Mistake};
use linkcore::{Board, Move, Pos, Solver, Verdict};
use linkgame::event::{Event as GameEvent, Reason};
use linkgame::game::{Command, Game, Status};
use linkgame::time::Now;
use linkrules::play::Ending;
use linkrules::rules::DeadEnd;
use linkrules::score::Score;
use linkrules::tools::Tool;
use linksession::action::Action;
use linksession::backup::{ImportError, Imported, Medium};
use linksession::event::Event;
use linksession::notice::Notice;
use linksession::page_load::PageLoad;
use linksession::session::Session;
use linksession::storage::settings::{Setting, Switch};
use linksession::storage::store::Trouble;
use linksession::view::sheet::{Sheet, Transfer};

pub const HOUR: i64 = 3_600_000;
pub const DAY: i64 = 24 * HOUR;
/// 2026-01-01, 12:00 UTC.
pub const NOON: Now = Now { wall: 20_454 * DAY + 12 * HOUR, steady: 0, utc_offset: 0 };

pub struct Page {
    pub session: Session,
    pub storage: Storage,
    pub now: Now,
    /// Every event so far.
    pub log: Vec<Event>,
}

pub const CANNOT_SAVE: Notice = Notice::Storage(Trouble::CannotSave);
pub const SET_ASIDE: Notice = Notice::Storage(Trouble::DamagedSetAside);
pub const LEFT_ALONE: Notice = Notice::Storage(Trouble::NewerLeftAlone);

pub const UNDONE: Event = Event::Game(GameEvent::Undone { with_reshuffle: false });

pub fn link(query: &str) -> PageLoad {
    link_on(Config::default(), query)
}

pub fn read_config(written: serde_json::Value) -> (Config, Vec<Mistake>) {
    linkconfig::read(written.to_string().as_bytes())
}

pub fn link_on(config: Config, query: &str) -> PageLoad {
    let parameter = |name: &str| {
        query.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
    };
    PageLoad::new(config, &parameter, None, &["en-GB".into()])
}

pub fn page_load(query: &str) -> Action {
    Action::Load(Box::new(link(query)))
}

pub fn pair((a_row, a_col): (u8, u8), (b_row, b_col): (u8, u8)) -> Move {
    Move { a: Pos::new(a_row, a_col), b: Pos::new(b_row, b_col) }
}

pub fn declined(reason: Reason) -> Event {
    Event::Game(GameEvent::Declined(reason))
}

pub fn notice(notice: Notice) -> Event {
    Event::Notice(notice)
}

pub fn sorted_kinds(board: &Board) -> Vec<u8> {
    let mut kinds: Vec<u8> = board.tiles().map(|(_, kind)| kind).collect();
    kinds.sort_unstable();
    kinds
}

pub fn solution(board: &Board) -> Option<Vec<Move>> {
    match board.solve(20 * Solver::DEFAULT_BUDGET) {
        Verdict::Solved(moves) => Some(moves),
        Verdict::Unsolvable => None,
        Verdict::Unknown => panic!("too hard for a test: {:?}", board.to_notation()),
    }
}

/// Loading.
impl Page {
    /// A new player follows a link.
    pub fn open(query: &str) -> Self {
        Self::load(&Storage::default(), NOON, query)
    }

    pub fn load(storage: &Storage, now: Now, query: &str) -> Self {
        Self::arriving(storage, now, link(query))
    }

    pub fn arriving(storage: &Storage, now: Now, page_load: PageLoad) -> Self {
        let session = Session::new(storage.clone());
        let mut page = Self { session, storage: storage.clone(), now, log: Vec::new() };
        page.send(Action::Load(Box::new(page_load)));
        page
    }

    /// The page is hidden and loaded again, with its history entry.
    pub fn reload(&mut self, query: &str) -> Self {
        self.command(Command::Pause);
        let page_load = PageLoad { nav_stack: Some(self.state().nav_stack()), ..link(query) };
        Self::arriving(&self.storage, Now { steady: 0, ..self.now }, page_load)
    }

    /// A new tab.
    pub fn reopen(&self, query: &str) -> Self {
        Self::load(&self.storage, Now { steady: 0, ..self.now }, query)
    }
}

/// Time.
impl Page {
    /// Time passes on screen, with every tick that the game asks for.
    pub fn wait(&mut self, mut millis: u32) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(due) = self.session.next_tick().filter(|&due| due <= millis) {
            self.freeze(due.into());
            millis -= due;
            events.extend(self.command(Command::Tick));
        }
        self.freeze(millis.into());
        events
    }

    /// Time passes and the page does not run.
    pub fn freeze(&mut self, millis: i64) {
        self.now.wall += millis;
        self.now.steady += millis;
    }

    /// Only the wall clock moves: the device sleeps, or its clock is set.
    pub fn move_wall_clock(&mut self, millis: i64) {
        self.now.wall += millis;
    }

    /// Returns the events on coming back.
    pub fn leave_for(&mut self, millis: i64) -> Vec<Event> {
        self.command(Command::Leave);
        self.freeze(millis);
        self.command(Command::Return)
    }
}

/// Actions. Each returns its events.
impl Page {
    pub fn send(&mut self, action: Action) -> Vec<Event> {
        let events = self.session.apply(action, self.now);
        self.log.extend(events.iter().cloned());
        events
    }

    pub fn command(&mut self, command: Command) -> Vec<Event> {
        self.send(Action::Game(command))
    }

    pub fn start(&mut self, level: &str) -> Vec<Event> {
        self.send(Action::StartLevel(level.into()))
    }

    pub fn switch(&mut self, switch: Switch, on: bool) {
        self.send(Action::Set(Setting::Switch(switch, on)));
    }

    pub fn tap(&mut self, row: u8, col: u8) -> Vec<Event> {
        self.command(Command::Tap(Pos::new(row, col)))
    }

    /// Taps two tiles, and returns the second tap's events.
    pub fn match_pair(&mut self, pair: Move) -> Vec<Event> {
        self.command(Command::Tap(pair.a));
        self.command(Command::Tap(pair.b))
    }

    pub fn match_any(&mut self) -> Vec<Event> {
        self.match_pair(
            self.shown().moves().into_iter().min_by_key(|pair| (pair.a, pair.b)).unwrap(),
        )
    }

    pub fn use_tool(&mut self, tool: Tool) -> Vec<Event> {
        self.ask(Command::Use(tool))
    }

    /// The browser's Back button.
    pub fn go_back(&mut self) {
        let nav_stack = self.state().nav_stack();
        self.send(Action::Revisit(nav_stack.up_to(nav_stack.0.len().saturating_sub(1))));
    }

    pub fn match_several(&mut self, pairs: usize) {
        (0..pairs).for_each(|_| drop(self.match_any()));
    }

    pub fn win(&mut self) {
        self.win_at_pace(0);
    }

    /// Clears the board, with this many milliseconds before each pair.
    pub fn win_at_pace(&mut self, millis: i64) {
        self.clear_board(millis);
        assert_eq!(self.status(), Status::Over(Ending::Won));
    }

    pub fn clear_board(&mut self, millis: i64) {
        let needs_a_plan = self.game().setup().rules.dead_end == DeadEnd::Stand;
        let mut plan = needs_a_plan.then(|| solution(self.board()).unwrap().into_iter());
        for _ in 0..self.pairs_left() {
            self.freeze(millis);
            match &mut plan {
                Some(plan) => self.match_pair(plan.next().unwrap()),
                None => self.match_any(),
            };
        }
    }

    pub fn rewind(&mut self) -> Vec<Event> {
        self.ask(Command::Rewind)
    }

    /// Waits for the coach's answer.
    fn ask(&mut self, command: Command) -> Vec<Event> {
        let mut events = self.command(command);
        let is_thinking =
            |game: &Game| game.question().is_some() && game.status() != Status::Paused;
        while self.state().screen.game().is_some_and(is_thinking) {
            events.extend(self.command(Command::Tick));
        }
        events
    }

    /// Returns the last board and score that a playback showed.
    pub fn watch_to_the_end(&mut self) -> (String, Score) {
        let mut last = None;
        while self.playback().is_some() {
            last = Some((self.notation(), self.shown().score()));
            self.wait(self.session.next_tick().unwrap());
        }
        last.expect("nothing is being played back")
    }

    pub fn export(&mut self) -> String {
        let text = |event| if let Event::CopyText(text) = event { Some(text) } else { None };
        self.session
            .apply(Action::Export(Medium::Text), self.now)
            .into_iter()
            .find_map(text)
            .unwrap()
    }

    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        self.send(Action::Import(text.into()));
        match self.session.view().sheet {
            Some(Sheet::Transfer(Transfer { import: Some(result), .. })) => result.clone(),
            other => panic!("{other:?}"),
        }
    }

    pub fn run_out_of_time(&mut self) {
        self.freeze(self.game().millis_left().unwrap().into());
        self.command(Command::Tick);
    }
}
