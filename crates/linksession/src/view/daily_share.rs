//! What a won daily tells others.

use crate::panel::Panel;
use crate::state::State;
use crate::storage::daily_result::DailyResult;
use linkgame::look::Place;
use linkgame::modes::daily;

#[derive(Debug, PartialEq, Eq)]
pub struct DailyShare {
    pub result: DailyResult,
    pub is_todays: bool,
    pub place: Place,
    /// 0 if this day is not in it.
    pub streak: u32,
}

impl DailyShare {
    /// Of the game on screen. From the calendar, of the last daily that was won on its own day.
    pub(super) fn of(state: &State) -> Option<Self> {
        let (profile, today) = (&state.visit.profile, state.visit.today());
        let result = if state.panels.iter().any(|panel| matches!(panel, Panel::Calendar { .. })) {
            profile.records.latest_daily()?.clone()
        } else {
            state.screen.attempt()?.daily_result()?
        };
        let day = result.day;
        let is_in_streak = profile.progress.has_won_daily(day) && today.days_since(day) <= 1;
        Some(Self {
            result,
            is_todays: day == today,
            place: state.visit.look_of(&daily::setup(day)?).place,
            streak: if is_in_streak { profile.progress.streak(today) } else { 0 },
        })
    }
}
