//! What each command does to a game.

use super::{Game, Status, marks};
use crate::event::Event;
use crate::near_miss::NearMiss;
use crate::notice::Notice;
use crate::time::Now;
use linkcore::{Cell, Move, Pos};
use linkrules::rules::{Ranking, UndoCost};
use linkrules::step::{Act, Effect, Illegal, Step};
use linkrules::tools::{Tool, ToolCounts};

const COUNTDOWN_SECONDS: u32 = 10;
/// A shorter absence is not worth a question.
const NOTICEABLE_LOSS_MS: u32 = 2000;
/// A page on screen ticks every second, so a longer silence means that it was frozen or asleep.
const LONGEST_SILENCE_MS: u32 = 5000;

/// An action for the game on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Tap(Pos),
    Deselect,
    Use(Tool),
    Redo,
    Rewind,
    Pause,
    Resume,
    /// The page was hidden.
    Leave,
    Return,
    /// The time that the session asked for has passed.
    Tick,
}

/// What a command needs to know from outside the game.
pub(crate) struct Context {
    pub(crate) now: Now,
    pub(crate) stock: ToolCounts,
    pub(crate) reselect: bool,
    pub(crate) pause_when_away: bool,
    pub(crate) may_offer_pause: bool,
}

impl Game {
    pub(crate) fn apply(&mut self, command: Command, context: &Context) -> Vec<Event> {
        let was_over = self.is_over();
        // Before the command, so that a late tap cannot win.
        let mut events = Vec::from_iter(self.settle_clock(context));
        match (command, self.status()) {
            (Command::Return, _) => events.extend(self.come_back(context)),
            (Command::Resume, Status::Paused) => self.clock.start(context.now),
            (_, Status::Paused | Status::Over(_)) => {}
            (_, Status::Playing | Status::Stuck) => events.extend(self.play_on(command, context)),
        }
        // The player is here, even if the word that they came back was lost.
        if !matches!(command, Command::Leave | Command::Tick | Command::Pause) {
            self.left_at = None;
        }
        if self.is_over() && !was_over {
            self.clock.stop();
            self.selected = None;
            self.coach.rest();
            events.push(Event::Ended);
        } else if self.coach.rewinding && self.clock.is_running() && !self.coach.has_work() {
            events.push(self.rewind());
        }
        events
    }

    fn play_on(&mut self, command: Command, context: &Context) -> Vec<Event> {
        let undo_is_free = self.setup().rules.undo == UndoCost::Free;
        match command {
            Command::Tap(pos) => return self.tap(pos, context.reselect),
            Command::Deselect if self.selected.take().is_some() => return vec![Event::Deselected],
            Command::Use(tool) => return self.use_tool(tool, context.stock),
            Command::Redo if undo_is_free => return self.redo(),
            Command::Rewind if undo_is_free => {
                self.coach.rewinding = true;
                self.coach.think(&self.play);
            }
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
        // A device can go to sleep without telling the page, or tell it only on waking.
        if context.pause_when_away && self.clock.unsettled(context.now) > LONGEST_SILENCE_MS {
            self.clock.stop();
        }
        let seconds_left = |game: &Self| game.millis_left().map(|millis| millis.div_ceil(1000));
        let before = seconds_left(self);
        self.clock.settle(context.now);
        let seconds = seconds_left(self).filter(|&after| Some(after) != before)?;
        (1..=COUNTDOWN_SECONDS).contains(&seconds).then_some(Event::Countdown(seconds))
    }

    fn come_back(&mut self, context: &Context) -> Option<Event> {
        let lost = self.elapsed_ms().saturating_sub(self.left_at.take()?);
        let time_counts =
            self.play.deadline().is_some() || self.setup().rules.ranking == Ranking::Time;
        if !time_counts || lost < NOTICEABLE_LOSS_MS || !context.may_offer_pause {
            return None;
        }
        self.pause_offer = Some(lost / 1000);
        self.pause_offer.map(Event::OfferPause)
    }

    fn tap(&mut self, b: Pos, reselect: bool) -> Vec<Event> {
        if !matches!(self.play.board().cell(b), Cell::Tile(_)) {
            return Vec::new();
        }
        let Some(a) = self.selected.take() else { return vec![self.select(b)] };
        if a == b {
            return vec![Event::Deselected];
        }
        let pair = Move { a, b };
        let mut events = match self.step(Act::Match(pair)) {
            Ok(events) => return events,
            Err(Illegal::NoPath) => {
                vec![Event::Blocked(pair, NearMiss::of(self.play.board(), pair))]
            }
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

    fn use_tool(&mut self, tool: Tool, stock: ToolCounts) -> Vec<Event> {
        if self.tools_left(tool, stock) == Some(0) {
            return vec![Event::Notice(Notice::NoneLeft(tool))];
        }
        let done = match tool {
            Tool::Refresh => self.step(Act::Refresh).ok(),
            Tool::Undo => self.step(Act::Undo).ok(),
            Tool::Bomb => self.bomb(),
            Tool::Hint => self.hint(),
        };
        done.unwrap_or_else(|| vec![Event::Notice(Notice::NoUse(tool))])
    }

    fn bomb(&mut self) -> Option<Vec<Event>> {
        let (pair, _) = self.coach.advise(&self.play)?;
        self.step(Act::Bomb(pair)).ok()
    }

    fn hint(&mut self) -> Option<Vec<Event>> {
        if marks::hint(&self.play).is_some() {
            return None;
        }
        let (pair, safe) = self.coach.advise(&self.play)?;
        let mut events = self.step(Act::Hint(pair)).ok()?;
        events.insert(0, Event::Hinted { pair, safe });
        Some(events)
    }

    fn redo(&mut self) -> Vec<Event> {
        let redone = self.play.last_undone().and_then(|pair| self.step(Act::Match(pair)).ok());
        redone.unwrap_or_else(|| vec![Event::Notice(Notice::NothingToRedo)])
    }

    fn rewind(&mut self) -> Event {
        self.coach.rewinding = false;
        let moves = match self.coach.last_clearable() {
            None => return Event::Notice(Notice::NoSolution),
            Some((0, _)) => return Event::Notice(Notice::StillClearable),
            Some((moves, _)) => moves,
        };
        let mut proven = false;
        for _ in 0..moves {
            proven = self.coach.knows_it_is_lost();
            self.step(Act::Undo).expect("the coach knows only positions that the game has had");
        }
        self.step(Act::Rewind).expect("a rewind is asked for only where undo is free");
        Event::Rewound { moves, proven }
    }

    /// Takes a step now, and keeps the selection on its tile if that can still be told.
    fn step(&mut self, act: Act) -> Result<Vec<Event>, Illegal> {
        let effects = self.play.apply(Step { at: self.clock.elapsed, act })?;
        self.coach.observe(&self.play, &effects);
        for effect in &effects {
            self.selected = match effect {
                Effect::Removed(removal) => self.selected.and_then(|pos| removal.follow(pos)),
                Effect::Reshuffled { .. } | Effect::Undone => None,
                Effect::Dealt(_) | Effect::Spent(_) => self.selected,
            };
        }
        let mut events: Vec<Event> = effects.into_iter().filter_map(Event::of_effect).collect();
        if self.status() == Status::Stuck {
            events.push(Event::Stuck);
        }
        Ok(events)
    }
}
