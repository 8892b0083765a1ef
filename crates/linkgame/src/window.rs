//! The size of the page, and the sizes of game that suit it.

use linkrules::mode::Family;

/// In CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub width: u32,
    pub height: u32,
}

impl Window {
    pub(crate) fn arcade(self) -> Family {
        if self.width > self.height { Family::ArcadeWide } else { Family::Arcade }
    }

    pub(crate) fn puzzle(self) -> Family {
        const PHONE: u32 = 600;
        const TABLET: u32 = 1100;
        if self.width.min(self.height) < PHONE {
            Family::PuzzleSmall
        } else if self.width.max(self.height) < TABLET {
            Family::PuzzleMedium
        } else {
            Family::Puzzle
        }
    }
}
