//! What a player can achieve. Each is worked out from the records and the stars, so wins in earlier releases count.

use crate::storage::leaderboard::Entry;
use crate::storage::progress::Progress;
use crate::storage::records::Records;
use linkcore::Level;
use linkgame::look::Place;
use linkgame::modes::campaign::{CHAPTER_LEVELS, Road};
use strum::{IntoStaticStr, VariantArray};

/// The stars of a place, each of which is one piece of its postcard.
pub const POSTCARD_PIECES: u32 = 3 * CHAPTER_LEVELS as u32;
const SWIFT_MS: u32 = 60_000;

/// Its name is stored, and is the end of its keys in the catalogs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Achievement {
    FirstWin,
    Regular,
    Veteran,
    Classics,
    Combo,
    LongCombo,
    Swift,
    Unaided,
    Stars,
    Postcard,
    Collector,
    FirstRoad,
    SecondRoad,
    Dailies,
    Week,
    Month,
    Puzzler,
    Arcade,
    Relax,
    Versus,
    Challenger,
    Inventor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub achievement: Achievement,
    /// It never passes the goal.
    pub count: u32,
    pub goal: u32,
}

impl Standing {
    pub fn is_earned(self) -> bool {
        self.count == self.goal
    }
}

/// Relax leaves no record, so the caller says how many boards of it have been cleared in one run.
pub(crate) fn standings(
    records: &Records,
    progress: &Progress,
    relax_boards: u32,
) -> Vec<Standing> {
    let wins = |id| records.known_leaderboard(id).map_or(0, |it| it.won);
    let best = |id, worth: fn(&Entry) -> u32| {
        records.known_leaderboard(id).and_then(|it| it.best.iter().map(worth).max()).unwrap_or(0)
    };
    let postcards = Place::VARIANTS
        .iter()
        .filter(|&&place| progress.stars_of(place) == POSTCARD_PIECES)
        .count() as u32;
    let road = |road: Road| {
        (
            road.levels().filter(|&level| progress.stars(level) > 0).count() as u32,
            road.levels().len() as u32,
        )
    };
    let stages = |id| best(id, |run| run.boards.filter(|_| !run.continued).unwrap_or(0));
    let unaided = |id| best(id, |win| (!win.assisted).into());
    let standing = |&achievement: &Achievement| {
        use Achievement::*;
        let (count, goal) = match achievement {
            FirstWin => (records.wins(), 1),
            Regular => (records.wins(), 50),
            Veteran => (records.wins(), 250),
            Classics => (
                Level::ALL.iter().map(|level| wins(level.id).min(1)).sum(),
                Level::ALL.len() as u32,
            ),
            Combo => (records.longest_combo(), 15),
            LongCombo => (records.longest_combo(), 40),
            Swift => (best("normal", |win| (win.millis < SWIFT_MS).into()), 1),
            Unaided => (unaided("hard") + unaided("grand"), 2),
            Stars => (progress.total_stars(), 100),
            Postcard => (
                Place::VARIANTS.iter().map(|&place| progress.stars_of(place)).max().unwrap_or(0),
                POSTCARD_PIECES,
            ),
            Collector => (postcards, Place::VARIANTS.len() as u32),
            FirstRoad => road(Road::First),
            SecondRoad => road(Road::Second),
            Dailies => (progress.dailies_won(), 20),
            Week => (progress.best_streak, 7),
            Month => (progress.best_streak, 30),
            Puzzler => (
                ["puzzle", "puzzle-medium", "puzzle-small"]
                    .map(wins)
                    .into_iter()
                    .fold(0, u32::saturating_add),
                5,
            ),
            Arcade => (stages("arcade").max(stages("arcade-wide")), 5),
            Relax => (relax_boards, 5),
            Versus => (wins("versus"), 3),
            Challenger => (wins("challenge"), 1),
            Inventor => (wins("custom"), 1),
        };
        Standing {
            achievement,
            goal,
            count: if records.has_achieved(achievement.into()) { goal } else { count.min(goal) },
        }
    };
    Achievement::VARIANTS.iter().map(standing).collect()
}

/// Stores those that have been earned. Returns the ones that were not stored yet.
pub(crate) fn keep_earned(
    records: &mut Records,
    progress: &Progress,
    relax_boards: u32,
) -> Vec<Achievement> {
    let earned = standings(records, progress, relax_boards)
        .into_iter()
        .filter(|it| it.is_earned())
        .map(|it| it.achievement);
    let new: Vec<_> = earned.filter(|&it| !records.has_achieved(it.into())).collect();
    new.iter().for_each(|&it| records.achieve(it.into()));
    new
}
