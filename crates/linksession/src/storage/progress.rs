//! Campaign stars, and the days on which the daily was won.

use super::format::{Stored, Unreadable};
use super::key::{Key, Single};
use super::v1;
use linkgame::look::Place;
use linkgame::modes::campaign::{self, Road};
use linkrules::day::Day;
use serde::{Deserialize, Serialize};

/// Years of playing every other day.
const MOST_RUNS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// From level 1 up to the highest one won.
    stars: Vec<u8>,
    /// Whether the last win was on the second road.
    #[serde(default)]
    on_second_road: bool,
    /// In order, with a day that was not won between each two.
    dailies: Vec<Run>,
    pub best_streak: u32,
}

/// Days in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run {
    first: Day,
    last: Day,
}

impl Progress {
    pub fn stars(&self, level: u8) -> u8 {
        self.stars.get(usize::from(level).wrapping_sub(1)).copied().unwrap_or(0)
    }

    pub fn total_stars(&self) -> u32 {
        (1..=campaign::LEVELS).map(|level| u32::from(self.stars(level))).sum()
    }

    pub fn stars_of(&self, place: Place) -> u32 {
        place.levels().map(|level| u32::from(self.stars(level))).sum()
    }

    /// On time.
    pub fn dailies_won(&self) -> u32 {
        self.dailies.iter().fold(0, |days, run| days.saturating_add(run.days()))
    }

    /// Where Play leads: on along the road of the last win, or the other once that is at its end.
    pub fn next_level(&self) -> u8 {
        let road = if self.on_second_road { Road::Second } else { Road::First };
        self.next_on(if self.has_finished(road) && !self.has_finished(road.other()) {
            road.other()
        } else {
            road
        })
    }

    /// The level after the highest one won on a road, or its last.
    pub fn next_on(&self, road: Road) -> u8 {
        let highest = road.levels().rfind(|&level| self.stars(level) > 0);
        highest.map_or(*road.levels().start(), |level| road.last_level().min(level + 1))
    }

    pub fn has_finished(&self, road: Road) -> bool {
        self.stars(road.last_level()) > 0
    }

    pub fn is_open(&self, road: Road) -> bool {
        road == Road::First || self.next_on(Road::First) > campaign::FORK
    }

    pub fn is_unlocked(&self, level: u8) -> bool {
        let road = Road::of_level(level);
        self.is_open(road) && level <= self.next_on(road)
    }

    /// Days in a row, while today's daily can still extend them. Tomorrow may be among them,
    /// after a flight to the east of the date line.
    pub fn streak(&self, today: Day) -> u32 {
        let is_live =
            |run: &&Run| today.days_since(run.last) <= 1 && run.first.days_since(today) <= 1;
        let up_to_tomorrow =
            |run: &Run| Run { last: run.last.min(Day(today.0 + 1)), ..*run }.days();
        self.dailies.iter().find(is_live).map_or(0, up_to_tomorrow)
    }

    pub fn has_won_daily(&self, day: Day) -> bool {
        self.dailies.iter().any(|run| (run.first..=run.last).contains(&day))
    }

    pub(crate) fn win_level(&mut self, level: u8, stars: u8) {
        self.on_second_road = Road::of_level(level) == Road::Second;
        self.raise_stars(level, stars);
    }

    fn raise_stars(&mut self, level: u8, stars: u8) {
        let index = usize::from(level) - 1;
        self.stars.resize(self.stars.len().max(index + 1), 0);
        self.stars[index] = self.stars[index].max(stars);
    }

    pub(crate) fn win_daily(&mut self, day: Day) {
        self.add_run(Run { first: day, last: day });
    }

    fn add_run(&mut self, mut new: Run) {
        self.dailies.retain(|run| {
            let is_apart = run.first.days_since(new.last) > 1 || new.first.days_since(run.last) > 1;
            if !is_apart {
                new = Run { first: new.first.min(run.first), last: new.last.max(run.last) };
            }
            is_apart
        });
        self.dailies.insert(self.dailies.partition_point(|run| run.last < new.first), new);
        self.dailies.drain(..self.dailies.len().saturating_sub(MOST_RUNS));
        self.best_streak = self.best_streak.max(new.days());
    }
}

impl Run {
    fn days(self) -> u32 {
        u32::try_from(self.last.days_since(self.first) + 1).unwrap_or(u32::MAX)
    }
}

impl From<v1::Progress> for Progress {
    fn from(v1::Progress { stars, last_daily, streak, best_streak }: v1::Progress) -> Self {
        let first = Day(last_daily.0.saturating_sub_unsigned(streak.saturating_sub(1)));
        let dailies = Vec::from_iter((streak > 0).then_some(Run { first, last: last_daily }));
        Self { stars, on_second_road: false, dailies, best_streak }
    }
}

impl Stored for Progress {
    const VERSION: u32 = 2;
    type Previous = v1::Progress;

    fn check(&self) -> Result<(), Unreadable> {
        let stars_fit =
            self.stars.len() <= u8::MAX.into() && self.stars.iter().all(|&stars| stars <= 3);
        let runs_fit = self.dailies.len() <= MOST_RUNS
            && self.dailies.iter().all(|run| run.first <= run.last)
            && self.dailies.is_sorted_by(|one, next| next.first.days_since(one.last) > 1);
        Unreadable::unless(stars_fit && runs_fit)
    }

    fn can_be_earned(&self) -> bool {
        self.stars.len() <= campaign::LEVELS.into()
    }

    fn join(mut ours: Self, theirs: Self) -> Self {
        for (level, stars) in (1..=u8::MAX).zip(theirs.stars) {
            ours.raise_stars(level, stars);
        }
        ours.on_second_road |= theirs.on_second_road;
        for run in theirs.dailies {
            ours.add_run(run);
        }
        ours.best_streak = ours.best_streak.max(theirs.best_streak);
        ours
    }
}

impl Single for Progress {
    const KEY: Key = Key::Progress;
}
