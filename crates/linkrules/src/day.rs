use serde::{Deserialize, Serialize};

/// A local calendar date, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub i32);

impl Day {
    /// Negative if `other` is the later.
    pub fn days_since(self, other: Self) -> i64 {
        i64::from(self.0) - i64::from(other.0)
    }

    /// Whether JavaScript's `Date` can hold it, so that the page can show it.
    pub fn is_on_the_calendar(self) -> bool {
        self.0.unsigned_abs() < 100_000_000
    }
}
