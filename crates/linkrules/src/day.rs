use serde::{Deserialize, Serialize};

const MONTH_STARTS: [i32; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];

/// A local calendar date, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub i32);

impl Day {
    /// From a date such as `2026-12-01`, in 1970 or later.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let mut number = |digits| {
            let is_whole = |part: &&str| part.len() == digits && !part.starts_with('+');
            parts.next().filter(is_whole)?.parse::<u16>().ok()
        };
        let (year, month, day) = (number(4)?, number(2)?, number(2)?);
        let is_month = year >= 1970 && (1..=12).contains(&month) && parts.next().is_none();
        let months = is_month.then(|| (i32::from(year) - 1970) * 12 + i32::from(month) - 1)?;
        let found = Self(Self::first_of_month(months).0 + i32::from(day) - 1);
        (day > 0 && found < Self::first_of_month(months + 1)).then_some(found)
    }

    /// Months are counted from January 1970.
    pub fn first_of_month(months: i32) -> Self {
        let (year, month) = (1970 + months.div_euclid(12), months.rem_euclid(12) as usize);
        let last_february = if month < 2 { year - 1 } else { year };
        let leap_days = |year: i32| year / 4 - year / 100 + year / 400;
        Self((year - 1970) * 365 + MONTH_STARTS[month] + leap_days(last_february) - leap_days(1969))
    }

    /// Counted from January 1970.
    pub fn month(self) -> i32 {
        // No month is longer, so this is never too late.
        let mut month = self.0.max(0) / 31;
        while Self::first_of_month(month + 1) <= self {
            month += 1;
        }
        month
    }

    /// From 1.
    pub fn of_month(self) -> i32 {
        self.0 - Self::first_of_month(self.month()).0 + 1
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> i32 {
        (self.0 + 3).rem_euclid(7)
    }

    /// As [`Self::parse`] reads it.
    pub fn to_date(self) -> String {
        format!("{}-{:02}-{:02}", 1970 + self.month() / 12, self.month() % 12 + 1, self.of_month())
    }

    /// Negative if `other` is the later.
    pub fn days_since(self, other: Self) -> i64 {
        i64::from(self.0) - i64::from(other.0)
    }

    /// Whether JavaScript's `Date` can hold it, so that the page can show it.
    pub fn is_on_the_calendar(self) -> bool {
        self.0.unsigned_abs() < 100_000_000
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_as_javascript_counts_them() {
        for (text, days) in [
            ("1970-01-01", 0),
            ("2000-02-29", 11_016),
            ("2024-03-01", 19_783),
            ("2026-12-01", 20_788),
            ("2100-03-01", 47_541),
        ] {
            assert_eq!(Day::parse(text), Some(Day(days)), "{text}");
            assert_eq!(Day(days).to_date(), text);
        }
        let wrong = "2026-02-29 2100-02-29 2026-13-01 2026-04-31 2026-04-00 1969-12-31 2026-1-1 2026-+1-01 2026-12-01-1";
        assert!(wrong.split(' ').all(|text| Day::parse(text).is_none()));
    }
}
