//! The games on offer, and the setup that each stands for.

pub mod campaign;
pub mod custom;
pub mod puzzle;
pub mod runs;
pub mod slot;
pub mod versus;

use custom::Custom;
use linkcore::{Board, Level, Seed, Shift};
use linkrules::day::Day;
use linkrules::mode::{Family, Mode};
use linkrules::rules::{Clock, Ranking, Rules};
use linkrules::setup::{Setup, ToolSource};
use linkrules::token::TokenError;
use linkrules::tools::ToolCounts;
use slot::Slot;
use versus::VersusForm;

/// A game that a player or a link can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Classic(Level),
    Campaign(u8),
    Daily,
    Puzzle(Family),
    Run(Family),
    Versus(VersusForm),
    Custom(Custom),
    Typed(Box<Board>),
    /// A level of the site's owner.
    Configured(Box<Setup>),
}

impl Choice {
    /// A classic id, a mode's name or `c1` to `c100`, in any letter case.
    pub fn of_level(id: &str) -> Option<Self> {
        let id = id.to_ascii_lowercase();
        if let Some(&level) = Level::ALL.iter().find(|level| level.id == id) {
            return Some(Self::Classic(level));
        }
        match Slot::named(&id) {
            Some(Slot::Own(Family::Daily)) => Some(Self::Daily),
            Some(Slot::Own(Family::Versus)) => Some(Self::Versus(VersusForm::default())),
            Some(Slot::Own(family)) if group(family) == Family::Puzzle => {
                Some(Self::Puzzle(family))
            }
            Some(Slot::Own(family @ (Family::Relax | Family::Arcade | Family::ArcadeWide))) => {
                Some(Self::Run(family))
            }
            _ => {
                let number: u8 = id.strip_prefix('c')?.parse().ok()?;
                (1..=campaign::LEVELS).contains(&number).then_some(Self::Campaign(number))
            }
        }
    }

    pub fn setup(&self, seed: Seed, today: Day) -> Option<Setup> {
        Some(match self {
            Self::Classic(level) => {
                let layout = rectangle(level.rows, level.cols, Shift::None)?;
                let rules = timed(Some(level.seconds.into()));
                Setup::new(Mode::Classic(level.id.into()), layout, Some(level.kinds), seed, rules)
            }
            Self::Campaign(number) => campaign::setup(*number, seed)?,
            Self::Daily => daily(today)?,
            Self::Puzzle(size) => puzzle::setup(*size, seed)?,
            Self::Run(family) => runs::first(*family, seed)?,
            Self::Versus(form) => form.setup(seed),
            Self::Custom(custom) => {
                let (rows, cols) = custom.size();
                let layout = rectangle(rows, cols, custom.shift())?;
                let seconds = Some(60 * u32::from(custom.minutes())).filter(|&seconds| seconds > 0);
                let rules = Rules { marks: custom.marks(), ..timed(seconds) };
                Setup::new(Mode::Custom, layout, Some(custom.kinds()), seed, rules)
            }
            Self::Typed(board) => {
                Setup::new(Mode::Typed, (**board).clone(), None, seed, Rules::default())
            }
            Self::Configured(level) => Setup { seed, ..(**level).clone() },
        })
    }
}

/// As the `level` parameter has it, or the mode's name if no link asks for it so.
pub fn level_id(mode: &Mode) -> String {
    match mode {
        Mode::Classic(id) => id.clone(),
        Mode::Campaign(number) => format!("c{number}"),
        _ => <&str>::from(mode.family()).into(),
    }
}

/// The one card on the title, and the one name in a config, that stands for a mode in all its sizes.
pub fn group(family: Family) -> Family {
    match family {
        Family::PuzzleSmall | Family::PuzzleMedium => Family::Puzzle,
        Family::ArcadeWide => Family::Arcade,
        other => other,
    }
}

/// A level's table of records ranks as its rules do. A table of mixed games ranks by score.
pub(crate) fn ranking_of_table(id: &str) -> Ranking {
    let setup = Choice::of_level(id).and_then(|choice| choice.setup(Seed(0), Day(0)));
    setup.map_or(Ranking::Score, |setup| setup.rules.ranking)
}

/// The referee plays any level, but only a later release has a place for one beyond the campaign.
pub(crate) fn check_known(setup: &Setup) -> Result<(), TokenError> {
    match setup.mode {
        Mode::Campaign(level) if level > campaign::LEVELS => Err(TokenError::Newer),
        _ => Ok(()),
    }
}

/// The date whose daily this is. A token's word for it is not enough.
pub(crate) fn day_of_daily(setup: &Setup) -> Option<Day> {
    let Mode::Daily(day) = setup.mode else { return None };
    let genuine = daily(day)?;
    let rules = Rules { version: genuine.rules.version, ..setup.rules };
    (Setup { rules, ..setup.clone() } == genuine).then_some(day)
}

fn daily(day: Day) -> Option<Setup> {
    // Thirteen is fixed here, so that a new shift would not change any date's board.
    let layout = rectangle(10, 8, Shift::ALL[day.0.rem_euclid(13) as usize])?;
    let seed = Seed((day.0 as u32).wrapping_mul(0x9e37_79b9));
    Some(Setup {
        tools: ToolCounts { refresh: 1, bomb: 1, hint: 2, undo: 2 },
        tool_source: ToolSource::Allowance,
        ..Setup::new(Mode::Daily(day), layout, Some(16), seed, timed(Some(240)))
    })
}

fn rectangle(rows: u8, cols: u8, shift: Shift) -> Option<Board> {
    Board::rectangle(rows.into(), cols.into()).ok()?.with_shift(shift).ok()
}

fn timed(seconds: Option<u32>) -> Rules {
    Rules { clock: Clock::of_limit(seconds), ..Rules::default() }
}
