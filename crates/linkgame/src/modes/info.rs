//! Each mode, described once. The title, links, records, rewards and the config read this.

use super::versus::VersusForm;
use super::{daily, puzzle, runs};
use crate::window::{Class, Window};
use linkcore::Seed;
use linkrules::day::Day;
use linkrules::mode::Family;
use linkrules::setup::Setup;
use strum::IntoEnumIterator;

type FirstBoard = fn(Family, Seed, Day) -> Option<Setup>;

#[derive(Clone, Copy)]
pub struct ModeInfo {
    /// The card on the title, and the name in a config, that stands for it. Sizes of one mode share one.
    pub card: Family,
    /// False for a mode that only a link or the config's own content starts.
    pub has_card: bool,
    /// Its first board, for a mode that can be asked for by its name alone.
    pub deal: Option<FirstBoard>,
    /// Among the sizes that share its card, whether this is the one for a window.
    pub suits: fn(Window) -> bool,
    /// Whether the player may choose among those sizes.
    pub offers_sizes: bool,
    /// Whether a link's `shift` and `time` apply to it.
    pub takes_overrides: bool,
    pub resumes: Resumes,
    pub scoring: Scoring,
    pub reward: Reward,
    /// It is played for no result, so it shows no score, clock or combo, and has no end.
    pub is_calm: bool,
    /// Whether it is a race against other players.
    pub has_rivals: bool,
}

/// When asking for a mode means going on with its game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resumes {
    /// When both come from one link.
    SameLink,
    /// Also when the same level is asked for from the title.
    SameLevel,
    /// Whenever it is the same day's daily, or the same board of a word list.
    SameBoard,
    /// On whatever board it has come to, unless a link asks for a seed of its own.
    Run,
}

/// Where a mode's results are kept, and so what the player is shown to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Unranked,
    /// One leaderboard.
    Best,
    /// A leaderboard for each level.
    BestByLevel,
    /// One leaderboard, in which only games with the same settings compete.
    BestBySettings,
    /// Stars, and each level's best.
    Stars,
}

/// Which wins earn a tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Always,
    WithNewStars,
    /// On a board with at least this many pairs.
    FromPairs(usize),
}

pub fn info(family: Family) -> ModeInfo {
    let plain = ModeInfo {
        card: family,
        has_card: true,
        deal: None,
        suits: |_| true,
        offers_sizes: false,
        takes_overrides: true,
        resumes: Resumes::SameLink,
        scoring: Scoring::Best,
        reward: Reward::Always,
        is_calm: false,
        has_rivals: false,
    };
    let puzzle = ModeInfo {
        card: Family::Puzzle,
        deal: Some(|size, seed, _| puzzle::setup(size, seed)),
        offers_sizes: true,
        ..plain
    };
    let run = ModeInfo {
        deal: Some(|family, seed, _| runs::first(family, seed)),
        takes_overrides: false,
        resumes: Resumes::Run,
        ..plain
    };
    match family {
        Family::Classic => ModeInfo { scoring: Scoring::BestByLevel, ..plain },
        Family::Campaign => ModeInfo {
            resumes: Resumes::SameLevel,
            scoring: Scoring::Stars,
            reward: Reward::WithNewStars,
            ..plain
        },
        Family::Daily => ModeInfo {
            deal: Some(|_, _, today| daily::setup(today)),
            takes_overrides: false,
            resumes: Resumes::SameBoard,
            ..plain
        },
        Family::PuzzleSmall => ModeInfo { suits: |it| it.class() == Class::Phone, ..puzzle },
        Family::PuzzleMedium => ModeInfo { suits: |it| it.class() == Class::Tablet, ..puzzle },
        Family::Puzzle => ModeInfo { suits: |it| it.class() == Class::Desktop, ..puzzle },
        // As many as Easy has.
        Family::Custom => {
            ModeInfo { scoring: Scoring::BestBySettings, reward: Reward::FromPairs(18), ..plain }
        }
        Family::Typed => ModeInfo { has_card: false, scoring: Scoring::Unranked, ..plain },
        Family::WordPairs => ModeInfo {
            has_card: false,
            takes_overrides: false,
            resumes: Resumes::SameBoard,
            scoring: Scoring::Unranked,
            ..plain
        },
        Family::Relax => ModeInfo { scoring: Scoring::Unranked, is_calm: true, ..run },
        Family::Arcade => ModeInfo { suits: |it| !it.is_wide(), ..run },
        Family::ArcadeWide => ModeInfo { card: Family::Arcade, suits: Window::is_wide, ..run },
        Family::Versus => ModeInfo {
            deal: Some(|_, seed, _| Some(VersusForm::default().setup(seed))),
            takes_overrides: false,
            scoring: Scoring::BestBySettings,
            has_rivals: true,
            ..plain
        },
    }
}

/// The modes that the title can show.
pub fn cards() -> impl Iterator<Item = Family> {
    Family::iter().filter(|&family| info(family).card == family && info(family).has_card)
}

/// The size of a card's mode that suits the window.
pub fn size_for(card: Family, window: Window) -> Family {
    Family::iter().find(|&it| info(it).card == card && (info(it).suits)(window)).unwrap_or(card)
}

pub fn family_named(name: &str) -> Option<Family> {
    Family::iter().find(|&family| name == <&str>::from(family))
}
