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
