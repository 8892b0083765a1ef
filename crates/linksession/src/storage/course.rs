//! How the way through a config's own boards is stored.

use super::format::{Stored, Unreadable};
use super::key::{Key, Single};
use linkgame::course::Course;

impl Stored for Course {
    const VERSION: u32 = 1;
    type Previous = Self;

    fn check(&self) -> Result<(), Unreadable> {
        Unreadable::unless(self.mistakes.iter().all(|mistake| mistake.len() == 3))
    }

    /// Two rounds cannot be mixed, so the one that has got further stays.
    fn join(ours: Self, theirs: Self) -> Self {
        let progress = |it: &Self| (it.boards.len(), it.mistakes.len());
        let (mut further, other) =
            if progress(&ours) >= progress(&theirs) { (ours, theirs) } else { (theirs, ours) };
        for token in other.levels {
            if let Ok((setup, _)) = linkrules::token::read(&token) {
                further.win_level(&setup, token);
            }
        }
        further
    }
}

impl Single for Course {
    const KEY: Key = Key::Course;
}
