//! What goes into a session.

use crate::backup::Medium;
use crate::event::Shared;
use crate::nav_stack::NavStack;
use crate::page_load::PageLoad;
use crate::panel::Panel;
use crate::press::Spot;
use crate::room_client::Socket;
use crate::slot::Slot;
use crate::storage::settings::{Setting, Switch};
use crate::visit::Host;
use linkconfig::Lang;
use linkgame::game::Command;
use linkgame::modes::Choice;
use linkgame::modes::campaign::Road;
use linkgame::modes::custom::Field;
use linkgame::modes::versus::VersusField;
use linkgame::window::Window;
use linkrules::lineup::Strength;
use linkrules::mode::Family;

#[derive(Clone, Debug)]
pub enum Action {
    /// The page has loaded.
    Load(Box<PageLoad>),
    /// A finger, a mouse button or a key went down. `at` is when it did, on the steady clock: a
    /// slow page may hear of it much later.
    Press {
        spot: Spot,
        at: i64,
    },
    /// What the last press does, unless that press was the second of a double tap.
    Pressed {
        action: Box<Action>,
        at: i64,
    },
    /// A press that the browser itself answers, as on a link or a field.
    Native,

    Start(Choice),
    /// By its id, which may be one of the site's own.
    StartLevel(String),
    /// Goes on with the puzzle of this size, or starts one.
    PickPuzzle(Family),
    /// Starts what the custom form shows.
    StartCustom,
    /// Starts what the form for a race against the computer shows.
    StartVersus,
    Room(RoomAction),
    Continue(Slot),
    /// Opens a challenge that waits on the menu, by its token.
    Accept(String),
    /// Gives up the game in progress for the one that waits.
    Discard,
    Restart,
    /// After a loss: the same board again.
    Retry,
    /// Goes back to the game that a restart gave up.
    UndoRestart,
    Menu,
    Game(Command),
    /// The pause button. A live room has no pause, and offers to leave.
    Pause,
    TogglePause,
    DismissLesson,
    Replay,
    ShowSolution,
    StopPlayback,
    Share,
    ShareDaily(Shared),
    /// By the number of its chapter, from 1.
    SavePostcard(u8),
    /// With the player's name.
    SendResult(String),
    /// Takes a win to the site's owner: the one on screen, or one on the menu by its id.
    Claim(Option<u32>),
    /// Agrees to what [`Panel::Dismiss`] asks.
    Dismiss,

    Open(Panel),
    /// Escape, and a sheet's close button: leaves the innermost thing that can be left.
    Back,
    /// The browser went back or forward to this.
    Revisit(NavStack),
    /// Shows the leaderboard that has this id.
    PickLeaderboard(String),
    PickRoad(Road),
    /// From January 1970.
    PickMonth(i32),
    EditCustom(Field),
    EditVersus(VersusField),
    Set(Setting),
    Toggle(Switch),
    Export(Medium),
    Import(String),
    /// Which of the two games that an import found for a slot stays.
    SettleClash {
        slot: Slot,
        takes_backup: bool,
    },

    /// The page turned out to be inside an app.
    HostedBy(Host),
    FromParent(ParentRequest),
    Resized(Window),
    /// An atlas of pictures, by its name.
    AtlasArrived(String),
    /// Another tab wrote to storage.
    StorageChanged,
}

/// What the page that has this one in a frame may ask for.
#[derive(Clone, Copy, Debug)]
pub enum ParentRequest {
    Pause,
    Resume,
    Mute(bool),
    /// In place of the link's.
    Lang(Option<Lang>),
}

#[derive(Clone, Debug)]
pub enum RoomAction {
    Host,
    /// With a code, as it was typed.
    Join(String),
    Invite,
    /// Toggles whether the player is ready.
    Ready,
    /// The host starts a race with those who are ready.
    Start,
    /// From a race's places back to the lobby.
    Lobby,
    AddComputer(Strength),
    /// By avatar.
    Unseat(u8),
    Leave,
    Socket(Socket),
}

impl Action {
    /// Whether it comes with every tap and, unless it gives an event, changes nothing that shows.
    pub fn is_quiet(&self) -> bool {
        match self {
            Self::Pressed { action, .. } => action.is_quiet(),
            Self::Press { .. } | Self::Native => true,
            other => matches!(other, Self::Game(Command::FingerDown | Command::FingerUp)),
        }
    }
}
