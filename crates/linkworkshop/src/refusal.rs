//! Why a pack or a result cannot be read.

use linkconfig::{Cause, Mistake};
use strum::IntoStaticStr;

/// Each name is the end of a key in the catalogs.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    Damaged,
    Newer,
    TooLarge,
    /// A file that is no zip, or a zip without `config.json`.
    NotAPack,
    // These two have the picture's name.
    MissingPicture(String),
    BadPicture(String),
    Mistake(Mistake),
}

impl From<Mistake> for Refusal {
    fn from(mistake: Mistake) -> Self {
        match mistake.cause {
            Cause::Newer => Self::Newer,
            Cause::TooLarge => Self::TooLarge,
            _ => Self::Mistake(mistake),
        }
    }
}
