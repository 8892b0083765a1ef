//! One board for everyone on each date.

use linkcore::{Board, Seed, Shift};
use linkrules::day::Day;
use linkrules::mode::Mode;
use linkrules::rules::{Clock, Rules};
use linkrules::setup::{Setup, ToolSource};
use linkrules::step::{Act, Step};
use linkrules::tools::ToolCounts;

const PAIRS_IN_A_STRETCH: usize = 5;
/// A stretch is quick within the first of these, and steady within the second.
const PACES_MS: [u32; 2] = [12_000, 25_000];

pub fn setup(day: Day) -> Option<Setup> {
    // Thirteen is fixed here, so that a new shift would not change any date's board.
    let shift = Shift::ALL[day.0.rem_euclid(13) as usize];
    let layout = Board::rectangle(10, 8).ok()?.with_shift(shift).ok()?;
    let seed = Seed((day.0 as u32).wrapping_mul(0x9e37_79b9));
    let rules = Rules { clock: Clock::Down { seconds: 240 }, ..Rules::default() };
    Some(Setup {
        tools: ToolCounts { refresh: 1, bomb: 1, hint: 2, undo: 2 },
        tool_source: ToolSource::Allowance,
        ..Setup::new(Mode::Daily(day), layout, Some(16), seed, rules)
    })
}

/// The date whose daily this is. A token's word for it is not enough.
pub fn day_of(played: &Setup) -> Option<Day> {
    let Mode::Daily(day) = played.mode else { return None };
    let genuine = setup(day)?;
    let rules = Rules { version: genuine.rules.version, ..played.rules };
    (Setup { rules, ..played.clone() } == genuine).then_some(day)
}

/// For each stretch of a game: 0 for quick, 1 for steady and 2 for slow.
pub fn paces(steps: &[Step]) -> Vec<usize> {
    let mut times = Vec::new();
    for step in steps {
        match step.act {
            Act::Match(_) | Act::Bomb(_) => times.push(step.at),
            Act::Undo => drop(times.pop()),
            Act::Hint(_) | Act::Refresh | Act::Rewind => {}
        }
    }
    let mut start = 0;
    let pace = |stretch: &[u32]| {
        let end = stretch[stretch.len() - 1];
        let millis = end - std::mem::replace(&mut start, end);
        PACES_MS.iter().filter(|&&limit| millis > limit).count()
    };
    times.chunks(PAIRS_IN_A_STRETCH).map(pace).collect()
}
