//! The sheets that the player opens and closes. They lie over a screen, in a stack.

use crate::backup::{ImportError, Imported};
use crate::slot::Slot;
use linkgame::modes::campaign::Road;
use std::fmt::{self, Display};
use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    Help,
    Map {
        picked: Option<Road>,
    },
    /// The modes and pages that the title leaves out.
    More,
    Album,
    Calendar {
        /// From January 1970.
        month: Option<i32>,
    },
    /// A daily's result, as text and as a picture.
    ShareDaily,
    Custom,
    Versus,
    /// What a live room has in place of a pause.
    RoomMenu,
    Records {
        picked: Option<String>,
    },
    Settings,
    Transfer {
        import: Option<Result<Imported, ImportError>>,
    },
    /// A challenge link to copy by hand.
    Link,
    /// Asks for a name, and makes a link of the result.
    SendResult,
    /// Asks before something is taken off the menu.
    Dismiss {
        item: Option<Listed>,
    },
}

impl Panel {
    /// Its name, and what is picked on it, so that a reload can show the same.
    pub(crate) fn to_route(&self) -> String {
        let name = <&str>::from(self);
        match self {
            Self::Map { picked: Some(road) } => format!("{name}.{}", <&str>::from(road)),
            Self::Calendar { month: Some(month) } => format!("{name}.{month}"),
            Self::Records { picked: Some(id) } => format!("{name}.{id}"),
            _ => name.into(),
        }
    }

    /// Reads what `to_route` wrote.
    pub(crate) fn from_route(text: &str) -> Option<Self> {
        match text.split_once('.') {
            None => text.parse().ok(),
            Some(("map", road)) => Some(Self::Map { picked: road.parse().ok() }),
            Some(("calendar", month)) => Some(Self::Calendar { month: month.parse().ok() }),
            Some(("records", id)) => Some(Self::Records { picked: Some(id.into()) }),
            Some(_) => None,
        }
    }
}

/// One of the things that wait on the menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listed {
    Game(Slot),
    /// By its token.
    Invitation(String),
    /// By its game's id.
    Win(u32),
}

impl Display for Listed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Game(slot) => write!(formatter, "game.{}", slot.name()),
            Self::Invitation(token) => write!(formatter, "invitation.{token}"),
            Self::Win(id) => write!(formatter, "win.{id}"),
        }
    }
}

impl Listed {
    /// Reads what `to_string` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once('.')? {
            ("game", slot) => Slot::named(slot).map(Self::Game),
            ("invitation", token) => Some(Self::Invitation(token.into())),
            ("win", id) => id.parse().ok().map(Self::Win),
            _ => None,
        }
    }
}
