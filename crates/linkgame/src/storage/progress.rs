//! Campaign stars and the daily streak.

use super::format::{Stored, Unreadable};
use super::key::{Key, Single};
use crate::modes::campaign;
use linkrules::day::Day;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// From level 1 up to the last one won.
    stars: Vec<u8>,
    last_daily: Day,
    streak: u32,
    pub best_streak: u32,
}

impl Progress {
    pub fn stars(&self, level: u8) -> u8 {
        self.stars.get(usize::from(level).wrapping_sub(1)).copied().unwrap_or(0)
    }

    pub fn total_stars(&self) -> u32 {
        self.stars.iter().map(|&stars| u32::from(stars)).sum()
    }

    /// The highest level that is unlocked.
    pub fn next_level(&self) -> u8 {
        (self.stars.len() + 1).min(campaign::LEVELS.into()) as u8
    }

    pub fn is_unlocked(&self, level: u8) -> bool {
        level <= self.next_level()
    }

    /// Days in a row, while today's daily can still extend them.
    pub fn streak(&self, today: Day) -> u32 {
        if today <= self.last_daily || today.is_day_after(self.last_daily) {
            self.streak
        } else {
            0
        }
    }

    pub fn has_won_daily(&self, day: Day) -> bool {
        self.streak > 0 && self.last_daily == day
    }

    pub(crate) fn win_level(&mut self, level: u8, stars: u8) {
        let index = usize::from(level) - 1;
        self.stars.resize(self.stars.len().max(index + 1), 0);
        self.stars[index] = self.stars[index].max(stars);
    }

    pub(crate) fn win_daily(&mut self, day: Day, today: Day) {
        if self.last_daily.is_far_ahead_of(today) {
            (self.last_daily, self.streak) = (day, 0);
        }
        self.add_streak(day, 1);
    }

    /// Keeps the better of each.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (level, &stars) in (1..=u8::MAX).zip(&other.stars) {
            self.win_level(level, stars);
        }
        self.add_streak(other.last_daily, other.streak);
        self.best_streak = self.best_streak.max(other.best_streak);
    }

    /// Joins a run of `length` days that ends on `last` to ours, or keeps the later of the two.
    fn add_streak(&mut self, last: Day, length: u32) {
        let span =
            |last: Day, length: u32| (i64::from(last.0), i64::from(last.0) - i64::from(length));
        let (ours, theirs) = (span(self.last_daily, self.streak), span(last, length));
        let (later, earlier) = (ours.max(theirs), ours.min(theirs));
        let before_first = if earlier.0 >= later.1 { later.1.min(earlier.1) } else { later.1 };
        self.last_daily = self.last_daily.max(last);
        self.streak = u32::try_from(later.0 - before_first).unwrap_or(u32::MAX);
        self.best_streak = self.best_streak.max(self.streak);
    }
}

impl Stored for Progress {
    const VERSION: u32 = 1;
    type Previous = Self;

    fn check(&self) -> Result<(), Unreadable> {
        let sound =
            self.stars.len() <= u8::MAX.into() && self.stars.iter().all(|&stars| stars <= 3);
        if sound { Ok(()) } else { Err(Unreadable::Damaged) }
    }
}

impl Single for Progress {
    const KEY: Key = Key::Progress;
}
