//! Which screen is up, and which panels lie over it.

use crate::backup::ImportError;
use crate::game::Game;
use crate::game::playback::Playback;
use crate::request::BadLink;
use linkrules::tools::Tool;
use strum::EnumString;

pub enum Screen {
    Menu {
        /// Why the link that opened the page was refused.
        bad_link: Option<BadLink>,
    },
    /// A game that is running or paused.
    Game(Box<Game>),
    /// `new` needs the slot of `old`, which is paused, so the player is asked.
    Replace { old: Box<Game>, new: Box<Game> },
    /// A game that has ended.
    Result { game: Box<Game>, outcome: Outcome, playback: Option<Box<Playback>> },
}

/// A sheet that the player opens and closes.
#[derive(Clone, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    Help,
    Map,
    Custom,
    Records {
        picked: Option<String>,
    },
    Settings,
    Transfer {
        import: Option<Result<(), ImportError>>,
    },
    /// A challenge link to copy by hand.
    Link,
}

/// What the end of a game earned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// An unranked game changes nothing that is kept.
    pub ranked: bool,
    /// From 1, if the result is among the best.
    pub place: Option<usize>,
    pub reward: Option<Tool>,
}

impl Screen {
    pub const MENU: Self = Self::Menu { bad_link: None };

    /// The game whose board is on the table.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Menu { .. } => None,
            Self::Game(game) | Self::Replace { old: game, .. } | Self::Result { game, .. } => {
                Some(game)
            }
        }
    }

    pub(crate) fn game_mut(&mut self) -> Option<&mut Game> {
        match self {
            Self::Menu { .. } => None,
            Self::Game(game) | Self::Replace { old: game, .. } | Self::Result { game, .. } => {
                Some(game)
            }
        }
    }

    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Result { playback, .. } => playback.as_deref(),
            _ => None,
        }
    }

    /// Takes the screen apart, and leaves the menu in its place.
    pub(crate) fn take(&mut self) -> Self {
        std::mem::replace(self, Self::MENU)
    }
}
