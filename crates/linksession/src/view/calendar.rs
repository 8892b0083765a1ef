//! The dailies of one month.

use crate::state::State;
use linkgame::modes::daily;
use linkrules::day::Day;
use strum::IntoStaticStr;

#[derive(Debug)]
pub struct Calendar {
    /// From January 1970.
    pub month: i32,
    pub today: Day,
    pub days: Vec<(Day, DayState)>,
    pub streak: u32,
    pub best_streak: u32,
    pub days_won: u32,
    /// Whether there is a win of today's to share.
    pub can_share: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DayState {
    Won,
    /// Won too late for the streak.
    Late,
    Missed,
    Today,
    Future,
}

impl Calendar {
    pub(super) fn of(state: &State, picked: Option<i32>) -> Self {
        let (profile, today) = (&state.visit.profile, state.visit.today());
        let on_screen = || Some(daily::day_of(state.screen.game()?.setup())?.month());
        let month = picked.or_else(on_screen).unwrap_or(i32::MAX).clamp(0, today.month());
        let state_of = |day| match day {
            _ if profile.progress.has_won_daily(day) && day <= today => DayState::Won,
            _ if profile.records.has_won_late(day) && day < today => DayState::Late,
            _ if day < today => DayState::Missed,
            _ if day == today => DayState::Today,
            _ => DayState::Future,
        };
        let days = Day::first_of_month(month).0..Day::first_of_month(month + 1).0;
        Self {
            month,
            today,
            days: days.map(|day| (Day(day), state_of(Day(day)))).collect(),
            streak: profile.progress.streak(today),
            best_streak: profile.progress.best_streak,
            days_won: profile.progress.dailies_won(),
            can_share: profile.records.latest_daily().is_some_and(|result| result.day == today),
        }
    }
}
