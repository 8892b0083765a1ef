//! The way from the menu to what is on screen. Back goes one route along it, and the browser's
//! history has an entry for each.

use crate::panel::Panel;
use crate::slot::Slot;
use linkrules::versus::code::Code;
use std::fmt::{self, Display};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NavStack(pub Vec<Route>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Game(Slot),
    /// It has no code until it has been made.
    Room(Option<Code>),
    Playback,
    /// The panel's name and what is picked on it, such as `calendar.683`.
    Panel(String),
}

impl From<&Panel> for Route {
    fn from(panel: &Panel) -> Self {
        Self::Panel(panel.to_route())
    }
}

impl NavStack {
    /// Reads as much as it knows of what `to_string` wrote.
    pub fn parse(text: &str) -> Self {
        let route = |name: &str| match name.strip_prefix("game.") {
            Some(slot) => Slot::named(slot).map(Route::Game),
            None if name.starts_with("room.") => {
                Some(Route::Room(Code::parse(&name["room.".len()..])))
            }
            None if name == "playback" => Some(Route::Playback),
            None => Panel::from_route(name).as_ref().map(Route::from),
        };
        Self(text.split('/').map_while(route).collect())
    }

    /// Its first `routes` routes.
    pub fn up_to(&self, routes: usize) -> Self {
        Self(self.0.iter().take(routes).cloned().collect())
    }

    pub fn slot(&self) -> Option<Slot> {
        match self.0.first()? {
            Route::Game(slot) => Some(*slot),
            Route::Room(_) | Route::Playback | Route::Panel(_) => None,
        }
    }

    /// The room that the page's address names while this is its stack.
    pub fn room(&self) -> Option<Code> {
        if let Route::Room(code) = self.0.first()? { *code } else { None }
    }
}

impl Display for NavStack {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = |route: &Route| match route {
            Route::Game(slot) => format!("game.{}", slot.name()),
            Route::Room(code) => {
                format!("room.{}", code.map_or(String::new(), |code| code.to_string()))
            }
            Route::Playback => "playback".into(),
            Route::Panel(name) => name.clone(),
        };
        formatter.write_str(&self.0.iter().map(name).collect::<Vec<_>>().join("/"))
    }
}
