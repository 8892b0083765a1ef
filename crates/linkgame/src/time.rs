//! Timestamps, and the game's clock.

use linkrules::day::Day;

/// One reading of the device's clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Milliseconds since 1970. It goes on while the device sleeps, but jumps when it is set.
    pub wall: i64,
    /// Milliseconds from any start. It never jumps, but may stop while the device sleeps.
    pub steady: i64,
    /// Minutes that local time is ahead of UTC.
    pub utc_offset: i32,
}

impl Now {
    pub fn today(self) -> Day {
        Day((self.wall + i64::from(self.utc_offset) * 60_000).div_euclid(86_400_000) as i32)
    }

    fn millis_since(self, earlier: Self) -> i64 {
        // The two clocks round differently; always taking the larger step would add up the noise.
        const JITTER: i64 = 50;
        let steady = (self.steady - earlier.steady).max(0);
        let wall = self.wall - earlier.wall;
        if wall > steady + JITTER { wall } else { steady }
    }
}

/// Time played, in milliseconds.
#[derive(Clone, Debug)]
pub(crate) struct Clock {
    pub(crate) elapsed: u32,
    running_since: Option<Now>,
}

impl Clock {
    pub(crate) fn stopped_at(elapsed: u32) -> Self {
        Self { elapsed, running_since: None }
    }

    pub(crate) fn start(&mut self, now: Now) {
        self.running_since = Some(now);
    }

    pub(crate) fn stop(&mut self) {
        self.running_since = None;
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// The time that settling now would add.
    pub(crate) fn unsettled(&self, now: Now) -> u32 {
        let millis = self.running_since.map_or(0, |since| now.millis_since(since));
        u32::try_from(millis).unwrap_or(u32::MAX)
    }

    pub(crate) fn settle(&mut self, now: Now) {
        self.elapsed = self.elapsed.saturating_add(self.unsettled(now));
        self.running_since = self.running_since.and(Some(now));
    }
}
