//! The player's own tools.

use super::format::Stored;
use super::key::{Key, Single};
use super::v1;
use linkrules::day::Day;
use linkrules::tools::{Tool, ToolCounts};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

pub(crate) const NEW_PLAYER: ToolCounts = ToolCounts { refresh: 3, bomb: 2, hint: 3, undo: 3 };
/// One digit on a badge, and a bound on the length of a challenge.
const MOST: u8 = 9;
const REMEMBERED_DAYS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stock {
    pub counts: ToolCounts,
    /// The last few dates that were met, in the order of meeting. One wrong date then spoils no other.
    days: Vec<Day>,
}

impl Default for Stock {
    fn default() -> Self {
        Self { counts: NEW_PLAYER, days: Vec::new() }
    }
}

impl Stock {
    pub(crate) fn top_up(&mut self, today: Day) {
        if self.days.contains(&today) {
            return;
        }
        if self.days.iter().any(|&day| day < today) {
            self.counts.raise_to(NEW_PLAYER);
        }
        self.days.push(today);
        self.days.drain(..self.days.len().saturating_sub(REMEMBERED_DAYS));
    }

    pub(crate) fn spend(&mut self, tool: Tool) {
        self.counts[tool] = self.counts[tool].saturating_sub(1);
    }

    /// The scarcest tool.
    pub(crate) fn next_reward(&self) -> Option<Tool> {
        Tool::iter().filter(|&tool| self.counts[tool] < MOST).min_by_key(|&tool| self.counts[tool])
    }

    pub(crate) fn reward(&mut self) -> Option<Tool> {
        let tool = self.next_reward()?;
        self.counts[tool] += 1;
        Some(tool)
    }
}

impl From<v1::Stock> for Stock {
    fn from(v1::Stock { counts, day }: v1::Stock) -> Self {
        Self { counts, days: vec![day] }
    }
}

impl Stored for Stock {
    const VERSION: u32 = 2;
    type Previous = v1::Stock;

    fn can_be_earned(&self) -> bool {
        Tool::iter().all(|tool| self.counts[tool] <= MOST)
    }
}

impl Single for Stock {
    const KEY: Key = Key::Tools;
}
