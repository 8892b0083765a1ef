use crate::component::Component;
use crate::cue::Cue;
use linkcore::{Move, Pos};
use linkgame::look::Picture;
use linkgame::near_miss::NearMiss;
use serde::Serialize;

/// Something for a front end to do once.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Sound(Cue),
    /// A word, where the device has a voice for it.
    Speak(String),
    Vibrate(&'static [u32]),
    Animate(Animation),
    /// Words that take the place of the last, and soon go.
    Toast(String),
    DropToast,
    /// A toast that outlasts the taps that follow it.
    Warning(String),
    /// For screen readers alone.
    Announce(String),

    /// The browser must not answer the press that is being handled.
    CancelPress,
    AskToKeepStorage,
    /// To the room.
    Send(String),
    /// To the page that has this one in a frame. A result goes to a mini-program too.
    TellHost(HostMessage),
    /// A mini-program should no longer take the page to show the game of its link.
    LinkLeft,
    OpenUrl {
        url: String,
        parameters: Vec<(&'static str, String)>,
    },
    /// One of a mini-program's own pages, with the toast for a failure.
    OpenPage {
        path: String,
        failure: String,
    },
    Share(Share),
    /// Lines with a link in them, and the toasts for when they were copied or could not be.
    ShareText {
        text: String,
        copied: String,
        refused: String,
    },
    SharePicture(Card),
    PointAtWeChatMenu(Component),
    /// A name, and a course as JSON.
    SendResult(String, String),
    SaveFile(String),
    /// With the toasts for success and for failure.
    CopyBackup {
        text: String,
        copied: String,
        refused: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Animation {
    Deal,
    Track {
        path: Vec<Pos>,
        picture: Picture,
        heat: String,
        points: u32,
    },
    /// A mark ends, and may say what it gave or cost.
    Break {
        pos: Pos,
        name: &'static str,
        remains: Picture,
        words: Option<String>,
    },
    Peek(Pos, Picture),
    Shake(Pos),
    Spotlight(Move),
    NearMiss(NearMiss),
    Celebration(Component),
    Clear,
}

/// A link for the system's share sheet, or else the clipboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub title: String,
    pub text: String,
    pub url: String,
    pub copied: String,
    /// The toast for a link that is on screen, to be copied by hand. Without one, the link's panel opens.
    pub refused: Option<String>,
}

/// A picture of a place with words on it, to share or save.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Card {
    pub place: &'static str,
    pub heading: String,
    pub lines: Vec<String>,
    /// As a daily's share has them.
    pub paces: Vec<usize>,
    /// The toast for when it cannot be made.
    pub failure: String,
}

/// docs/branding.md and docs/embedding.md describe these.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum HostMessage {
    Ready,
    Error {
        message: String,
    },
    Start {
        level: String,
        seed: u32,
    },
    #[serde(rename_all = "camelCase")]
    Progress {
        score: u32,
        pairs_left: usize,
        seconds_left: Option<u32>,
    },
    /// Always a whole snapshot: a mini-program gets messages late, all together and more than once.
    Result {
        level: String,
        seed: u32,
        won: bool,
        score: u32,
        seconds: u32,
        title: String,
        challenge: Option<String>,
        lang: &'static str,
    },
}
