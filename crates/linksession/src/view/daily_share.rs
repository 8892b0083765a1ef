//! What a won daily tells others. None of it gives the board away.

use crate::attempt::Attempt;
use crate::state::State;
use crate::storage::leaderboard::Help;
use linkgame::look::Place;
use linkgame::modes::daily;
use linkrules::day::Day;
use linkrules::step::{Act, without_detours};

const PAIRS_IN_A_STRETCH: usize = 5;
/// A stretch is quick within the first of these, and steady within the second.
const PACES_MS: [u32; 2] = [12_000, 25_000];

#[derive(Debug, PartialEq, Eq)]
pub struct DailyShare {
    pub day: Day,
    pub is_todays: bool,
    pub place: Place,
    pub score: u32,
    pub seconds: u32,
    pub longest_combo: u32,
    pub help: Help,
    /// 0 if this day is not in it.
    pub streak: u32,
    /// For each stretch of the game: 0 for quick, 1 for steady and 2 for slow.
    pub paces: Vec<usize>,
}

impl DailyShare {
    pub(super) fn of(state: &State, game: &Attempt) -> Option<Self> {
        let day = daily::day_of(game.setup()).filter(|_| game.play().is_cleared())?;
        let (progress, today) = (&state.visit.profile.progress, state.visit.today());
        let steps = without_detours(game.play().steps());
        let times: Vec<u32> = steps
            .iter()
            .filter(|step| matches!(step.act, Act::Match(_) | Act::Bomb(_)))
            .map(|step| step.at)
            .collect();
        let mut start = 0;
        let pace = |stretch: &[u32]| {
            let end = stretch[stretch.len() - 1];
            let millis = end - std::mem::replace(&mut start, end);
            PACES_MS.iter().filter(|&&limit| millis > limit).count()
        };
        Some(Self {
            day,
            is_todays: day == today,
            place: state.visit.look_of(game.setup()).place,
            score: game.whole_score().total(),
            seconds: game.whole_millis() / 1000,
            longest_combo: game.whole_score().longest_combo,
            help: game.help(),
            streak: if progress.has_won_daily(day) && today.days_since(day) <= 1 {
                progress.streak(today)
            } else {
                0
            },
            paces: times.chunks(PAIRS_IN_A_STRETCH).map(pace).collect(),
        })
    }
}
