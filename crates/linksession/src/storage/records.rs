//! Best results and statistics, and which games and boards have been played.

use super::daily_result::DailyResult;
use super::format::{Stored, Unreadable};
use super::key::{Key, Single};
use super::leaderboard::Leaderboard;
use super::subset::Subset;
use linkrules::day::Day;
use linkrules::mode::Family;
use serde::{Deserialize, Serialize};

const REMEMBERED_GAMES: usize = 200;
const REMEMBERED_BOARDS: usize = 500;
const REMEMBERED_DAYS: usize = 2000;
const MOST_ACHIEVEMENTS: usize = 200;
/// A site's owner may bring out a new level every week for years.
const MOST_TABLES: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Records {
    tables: Vec<Leaderboard>,
    /// The ids of the latest games to end or be given up, so that no tab or backup revives one.
    ended: Vec<u32>,
    /// Fingerprints of the latest boards on which the player has moved, or seen the solution.
    #[serde(default)]
    seen: Vec<u32>,
    /// The id of the leaderboard that the last game went into.
    pub(crate) latest: Option<String>,
    /// The latest days whose daily was won too late for the streak.
    #[serde(default)]
    late_dailies: Vec<u32>,
    /// By name. They stay when the results that earned them have left the leaderboards.
    #[serde(default)]
    achievements: Vec<String>,
    /// So that it can still be shared after its result is closed.
    latest_daily: Option<DailyResult>,
}

impl Records {
    /// Empty for a level that has not been played.
    pub fn leaderboard(&self, id: &str) -> Leaderboard {
        self.known_leaderboard(id).cloned().unwrap_or_else(|| Leaderboard::named(id))
    }

    pub(crate) fn known_leaderboard(&self, id: &str) -> Option<&Leaderboard> {
        self.tables.iter().find(|leaderboard| leaderboard.id == id)
    }

    /// The score of a day's first win, while it is among the best.
    pub fn daily_score(&self, day: Day) -> Option<u32> {
        let entries = &self.known_leaderboard(Family::Daily.into())?.best;
        entries.iter().find(|entry| entry.day == day).map(|entry| entry.score)
    }

    pub(crate) fn latest_daily(&self) -> Option<&DailyResult> {
        self.latest_daily.as_ref()
    }

    /// A day's first win stays.
    pub(crate) fn keep_daily(&mut self, result: DailyResult) {
        if self.latest_daily().is_none_or(|kept| kept.day != result.day) {
            self.latest_daily = Some(result);
        }
    }

    pub fn has_won_late(&self, day: Day) -> bool {
        self.late_dailies.contains(&(day.0 as u32))
    }

    pub(crate) fn win_late(&mut self, day: Day) {
        remember(&mut self.late_dailies, day.0 as u32, REMEMBERED_DAYS);
    }

    pub(crate) fn has_achieved(&self, name: &str) -> bool {
        self.achievements.iter().any(|known| known == name)
    }

    pub(crate) fn achieve(&mut self, name: &str) {
        if !self.has_achieved(name) && self.achievements.len() < MOST_ACHIEVEMENTS {
            self.achievements.push(name.into());
        }
    }

    pub(crate) fn longest_combo(&self) -> u32 {
        self.tables.iter().map(|leaderboard| leaderboard.longest_combo).max().unwrap_or(0)
    }

    pub(crate) fn played(&self) -> u32 {
        self.tables.iter().fold(0, |games, leaderboard| games.saturating_add(leaderboard.played))
    }

    pub(crate) fn wins(&self) -> u32 {
        self.tables.iter().fold(0, |wins, leaderboard| wins.saturating_add(leaderboard.won))
    }

    pub(crate) fn has_ended(&self, game: u32) -> bool {
        self.ended.contains(&game)
    }

    pub(crate) fn mark_ended(&mut self, game: u32) {
        remember(&mut self.ended, game, REMEMBERED_GAMES);
    }

    pub(crate) fn has_seen(&self, board: u32) -> bool {
        self.seen.contains(&board)
    }

    pub(crate) fn mark_seen(&mut self, board: u32) {
        remember(&mut self.seen, board, REMEMBERED_BOARDS);
    }

    pub(crate) fn leaderboard_mut(&mut self, id: &str) -> &mut Leaderboard {
        let index =
            self.tables.iter().position(|leaderboard| leaderboard.id == id).unwrap_or_else(|| {
                self.tables.push(Leaderboard::named(id));
                self.tables.len() - 1
            });
        &mut self.tables[index]
    }
}

fn remember(list: &mut Vec<u32>, latest: u32, most: usize) {
    if !list.contains(&latest) {
        list.insert(0, latest);
        list.truncate(most);
    }
}

/// Keeps the latest of both lists, which each have their latest first.
fn interleave(ours: &[u32], theirs: &[u32], most: usize) -> Vec<u32> {
    if theirs.iter().take(most).all(|item| ours.contains(item)) {
        return ours.to_vec();
    }
    let mut both = Vec::new();
    for &item in (0..most).flat_map(|index| [ours.get(index), theirs.get(index)]).flatten() {
        if both.len() < most && !both.contains(&item) {
            both.push(item);
        }
    }
    both
}

impl From<Subset<Self, 2>> for Records {
    fn from(Subset(mut records): Subset<Self, 2>) -> Self {
        records.tables.iter_mut().for_each(Leaderboard::set_continued_runs_apart);
        records
    }
}

impl Stored for Records {
    const VERSION: u32 = 3;
    type Previous = Subset<Self, 2>;

    fn check(&self) -> Result<(), Unreadable> {
        Unreadable::unless(
            self.tables.iter().all(Leaderboard::is_sound)
                && self.latest_daily.iter().all(DailyResult::is_sound),
        )
    }

    fn can_be_earned(&self) -> bool {
        self.tables.len() <= MOST_TABLES && self.tables.iter().all(Leaderboard::can_be_earned)
    }

    fn join(mut ours: Self, theirs: Self) -> Self {
        for leaderboard in theirs.tables {
            ours.leaderboard_mut(&leaderboard.id).merge(leaderboard);
        }
        ours.ended = interleave(&ours.ended, &theirs.ended, REMEMBERED_GAMES);
        ours.seen = interleave(&ours.seen, &theirs.seen, REMEMBERED_BOARDS);
        ours.late_dailies = interleave(&ours.late_dailies, &theirs.late_dailies, REMEMBERED_DAYS);
        theirs.achievements.iter().for_each(|name| ours.achieve(name));
        ours.latest = ours.latest.or(theirs.latest);
        // Of two from one day, the last in this list is kept.
        ours.latest_daily =
            theirs.latest_daily.into_iter().chain(ours.latest_daily).max_by_key(|it| it.day);
        ours
    }
}

impl Single for Records {
    const KEY: Key = Key::Records;
}
