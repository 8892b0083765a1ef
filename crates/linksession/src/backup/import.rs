//! Joining an export to what is here. Nothing earned on either side is lost.

use super::checker::Checker;
use super::error::ImportError;
use super::text;
use crate::slot::Slot;
use crate::storage::format::{Stored, decode, member};
use crate::storage::inventory::Inventory;
use crate::storage::invitations::Invitations;
use crate::storage::key::{Key, Single};
use crate::storage::progress::Progress;
use crate::storage::records::Records;
use crate::storage::saved_game::{SavedGame, Unfinished};
use crate::storage::settings::Settings;
use crate::storage::store::Store;
use linkgame::course::Course;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The parts that storage would not take.
    pub unsaved: Vec<Key>,
    /// Until the player chooses, the game that is here stays.
    pub clashes: Vec<Clash>,
}

/// Two games for one slot, each with moves that the other lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub ours: Unfinished,
    pub theirs: Unfinished,
    pub(crate) saved: SavedGame,
}

/// Nothing is written until all of the text has been read.
pub(crate) fn import(store: &mut Store, text: &str) -> Result<Imported, ImportError> {
    let data = text::data_in(text)?;
    let settings: Settings = required(&data)?;
    let inventory: Inventory = required(&data)?;
    let records: Records = required(&data)?;
    let progress: Progress = required(&data)?;
    let invitations: Invitations = part(&data, Key::Invitations)?.unwrap_or_default();
    let course: Course = part(&data, Key::Course)?.unwrap_or_default();
    let mut games = games(&data)?;

    store.update(|ours: &mut Settings| ours.take_choices(settings));
    store.update(|ours: &mut Inventory| ours.counts.raise_to(inventory.counts));
    join(store, progress);
    join(store, invitations);
    join(store, course);
    let records = join(store, records);
    let mut clashes = Vec::new();
    for slot in Slot::all() {
        let theirs = games.extract_if(.., |game| game.0 == slot).next().map(|game| game.1);
        clashes.extend(join_games(store, slot, theirs, &records));
    }
    store.commit();
    Ok(Imported { unsaved: store.unsaved(), clashes })
}

fn join<T: Single>(store: &mut Store, theirs: T) -> T {
    store.update(|ours: &mut T| *ours = T::join(std::mem::take(ours), theirs))
}

fn join_games(
    store: &mut Store,
    slot: Slot,
    theirs: Option<SavedGame>,
    records: &Records,
) -> Option<Clash> {
    let key = Key::Game(slot);
    let mut ours = store.read::<SavedGame>(key).filter(|ours| ours.outcome.is_none());
    if ours.take_if(|ours| records.has_ended(ours.id)).is_some() {
        store.write::<SavedGame>(key, None);
    }
    let theirs = SavedGame { open: false, ..theirs.filter(|game| !records.has_ended(game.id))? };
    match ours {
        Some(ours) if ours.covers(&theirs) => {}
        Some(ours) if !theirs.covers(&ours) => {
            let summaries = ours.summary(slot).ok().zip(theirs.summary(slot).ok());
            return summaries.map(|(ours, summary)| Clash { ours, theirs: summary, saved: theirs });
        }
        _ => store.write(key, Some(&theirs)),
    }
    None
}

fn games(data: &str) -> Result<Vec<(Slot, SavedGame)>, ImportError> {
    let mut games = Vec::new();
    let mut checker = Checker::default();
    for slot in Slot::all() {
        let key = Key::Game(slot);
        let Some(saved) = part(data, key)?.map(SavedGame::for_backup) else { continue };
        checker.check(&saved, slot).map_err(|fault| ImportError::in_part(key, fault))?;
        if saved.outcome.is_none() {
            games.push((slot, saved));
        }
    }
    Ok(games)
}

fn required<T: Single>(data: &str) -> Result<T, ImportError> {
    part::<T>(data, T::KEY)?.ok_or(ImportError::Damaged(T::KEY))
}

fn part<T: Stored>(data: &str, key: Key) -> Result<Option<T>, ImportError> {
    let Some(json) = member(data, &key.name()) else { return Ok(None) };
    match decode::<T>(&json) {
        Ok(value) if value.can_be_earned() => Ok(Some(value)),
        Ok(_) => Err(ImportError::OverLimit(key)),
        Err(fault) => Err(ImportError::in_part(key, fault)),
    }
}
