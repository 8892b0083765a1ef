//! A game as a pure function of its setup and its steps. Live play, saves, challenges and replays
//! all go through [`Play::apply`].

use crate::reshuffle;
use crate::rules::{DeadEnd, UndoCost};
use crate::score::Score;
use crate::setup::{Setup, ToolSource};
use crate::step::{Act, Effect, Illegal, Removal, Step, is_same_pair};
use crate::tools::{Tool, ToolCounts};
use linkcore::{Board, Cell, Move, Pos};

/// All that an undo brings back.
#[derive(Clone, Debug)]
struct Position {
    board: Board,
    score: Score,
    /// The reading of the game's clock at which the time is up.
    deadline: Option<u32>,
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
    reshuffles: u32,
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
}

impl Play {
    pub fn start(setup: Setup) -> Result<(Self, Vec<Effect>), linkcore::Error> {
        let (board, mut effects) = match setup.deal().transpose()? {
            Some(deal) => (deal.board, vec![Effect::Dealt(deal.solution)]),
            None => (setup.layout.clone(), Vec::new()),
        };
        let deadline = setup.rules.clock.limit().map(|seconds| seconds * 1000);
        let mut play = Self {
            position: Position { board, score: Score::default(), deadline },
            setup,
            steps: Vec::new(),
            history: Vec::new(),
            undone: Vec::new(),
            used: ToolCounts::default(),
            reshuffles: 0,
        };
        effects.extend(play.meet_dead_end());
        Ok((play, effects))
    }

    /// `watch` sees the game at its start and after each step.
    pub fn replay(
        setup: Setup,
        steps: &[Step],
        mut watch: impl FnMut(&Self, &[Effect]),
    ) -> Result<Self, BadReplay> {
        let (mut play, effects) = Self::start(setup).map_err(BadReplay::Deal)?;
        watch(&play, &effects);
        for (number, &step) in (1..).zip(steps) {
            let effects = play.apply(step).map_err(|reason| BadReplay::Step { number, reason })?;
            watch(&play, &effects);
        }
        Ok(play)
    }

    pub fn apply(&mut self, step: Step) -> Result<Vec<Effect>, Illegal> {
        self.check_time(step.at)?;
        let cost = self.cost(step.act)?;
        let mut effects = match step.act {
            Act::Match(pair) | Act::Bomb(pair) => self.remove(pair, step)?,
            Act::Hint(pair) => self.link(pair).map(|_| Vec::new())?,
            Act::Refresh => vec![self.reshuffle(false).ok_or(Illegal::NoArrangement)?],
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
        let Position { board, score, deadline } = &mut self.position;

        let mut slides: Vec<(Pos, Pos)> = Vec::new();
        let watch = |from, to| match slides.iter_mut().find(|slide| slide.1 == from) {
            Some(earlier) => earlier.1 = to,
            None => slides.push((from, to)),
        };
        board.play_watching(pair, watch).map_err(|_| Illegal::NoPath)?;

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

        if !self.undone.pop().is_some_and(|next| is_same_pair(next, pair)) {
            self.undone.clear();
        }
        self.history.push((before, pair));
        let mut effects =
            vec![Effect::Removed(Removal { pair, kind, path, slides, points, combo })];
        effects.extend(self.meet_dead_end());
        Ok(effects)
    }

    fn undo(&mut self) -> Result<Effect, Illegal> {
        let (before, pair) = self.history.pop().ok_or(Illegal::NothingToUndo)?;
        self.position = before;
        self.undone.push(pair);
        Ok(Effect::Undone)
    }

    fn meet_dead_end(&mut self) -> Option<Effect> {
        match self.setup.rules.dead_end {
            DeadEnd::Reshuffle if self.is_dead_end() => self.reshuffle(true),
            DeadEnd::Reshuffle | DeadEnd::Stand => None,
        }
    }

    fn reshuffle(&mut self, free: bool) -> Option<Effect> {
        let fresh = reshuffle::rearrange(self.board(), &self.setup, self.reshuffles)?;
        self.reshuffles += 1;
        self.position.board = fresh.board;
        Some(Effect::Reshuffled { free, moved: fresh.moved, solution: fresh.solution })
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
