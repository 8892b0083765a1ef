//! What each command does to a game.

use super::coach::Question;
use super::{Game, Status, pointers};
use crate::event::Event;
use crate::event::Reason;
use crate::near_miss::NearMiss;
use crate::time::LONGEST_SILENCE_MS;
use linkcore::{Cell, Move, Pos};
use linkrules::marks::Mark;
use linkrules::rules::Ranking;
use linkrules::step::{Act, Effect, Illegal, Step};
use linkrules::tools::{Tool, ToolCounts};

const COUNTDOWN_SECONDS: u32 = 10;
/// A shorter absence is not worth a question.
const NOTICEABLE_LOSS_MS: u32 = 2000;
/// Where undo is free, the list of steps is shortened once for this many, so a save stays small.
const STEPS_BETWEEN_TIDYINGS: usize = 256;

/// What a player, or their device, does to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Tap(Pos),
    /// Comes before the finger's tap.
    FingerDown,
    FingerUp,
    /// The browser took the fingers that are down for a pinch or a pan.
    FingersTaken,
    Deselect,
    Use(Tool),
    Redo,
    Rewind,
    Pause,
    Resume,
    /// The page was hidden.
    Leave,
    Return,
    /// The time that [`Game::next_tick`] asked for has passed.
    Tick,
}

/// What a command needs to know from outside the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    /// Milliseconds, on any clock that never goes back.
    pub instant: i64,
    pub inventory: ToolCounts,
    pub reselect: bool,
    pub pause_when_away: bool,
    /// The game can be played, but no time passes.
    pub holds_clock: bool,
}

impl Game {
    pub fn apply(&mut self, command: Command, context: &Context) -> Vec<Event> {
        let was_over = self.is_over();
        // Before the command, so that a late tap cannot win.
        let mut events = Vec::from_iter(self.settle_clock(context));
        events.extend(self.follow_race(None));
        if !matches!(
            command,
            Command::Tap(_) | Command::FingerDown | Command::FingersTaken | Command::Tick
        ) {
            events.extend(self.finger_up());
        }
        match (command, self.status()) {
            (Command::Return, _) => self.come_back(),
            (Command::Resume, Status::Paused) => self.clock.start(context.instant),
            (_, Status::Paused | Status::Over(_)) => {}
            (_, Status::Playing | Status::Stuck) => events.extend(self.play_on(command, context)),
        }
        // The player is here, even if the word that they came back was lost.
        if !matches!(command, Command::Leave | Command::Tick | Command::Pause) {
            self.left_at = None;
        }
        if matches!(self.status(), Status::Playing | Status::Stuck)
            && let Some(question) = self.coach.take_settled_question()
        {
            events.extend(self.answer(question, context.inventory));
        }
        events.extend(self.note_end(was_over));
        events
    }

    pub(super) fn note_end(&mut self, was_over: bool) -> Option<Event> {
        if was_over || !self.is_over() {
            return None;
        }
        self.clock.stop();
        (self.selected, self.touch) = (None, None);
        self.coach.rest();
        Some(Event::Ended)
    }

    fn follow_race(&mut self, step: Option<Step>) -> Vec<Event> {
        let now = self.clock.elapsed;
        self.rivalry.as_mut().map_or(Vec::new(), |rivalry| rivalry.follow(now, step))
    }

    fn play_on(&mut self, command: Command, context: &Context) -> Vec<Event> {
        let has_rewind = self.setup().rules.has_rewind();
        match command {
            Command::Tap(pos) => return self.tap_under_finger(pos, context.reselect),
            Command::FingerDown => self.finger_down(),
            Command::FingersTaken => return self.take_back_touch(),
            Command::Deselect if self.selected.take().is_some() => return vec![Event::Deselected],
            Command::Use(tool) => return self.use_tool(tool, context.inventory),
            Command::Redo if has_rewind => return self.redo(),
            Command::Rewind if has_rewind => self.coach.ask(Question::Rewind, &self.play),
            Command::Leave if !context.pause_when_away => {
                self.left_at.get_or_insert(self.clock.elapsed);
            }
            Command::Pause | Command::Leave => self.clock.stop(),
            Command::Tick => self.coach.think(&self.play),
            _ => {}
        }
        Vec::new()
    }

