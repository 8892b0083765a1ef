//! Best results and statistics.

use crate::modes::{group, slot::Slot};
use crate::state::State;
use crate::storage::table::Table;
use linkcore::Level;
use linkrules::mode::Family;

#[derive(Debug)]
pub struct RecordsSheet<'a> {
    /// The ids of the classic levels' tables, and of the other modes'.
    pub levels: Vec<&'a str>,
    pub modes: Vec<&'a str>,
    pub picked: &'a str,
    pub table: Table,
    /// Only beside the daily's table.
    pub best_streak: Option<u32>,
}

impl<'a> RecordsSheet<'a> {
    pub(super) fn of(state: &'a State, picked: Option<&'a str>) -> Self {
        let records = &state.profile.records;
        let config = &state.surroundings.config;
        let is_shown = |family, id| config.offers(family) || records.table(id).played > 0;
        let classic = Level::ALL.iter().map(|level| level.id);
        let classic = classic.filter(|id| is_shown(Family::Classic, id));
        let levels: Vec<_> = config.level_ids().chain(classic).collect();
        let window = state.surroundings.window;
        let is_other_size = |family| {
            matches!(group(family), Family::Puzzle | Family::Arcade)
                && ![window.puzzle(), window.arcade()].contains(&family)
        };
        let has_table = |&slot: &Slot| match slot {
            Slot::Own(Family::Classic | Family::Typed | Family::Relax) => false,
            // A size that this screen does not suit gets a tab once it has been played.
            Slot::Own(family) if is_other_size(family) => records.table(slot.name()).played > 0,
            Slot::Own(family) => is_shown(family, slot.name()),
            Slot::Challenge => true,
        };
        let modes: Vec<_> = Slot::all().filter(has_table).map(Slot::name).collect();
        let first_played = levels.iter().chain(&modes).find(|id| records.table(id).played > 0);
        let latest = levels.iter().chain(&modes).find(|&&id| records.latest.as_deref() == Some(id));
        let usual = latest.or(first_played).or(levels.first()).unwrap_or(&modes[0]);
        let picked = picked.unwrap_or(usual);
        let is_daily = picked == Slot::Own(Family::Daily).name();
        Self {
            table: records.table(picked),
            best_streak: is_daily.then_some(state.profile.progress.best_streak),
            levels,
            modes,
            picked,
        }
    }
}
