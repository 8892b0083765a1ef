//! The games on offer, and the setup that each stands for.

pub mod campaign;
pub mod custom;
pub mod daily;
mod info;
pub mod puzzle;
pub mod runs;
pub mod versus;

pub use info::{ModeInfo, Resumes, Reward, Scoring, cards, family_named, info, size_for};

use custom::Custom;
use linkcore::{Board, Level, Seed, Shift};
use linkrules::day::Day;
use linkrules::mode::{Family, Mode};
use linkrules::rules::{Clock, Ranking, Rules};
use linkrules::setup::Setup;
use linkrules::token::TokenError;
use linkrules::tools::ToolCounts;
use versus::VersusForm;

/// A game that a player or a link can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Classic(Level),
    Campaign(u8),
    /// The daily of a given date.
    Daily(Day),
    /// A mode that needs no more than its name.
    Named(Family),
    Versus(VersusForm),
    Custom(Custom),
    Typed(Box<Board>),
    /// A level of the site's owner.
    Configured(Box<Setup>),
    /// A board whose seed was chosen with its layout.
    Dealt(Box<Setup>),
}

impl Choice {
    /// A classic id, a mode's name or `c1` to `c100`, in any letter case.
    pub fn of_level(id: &str) -> Option<Self> {
        let id = id.to_ascii_lowercase();
        if let Some(&level) = Level::ALL.iter().find(|level| level.id == id) {
            return Some(Self::Classic(level));
        }
        if let Some(family) = family_named(&id) {
            return info(family).deal.map(|_| Self::Named(family));
        }
        let number: u8 = id.strip_prefix('c')?.parse().ok()?;
        (1..=campaign::LEVELS).contains(&number).then_some(Self::Campaign(number))
    }

    pub fn setup(&self, seed: Seed, today: Day) -> Option<Setup> {
        Some(match self {
            Self::Classic(level) => {
                let layout = rectangle(level.rows, level.cols, Shift::None)?;
                let rules = timed(Some(level.seconds.into()));
                Setup::new(Mode::Classic(level.id.into()), layout, Some(level.kinds), seed, rules)
            }
            Self::Campaign(number) => campaign::setup(*number, seed)?,
            Self::Daily(day) => daily::setup(*day)?,
            &Self::Named(family) => info(family).deal?(family, seed, today)?,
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
            Self::Dealt(setup) => (**setup).clone(),
            Self::Configured(level) => Setup { seed, ..(**level).clone() },
        })
    }
}

/// What a new player has, and what each count rises to every day.
pub const STARTING_TOOLS: ToolCounts = ToolCounts { refresh: 3, bomb: 2, hint: 3, undo: 3 };

/// As the `level` parameter has it, or the mode's name if no link asks for it so.
pub fn level_id(mode: &Mode) -> String {
    match mode {
        Mode::Classic(id) => id.clone(),
        Mode::Campaign(number) => format!("c{number}"),
        _ => <&str>::from(mode.family()).into(),
    }
}

/// A run, a race or a word list is more than one board, and so gives no challenge.
pub fn is_one_board(mode: &Mode) -> bool {
    mode.run().is_none() && !info(mode.family()).has_rivals && mode.family() != Family::WordPairs
}

/// A level's leaderboard ranks as its rules do. One of mixed games ranks by score.
pub fn ranking_of_leaderboard(id: &str) -> Ranking {
    let setup = Choice::of_level(id).and_then(|choice| choice.setup(Seed(0), Day(0)));
    setup.map_or(Ranking::Score, |setup| setup.rules.ranking)
}

/// The referee plays any level, but only a later release has a place for one beyond the campaign.
pub fn check_known(setup: &Setup) -> Result<(), TokenError> {
    match setup.mode {
        Mode::Campaign(level) if level > campaign::LEVELS => Err(TokenError::Newer),
        _ => Ok(()),
    }
}

fn rectangle(rows: u8, cols: u8, shift: Shift) -> Option<Board> {
    Board::rectangle(rows.into(), cols.into()).ok()?.with_shift(shift).ok()
}

fn timed(seconds: Option<u32>) -> Rules {
    Rules { clock: Clock::of_limit(seconds), ..Rules::default() }
}