    fn settle_clock(&mut self, context: &Context) -> Option<Event> {
        if context.holds_clock && self.clock.is_running() {
            self.clock.start(context.instant);
        }
        // A device can go to sleep without telling the page, or tell it only on waking.
        if context.pause_when_away && self.clock.unsettled(context.instant) > LONGEST_SILENCE_MS {
            self.clock.stop();
        }
        let seconds_left = |game: &Self| game.millis_left().map(|millis| millis.div_ceil(1000));
        let before = seconds_left(self);
        self.clock.settle(context.instant);
        let seconds = seconds_left(self).filter(|&after| Some(after) != before)?;
        (1..=COUNTDOWN_SECONDS).contains(&seconds).then_some(Event::Countdown(seconds))
    }

    fn come_back(&mut self) {
        let Some(left_at) = self.left_at.take() else { return };
        let lost = self.elapsed_ms().saturating_sub(left_at);
        let time_counts =
            self.play.deadline().is_some() || self.setup().rules.ranking == Ranking::Time;
        if time_counts && lost >= NOTICEABLE_LOSS_MS {
            self.seconds_lost_away = Some(lost / 1000);
        }
    }

    pub(super) fn tap(&mut self, b: Pos, reselect: bool) -> Vec<Event> {
        if !matches!(self.play.board().cell(b), Cell::Tile(_)) {
            return Vec::new();
        }
        if let Some(mark) = self.play.marks().holding(b) {
            self.selected = None;
            return vec![Event::Held(b, mark)];
        }
        let Some(a) = self.selected.take() else { return vec![self.select(b)] };
        if a == b {
            return vec![Event::Deselected];
        }
        let pair = Move { a, b };
        let is_a_guess = [a, b].iter().any(|&pos| self.play.marks().has(pos, Mark::Down));
        let mut events = match self.step(Act::Match(pair)) {
            Ok(events) => return events,
            Err(Illegal::NoPair) if is_a_guess => vec![Event::Peeked(pair, None)],
            Err(Illegal::NoPath) if is_a_guess => {
                vec![Event::Peeked(pair, Some(NearMiss::of(self.play.board(), pair)))]
            }
            Err(Illegal::NoPath) => {
                vec![Event::Blocked(pair, NearMiss::of(self.play.board(), pair))]
            }
            Err(Illegal::TooMuchWork) => vec![Event::Declined(Reason::TooMuchWork)],
            Err(_) if reselect => Vec::new(),
            Err(_) => vec![Event::Mismatch(pair)],
        };
        if reselect {
            events.push(self.select(b));
        }
        events
    }

    fn select(&mut self, pos: Pos) -> Event {
        self.selected = Some(pos);
        Event::Selected(pos)
    }

    /// Takes a step now, and keeps the selection on its tile if that can still be told.
    pub(super) fn step(&mut self, act: Act) -> Result<Vec<Event>, Illegal> {
        let step = Step { at: self.clock.elapsed, act };
        let effects = self.play.apply(step)?;
        self.coach.observe(&self.play, &effects);
        self.hint = pointers::hint_after(self.hint, &self.play, &effects);
        (self.seconds_lost_away, self.was_told_it_is_lost) = (None, false);
        if matches!(act, Act::Match(_))
            && self.play.steps().len() >= self.tidy_length + STEPS_BETWEEN_TIDYINGS
        {
            self.tidy();
        }
        for effect in &effects {
            self.selected = match effect {
                Effect::Removed(removal) => self.selected.and_then(|pos| removal.follow(pos)),
                Effect::Reshuffled { .. } | Effect::Undone { .. } => None,
                Effect::Dealt(_) | Effect::Spent(_) | Effect::LostLife => self.selected,
            };
        }
        let mut events: Vec<Event> = effects.into_iter().filter_map(Event::of_effect).collect();
        events.extend(self.follow_race(Some(step)));
        if self.status() == Status::Stuck {
            events.push(Event::Stuck);
        }
        Ok(events)
    }

    fn tidy(&mut self) {
        self.play.forget_detours();
        // Free hints are forgotten too, but the one that shows must come back after a reload.
        if let Some(pair) = self.hint.filter(|_| self.setup().rules.is_free(Tool::Hint)) {
            let _ = self.play.apply(Step { at: self.clock.elapsed, act: Act::Hint(pair) });
        }
        self.tidy_length = self.play.steps().len();
    }
}
