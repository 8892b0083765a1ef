//! Best results and statistics.

use super::result::Merit;
use crate::slot::Slot;
use crate::state::State;
use crate::storage::leaderboard::Leaderboard;
use linkcore::Level;
use linkgame::modes::{self, Scoring};
use linkrules::mode::Family;

#[derive(Debug)]
pub struct RecordsSheet<'a> {
    /// The ids of the classic levels' leaderboards, and of the other modes'.
    pub levels: Vec<&'a str>,
    pub modes: Vec<&'a str>,
    pub picked: &'a str,
    pub leaderboard: Leaderboard,
    /// The best result of each of those leaderboards, in their order.
    pub bests: Vec<Option<Merit>>,
    pub totals: Totals,
}

/// Of all that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    pub played: u32,
    pub won: u32,
    pub stars: u32,
    pub best_streak: u32,
}

impl<'a> RecordsSheet<'a> {
    pub(super) fn of(state: &'a State, picked: Option<&'a str>) -> Self {
        let records = &state.visit.profile.records;
        let config = &state.visit.env.config;
        let is_shown = |family, id| config.offers(family) || records.leaderboard(id).played > 0;
        let classic = Level::ALL.iter().map(|level| level.id);
        let classic = classic.filter(|id| is_shown(Family::Classic, id));
        let levels: Vec<_> = config.levels.iter().map(|level| &*level.id).chain(classic).collect();
        let window = state.visit.env.window;
        let has_tab = |&slot: &Slot| match (slot, slot.scoring()) {
            (_, Scoring::Unranked | Scoring::BestByLevel) => false,
            // A size that this screen does not suit gets a tab once it has been played.
            (Slot::Own(family), _) if !(modes::info(family).suits)(window) => {
                records.leaderboard(slot.name()).played > 0
            }
            (Slot::Own(family), _) => is_shown(family, slot.name()),
            (Slot::Challenge, _) => true,
        };
        let modes: Vec<_> = Slot::all().filter(has_tab).map(Slot::name).collect();
        let first_played =
            levels.iter().chain(&modes).find(|id| records.leaderboard(id).played > 0);
        let latest = levels.iter().chain(&modes).find(|&&id| records.latest.as_deref() == Some(id));
        let usual = latest.or(first_played).or(levels.first()).unwrap_or(&modes[0]);
        // A reload may bring a config without the level that was picked.
        let picked = picked.filter(|id| levels.contains(id) || modes.contains(id)).unwrap_or(usual);
        let progress = &state.visit.profile.progress;
        Self {
            leaderboard: records.leaderboard(picked),
            bests: levels
                .iter()
                .chain(&modes)
                .map(|id| best_of(records.known_leaderboard(id)?))
                .collect(),
            totals: Totals {
                played: records.played(),
                won: records.wins(),
                stars: progress.total_stars(),
                best_streak: progress.best_streak,
            },
            levels,
            modes,
            picked,
        }
    }
}

fn best_of(leaderboard: &Leaderboard) -> Option<Merit> {
    let entries = leaderboard.best.iter();
    if leaderboard.is_by_time() {
        entries.map(|entry| entry.millis).min().map(Merit::Millis)
    } else {
        entries.map(|entry| entry.score).max().map(Merit::Points)
    }
}
