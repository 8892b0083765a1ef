//! Versioned values over storage that may be denied, full, damaged or shared with a newer release.

use super::format::{Stored, Unreadable, decode, encode};
use super::key::{Key, Single};
use crate::platform::Platform;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave,
    DamagedSetAside,
    NewerLeftAlone,
}

#[derive(Default)]
struct KeyState {
    /// What storage held when this tab last looked or wrote.
    seen: Option<String>,
    /// Storage holds something that must not be overwritten.
    protected: bool,
    /// This tab's value, or its removal, while storage cannot take it.
    unsaved: Option<Option<String>>,
}

pub(crate) struct Vault<P> {
    pub(crate) platform: P,
    keys: BTreeMap<String, KeyState>,
    /// Each trouble is told once.
    troubles: Vec<Trouble>,
    told: usize,
}

impl<P: Platform> Vault<P> {
    pub(crate) fn new(platform: P) -> Self {
        Self { platform, keys: BTreeMap::new(), troubles: Vec::new(), told: 0 }
    }

    /// Always reads storage afresh, since another tab may have written.
    pub(crate) fn read<T: Stored>(&mut self, key: Key) -> Option<T> {
        let text = self.platform.get(&key.in_storage());
        let decoded = text.as_deref().map(decode::<P, T>);
        self.note(key, text, decoded.as_ref().and_then(|decoded| decoded.as_ref().err().copied()));
        match &self.state(key).unsaved {
            Some(unsaved) => decode::<P, T>(unsaved.as_deref()?).ok(),
            None => decoded?.ok(),
        }
    }

    pub(crate) fn write<T: Stored>(&mut self, key: Key, value: Option<&T>) {
        if self.changed_elsewhere(key) {
            self.read::<T>(key);
        }
        self.store(key, value.map(encode::<P, T>));
    }

    /// Treats the value just read as unreadable, for a fault that showed only on a closer look.
    pub(crate) fn reject(&mut self, key: Key, fault: Unreadable) {
        let seen = self.state(key).seen.clone();
        self.note(key, seen, Some(fault));
    }

    /// Tries again to store what storage refused before: there may be room now.
    pub(crate) fn retry_unsaved(&mut self) {
        for key in Key::all() {
            if let Some(text) = self.state(key).unsaved.clone()
                && !self.changed_elsewhere(key)
            {
                self.store(key, text);
            }
        }
    }

    pub(crate) fn load<T: Single>(&mut self) -> T {
        self.read(T::KEY).unwrap_or_default()
    }

    /// Reads, changes and writes in one go, so that no other tab's change is lost.
    pub(crate) fn update<T: Single>(&mut self, change: impl FnOnce(&mut T)) -> T {
        let before: T = self.load();
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            self.write(T::KEY, Some(&after));
        }
        after
    }

    pub(crate) fn changed_elsewhere(&mut self, key: Key) -> bool {
        self.platform.get(&key.in_storage()) != self.state(key).seen
    }

    pub(crate) fn take_troubles(&mut self) -> &[Trouble] {
        &self.troubles[std::mem::replace(&mut self.told, self.troubles.len())..]
    }

    fn note(&mut self, key: Key, mut text: Option<String>, fault: Option<Unreadable>) {
        let state = self.state(key);
        let protected = match fault {
            None if text == state.seen => state.protected,
            None => {
                // Another tab managed to write. Building on this tab's copy would overwrite that.
                state.unsaved.take_if(|_| text.is_some());
                false
            }
            Some(Unreadable::Newer) => {
                self.report(Trouble::NewerLeftAlone);
                true
            }
            Some(Unreadable::Damaged) => {
                self.report(Trouble::DamagedSetAside);
                text.take_if(|damaged| self.set_aside(key, damaged));
                if text.is_some() {
                    self.report(Trouble::CannotSave);
                }
                text.is_some()
            }
        };
        let state = self.state(key);
        (state.seen, state.protected) = (text, protected);
    }

    /// Moves a damaged value to the first spare key.
    fn set_aside(&mut self, key: Key, damaged: &str) -> bool {
        let spare = (1..100_u32)
            .map(|copy| format!("{}.damaged.{copy}", key.in_storage()))
            .find(|name| self.platform.get(name).is_none_or(|earlier| earlier == damaged));
        spare.is_some_and(|name| {
            self.platform.set(&name, Some(damaged)) && self.platform.set(&key.in_storage(), None)
        })
    }

    fn state(&mut self, key: Key) -> &mut KeyState {
        self.keys.entry(key.name()).or_default()
    }

    fn store(&mut self, key: Key, text: Option<String>) {
        let state = self.keys.entry(key.name()).or_default();
        if state.protected {
            state.unsaved = Some(text);
        } else if self.platform.set(&key.in_storage(), text.as_deref()) {
            (state.seen, state.unsaved) = (text, None);
        } else {
            state.unsaved = Some(text);
            self.report(Trouble::CannotSave);
        }
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
