//! The screens. Each owns its state, which goes when the screen does.

mod autosave;
mod game;
mod menu;
mod result;
mod room;
pub(crate) mod tabs;

pub use game::{Conflict, GameScreen, Interlude};
pub use menu::{ClaimableWin, Invitation, MenuScreen};
pub use result::{Gains, ResultScreen};
pub use room::RoomScreen;
pub(crate) use room::TurnedAway;

use crate::attempt::Attempt;
use crate::room_client::RoomClient;
use linkgame::game::Game;
use linkgame::game::playback::Playback;

pub enum Screen {
    Menu(MenuScreen),
    Game(Box<GameScreen>),
    Result(Box<ResultScreen>),
    Room(Box<RoomScreen>),
}

impl Default for Screen {
    fn default() -> Self {
        Self::Menu(MenuScreen::default())
    }
}

impl Screen {
    /// The game whose board is on the table.
    pub fn game(&self) -> Option<&Game> {
        self.client().map_or(self.attempt().map(|attempt| &attempt.game), RoomClient::game)
    }

    /// The same, unless it is a room's, which touches no profile.
    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Game(screen) => Some(&screen.attempt),
            Self::Result(screen) => Some(&screen.attempt),
            Self::Menu(_) | Self::Room(_) => None,
        }
    }

    /// A room's lobby lies over the menu.
    pub fn menu(&self) -> Option<&MenuScreen> {
        match self {
            Self::Menu(menu) => Some(menu),
            Self::Room(room) => Some(&room.menu),
            Self::Game(_) | Self::Result(_) => None,
        }
    }

    pub fn in_play(&self) -> Option<&GameScreen> {
        if let Self::Game(screen) = self { Some(screen) } else { None }
    }

    pub fn room(&self) -> Option<&RoomScreen> {
        if let Self::Room(screen) = self { Some(screen) } else { None }
    }

    pub fn client(&self) -> Option<&RoomClient> {
        self.room().map(|room| &room.client)
    }

    pub fn interlude(&self) -> Option<&Interlude> {
        self.in_play()?.interlude.as_ref()
    }

    pub fn playback(&self) -> Option<&Playback> {
        if let Self::Result(screen) = self { screen.playback.as_deref() } else { None }
    }
}
