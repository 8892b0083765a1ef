use serde::{Deserialize, Serialize};

/// A local calendar date, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub i32);

impl Day {
    pub fn is_day_after(self, other: Self) -> bool {
        other.0.checked_add(1) == Some(self.0)
    }

    /// Further ahead than travel explains: it was stored while the device's date was wrong.
    pub fn is_far_ahead_of(self, today: Self) -> bool {
        self.0.saturating_sub(today.0) > 7
    }

    /// Whether JavaScript's `Date` can hold it, so that the page can show it.
    pub fn is_on_the_calendar(self) -> bool {
        self.0.unsigned_abs() < 100_000_000
    }
}
