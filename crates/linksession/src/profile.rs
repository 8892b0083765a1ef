//! Everything that a player has stored. The profile owns the store, so no change can bypass it.

use crate::backup::{self, ImportError, Imported};
use crate::platform::Platform;
use crate::save_slots::SaveSlots;
use crate::settlement::Ledger;
use crate::storage::inventory::Inventory;
use crate::storage::invitations::Invitations;
use crate::storage::key::{Key, Single};
use crate::storage::progress::Progress;
use crate::storage::records::Records;
use crate::storage::saved_game::SavedGame;
use crate::storage::seats::Seats;
use crate::storage::settings::Settings;
use crate::storage::store::{Store, Trouble};
use crate::storage::wins::Wins;
use linkgame::course::Course;

/// Its five values are read for every draw, and so are kept at hand. Change them only through its methods.
pub struct Profile {
    store: Store,
    pub settings: Settings,
    pub inventory: Inventory,
    pub records: Records,
    pub progress: Progress,
    pub course: Course,
    /// Whether storage has taken all that was played and earned.
    pub is_saved: bool,
}

/// A stored value that is read when it is needed.
pub(crate) trait List: Single {}
impl List for Invitations {}
impl List for Seats {}
impl List for Wins {}

impl Profile {
    pub(crate) fn new(platform: Box<dyn Platform>) -> Self {
        Self {
            store: Store::new(platform),
            settings: Settings::default(),
            inventory: Inventory::default(),
            records: Records::default(),
            progress: Progress::default(),
            course: Course::default(),
            is_saved: true,
        }
    }

    /// Comes before each action, and reads what other tabs have written. Returns whether the records changed.
    pub(crate) fn sync(&mut self) -> bool {
        fn sync<T: Single>(store: &mut Store, value: &mut T) -> bool {
            store.changed_elsewhere(T::KEY).then(|| *value = store.load()).is_some()
        }
        sync(&mut self.store, &mut self.settings);
        sync(&mut self.store, &mut self.inventory);
        sync(&mut self.store, &mut self.progress);
        sync(&mut self.store, &mut self.course);
        sync(&mut self.store, &mut self.records)
    }

    pub(crate) fn entropy(&mut self) -> u32 {
        self.store.platform.entropy()
    }

    pub(crate) fn slots(&mut self) -> SaveSlots<'_> {
        SaveSlots { store: &mut self.store, records: &self.records }
    }

    pub(crate) fn list<T: List>(&mut self) -> T {
        self.store.load()
    }

    pub(crate) fn change_list<T: List>(&mut self, change: impl FnOnce(&mut T)) {
        self.store.update(change);
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.store.update(change);
    }

    pub(crate) fn change_inventory(&mut self, change: impl FnOnce(&mut Inventory)) {
        self.inventory = self.store.update(change);
    }

    pub(crate) fn change_records(&mut self, change: impl FnOnce(&mut Records)) {
        self.records = self.store.update(change);
    }

    pub(crate) fn change_course(&mut self, change: impl FnOnce(&mut Course)) {
        self.course = self.store.update(change);
    }

    pub(crate) fn change_ledger<T>(&mut self, change: impl FnOnce(&mut Ledger) -> T) -> T {
        let mut ledger = Ledger {
            records: self.records.clone(),
            progress: self.progress.clone(),
            inventory: self.inventory.clone(),
        };
        let outcome = change(&mut ledger);
        self.change_records(|records| *records = ledger.records);
        self.change_inventory(|inventory| *inventory = ledger.inventory);
        self.progress = self.store.update(|progress| *progress = ledger.progress);
        outcome
    }

    pub(crate) fn export(&mut self) -> String {
        backup::export(&mut self.store)
    }

    pub(crate) fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let imported = backup::import(&mut self.store, text)?;
        (self.settings, self.inventory) = (self.store.load(), self.store.load());
        (self.records, self.progress) = (self.store.load(), self.store.load());
        self.course = self.store.load();
        Ok(imported)
    }

    /// Stores all that has changed, or none of it.
    pub(crate) fn commit(&mut self) {
        // Reading joins what another tab has written to what this one has not been able to.
        for key in self.store.unsaved() {
            match key {
                _ if !self.store.changed_elsewhere(key) => {}
                Key::Game(_) => drop(self.store.read::<SavedGame>(key)),
                Key::Seats => drop(self.list::<Seats>()),
                Key::Invitations => drop(self.list::<Invitations>()),
                Key::Wins => drop(self.list::<Wins>()),
                Key::Settings | Key::Tools | Key::Records | Key::Progress | Key::Course => {
                    _ = self.sync()
                }
            }
        }
        self.store.commit();
        self.is_saved = self.store.unsaved().iter().all(|&key| key == Key::Settings);
    }

    /// Each is returned once.
    pub(crate) fn take_troubles(&mut self) -> Vec<Trouble> {
        self.store.take_troubles().to_vec()
    }
}
