//! The results of one classic level, or of one other mode.

use crate::slot::Slot;
use linkgame::modes::{self, Resumes, runs};
use linkrules::day::Day;
use linkrules::mode::Family;
use linkrules::rules::Ranking;
use serde::{Deserialize, Serialize};

/// Of one sort of game.
const BEST: usize = 10;
/// In a leaderboard of several sorts. The sort that was won longest ago makes room.
const MOST_OF_ALL_SORTS: usize = 40;
const RECENT: usize = 20;
const LONGEST_TEXT: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Leaderboard {
    /// A classic level's id, or a mode's name.
    pub(super) id: String,
    pub played: u32,
    pub won: u32,
    pub longest_combo: u32,
    /// Wins, or in Arcade any runs that ended. Those of one sort stand together, best first.
    pub best: Vec<Entry>,
    /// The latest of those, oldest first. Each is the game's id, and its score or the time that ranks it.
    #[serde(default)]
    recent: Vec<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game's id.
    pub(crate) id: u32,
    pub score: u32,
    pub millis: u32,
    pub day: Day,
    /// Whether there was help of either kind.
    pub assisted: bool,
    /// Which kind. Earlier releases did not record it.
    pub help: Option<Help>,
    /// A campaign level's number, or the size of a custom or challenge board.
    pub detail: String,
    /// What else sets a custom or challenge game apart.
    pub variant: Option<Variant>,
    /// How many boards a run cleared.
    pub boards: Option<u32>,
    /// A run that began at a lost stage, and not at the first.
    #[serde(default)]
    pub continued: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    /// Rewind counts as one.
    pub tools: bool,
    /// The player had made a move on this board before, or seen its solution.
    pub repeat: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Variant {
    pub kinds: u8,
    pub seconds: Option<u32>,
    pub shift: String,
    /// By their names.
    #[serde(default)]
    pub marks: Vec<String>,
    /// A puzzle, whose time ranks it.
    #[serde(default)]
    pub by_time: bool,
}

impl Leaderboard {
    pub(super) fn named(id: &str) -> Self {
        Self { id: id.into(), ..Self::default() }
    }

    /// Whether it keeps one best for each level, and not a top ten.
    pub fn is_by_level(&self) -> bool {
        self.id == Slot::CAMPAIGN.name()
    }

    /// Each entry with its place, from 1, among those of its sort.
    pub fn placed(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let most = if self.is_of_runs() { BEST } else { usize::MAX };
        self.best.chunk_by(Entry::is_like).flat_map(move |sort| (1..=most).zip(sort))
    }

    /// Whether the leaderboard as a whole ranks by time.
    pub fn is_by_time(&self) -> bool {
        modes::ranking_of_leaderboard(&self.id) == Ranking::Time
    }

    /// Whether its entries are runs, which need not have been won.
    pub fn is_of_runs(&self) -> bool {
        modes::family_named(&self.id).is_some_and(|it| modes::info(it).resumes == Resumes::Run)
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
        let entry = entry?;
        self.recent = self.recent_or_best();
        self.recent.push((entry.id, self.figure_of(&entry)));
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        self.insert(entry)
    }

    /// The latest results, oldest first, where they are of one sort of game.
    pub fn trend(&self) -> Vec<u32> {
        let is_one_sort = self.best.iter().all(|entry| entry.detail.is_empty());
        self.recent_or_best()
            .into_iter()
            .map(|(_, figure)| figure)
            .filter(|_| is_one_sort)
            .collect()
    }

    /// Earlier releases kept only the best, which then stand in by their dates.
    fn recent_or_best(&self) -> Vec<(u32, u32)> {
        let mut recent = self.recent.clone();
        if recent.is_empty() {
            let best = &self.best[..self.best.len().min(BEST)];
            let mut days = Vec::new();
            for entry in best {
                let index = days.partition_point(|&day| day < entry.day);
                days.insert(index, entry.day);
                recent.insert(index, (entry.id, self.figure_of(entry)));
            }
        }
        recent
    }

    fn figure_of(&self, entry: &Entry) -> u32 {
        if self.is_by_time() { entry.millis } else { entry.score }
    }

    /// For a game that was counted as given up, and goes on after all.
    pub(crate) fn take_back_loss(&mut self, game: u32) {
        self.best.retain(|entry| entry.id != game);
        self.recent.retain(|&(id, _)| id != game);
        self.played = self.played.saturating_sub(1).max(self.won);
    }

    /// Version 2 ranked a continued run with the whole ones, and gave it the stages that it skipped.
    pub(super) fn set_continued_runs_apart(&mut self) {
        let Some(family) = modes::family_named(&self.id).filter(|_| self.is_of_runs()) else {
            return;
        };
        for entry in &mut self.best {
            let most = runs::most_stages_for(family, entry.score);
            entry.continued = entry.boards > Some(most);
            entry.boards = entry.boards.min(Some(most));
        }
        self.best.sort_by_key(|entry| entry.continued);
    }

    /// Wins and losses each take the larger, so that importing one file twice changes nothing.
    pub(super) fn merge(&mut self, theirs: Self) {
        let lost = (self.played - self.won).max(theirs.played - theirs.won);
        self.longest_combo = self.longest_combo.max(theirs.longest_combo);
        let mut recent = theirs.recent;
        recent.retain(|result| !self.recent.contains(result));
        recent.append(&mut self.recent);
        self.recent = recent.split_off(recent.len().saturating_sub(RECENT));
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
        let by_time = self.is_by_time() || entry.is_of_a_sort_by_time();
        let rank = |entry: &Entry| (if by_time { 0 } else { !entry.score }, entry.millis);
        // One board has one row: a campaign level, or a day's daily.
        let is_daily = self.id == Slot::Own(Family::Daily).name();
        let by_level = self.is_by_level();
        let is_same_row = |known: &Entry| {
            (by_level && known.level() == entry.level()) || (is_daily && known.day == entry.day)
        };
        // A repeat try at a daily must not displace the first.
        let merit = |entry: &Entry| (is_daily && entry.may_be_a_repeat(), rank(entry));
        let outranks = |known: &Entry| is_same_row(known) && merit(known) <= merit(&entry);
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
        // A run that was given up can be taken back, and the one that it displaced then returns.
        sort.truncate(BEST + usize::from(self.is_of_runs()));
        self.best.splice(0..0, sort);
        self.best.sort_by_key(|entry| entry.continued);
        self.best.truncate(MOST_OF_ALL_SORTS);
        (index < BEST).then_some(index + 1)
    }

    /// Adding to a sound leaderboard, or merging two, must give a sound one.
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
    /// In a leaderboard of several sorts.
    pub fn is_of_a_sort_by_time(&self) -> bool {
        self.variant.as_ref().is_some_and(|variant| variant.by_time)
    }

    fn may_be_a_repeat(&self) -> bool {
        self.help.map_or(self.assisted, |help| help.repeat)
    }

    fn level(&self) -> Option<u32> {
        self.detail.parse().ok()
    }

    fn is_like(&self, other: &Self) -> bool {
        (&self.detail, &self.variant, self.continued)
            == (&other.detail, &other.variant, other.continued)
    }
}
