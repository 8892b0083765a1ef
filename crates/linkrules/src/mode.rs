use crate::day::Day;
use strum::{EnumDiscriminants, EnumIter, FromRepr, IntoStaticStr};

/// What a game is called, and where its result counts. No rule depends on it.
///
/// Tokens hold a mode as its place in this list, so a new one goes last.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants, FromRepr)]
#[strum_discriminants(name(Family), derive(EnumIter, IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "kebab-case"))]
#[strum_discriminants(doc = "A mode without its level or date.")]
pub enum Mode {
    Classic(String),
    Campaign(u8),
    Daily(Day),
    Puzzle,
    Custom,
    /// A board typed into a link.
    Typed,
}

impl Mode {
    pub fn family(&self) -> Family {
        self.into()
    }
}
