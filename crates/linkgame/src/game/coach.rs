//! Finds out, a slice at a time, which positions can still be cleared.

use super::plan::{fit_to_marks, in_any_order, matches_to_spare};
use super::playout::{best_plan, fuses_burnt, is_dead_end_after};
use linkcore::{Board, Move, Shift, Solver, Verdict};
use linkrules::play::Play;
use linkrules::step::{Effect, is_same_pair};
use linkrules::tools::Tool;

/// The solver steps that one input may cost: about 1.5 ms natively. `cargo xtask bench latency` measures it.
const SLICE: u32 = 1_500;
/// About half a second. Under some shifts the verdict takes far longer, and a hint cannot wait for it.
pub(super) const MOST_SLICES_FOR_A_TOOL: u32 = 40;

/// What is known about clearing a position without a reshuffle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Outlook {
    #[default]
    Unjudged,
    Clearable(Vec<Move>),
    Lost,
    /// The solver gave up, or the marks forbid what it found.
    Undecided,
}

/// What the player asked for that has to wait for the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Earlier positions need judging too.
    Rewind,
    Tool(Tool),
}

#[derive(Default)]
pub(super) struct Coach {
    present: Outlook,
    /// For the position before each removal that still stands.
    earlier: Vec<Outlook>,
    search: Option<(Board, Solver)>,
    pub(super) question: Option<Question>,
    slices_since_asked: u32,
}

/// A copy has what the coach knows, and none of the search, whose tables are large.
impl Clone for Coach {
    fn clone(&self) -> Self {
        Self { present: self.present.clone(), earlier: self.earlier.clone(), ..Self::default() }
    }
}

impl Coach {
    /// Has to see the start of the game and every step.
    pub(super) fn observe(&mut self, play: &Play, effects: &[Effect]) {
        for effect in effects {
            match effect {
                Effect::Dealt(solution) | Effect::Reshuffled { solution, .. } => {
                    self.present = Outlook::Clearable(solution.clone());
                }
                Effect::Removed(removal) => {
                    let next = self.present.after(removal.pair, play.board().shift());
                    self.earlier.push(std::mem::replace(&mut self.present, next));
                }
                Effect::Undone { .. } => self.present = self.earlier.pop().unwrap_or_default(),
                Effect::Spent(_) | Effect::LostLife => {}
            }
        }
        if play.is_dead_end() {
            self.present = Outlook::Lost;
        }
        self.question = None;
    }

    pub(super) fn ask(&mut self, question: Question, play: &Play) {
        (self.question, self.slices_since_asked) = (Some(question), 0);
        self.think(play);
    }

    pub(super) fn take_settled_question(&mut self) -> Option<Question> {
        let is_overdue = matches!(self.question, Some(Question::Tool(_)))
            && self.slices_since_asked >= MOST_SLICES_FOR_A_TOOL;
        if is_overdue || !self.has_work() { self.question.take() } else { None }
    }

    pub(super) fn has_work(&self) -> bool {
        self.next_to_judge().is_some()
    }

    pub(super) fn think(&mut self, play: &Play) {
        let Some(back) = self.next_to_judge() else { return };
        self.slices_since_asked += 1;
        let index = self.earlier.len() - back;
        let (board, marks) = play.position_after(index);
        self.search.take_if(|(searched, _)| searched != board);
        let (_, solver) = self
            .search
            .get_or_insert_with(|| (board.clone(), Solver::new(board, Solver::DEFAULT_BUDGET)));
        let outlook = match solver.run(SLICE) {
            None => return,
            Some(Verdict::Solved(plan)) => {
                fit_to_marks(board, marks, plan).map_or(Outlook::Undecided, Outlook::Clearable)
            }
            Some(Verdict::Unsolvable) => Outlook::Lost,
            Some(Verdict::Unknown) => Outlook::Undecided,
        };
        *self.earlier.get_mut(index).unwrap_or(&mut self.present) = outlook;
        self.search = None;
    }

    /// Lets go of the search, whose tables are large.
    pub(super) fn rest(&mut self) {
        self.search = None;
        self.question = None;
    }

    /// A legal move, and whether it is known to keep the board clearable.
    pub(super) fn advise(&mut self, play: &Play) -> Option<(Move, bool)> {
        self.think(play);
        let (board, marks) = (play.board(), play.marks());
        let known = match &self.present {
            Outlook::Clearable(plan) => Some(&plan[..]),
            _ => None,
        };
        if !self.knows_it_is_lost()
            && let Some(plan) = best_plan(board, marks, known)
        {
            self.present = Outlook::Clearable(plan);
        }
        // A fuse that burns costs time, and the reshuffle that saving it may need costs nothing.
        let burnt = |pair| fuses_burnt(board, marks, &[pair]);
        let harm = |&pair: &Move| {
            (burnt(pair), is_dead_end_after(board, marks, pair), matches_to_spare(marks, pair))
        };
        match self.best_known(play)? {
            (pair, true) if burnt(pair) == 0 => Some((pair, true)),
            (pair, is_safe) => {
                let gentlest = play.moves().into_iter().min_by_key(harm)?;
                let is_better = !is_safe || burnt(gentlest) < burnt(pair);
                Some(if is_better { (gentlest, false) } else { (pair, true) })
            }
        }
    }

    /// Without a search.
    pub(super) fn best_known(&self, play: &Play) -> Option<(Move, bool)> {
        let urgency = |&pair: &Move| matches_to_spare(play.marks(), pair);
        match &self.present {
            Outlook::Clearable(plan) => Some((*plan.first()?, true)),
            _ => Some((play.moves().into_iter().min_by_key(urgency)?, false)),
        }
    }

    pub(super) fn knows_it_is_lost(&self) -> bool {
        self.present == Outlook::Lost
    }

    /// How many moves back the latest position is that is known to be clearable, and how.
    pub(super) fn last_clearable(&self) -> Option<(usize, &[Move])> {
        self.outlooks().enumerate().find_map(|(back, outlook)| match outlook {
            Outlook::Clearable(plan) => Some((back, &plan[..])),
            _ => None,
        })
    }

    /// From the present position back to the first.
    fn outlooks(&self) -> impl Iterator<Item = &Outlook> {
        std::iter::once(&self.present).chain(self.earlier.iter().rev())
    }

    /// How many moves back the position is that should be judged next.
    fn next_to_judge(&self) -> Option<usize> {
        if self.present == Outlook::Unjudged {
            return Some(0);
        }
        if self.question != Some(Question::Rewind) {
            return None;
        }
        // A rewind bisects: whatever follows a lost position is lost too.
        let mut in_doubt = Vec::new();
        for (back, outlook) in self.outlooks().enumerate() {
            match outlook {
                Outlook::Clearable(_) => break,
                Outlook::Lost => in_doubt.clear(),
                Outlook::Unjudged => in_doubt.push(back),
                Outlook::Undecided => {}
            }
        }
        in_doubt.get(in_doubt.len() / 2).copied()
    }
}

impl Outlook {
    /// What is still known once `played` has been removed.
    fn after(&self, played: Move, shift: Shift) -> Self {
        match self {
            Self::Clearable(plan) => {
                let mut candidates = plan.iter().take(in_any_order(plan, shift));
                match candidates.position(|&pair| is_same_pair(pair, played)) {
                    Some(index) => {
                        let mut rest = plan.clone();
                        rest.remove(index);
                        Self::Clearable(rest)
                    }
                    None => Self::Unjudged,
                }
            }
            Self::Lost => Self::Lost,
            Self::Unjudged | Self::Undecided => Self::Unjudged,
        }
    }
}
