//! All progress as one text, to export and import.

use crate::game::Game;
use crate::modes::slot::Slot;
use crate::platform::Platform;
use crate::storage::format::{Stored, Unreadable, decode, encode, unwrap};
use crate::storage::key::{Key, Single};
use crate::storage::progress::Progress;
use crate::storage::records::Records;
use crate::storage::saved_game::SavedGame;
use crate::storage::settings::Settings;
use crate::storage::stock::Stock;
use crate::storage::vault::Vault;

pub const MAX_IMPORT_BYTES: usize = 1_000_000;
const FORMAT: &str = r#""lianliankan-progress""#;
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    File,
    Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Empty,
    TooLarge,
    NotJson,
    NotAnExport,
    Newer,
    /// The part with this name is missing or damaged.
    Damaged(String),
}

pub(crate) fn export<P: Platform>(vault: &mut Vault<P>) -> String {
    let mut parts = vec![
        (Key::Settings, encode::<P, Settings>(&vault.load())),
        (Key::Tools, encode::<P, Stock>(&vault.load())),
        (Key::Records, encode::<P, Records>(&vault.load())),
        (Key::Progress, encode::<P, Progress>(&vault.load())),
    ];
    for key in Slot::all().map(Key::Game) {
        parts.extend(vault.read(key).map(|game| (key, encode::<P, SavedGame>(&game))));
    }
    let mut text = format!(r#"{{"format":{FORMAT},"version":{VERSION},"data":{{"#);
    for (index, (key, json)) in parts.iter().enumerate() {
        text += &format!("{}\n\"{}\":{json}", if index > 0 { "," } else { "" }, key.name());
    }
    // Plain ASCII survives whichever encoding an editor saves it in.
    text.replace('×', r"\u00d7") + "\n}}\n"
}

/// Takes the export's settings and tools, merges its results with those here, and adds its games
/// to modes that have none. Nothing is written until all of it has been read.
pub(crate) fn import<P: Platform>(vault: &mut Vault<P>, text: &str) -> Result<(), ImportError> {
    let data = open::<P>(text)?;
    let settings: Settings = required::<P, _>(&data)?;
    let stock: Stock = required::<P, _>(&data)?;
    let records: Records = required::<P, _>(&data)?;
    let progress: Progress = required::<P, _>(&data)?;
    let mut games = Vec::new();
    for slot in Slot::all() {
        let Some(saved) = part::<P, SavedGame>(&data, Key::Game(slot))? else { continue };
        Game::restore(&saved, slot).map_err(|fault| refusal(fault, Key::Game(slot).name()))?;
        games.push((Key::Game(slot), saved));
    }

    vault.write(Key::Settings, Some(&settings));
    vault.write(Key::Tools, Some(&stock));
    let records = vault.update(|ours: &mut Records| ours.merge(records));
    vault.update(|ours: &mut Progress| ours.merge(&progress));
    for (key, mut saved) in games {
        if !records.has_ended(saved.id) && vault.read::<SavedGame>(key).is_none() {
            saved.open = false;
            vault.write(key, Some(&saved));
        }
    }
    Ok(())
}

fn open<P: Platform>(text: &str) -> Result<String, ImportError> {
    if text.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    // Editors and chat apps add marks, odd spaces and line breaks. An export has none of its own that matter.
    let json: String = text
        .chars()
        .filter(|&c| !c.is_whitespace() && c != '\u{feff}' && c != '\u{200b}')
        .collect();
    if json.is_empty() {
        Err(ImportError::Empty)
    } else if !P::is_json(&json) {
        Err(ImportError::NotJson)
    } else if P::json_member(&json, "format").as_deref() != Some(FORMAT) {
        Err(ImportError::NotAnExport)
    } else {
        let (_, data) =
            unwrap::<P>(&json, VERSION).map_err(|fault| refusal(fault, "data".into()))?;
        Ok(data)
    }
}

fn required<P: Platform, T: Single>(data: &str) -> Result<T, ImportError> {
    part::<P, T>(data, T::KEY)?.ok_or_else(|| ImportError::Damaged(T::KEY.name()))
}

fn part<P: Platform, T: Stored>(data: &str, key: Key) -> Result<Option<T>, ImportError> {
    let json = P::json_member(data, &key.name());
    json.map(|json| decode::<P, T>(&json).map_err(|fault| refusal(fault, key.name()))).transpose()
}

fn refusal(fault: Unreadable, part: String) -> ImportError {
    match fault {
        Unreadable::Newer => ImportError::Newer,
        Unreadable::Damaged => ImportError::Damaged(part),
    }
}
