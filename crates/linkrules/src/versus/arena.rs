//! The boards that a race can be run on.

use crate::lineup::Lineup;
use crate::marks::MarkCounts;
use crate::mode::Mode;
use crate::rules::{Kit, Ranking, Rules};
use crate::setup::{Setup, ToolSource};
use crate::tools::ToolCounts;
use linkcore::{Board, Seed, Shift};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

const ALLOWANCE: ToolCounts = ToolCounts { refresh: 1, bomb: 1, hint: 2, undo: 0 };

/// A page and its room each deal from this, so a change to one needs a new protocol version.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumIter,
    EnumString,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Arena {
    #[default]
    Small,
    Medium,
    Large,
    Falling,
    Special,
}

impl Arena {
    pub fn setup(self, lineup: Lineup, seed: Seed) -> Setup {
        let (rows, cols, kinds) = match self {
            Self::Small => (8, 6, 8),
            Self::Medium => (10, 8, 14),
            Self::Large => (12, 8, 24),
            Self::Falling | Self::Special => (9, 8, 12),
        };
        let shift = if self == Self::Falling { Shift::Down } else { Shift::None };
        let layout = Board::rectangle(rows, cols).and_then(|board| board.with_shift(shift));
        let marks = match self {
            Self::Special => MarkCounts { down: 6, ice: 8, lock: 6, ..MarkCounts::default() },
            _ => MarkCounts::default(),
        };
        Setup {
            mode: Mode::Versus(lineup),
            layout: layout.unwrap_or_else(|_| unreachable!("every arena is a small rectangle")),
            kinds: Some(kinds),
            seed,
            rules: Rules { kit: Kit::NoUndo, ranking: Ranking::Time, marks, ..Rules::default() },
            tools: ALLOWANCE,
            tool_source: ToolSource::Allowance,
        }
    }
}
