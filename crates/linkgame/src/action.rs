//! What goes into a session.

use crate::backup::Medium;
use crate::game::Command;
use crate::modes::Choice;
use crate::modes::custom::Field;
use crate::modes::slot::Slot;
use crate::request::Arrival;
use crate::screen::Panel;
use crate::storage::settings::{Setting, Switch};

#[derive(Clone, Debug)]
pub enum Action {
    /// The page has loaded.
    Arrive(Box<Arrival>),
    Start(Choice),
    /// Starts what the custom form shows.
    StartCustom,
    Continue(Slot),
    /// Gives up the game in progress for the one that waits.
    Discard,
    Restart,
    Menu,
    Game(Command),
    TogglePause,
    Replay,
    ShowSolution,
    StopPlayback,
    Share,

    Open(Panel),
    /// Escape, and a sheet's close button: leaves the innermost thing that can be left.
    Back,
    /// Shows the table of records that has this id.
    PickTable(String),
    EditCustom(Field),
    Set(Setting),
    Toggle(Switch),
    Export(Medium),
    Import(String),

    /// The page turned out to be inside a mini-program.
    Embedded,
    /// Another tab wrote to storage.
    StorageChanged,
}
