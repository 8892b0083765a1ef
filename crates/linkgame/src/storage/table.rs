//! The results of one classic level, or of one other mode.

use crate::modes::{self, Choice, slot::Slot};
use linkrules::day::Day;
use linkrules::mode::Family;
use linkrules::rules::Ranking;
use serde::{Deserialize, Serialize};

/// Of one sort of game.
const BEST: usize = 10;
/// In a table of several sorts. The sort that was won longest ago makes room.
const MOST_OF_ALL_SORTS: usize = 40;
const LONGEST_TEXT: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// A classic level's id, or a mode's name.
    pub(super) id: String,
    pub played: u32,
    pub won: u32,
    pub longest_combo: u32,
    /// Wins, or in Arcade any runs that ended. Those of one sort stand together, best first.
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
    /// What else sets a custom or challenge game apart.
    pub variant: Option<Variant>,
    /// How many boards a run cleared.
    pub boards: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub kinds: u8,
    pub seconds: Option<u32>,
    pub shift: String,
    /// By their names.
    #[serde(default)]
    pub marks: Vec<String>,
}

impl Table {
    pub(super) fn named(id: &str) -> Self {
        Self { id: id.into(), ..Self::default() }
    }

    /// Whether it keeps one best for each level, and not a top ten.
    pub fn is_by_level(&self) -> bool {
        self.id == Slot::CAMPAIGN.name()
    }

    /// Each entry with its place, from 1, among those of its sort.
    pub fn placed(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.best.chunk_by(Entry::is_like).flat_map(|sort| (1..).zip(sort))
    }

    /// Whether its entries are runs, which need not have been won.
    pub fn is_of_runs(&self) -> bool {
        matches!(Choice::of_level(&self.id), Some(Choice::Run(_)))
    }

    /// Returns the entry's place, if it is among the best.
    pub(crate) fn add(
        &mut self,
        longest_combo: u32,
        is_won: bool,
        entry: Option<Entry>,
    ) -> Option<usize> {
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(is_won.into());
        self.longest_combo = self.longest_combo.max(longest_combo);
        self.insert(entry?)
    }

    /// For a game that was counted as given up, and goes on after all.
    pub(crate) fn take_back_loss(&mut self) {
        self.played = self.played.saturating_sub(1).max(self.won);
    }

    /// Wins and losses each take the larger, so that importing one file twice changes nothing.
    pub(super) fn merge(&mut self, theirs: Self) {
        let lost = (self.played - self.won).max(theirs.played - theirs.won);
        self.longest_combo = self.longest_combo.max(theirs.longest_combo);
        for sort in theirs.best.chunk_by(Entry::is_like).rev() {
            for entry in sort {
                self.insert(entry.clone());
            }
        }
        let entries = self.best.len() as u32;
        self.won = self.won.max(theirs.won).max(if self.is_of_runs() { 0 } else { entries });
        self.played = self.won.saturating_add(lost).max(entries);
    }

    fn insert(&mut self, entry: Entry) -> Option<usize> {
        let by_time = modes::ranking_of_table(&self.id) == Ranking::Time;
        let rank = |entry: &Entry| (if by_time { 0 } else { !entry.score }, entry.millis);
        // One board has one row: a campaign level, or a day's daily.
        let is_daily = self.id == Slot::Own(Family::Daily).name();
        let by_level = self.is_by_level();
        let is_same_row = |known: &Entry| {
            (by_level && known.level() == entry.level()) || (is_daily && known.day == entry.day)
        };
        // Every later try at a daily is assisted, and must not displace the first.
        let claim = |entry: &Entry| (is_daily && entry.assisted, rank(entry));
        let outranks = |known: &Entry| is_same_row(known) && claim(known) <= claim(&entry);
        if self.best.iter().any(|known| known.id == entry.id || outranks(known)) {
            return None;
        }
        self.best.retain(|known| !is_same_row(known));
        if by_level {
            self.best
                .insert(self.best.partition_point(|known| known.level() < entry.level()), entry);
            return Some(1);
        }

        let mut sort: Vec<Entry> =
            self.best.extract_if(.., |known| known.is_like(&entry)).collect();
        let index = sort.iter().take_while(|known| rank(known) <= rank(&entry)).count();
        sort.insert(index, entry);
        sort.truncate(BEST);
        self.best.splice(0..0, sort);
        self.best.truncate(MOST_OF_ALL_SORTS);
        (index < BEST).then_some(index + 1)
    }

    /// Adding to a sound table, or merging two, must give a sound one.
    pub(super) fn is_sound(&self) -> bool {
        let fits = if self.is_by_level() {
            self.best.is_sorted_by(|one, next| one.level() < next.level())
        } else {
            self.best.len() <= MOST_OF_ALL_SORTS
        };
        fits && self.won <= self.played
            && self.best.iter().all(|entry| entry.day.is_on_the_calendar())
    }

    pub(super) fn can_be_earned(&self) -> bool {
        let is_short = |text: &String| text.len() <= LONGEST_TEXT;
        let fits = |entry: &Entry| {
            let variant_fits = |it: &Variant| is_short(&it.shift) && is_short(&it.marks.join(" "));
            is_short(&entry.detail) && entry.variant.as_ref().is_none_or(variant_fits)
        };
        self.best.len() <= u8::MAX.into() && is_short(&self.id) && self.best.iter().all(fits)
    }
}

impl Entry {
    fn level(&self) -> Option<u32> {
        self.detail.parse().ok()
    }

    fn is_like(&self, other: &Self) -> bool {
        (&self.detail, &self.variant) == (&other.detail, &other.variant)
    }
}
