use super::format::Stored;
use crate::slot::Slot;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Key {
    Settings,
    Tools,
    Records,
    Progress,
    Invitations,
    Seats,
    Wins,
    Course,
    #[strum(disabled)]
    Game(Slot),
}

/// A stored value of which there is just one.
pub(crate) trait Single: Stored + Default + Clone + PartialEq {
    const KEY: Key;
}

impl Key {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::iter().chain(Slot::all().map(Self::Game))
    }

    pub fn name(self) -> String {
        match self {
            Self::Game(slot) => format!("game.{}", slot.name()),
            single => <&str>::from(single).into(),
        }
    }

    pub(super) fn in_storage(self) -> String {
        format!("lianliankan.{}", self.name())
    }
}
