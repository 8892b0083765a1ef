//! Tells a double tap from two presses that were both meant.
//!
//! A press that repeats the one before, quickly and in the same place, was aimed at what that one
//! was aimed at. If the screen has changed in between, it does nothing.

use linkconfig::Lang;
use linkrules::tools::ToolCounts;

const QUICKLY_MS: i64 = 500;
/// In CSS pixels: about a fingertip, and less than a tile.
const SAME_PLACE: i32 = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spot {
    Point { x: i32, y: i32 },
    Key(String),
}

/// What a press is aimed at. When any of it differs, the screen has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(crate) sheet: Option<&'static str>,
    pub(crate) lang: Lang,
    /// The game's id and the tools spent in it.
    pub(crate) game: Option<(u32, ToolCounts)>,
    pub(crate) is_between_boards: bool,
    /// How many claims this page has opened. One opens elsewhere, and leaves the screen as it was.
    pub(crate) claims: u32,
    /// In a live room: whether the player is ready, and how many seats are taken.
    pub(crate) room: Option<(bool, usize)>,
}

#[derive(Default)]
pub(crate) struct Presses {
    last: Option<Press>,
}

struct Press {
    spot: Spot,
    at: i64,
    scene: Scene,
    is_echo: bool,
}

impl Presses {
    pub(crate) fn note(&mut self, spot: Spot, at: i64, scene: Scene) {
        let is_echo = self.last.as_ref().is_some_and(|last| {
            let repeats = at - last.at <= QUICKLY_MS && last.spot.is_near(&spot);
            repeats && (last.is_echo || last.scene != scene)
        });
        self.last = Some(Press { spot, at, scene, is_echo });
    }

    /// Whether what the latest press does should happen.
    pub(crate) fn is_meant(&self, at: i64) -> bool {
        // A button that was held down that long was meant, and so is a screen reader's later click.
        !self.last.as_ref().is_some_and(|last| last.is_echo && at - last.at <= QUICKLY_MS)
    }
}

impl Spot {
    fn is_near(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Point { x, y }, Self::Point { x: other_x, y: other_y }) => {
                (x - other_x).abs().max((y - other_y).abs()) <= SAME_PLACE
            }
            _ => self == other,
        }
    }
}
