//! Best results and statistics.

use crate::modes::slot::Slot;
use crate::state::State;
use crate::storage::table::Table;
use linkcore::Level;
use linkrules::mode::Family;

#[derive(Debug)]
pub struct RecordsSheet<'a> {
    /// The ids of the classic levels' tables, and of the other modes'.
    pub levels: Vec<&'static str>,
    pub modes: Vec<&'static str>,
    pub picked: &'a str,
    pub table: Table,
    /// Only beside the daily's table.
    pub best_streak: Option<u32>,
}

impl<'a> RecordsSheet<'a> {
    pub(super) fn of(state: &'a State, picked: Option<&'a str>) -> Self {
        let records = &state.profile.records;
        let levels: Vec<_> = Level::ALL.iter().map(|level| level.id).collect();
        let has_table = |slot: &Slot| !matches!(slot, Slot::Own(Family::Classic | Family::Typed));
        let modes: Vec<_> = Slot::all().filter(has_table).map(Slot::name).collect();
        let first_played = levels.iter().chain(&modes).find(|id| records.table(id).played > 0);
        let latest = levels.iter().chain(&modes).find(|&&id| records.latest.as_deref() == Some(id));
        let picked = picked.or(latest.or(first_played).copied()).unwrap_or(levels[0]);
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
