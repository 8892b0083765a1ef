use crate::day::Day;
use crate::lineup::Lineup;
use crate::run::Run;
use strum::{EnumDiscriminants, EnumIter, FromRepr, IntoStaticStr};

/// What a game is called, and where its result counts. No rule depends on it.
///
/// Tokens hold a mode as its place in this list, so a new one goes last.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants, FromRepr)]
#[strum_discriminants(name(Family), derive(EnumIter, IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "kebab-case"))]
#[strum_discriminants(doc = "A mode without its level, date or run.")]
pub enum Mode {
    Classic(String),
    Campaign(u8),
    Daily(Day),
    Puzzle,
    Custom,
    /// A board typed into a link.
    Typed,
    PuzzleSmall,
    PuzzleMedium,
    Relax(Run),
    Arcade(Run),
    ArcadeWide(Run),
    Versus(Lineup),
    WordPairs(WordBoard),
}

/// One board of a list of word pairs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordBoard {
    /// The list's fingerprint.
    pub list: u32,
    /// From 0.
    pub number: u16,
    /// How many boards there are, if no more pairs are missed.
    pub total: u16,
    /// For each kind, its pair's place in the list.
    pub pairs: Vec<u16>,
}

impl WordBoard {
    pub fn pair_of(&self, kind: u8) -> Option<u16> {
        self.pairs.get(usize::from(kind).checked_sub(1)?).copied()
    }
}

impl Mode {
    pub fn family(&self) -> Family {
        self.into()
    }

    pub fn run(&self) -> Option<Run> {
        match *self {
            Self::Relax(run) | Self::Arcade(run) | Self::ArcadeWide(run) => Some(run),
            _ => None,
        }
    }
}
