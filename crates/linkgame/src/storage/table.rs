//! The results of one classic level, or of one other mode.

use crate::modes::{self, slot::Slot};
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
    /// Wins. Those of one sort stand together, best first.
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub kinds: u8,
    pub seconds: Option<u32>,
    pub shift: String,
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

    /// Returns a win's place, if it is among the best.
    pub(crate) fn add(&mut self, longest_combo: u32, win: Option<Entry>) -> Option<usize> {
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(win.is_some().into());
        self.longest_combo = self.longest_combo.max(longest_combo);
        self.insert(win?)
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
        self.won = self.won.max(theirs.won).max(self.best.len() as u32);
        self.played = self.won.saturating_add(lost);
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
        let shifts = self.best.iter().filter_map(|entry| Some(&entry.variant.as_ref()?.shift));
        let mut texts = self.best.iter().map(|entry| &entry.detail).chain(shifts).chain([&self.id]);
        self.best.len() <= u8::MAX.into() && texts.all(|text| text.len() <= LONGEST_TEXT)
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
