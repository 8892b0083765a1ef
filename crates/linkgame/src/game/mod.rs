//! One game in progress: a [`Play`] with a clock, a selection and a coach.

mod coach;
mod commands;
mod live;
mod plan;
pub mod playback;
mod playout;
pub mod pointers;
pub mod rivalry;
mod tools;
mod touch;

pub use coach::Question;
pub use commands::{Command, Context};

use crate::event::Event;
use crate::modes::{self, runs};
use crate::time::Clock;
use coach::Coach;
use linkcore::{Cell, Move, Pos, Seed};
use linkrules::challenge::Challenge;
use linkrules::limits;
use linkrules::mode::Mode;
use linkrules::play::{BadReplay, Ending, Play};
use linkrules::run::Run;
use linkrules::score::Score;
use linkrules::setup::{Setup, ToolSource};
use linkrules::step::Step;
use linkrules::tools::{Tool, ToolCounts};
use linkrules::versus::standings::Standing;
use playback::Playback;
use pointers::Lesson;
use rivalry::Rivalry;
use touch::Touch;

/// Where hints are free, a pair stirs after this long without a step.
const STIR_AFTER_MS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Paused,
    /// At a dead end that the rules leave standing. The clock runs on.
    Stuck,
    Over(Ending),
}

#[derive(Clone)]
pub struct Game {
    play: Play,
    /// The friend's game that this one answers.
    challenge: Option<Challenge>,
    /// A game is paused while its clock is stopped.
    clock: Clock,
    /// The clock's reading when the page was hidden.
    left_at: Option<u32>,
    selected: Option<Pos>,
    hint: Option<Move>,
    touch: Option<Touch>,
    coach: Coach,
    rivalry: Option<Rivalry>,
    /// How many steps there were when they were last shortened.
    tidy_length: usize,

    // What there is to say until the next step.
    pub seconds_lost_away: Option<u32>,
    pub was_told_it_is_lost: bool,
}

impl Game {
    /// Paused, with a full clock.
    pub fn deal(setup: Setup, challenge: Option<Challenge>) -> Result<Self, BadReplay> {
        Self::replayed(setup, &[], challenge, 0)
    }

