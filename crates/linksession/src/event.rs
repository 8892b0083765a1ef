//! What comes out of a session: things to show, sound or do once. What stays is in the view.

use crate::claim::Claim;
use crate::notice::Notice;
use linkgame::look::Place;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Game(linkgame::event::Event),
    /// Another game, or a playback, took the screen.
    NewBoard,
    /// A game runs for the first time in this page.
    Started,
    /// Someone took a seat in the room, or gave one up.
    SeatsChanged,
    /// A room's race starts in so many seconds, or at 0 has started. It is heard in a hidden tab too.
    StartsIn(u32),
    /// A board of a run, which goes on.
    BoardCleared,
    Notice(Notice),

    /// It was the second of a double tap, so the browser must not answer it either.
    PressIgnored,
    /// The URL no longer describes the game on screen.
    LinkLeft,
    /// The URL no longer describes the language.
    LangChosen,
    /// The URL no longer describes the tile set.
    TilesChosen,
    /// Hand the result's challenge to the system's share sheet.
    Share,
    ShareDaily(Shared),
    SavePostcard(Place),
    /// The effects have another volume, which should be heard.
    VolumeTried,
    /// Make a link of this name and this course, which is JSON, and share it.
    SendResult(String, String),
    /// Open this.
    Claim(Claim),
    /// Only WeChat's own menu can share a mini-program's page.
    PointAtWeChatMenu,
    /// There is progress that the browser should be asked not to clear.
    WorthKeeping,
    /// Send the room this text.
    Send(String),
    /// Hand the room's link to the system's share sheet.
    Invite,
    SaveFile(String),
    CopyText(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    AsText,
    AsPicture,
}

impl From<linkgame::event::Event> for Event {
    fn from(event: linkgame::event::Event) -> Self {
        Self::Game(event)
    }
}
