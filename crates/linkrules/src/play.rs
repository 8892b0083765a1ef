//! A game as a pure function of its setup and its steps. Live play, saves, challenges and replays
//! all go through [`Play::apply`].

use crate::limits;
use crate::reshuffle::Shuffler;
use crate::rules::{DeadEnd, UndoCost};
use crate::score::{Combo, Score};
use crate::setup::{Setup, ToolSource};
use crate::step::{Act, Effect, Illegal, Removal, Step, is_same_pair, without_detours};
use crate::tools::{Tool, ToolCounts};
use linkcore::internal::{Work, play_with_slides};
use linkcore::{Board, Cell, Deal, Move, Pos};

/// All that an undo brings back.
#[derive(Clone, Debug)]
struct Position {
    board: Board,
    score: Score,
    /// The reading of the game's clock at which the time is up.
    deadline: Option<u32>,
    /// Whether the tiles were reshuffled since the last removal.
    is_reshuffled: bool,
}

#[derive(Clone, Debug)]
pub struct Play {
    setup: Setup,
    steps: Vec<Step>,
    position: Position,
    /// The position before each removal that still stands, and the pair removed.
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
        let (board, mut effects) = match setup.kinds {
            None => (setup.layout.clone(), Vec::new()),
            Some(kinds) => {
                let deal = shuffler.deal(&setup.layout, kinds).ok_or(BadReplay::TooMuchWork)?;
                let Deal { board, solution, .. } = deal.map_err(BadReplay::Deal)?;
                (board, vec![Effect::Dealt(solution)])
            }
        };
        let deadline = setup.rules.clock.limit().map(|seconds| seconds * 1000);
        let mut play = Self {
            position: Position { board, score: Score::default(), deadline, is_reshuffled: false },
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
    pub fn taken_back(&self, moves: usize) -> Result<Self, Illegal> {
        let mut earlier = self.clone();
        for _ in 0..moves {
            earlier.undo()?;
        }
        Ok(earlier)
    }

    /// Shortens the list of steps, where the rules let that change nothing.
    pub fn forget_detours(&mut self) {
        if self.setup.rules.undo_leaves_no_trace() {
            self.steps = without_detours(&self.steps);
        }
    }

    fn check_time(&self, at: u32) -> Result<(), Illegal> {
        if self.is_cleared() {
            Err(Illegal::Cleared)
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
        let undo_is_free = self.setup.rules.undo == UndoCost::Free;
        let tool = match act {
            Act::Match(_) => return Ok(None),
            Act::Undo | Act::Rewind if undo_is_free => return Ok(None),
            Act::Rewind => return Err(Illegal::NotInTheRules),
            Act::Undo => Tool::Undo,
            Act::Bomb(_) => Tool::Bomb,
            Act::Hint(_) => Tool::Hint,
            Act::Refresh => Tool::Refresh,
        };
        if !self.has_tool(tool) {
            Err(Illegal::NotInTheRules)
        } else if self.allowance_left(tool) == 0 {
            Err(Illegal::NoneLeft(tool))
        } else {
            Ok(Some(tool))
        }
    }

    /// The tiles' kind and their path.
    fn link(&self, Move { a, b }: Move) -> Result<(u8, Vec<Pos>), Illegal> {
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
        let Position { board, score, deadline, is_reshuffled } = &mut self.position;
        *is_reshuffled = false;

        let slides = play_with_slides(board, pair).map_err(|_| Illegal::NoPath)?;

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

        let reshuffle = self.meet_dead_end().inspect_err(|_| self.position = before.clone())?;
        if !self.undone.pop().is_some_and(|next| is_same_pair(next, pair)) {
            self.undone.clear();
        }
        self.history.push((before, pair));
        let mut effects =
            vec![Effect::Removed(Removal { pair, kind, path, slides, points, combo })];
        effects.extend(reshuffle);
        Ok(effects)
    }

    fn undo(&mut self) -> Result<Effect, Illegal> {
        let (before, pair) = self.history.pop().ok_or(Illegal::NothingToUndo)?;
        let with_reshuffle = std::mem::replace(&mut self.position, before).is_reshuffled;
        self.undone.push(pair);
        Ok(Effect::Undone { with_reshuffle })
    }

    fn meet_dead_end(&mut self) -> Result<Option<Effect>, Illegal> {
        if self.setup.rules.dead_end == DeadEnd::Stand || !self.is_dead_end() {
            return Ok(None);
        }
        match self.reshuffle(true) {
            Err(Illegal::NoArrangement) => Ok(None),
            other => other.map(Some),
        }
    }

    fn reshuffle(&mut self, free: bool) -> Result<Effect, Illegal> {
        let work_before = self.shuffler.work;
        let Some(fresh) = self.shuffler.rearrange(&self.position.board) else {
            let was_cut_short = self.shuffler.work.is_spent();
            // A step that is refused is in no replay, so its search must not count toward one.
            if was_cut_short || !free {
                self.shuffler.work = work_before;
            }
            return Err(if was_cut_short { Illegal::TooMuchWork } else { Illegal::NoArrangement });
        };
        self.position.board = fresh.board;
        self.position.is_reshuffled = true;
        Ok(Effect::Reshuffled { free, moved: fresh.moved, solution: fresh.solution })
    }
}

/// How the game stands.
impl Play {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn last_step_at(&self) -> u32 {
        self.steps.last().map_or(0, |step| step.at)
    }

    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// The board before each removal that still stands, and then the present one.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.history.iter().map(|(position, _)| &position.board).chain([self.board()])
    }

    pub fn score(&self) -> Score {
        self.position.score
    }

    pub fn combo(&self, at: u32) -> Option<Combo> {
        self.score().combo(self.setup.rules.version.scoring(), at)
    }

    pub fn pairs_left(&self) -> usize {
        self.board().tile_count() / 2
    }

    pub fn deadline(&self) -> Option<u32> {
        self.position.deadline
    }

    pub fn millis_left(&self, at: u32) -> Option<u32> {
        Some(self.deadline()?.saturating_sub(at))
    }

    /// The pair that a redo would take.
    pub fn last_undone(&self) -> Option<Move> {
        self.undone.last().copied()
    }

    /// What replaying it costs the dealer.
    pub fn work(&self) -> u64 {
        self.shuffler.work.done()
    }

    pub fn used(&self) -> ToolCounts {
        self.used
    }

    pub fn has_tool(&self, tool: Tool) -> bool {
        tool != Tool::Refresh || self.setup.rules.dead_end != DeadEnd::Stand
    }

    /// How many more uses the referee allows. No stock is as large as the limit that it gets.
    pub fn allowance_left(&self, tool: Tool) -> u8 {
        let allowance = match self.setup.tool_source {
            ToolSource::Allowance => self.setup.tools[tool],
            ToolSource::Stock => u8::MAX,
        };
        allowance - self.used[tool]
    }

    pub fn is_assisted(&self) -> bool {
        self.used != ToolCounts::default() || self.steps.iter().any(|step| step.act == Act::Rewind)
    }

    pub fn is_cleared(&self) -> bool {
        self.pairs_left() == 0
    }

    pub fn is_dead_end(&self) -> bool {
        !self.is_cleared() && !self.board().has_any_move()
    }

    /// How the game has ended, if it has by the time its clock reads `at`.
    pub fn ending(&self, at: u32) -> Option<Ending> {
        if self.is_cleared() {
            Some(Ending::Won)
        } else if self.millis_left(at) == Some(0) {
            Some(Ending::TimeUp)
        } else if self.setup.rules.dead_end == DeadEnd::Reshuffle && self.is_dead_end() {
            Some(Ending::Walled)
        } else {
            None
        }
    }
}