    /// Paused, or over.
    pub fn replayed(
        setup: Setup,
        steps: &[Step],
        challenge: Option<Challenge>,
        elapsed: u32,
    ) -> Result<Self, BadReplay> {
        let (mut coach, mut hint, mut rivalry) = (Coach::default(), None, None);
        let play = Play::replay(setup, steps, limits::GAME_WORK, |play, effects| {
            coach.observe(play, effects);
            hint = pointers::hint_after(hint, play, effects);
            match (play.steps().last(), &mut rivalry) {
                (None, _) if challenge.is_none() => rivalry = Rivalry::against_computers(play),
                (Some(&step), Some(rivalry)) => drop(Rivalry::follow(rivalry, step.at, Some(step))),
                _ => {}
            }
        })?;
        let clock = Clock::stopped_at(elapsed.max(play.last_step_at()));
        if let Some(rivalry) = &mut rivalry {
            rivalry.follow(clock.elapsed, None);
        }
        Ok(Self {
            play,
            challenge,
            clock,
            left_at: None,
            selected: None,
            hint,
            touch: None,
            coach,
            rivalry,
            tidy_length: 0,
            seconds_lost_away: None,
            was_told_it_is_lost: false,
        })
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn setup(&self) -> &Setup {
        self.play.setup()
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    /// The mode that its result counts in. A challenge's counts in none.
    pub fn own_mode(&self) -> Option<&Mode> {
        Some(&self.setup().mode).filter(|_| self.challenge().is_none())
    }

    pub fn rivalry(&self) -> Option<&Rivalry> {
        self.rivalry.as_ref()
    }

    /// The player's row in a race, which always agrees with this board.
    pub fn own_standing(&self) -> Option<Standing> {
        self.rivalry()?.own(&self.play)
    }

    pub fn selected(&self) -> Option<Pos> {
        self.selected
    }

    pub fn hint(&self) -> Option<Move> {
        self.hint
    }

    /// Picks the tile that was picked when the game was saved, if it can be picked.
    pub fn restore_selection(&mut self, pos: Pos) {
        let is_tile = matches!(self.play.board().cell(pos), Cell::Tile(_));
        self.selected = (is_tile && self.play.marks().holding(pos).is_none()).then_some(pos);
    }

    /// Challenges a friend to this game. A token holds one board, which would not bear out a run's
    /// score or a place in a race.
    pub fn token(&self) -> Option<String> {
        let is_one_board =
            self.own_mode().is_none_or(modes::is_one_board) && self.rivalry.is_none();
        Challenge::token_for(&self.play).filter(|_| is_one_board)
    }

    pub fn status(&self) -> Status {
        let by_the_race = self.rivalry().and_then(|rivalry| rivalry.ending(&self.play));
        if let Some(ending) = by_the_race.or(self.play.ending(self.clock.elapsed)) {
            Status::Over(ending)
        } else if !self.clock.is_running() {
            Status::Paused
        } else if self.play.is_dead_end() {
            Status::Stuck
        } else {
            Status::Playing
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status(), Status::Over(_))
    }

    /// Whether there is anything to lose by discarding it.
    pub fn is_touched(&self) -> bool {
        !self.play.steps().is_empty() || self.run().cleared > 0
    }

    /// A challenge waits, paused, while the player reads the score to beat. So does each new stage
    /// of a run against the clock.
    pub fn is_at_starting_line(&self) -> bool {
        let is_new_stage = self.run().cleared > 0 && self.play.deadline().is_some();
        let waits = self.challenge().is_some() || is_new_stage;
        waits && self.elapsed_ms() == 0 && self.play.steps().is_empty()
    }

    /// The boards before this one. A game that is no run has none.
    pub fn run(&self) -> Run {
        self.own_mode().and_then(Mode::run).unwrap_or_default()
    }

    /// The seed that a link to this game would have.
    pub fn first_seed(&self) -> Seed {
        runs::first_seed(self.setup().seed, self.run())
    }

    /// With the boards before this one.
    pub fn whole_score(&self) -> Score {
        self.run().score.plus(self.play.score())
    }

    pub fn whole_millis(&self) -> u32 {
        self.run().millis.saturating_add(self.elapsed_ms())
    }

    /// Whether it is played for no result, and so shows no score, clock or combo.
    pub fn is_calm(&self) -> bool {
        self.own_mode().is_some_and(|mode| modes::info(mode.family()).is_calm)
    }

    /// On this board, or an earlier one of its run. Rewind counts as a tool.
    pub fn has_used_tools(&self) -> bool {
        self.play.is_assisted() || self.run().is_assisted
    }

    /// How many stages of its run were cleared before a retry, and so are not in its score.
    pub fn stages_skipped(&self) -> u32 {
        self.own_mode().map_or(0, |_| runs::stages_skipped(self.setup()))
    }

    pub fn elapsed_ms(&self) -> u32 {
        let ended = self.own_standing().filter(|mine| mine.end.is_some());
        let last = ended.map(|mine| mine.at).or(self.play.deadline());
        self.clock.elapsed.min(last.unwrap_or(u32::MAX))
    }

    pub fn millis_left(&self) -> Option<u32> {
        self.play.millis_left(self.clock.elapsed)
    }

    /// `None` for no limit.
    pub fn tools_left(&self, tool: Tool, inventory: ToolCounts) -> Option<u8> {
        if self.setup().rules.is_free(tool) {
            None
        } else if !self.setup().rules.has_tool(tool) {
            Some(0)
        } else if self.setup().tool_source == ToolSource::Allowance {
            Some(self.play.allowance_left(tool))
        } else {
            Some(inventory[tool])
        }
    }

    pub fn lesson(&self) -> Option<Lesson> {
        pointers::lesson(&self.play).filter(|_| self.challenge().is_none() && !self.is_over())
    }

    /// Whether it teaches a new mark, and has not begun.
    pub fn opens_with_a_lesson(&self) -> bool {
        let is_fresh = self.elapsed_ms() == 0 && !self.is_touched() && self.challenge().is_none();
        is_fresh && pointers::mark_being_taught(&self.play).is_some()
    }

    /// The pair that a teaching level points at.
    pub fn guide(&self) -> Option<Move> {
        if let Some(lesson) = self.lesson() {
            return Some(lesson.pair);
        }
        let is_taught = self.challenge().is_none() && !self.is_over();
        let mark = pointers::mark_being_taught(&self.play).filter(|_| is_taught)?;
        let on_the_way = || Some(self.coach.best_known(&self.play)?.0);
        pointers::demonstration(&self.play, mark).or_else(on_the_way)
    }

    pub fn stirring(&self) -> Option<Move> {
        let is_due = self.status() == Status::Playing && self.millis_until_stir()? == 0;
        is_due.then(|| self.coach.best_known(&self.play)).flatten().map(|(pair, _)| pair)
    }

    fn millis_until_stir(&self) -> Option<u32> {
        let idle = self.clock.elapsed - self.play.last_step_at();
        let stirs = self.setup().rules.is_free(Tool::Hint) && self.hint.is_none();
        stirs.then(|| STIR_AFTER_MS.saturating_sub(idle))
    }

    /// What is waiting for the solver.
    pub fn question(&self) -> Option<Question> {
        self.coach.question
    }

    /// Does at once the search that ticks would have done between two moves.
    pub fn think_ahead(&mut self) {
        (0..coach::MOST_SLICES_FOR_A_TOOL).for_each(|_| self.coach.think(&self.play));
    }

    /// Milliseconds until there is something to do without an input.
    pub fn next_tick(&self) -> Option<u32> {
        const BETWEEN_SLICES: u32 = 12;
        const QUIET_MS: u32 = 600;
        if !self.clock.is_running() || self.left_at.is_some() {
            None
        } else {
            let now = self.clock.elapsed;
            // Unasked, the coach leaves the thread to a player who is matching fast.
            let quiet_in = if self.question().is_some() {
                0
            } else {
                QUIET_MS.saturating_sub(now - self.play.last_step_at())
            };
            let coach = self.coach.has_work().then_some(quiet_in.max(BETWEEN_SLICES));
            let combo_ends = self.play.combo(now).map(|combo| combo.since + combo.window + 1 - now);
            let stirs = self.millis_until_stir().filter(|&millis| millis > 0);
            let race = self.rivalry().and_then(|rivalry| Some(rivalry.next_due(now)? - now));
            [Some(1000 - now % 1000), coach, combo_ends, stirs, race].into_iter().flatten().min()
        }
    }

    /// For a new game: the reshuffle that a typed board without a move began with.
    pub fn opening_reshuffle(&self) -> Option<Event> {
        let (setup, board) = (self.setup(), self.play.board());
        let moved = board.tiles().any(|(pos, _)| setup.layout.cell(pos) == Cell::Empty);
        let opened_stuck = setup.kinds.is_none() && *board != setup.layout;
        opened_stuck.then_some(Event::Reshuffled { free: true, moved })
    }

    /// From the latest position that is known to be clearable.
    pub fn solution(&mut self) -> Option<Playback> {
        self.coach.think(&self.play);
        let (moves_back, plan) = self.coach.last_clearable()?;
        Playback::of_solution(&self.play, moves_back, plan)
    }
}
