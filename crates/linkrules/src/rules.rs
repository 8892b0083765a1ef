//! What may differ between one game's rules and another's.

use crate::limits::MARKS_OF_A_SORT;
use crate::marks::MarkCounts;
use crate::score::Scoring;
use crate::tools::Tool;
use strum::FromRepr;

pub const MAX_SECONDS: u32 = 86_400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub version: Version,
    pub clock: Clock,
    pub dead_end: DeadEnd,
    pub undo: UndoCost,
    pub ranking: Ranking,
    pub kit: Kit,
    /// Each dead end costs one, and the game ends with the last.
    pub lives: Option<u8>,
    pub marks: MarkCounts,
}

/// Names all that a replay depends on and a token does not spell out: the scoring, what a
/// reshuffle gives, where marks are laid and how the computer plays. A released version never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRepr)]
pub enum Version {
    V1 = 1,
    /// Among walls, a reshuffle mends only a few shuffles and then pairs the cells off directly.
    #[default]
    V2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clock {
    #[default]
    Up,
    Down {
        seconds: u32,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRepr)]
pub enum DeadEnd {
    /// The tiles are reshuffled, for free or for a life.
    #[default]
    Reshuffle,
    /// Nothing is ever reshuffled, not even by the tool: the player has to go back.
    Stand,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRepr)]
pub enum UndoCost {
    #[default]
    OneTool,
    Free,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRepr)]
pub enum Kit {
    #[default]
    AllTools,
    /// Hints cost nothing, and there is no shuffle or bomb.
    FreeHints,
    NoUndo,
}

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRepr)]
pub enum Ranking {
    #[default]
    Score,
    Time,
}

impl Rules {
    /// Shisen-Sho, the game for thinking ahead.
    pub fn shisen_sho() -> Self {
        Self {
            dead_end: DeadEnd::Stand,
            undo: UndoCost::Free,
            ranking: Ranking::Time,
            ..Self::default()
        }
    }

    pub fn has_tool(&self, tool: Tool) -> bool {
        match tool {
            Tool::Refresh => self.kit != Kit::FreeHints && self.dead_end != DeadEnd::Stand,
            Tool::Bomb => self.kit != Kit::FreeHints,
            Tool::Undo => self.kit != Kit::NoUndo,
            Tool::Hint => true,
        }
    }

    pub fn is_free(&self, tool: Tool) -> bool {
        match tool {
            Tool::Hint => self.kit == Kit::FreeHints,
            Tool::Undo => self.undo == UndoCost::Free,
            Tool::Refresh | Tool::Bomb => false,
        }
    }

    /// Whether a move that was undone changes nothing of the board, the score or later reshuffles.
    pub fn undo_leaves_no_trace(&self) -> bool {
        self.undo == UndoCost::Free && !self.has_tool(Tool::Refresh)
    }

    /// Going back is how a dead end is left, so there are redo and rewind as well.
    pub fn has_rewind(&self) -> bool {
        self.undo == UndoCost::Free && self.dead_end == DeadEnd::Stand
    }

    /// The choices as a token lists them. A new rule goes last, with 0 for play without it.
    pub(crate) fn choices(&self) -> Vec<usize> {
        let MarkCounts { down, ice, lock, clock, fuse } = self.marks;
        let mut choices = vec![
            self.dead_end as usize,
            self.undo as usize,
            self.ranking as usize,
            self.kit as usize,
        ];
        choices.extend([self.lives.unwrap_or(0), down, ice, lock, clock, fuse].map(usize::from));
        choices
    }

    /// `None` if there is a choice that this release does not know.
    pub(crate) fn of_choices(choices: &[usize]) -> Option<Self> {
        let mut choices = choices.iter().copied();
        let mut next = || choices.next().unwrap_or(0);
        let count = |choice| u8::try_from(choice).ok().filter(|&count| count <= MARKS_OF_A_SORT);
        let rules = Self {
            dead_end: DeadEnd::from_repr(next())?,
            undo: UndoCost::from_repr(next())?,
            ranking: Ranking::from_repr(next())?,
            kit: Kit::from_repr(next())?,
            lives: Some(u8::try_from(next()).ok()?).filter(|&lives| lives > 0),
            marks: MarkCounts {
                down: count(next())?,
                ice: count(next())?,
                lock: count(next())?,
                clock: count(next())?,
                fuse: count(next())?,
            },
            ..Self::default()
        };
        choices.all(|choice| choice == 0).then_some(rules)
    }
}

impl Version {
    pub(crate) fn scoring(self) -> &'static Scoring {
        match self {
            Self::V1 | Self::V2 => &Scoring::V1,
        }
    }
}

impl Clock {
    pub fn of_limit(seconds: Option<u32>) -> Self {
        seconds.map_or(Self::Up, |seconds| Self::Down { seconds })
    }

    pub fn limit(self) -> Option<u32> {
        match self {
            Self::Up => None,
            Self::Down { seconds } => Some(seconds),
        }
    }
}
