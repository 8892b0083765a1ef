use std::cell::RefCell;
use std::fmt::Display;
use strum::IntoStaticStr;

/// Nobody reads more, and a list can have thousands.
const MOST_MISTAKES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Such as `levels[0].rows`. It is empty for the whole file.
    pub member: String,
    pub cause: Cause,
}

/// Its `Display` is for a program's errors. The page has its own words, in each language.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    #[error("is larger than 8 MB")]
    TooLarge,
    #[error("is not saved as UTF-8")]
    Encoding,
    #[error("is not valid JSON at line {0}")]
    Syntax(usize),
    #[error("is not one of {0}")]
    Unknown(&'static str),
    #[error("is missing")]
    Missing,
    #[error("should be a whole number from {0} to {1}")]
    Integer(u32, u32),
    #[error("should be one of {0}")]
    Choice(String),
    /// With examples.
    #[error("should be an object in {{ }}, with members among: {0}")]
    Object(&'static str),
    #[error("should be like {0}")]
    Like(&'static str),
    #[error("has more than {0} items")]
    TooMany(usize),
    #[error("needs a url or a page")]
    Nowhere,
    #[error("should be an http or https address")]
    NotWeb,
    #[error("should start with https://")]
    NoScheme,
    #[error("is not a level whose win can be claimed: {0}")]
    NoLevel(String),
    #[error("should be 1 to 16 of a-z, 0-9 and -")]
    Id,
    #[error("is a built-in name")]
    BuiltInId,
    #[error("is an earlier level's too")]
    RepeatedId,
    #[error("times cols is odd, so the tiles cannot be paired")]
    OddCells,
    #[error("should be rows of one length, made of x . and #")]
    ShapeNotation,
    #[error("should agree with rows and cols, and be 20 x 20 at most")]
    ShapeSize,
    #[error("should have an even number of tiles")]
    ShapeOddCells,
    #[error("has walls that leave no way to clear it")]
    ShapeWalledIn,
    #[error("needs the level to have seconds")]
    NeedsSeconds,
    #[error("is longer than {0} characters")]
    TooLong(usize),
    #[error("is one picture more than the {0} that pairs may have")]
    TooManyPictures(usize),
    #[error("is that of a newer release")]
    Newer,
    #[error("is not allowed in a pack")]
    NotInPack,
}

impl Cause {
    /// What its message in a catalog needs.
    pub fn values(&self) -> Vec<(&'static str, &dyn Display)> {
        match self {
            Self::Integer(least, most) => vec![("least", least), ("most", most)],
            Self::Syntax(value)
            | Self::TooMany(value)
            | Self::TooLong(value)
            | Self::TooManyPictures(value) => vec![("value", value)],
            Self::Unknown(value) | Self::Like(value) | Self::Object(value) => {
                vec![("value", value)]
            }
            Self::Choice(value) | Self::NoLevel(value) => vec![("value", value)],
            _ => Vec::new(),
        }
    }
}

/// Shared by all the values of one file.
#[derive(Default)]
pub(crate) struct Mistakes(RefCell<Vec<Mistake>>);

impl Mistakes {
    /// Keeps the first for each member. Returns `None`, which stands for the member's default.
    pub(crate) fn add<T>(&self, member: &str, cause: Cause) -> Option<T> {
        self.note(member, cause);
        None
    }

    pub(crate) fn note(&self, member: &str, cause: Cause) {
        let mut all = self.0.borrow_mut();
        if all.len() < MOST_MISTAKES && all.iter().all(|earlier| earlier.member != member) {
            all.push(Mistake { member: member.into(), cause });
        }
    }

    pub(crate) fn into_vec(self) -> Vec<Mistake> {
        self.0.into_inner()
    }
}
