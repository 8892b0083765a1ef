//! The way from the menu to what is on screen. Back goes one stop along it, and the browser's
//! history has an entry for each.

use crate::modes::slot::Slot;
use crate::screen::Panel;
use std::fmt::{self, Display};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail(pub Vec<Stop>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Game(Slot),
    Playback,
    /// By its name.
    Panel(&'static str),
}

impl Trail {
    /// Reads as much as it knows of what `to_string` wrote.
    pub fn parse(text: &str) -> Self {
        let stop = |name: &str| match name.strip_prefix("game.") {
            Some(slot) => Slot::named(slot).map(Stop::Game),
            None if name == "playback" => Some(Stop::Playback),
            None => name.parse::<Panel>().ok().map(|panel| Stop::Panel(panel.into())),
        };
        Self(text.split('/').map_while(stop).collect())
    }

    /// Its first `stops` stops.
    pub fn up_to(&self, stops: usize) -> Self {
        Self(self.0.iter().take(stops).cloned().collect())
    }

    pub(crate) fn slot(&self) -> Option<Slot> {
        match self.0.first()? {
            Stop::Game(slot) => Some(*slot),
            Stop::Playback | Stop::Panel(_) => None,
        }
    }
}

impl Display for Trail {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = |stop: &Stop| match stop {
            Stop::Game(slot) => format!("game.{}", slot.name()),
            Stop::Playback => "playback".into(),
            Stop::Panel(name) => (*name).into(),
        };
        formatter.write_str(&self.0.iter().map(name).collect::<Vec<_>>().join("/"))
    }
}
