//! A game as a pure function of its setup and its steps. Live play, saves, challenges and replays
//! all go through [`Play::apply`].

mod standing;

use crate::limits;
use crate::marks::{Marks, Wanted};
use crate::reshuffle::Shuffler;
use crate::rules::{DeadEnd, UndoCost};
use crate::score::Score;
use crate::setup::Setup;
use crate::step::{Act, Effect, Illegal, Removal, Step, is_same_pair, without_detours};
use crate::tools::{Tool, ToolCounts};
use linkcore::internal::{Work, play_with_slides};
use linkcore::{Board, Cell, Deal, Move, Pos};

/// All that an undo brings back.
#[derive(Clone, Debug)]
struct Position {
    board: Board,
    marks: Marks,
    score: Score,
    lives: Option<u8>,
    /// The reading of the game's clock at which the time is up.
    deadline: Option<u32>,
    /// Whether the tiles were reshuffled since the last removal.
    is_reshuffled: bool,
    /// How many reshuffles there had been when it was reached.
    reshuffles: u32,
}

#[derive(Clone, Debug)]
pub struct Play {
    setup: Setup,
    steps: Vec<Step>,
    position: Position,
    /// The position before each removal that still stands, and the pair removed. Empty without undo.
    history: Vec<(Position, Move)>,
    /// Pairs that were undone, the latest last.
    undone: Vec<Move>,
    used: ToolCounts,
    shuffler: Shuffler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    TimeUp,
    OutOfLives,
    /// In versus: another cleared the board first, or the player was out.
    Beaten,
    /// Walls leave no way to clear the tiles, wherever they are put.
    Walled,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadReplay {
    #[error("the board cannot be dealt: {0}")]
    Deal(linkcore::Error),
    #[error("step {number} is illegal: {reason}")]
    Step { number: usize, reason: Illegal },
    #[error("the game would take too long to replay")]
    TooMuchWork,
}

impl Play {
    pub fn start(setup: Setup) -> Result<(Self, Vec<Effect>), BadReplay> {
        Self::start_within(setup, limits::GAME_WORK)
    }

    fn start_within(setup: Setup, most_work: u64) -> Result<(Self, Vec<Effect>), BadReplay> {
        let mut shuffler = Shuffler::new(&setup, Work::limited_to(most_work));
        let deadline = setup.rules.clock.limit().map(|seconds| seconds * 1000);
        let (board, marks, mut effects) = match setup.kinds {
            None => (setup.layout.clone(), Marks::default(), Vec::new()),
            Some(kinds) => {
                let deal = shuffler.deal(&setup.layout, kinds).ok_or(BadReplay::TooMuchWork)?;
                let Deal { board, solution, .. } = deal.map_err(BadReplay::Deal)?;
                let wanted = Wanted::for_deal(setup.rules.marks, setup.pairs(), deadline.is_some());
                let marks = wanted.lay(&board, &solution, shuffler.seed_for_marks());
                (board, marks, vec![Effect::Dealt(solution)])
            }
        };
        let mut play = Self {
            position: Position {
                board,
                marks,
                score: Score::default(),
                lives: setup.rules.lives,
                deadline,
                is_reshuffled: false,
                reshuffles: 0,
            },
            setup,
            steps: Vec::new(),
            history: Vec::new(),
            undone: Vec::new(),
            used: ToolCounts::default(),
            shuffler,
        };
        effects.extend(play.meet_dead_end().map_err(|_| BadReplay::TooMuchWork)?);
        Ok((play, effects))
    }

    /// `watch` sees the game at its start and after each step.
    pub fn replay(
        setup: Setup,
        steps: &[Step],
        most_work: u64,
        mut watch: impl FnMut(&Self, &[Effect]),
    ) -> Result<Self, BadReplay> {
        let (mut play, effects) = Self::start_within(setup, most_work)?;
        watch(&play, &effects);
        for (number, &step) in (1..).zip(steps) {
            match play.apply(step) {
                Ok(effects) => watch(&play, &effects),
                Err(Illegal::TooMuchWork) => return Err(BadReplay::TooMuchWork),
                Err(reason) => return Err(BadReplay::Step { number, reason }),
            }
        }
        Ok(play)
    }

    pub fn apply(&mut self, step: Step) -> Result<Vec<Effect>, Illegal> {
        self.check_time(step.at)?;
        if self.steps.len() == limits::STEPS {
            return Err(Illegal::TooMuchWork);
        }
        let cost = self.cost(step.act)?;
        let mut effects = match step.act {
            Act::Match(pair) | Act::Bomb(pair) => self.remove(pair, step)?,
            Act::Hint(pair) => self.link(pair).map(|_| Vec::new())?,
            Act::Refresh => vec![self.reshuffle(false)?],
            Act::Undo if self.has_no_time_to_undo(step.at) => return Err(Illegal::NoTimeToUndo),
            Act::Undo => vec![self.undo()?],
            Act::Rewind => Vec::new(),
        };
        if let Some(tool) = cost {
            self.used[tool] += 1;
            effects.push(Effect::Spent(tool));
        }
        self.steps.push(step);
        Ok(effects)
    }

    /// The game as it stood before its last `moves` removals. No step is taken, so it costs nothing.
    /// It has no deadline, since it is for showing what could have been done.
    pub fn taken_back(&self, moves: usize) -> Result<Self, Illegal> {
        let mut earlier = self.clone();
        for _ in 0..moves {
            earlier.undo()?;
        }
        earlier.position.deadline = None;
        Ok(earlier)
    }

    /// Shortens the list of steps, where the rules let that change nothing.
    pub fn forget_detours(&mut self) {
        if self.setup.rules.is_free(Tool::Hint) {
            self.steps.retain(|step| !matches!(step.act, Act::Hint(_)));
        }
        if self.setup.rules.undo_leaves_no_trace() {
            self.steps = without_detours(&self.steps);
        }
    }

