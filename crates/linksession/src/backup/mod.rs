//! All progress as one text, to export and import.

mod checker;
mod error;
mod import;
mod text;

pub use error::ImportError;
pub(crate) use import::import;
pub use import::{Clash, Imported};
pub use text::MAX_IMPORT_BYTES;

use crate::slot::Slot;
use crate::storage::format::encode;
use crate::storage::inventory::Inventory;
use crate::storage::invitations::Invitations;
use crate::storage::key::{Key, Single};
use crate::storage::progress::Progress;
use crate::storage::records::Records;
use crate::storage::saved_game::SavedGame;
use crate::storage::settings::Settings;
use crate::storage::store::Store;
use checker::Checker;
use linkgame::course::Course;
use text::{FORMAT, VERSION};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    File,
    Text,
}

pub(crate) fn export(store: &mut Store) -> String {
    let mut parts = vec![
        part::<Settings>(store),
        part::<Inventory>(store),
        part::<Records>(store),
        part::<Progress>(store),
        part::<Invitations>(store),
    ];
    if store.load::<Course>() != Course::default() {
        parts.push(part::<Course>(store));
    }
    let mut checker = Checker::default();
    for slot in Slot::all() {
        let key = Key::Game(slot);
        let Some(game) = store.read::<SavedGame>(key).filter(|game| game.outcome.is_none()) else {
            continue;
        };
        let game = game.for_backup();
        match checker.check(&game, slot) {
            Ok(()) => parts.push(format!("\"{}\":{}", key.name(), encode(&game))),
            Err(fault) => store.reject(key, fault),
        }
    }
    let data = parts.join(",\n");
    let text =
        format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"data\":{{\n{data}\n}}}}\n");
    // Plain ASCII survives whichever encoding an editor saves it in.
    text.replace('×', r"\u00d7")
}

fn part<T: Single>(store: &mut Store) -> String {
    format!("\"{}\":{}", T::KEY.name(), encode::<T>(&store.load()))
}
