//! Whether a level that is being drawn can be dealt, and how hard it is.

use linkconfig::{Cause, Mistake, OwnLevel};
use linkgame::simulation::{Dice, measure};
use linkrules::marks::{Mark, MarkCounts};
use linkrules::play::Play;
use linkrules::report::shape_of;
use serde::Serialize;
use strum::IntoEnumIterator;
use tsify::Tsify;

/// A large board gets fewer games, so that the answer comes at once.
const TILES_TO_PLAY: usize = 4000;
/// The tiles for each open move that part the five grades. They lie between the means of the
/// campaign's first chapters, which docs/campaign.md gives.
const GRADES: [f64; 4] = [2.6, 5.2, 7.8, 12.0];

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Estimate {
    pub pairs: usize,
    pub kinds: u8,
    /// From 1 to 5.
    pub grade: usize,
    /// The games in 100 that need a free shuffle.
    pub dead_ends: u32,
    /// As the campaign's levels have it.
    pub fair_seconds: usize,
    /// Whether the board has no room for some of its marks.
    pub drops_marks: bool,
}

#[derive(Serialize)]
pub(crate) struct Editable<'a> {
    id: &'a str,
    shape: Vec<String>,
    kinds: Option<u8>,
    shift: &'static str,
    /// 0 for no limit.
    seconds: u32,
    marks: MarkCounts,
}

impl<'a> Editable<'a> {
    pub(crate) fn of(OwnLevel { id, setup, .. }: &'a OwnLevel) -> Self {
        let shape = shape_of(&setup.layout).split('/').map(Into::into).collect();
        let (shift, seconds) =
            (setup.layout.shift().name(), setup.rules.clock.limit().unwrap_or(0));
        Self { id, shape, kinds: setup.kinds, shift, seconds, marks: setup.rules.marks }
    }
}

/// For a config with one level.
pub fn estimate(config: &str) -> Result<Estimate, Mistake> {
    let (config, mistakes) = linkconfig::read(config.as_bytes());
    let refuse = |cause| Mistake { member: "levels[0]".into(), cause };
    if let Some(first) = mistakes.into_iter().next() {
        return Err(first);
    }
    let setup = &config.levels.first().ok_or(refuse(Cause::Missing))?.setup;
    let games = (TILES_TO_PLAY / setup.layout.tile_count()).clamp(6, 100) as u32;
    let difficulty = measure(setup, games, Dice(1)).map_err(|_| refuse(Cause::ShapeWalledIn))?;
    let (first, _) = Play::start(setup.clone()).map_err(|_| refuse(Cause::ShapeWalledIn))?;
    Ok(Estimate {
        pairs: setup.pairs(),
        kinds: first.board().tiles().map(|(_, kind)| kind).max().unwrap_or(0),
        grade: 1 + GRADES.iter().filter(|&&step| difficulty.search > step).count(),
        dead_ends: (difficulty.dead_end_rate * 100.0).round() as u32,
        fair_seconds: (6 * setup.pairs() + 30) / 10 * 10,
        drops_marks: Mark::iter()
            .any(|mark| first.marks().count(mark) < setup.rules.marks.of(mark).into()),
    })
}