    fn check_time(&self, at: u32) -> Result<(), Illegal> {
        if self.is_cleared() {
            Err(Illegal::Cleared)
        } else if self.lives() == Some(0) {
            Err(Illegal::OutOfLives)
        } else if at < self.last_step_at() {
            Err(Illegal::OutOfOrder)
        } else if self.millis_left(at) == Some(0) {
            Err(Illegal::TooLate)
        } else {
            Ok(())
        }
    }

    /// The tool that an act spends.
    fn cost(&self, act: Act) -> Result<Option<Tool>, Illegal> {
        let rules = &self.setup.rules;
        let tool = match act {
            Act::Match(_) => return Ok(None),
            Act::Rewind if rules.undo == UndoCost::Free => return Ok(None),
            Act::Rewind => return Err(Illegal::NotInTheRules),
            Act::Undo => Tool::Undo,
            Act::Bomb(_) => Tool::Bomb,
            Act::Hint(_) => Tool::Hint,
            Act::Refresh => Tool::Refresh,
        };
        if !rules.has_tool(tool) {
            Err(Illegal::NotInTheRules)
        } else if rules.is_free(tool) {
            Ok(None)
        } else if self.allowance_left(tool) == 0 {
            Err(Illegal::NoneLeft(tool))
        } else {
            Ok(Some(tool))
        }
    }

    /// The tiles' kind and their path.
    fn link(&self, pair @ Move { a, b }: Move) -> Result<(u8, Vec<Pos>), Illegal> {
        if let Some(mark) = self.marks().forbidding(pair) {
            return Err(Illegal::Held(mark));
        }
        match (self.board().cell(a), self.board().cell(b)) {
            (Cell::Tile(kind), Cell::Tile(other)) if kind == other && a != b => {
                Ok((kind, self.board().find_path(a, b).ok_or(Illegal::NoPath)?))
            }
            _ => Err(Illegal::NoPair),
        }
    }

    fn remove(&mut self, pair: Move, step: Step) -> Result<Vec<Effect>, Illegal> {
        let (kind, path) = self.link(pair)?;
        let before = self.position.clone();
        let Position { board, marks, score, deadline, is_reshuffled, .. } = &mut self.position;
        *is_reshuffled = false;

        let slides = play_with_slides(board, pair).map_err(|_| Illegal::NoPath)?;
        let broken = marks.remove(pair, &slides);
        let gained = broken.iter().map(|broken| broken.millis()).sum();
        *deadline = deadline.map(|deadline| deadline.saturating_add_signed(gained).max(step.at));

        let scoring = self.setup.rules.version.scoring();
        let combo = if let Act::Bomb(_) = step.act {
            score.add_pair(scoring);
            0
        } else {
            score.add_match(scoring, step.at)
        };
        let points = score.total() - before.score.total();
        if let (0, Some(deadline)) = (board.tile_count(), *deadline) {
            score.add_time_left(scoring, deadline - step.at);
        }

        let at_dead_end = self.meet_dead_end().inspect_err(|_| self.position = before.clone())?;
        if !self.undone.pop().is_some_and(|next| is_same_pair(next, pair)) {
            self.undone.clear();
        }
        if self.setup.rules.has_tool(Tool::Undo) {
            self.history.push((before, pair));
        }
        let mut effects =
            vec![Effect::Removed(Removal { pair, kind, path, slides, points, combo, broken })];
        effects.extend(at_dead_end);
        Ok(effects)
    }

    fn has_no_time_to_undo(&self, at: u32) -> bool {
        self.history.last().and_then(|(before, _)| before.deadline).is_some_and(|due| due <= at)
    }

    fn undo(&mut self) -> Result<Effect, Illegal> {
        let (before, pair) = self.history.pop().ok_or(Illegal::NothingToUndo)?;
        let with_reshuffle = std::mem::replace(&mut self.position, before).is_reshuffled;
        self.undone.push(pair);
        if self.setup.rules.undo_leaves_no_trace() {
            self.shuffler.reshuffles = self.position.reshuffles;
        }
        Ok(Effect::Undone { with_reshuffle })
    }

    fn meet_dead_end(&mut self) -> Result<Vec<Effect>, Illegal> {
        let mut effects = Vec::new();
        if self.setup.rules.dead_end == DeadEnd::Stand || !self.is_dead_end() {
            return Ok(effects);
        }
        if let Some(lives) = &mut self.position.lives {
            *lives -= 1;
            effects.push(Effect::LostLife);
        }
        if self.lives() != Some(0) {
            match self.reshuffle(true) {
                Err(Illegal::NoArrangement) => {}
                other => effects.push(other?),
            }
        }
        Ok(effects)
    }

    fn reshuffle(&mut self, free: bool) -> Result<Effect, Illegal> {
        let work_before = self.shuffler.work;
        let Some(fresh) = self.shuffler.rearrange(&self.position.board, free) else {
            let was_cut_short = self.shuffler.work.is_spent();
            // A step that is refused is in no replay, so its search must not count toward one.
            if was_cut_short || !free {
                self.shuffler.work = work_before;
            }
            return Err(if was_cut_short { Illegal::TooMuchWork } else { Illegal::NoArrangement });
        };
        let wanted = Wanted::left_of(self.marks());
        self.position.marks =
            wanted.lay(&fresh.board, &fresh.solution, self.shuffler.seed_for_marks());
        self.position.board = fresh.board;
        self.position.reshuffles = self.shuffler.reshuffles;
        self.position.is_reshuffled = true;
        Ok(Effect::Reshuffled { free, moved: fresh.moved, solution: fresh.solution })
    }
}
