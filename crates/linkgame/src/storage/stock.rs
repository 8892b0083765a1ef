//! The player's own tools.

use super::format::Stored;
use super::key::{Key, Single};
use linkrules::day::Day;
use linkrules::tools::{Tool, ToolCounts};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

const NEW_PLAYER: ToolCounts = ToolCounts { refresh: 3, bomb: 2, hint: 3, undo: 3 };
/// One digit on a badge, and a bound on the length of a challenge.
const MOST: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stock {
    pub counts: ToolCounts,
    /// The latest day on which the counts were topped up.
    day: Day,
}

impl Default for Stock {
    fn default() -> Self {
        Self { counts: NEW_PLAYER, day: Day(0) }
    }
}

impl Stock {
    pub(crate) fn top_up(&mut self, today: Day) {
        if today > self.day {
            self.day = today;
            self.counts.raise_to(NEW_PLAYER);
        } else if self.day.is_far_ahead_of(today) {
            self.day = today;
        }
    }

    pub(crate) fn spend(&mut self, tool: Tool) {
        self.counts[tool] = self.counts[tool].saturating_sub(1);
    }

    /// Adds one of the scarcest tool.
    pub(crate) fn reward(&mut self) -> Option<Tool> {
        let tool = Tool::iter()
            .filter(|&tool| self.counts[tool] < MOST)
            .min_by_key(|&tool| self.counts[tool])?;
        self.counts[tool] += 1;
        Some(tool)
    }
}

impl Stored for Stock {
    const VERSION: u32 = 1;
    type Previous = Self;
}

impl Single for Stock {
    const KEY: Key = Key::Tools;
}
