//! The wasm's exports. `js/game.js` checks each argument first. State and events cross as JSON.

use crate::event::{GameEvent, RefusalReason};
use crate::refusal::Refusal;
use crate::state::StateData;
use crate::{open, save};
use linkcore::{Cell, Pos, Seed};
use linkgame::game::{Command, Context, Game, Status};
use linkgame::time::{Now, Timeline};
use linkrules::day::Day;
use linkrules::tools::Tool;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Handle {
    game: Game,
    timeline: Timeline,
}

#[wasm_bindgen]
impl Handle {
    pub fn start(id: Option<String>, config: &str, seed: &str, day: &str) -> Result<Self, JsValue> {
        let seed: Seed =
            seed.parse().map_err(|cause| Refusal::of_argument("options.seed", cause))?;
        let day = Day::parse(day).ok_or_else(|| {
            Refusal::of_argument(
                "options.day",
                format!("expected a date such as 2026-12-01, but got \"{day}\""),
            )
        })?;
        Ok(Self::new(open::start(id.as_deref(), config, seed, day)?))
    }

    pub fn challenge(token: &str) -> Result<Self, JsValue> {
        Ok(Self::new(open::challenge(token)?))
    }

    pub fn restore(text: &str) -> Result<Self, JsValue> {
        Ok(Self::new(
            save::read(text).map_err(|cause| Refusal::new("INVALID_SAVE", "text", cause))?,
        ))
    }

    /// Comes before each command.
    #[wasm_bindgen(js_name = setTime)]
    pub fn set_time(&mut self, wall: f64, steady: f64) {
        self.timeline
            .advance(Now { wall: wall as i64, steady: steady as i64, utc_offset: 0 }, false);
    }

    pub fn tap(&mut self, row: u8, col: u8) -> String {
        self.play(Command::Tap(Pos { row, col }))
    }

    /// By its name in the API: a tool, `redo`, `rewind`, `tick`, `pause` or `resume`.
    pub fn command(&mut self, name: &str) -> String {
        match (name, name.parse()) {
            (_, Ok(tool)) => self.play(Command::Use(tool)),
            ("redo", _) => self.play(Command::Redo),
            ("rewind", _) => self.play(Command::Rewind),
            ("pause", _) => self.keep_time(Command::Pause),
            ("resume", _) => self.keep_time(Command::Resume),
            _ => self.keep_time(Command::Tick),
        }
    }

    pub fn state(&self) -> String {
        to_json(&StateData::of(&self.game))
    }

    pub fn height(&self) -> u8 {
        self.game.play().board().height()
    }

    pub fn width(&self) -> u8 {
        self.game.play().board().width()
    }

    pub fn token(&self) -> Result<String, JsValue> {
        let cause = "has too many steps or shuffles for a token";
        Ok(self.game.token().ok_or_else(|| Refusal::new("TOO_LARGE", "game", cause))?)
    }

    pub fn save(&self) -> String {
        save::write(&self.game)
    }
}

impl Handle {
    fn new(game: Game) -> Self {
        Self { game, timeline: Timeline::default() }
    }

    /// The site leaves a move that cannot be made unanswered. A program is told why.
    fn play(&mut self, command: Command) -> String {
        // This only reads the clock, which may end the game.
        let mut events = self.apply(Command::Return);
        let (tiles, board) = (
            if let Command::Tap(pos) = command { vec![pos] } else { Vec::new() },
            self.game.play().board(),
        );
        let refusal = match (self.game.status(), command) {
            (Status::Paused, _) => Some(RefusalReason::Paused),
            (Status::Over(_), _) => Some(RefusalReason::Over),
            (_, Command::Tap(pos)) if !matches!(board.cell(pos), Cell::Tile(_)) => {
                Some(RefusalReason::NoTile)
            }
            (_, Command::Redo | Command::Rewind) if !self.game.setup().rules.has_rewind() => {
                Some(RefusalReason::NotInLevel)
            }
            _ => None,
        };
        if let Some(reason) = refusal {
            events.push(GameEvent::refused(reason, &tiles));
        } else {
            // A program ticks too seldom for the coach to have searched between the moves.
            if matches!(command, Command::Use(Tool::Hint | Tool::Bomb)) {
                self.game.think_ahead();
            }
            events.extend(self.apply(command));
            while self.game.question().is_some() {
                events.extend(self.apply(Command::Tick));
            }
        }
        to_json(&events)
    }

    fn keep_time(&mut self, command: Command) -> String {
        let was_paused = self.game.status() == Status::Paused;
        let mut events = self.apply(command);
        match (was_paused, self.game.status() == Status::Paused) {
            (false, true) => events.push(GameEvent::Paused),
            (true, false) => events.push(GameEvent::Resumed),
            _ => {}
        }
        to_json(&events)
    }

    fn apply(&mut self, command: Command) -> Vec<GameEvent> {
        let context = Context { instant: self.timeline.instant, ..Context::default() };
        let events = self.game.apply(command, &context);
        events.into_iter().flat_map(|event| GameEvent::of(event, &self.game)).collect()
    }
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("state and events are plain data")
}
