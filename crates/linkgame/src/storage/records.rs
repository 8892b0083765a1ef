//! Best results and statistics: one table for each classic level and each other mode.

use super::format::{Stored, Unreadable};
use super::key::{Key, Single};
use crate::modes::{self, slot::Slot};
use linkrules::day::Day;
use linkrules::rules::Ranking;
use serde::{Deserialize, Serialize};

const BEST: usize = 10;
const REMEMBERED_GAMES: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    tables: Vec<Table>,
    /// The ids of the latest games to end, so that a game open in two tabs ends once.
    ended: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// A classic level's id, or a mode's name.
    id: String,
    pub played: u32,
    pub won: u32,
    pub longest_combo: u32,
    /// Wins, best first.
    pub best: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game's id.
    pub(crate) id: u32,
    pub score: u32,
    pub millis: u32,
    pub day: Day,
    pub assisted: bool,
    /// A campaign level's number, or the size of a custom or challenge board.
    pub detail: String,
}

impl Records {
    /// Empty for a level that has not been played.
    pub fn table(&self, id: &str) -> Table {
        let known = self.tables.iter().find(|table| table.id == id);
        known.cloned().unwrap_or_else(|| Table { id: id.into(), ..Table::default() })
    }

    pub(crate) fn has_ended(&self, game: u32) -> bool {
        self.ended.contains(&game)
    }

    pub(crate) fn mark_ended(&mut self, game: u32) {
        self.ended.insert(0, game);
        self.ended.truncate(REMEMBERED_GAMES);
    }

    /// Returns a win's place, from 1, if it is among the best.
    pub(crate) fn add(
        &mut self,
        table: &str,
        longest_combo: u32,
        win: Option<Entry>,
    ) -> Option<usize> {
        let table = self.table_mut(table);
        table.played = table.played.saturating_add(1);
        table.won = table.won.saturating_add(win.is_some().into());
        table.longest_combo = table.longest_combo.max(longest_combo);
        table.insert(win?)
    }

    /// Counts take the larger, so that importing one file twice changes nothing.
    pub(crate) fn merge(&mut self, other: Self) {
        for theirs in other.tables {
            let ours = self.table_mut(&theirs.id);
            ours.played = ours.played.max(theirs.played);
            ours.won = ours.won.max(theirs.won);
            ours.longest_combo = ours.longest_combo.max(theirs.longest_combo);
            for entry in theirs.best {
                ours.insert(entry);
            }
            ours.won = ours.won.max(ours.best.len() as u32);
            ours.played = ours.played.max(ours.won);
        }
        for game in other.ended {
            if !self.has_ended(game) && self.ended.len() < REMEMBERED_GAMES {
                self.ended.push(game);
            }
        }
    }

    fn table_mut(&mut self, id: &str) -> &mut Table {
        let index = self.tables.iter().position(|table| table.id == id).unwrap_or_else(|| {
            self.tables.push(Table { id: id.into(), ..Table::default() });
            self.tables.len() - 1
        });
        &mut self.tables[index]
    }
}

impl Table {
    /// Whether it keeps one best for each level, and not a top ten.
    pub fn is_by_level(&self) -> bool {
        self.id == Slot::CAMPAIGN.name()
    }

    fn insert(&mut self, entry: Entry) -> Option<usize> {
        if self.best.iter().any(|known| known.id == entry.id) {
            return None;
        }
        if self.is_by_level() {
            return self.keep_best_of_level(entry);
        }
        let by_time = modes::ranking_of_table(&self.id) == Ranking::Time;
        let rank = |entry: &Entry| (if by_time { 0 } else { !entry.score }, entry.millis);
        let index = self.best.iter().take_while(|known| rank(known) <= rank(&entry)).count();
        self.best.insert(index, entry);
        self.best.truncate(BEST);
        (index < BEST).then_some(index + 1)
    }

    /// Campaign levels cannot be ranked against each other, so each keeps its one best, in order.
    fn keep_best_of_level(&mut self, entry: Entry) -> Option<usize> {
        let level = entry.level();
        self.best.retain(|known| known.level() != level || known.score >= entry.score);
        if self.best.iter().any(|known| known.level() == level) {
            return None;
        }
        let index = self.best.iter().take_while(|known| known.level() < level).count();
        self.best.insert(index, entry);
        Some(1)
    }

    /// Adding to a sound table, or merging two, must give a sound one.
    fn is_sound(&self) -> bool {
        let fits = if self.is_by_level() {
            self.best.is_sorted_by(|one, next| one.level() < next.level())
        } else {
            self.best.len() <= BEST
        };
        fits && self.won <= self.played
            && self.best.iter().all(|entry| entry.day.is_on_the_calendar())
    }
}

impl Entry {
    fn level(&self) -> Option<u32> {
        self.detail.parse().ok()
    }
}

impl Stored for Records {
    const VERSION: u32 = 1;
    type Previous = Self;

    fn check(&self) -> Result<(), Unreadable> {
        if self.tables.iter().all(Table::is_sound) { Ok(()) } else { Err(Unreadable::Damaged) }
    }
}

impl Single for Records {
    const KEY: Key = Key::Records;
}
