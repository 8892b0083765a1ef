//! The player's choices.

use super::format::{Stored, Unreadable};
use super::key::{Key, Single};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Lang {
    Zh,
    En,
}

impl Lang {
    /// From `zh`, `zh-CN`, `en_US` and the like.
    pub fn of_tag(tag: &str) -> Option<Self> {
        tag.trim().split(['-', '_']).next()?.parse().ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Sound,
    Vibration,
    PauseWhenAway,
    /// A wrong second tap becomes the new selection.
    Reselect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Switch(Switch, bool),
    Lang(Lang),
    Theme(Theme),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    sound: bool,
    vibration: bool,
    reselect: bool,
    /// Absent until the player chooses.
    pause_when_away: Option<bool>,
    pub(crate) pause_offered: bool,
    lang: Option<String>,
    theme: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            vibration: true,
            reselect: false,
            pause_when_away: None,
            pause_offered: false,
            lang: None,
            theme: Theme::Auto.to_string(),
        }
    }
}

impl Settings {
    /// `None` for a switch whose start depends on where the page is, until the player chooses.
    pub fn switch(&self, switch: Switch) -> Option<bool> {
        match switch {
            Switch::Sound => Some(self.sound),
            Switch::Vibration => Some(self.vibration),
            Switch::PauseWhenAway => self.pause_when_away,
            Switch::Reselect => Some(self.reselect),
        }
    }

    pub fn lang(&self) -> Option<Lang> {
        Lang::of_tag(self.lang.as_deref()?)
    }

    pub fn theme(&self) -> Theme {
        self.theme.parse().unwrap_or(Theme::Auto)
    }

    pub(crate) fn should_offer_pause(&self) -> bool {
        !self.pause_offered && self.pause_when_away.is_none()
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Switch(Switch::Sound, on) => self.sound = on,
            Setting::Switch(Switch::Vibration, on) => self.vibration = on,
            Setting::Switch(Switch::PauseWhenAway, on) => self.pause_when_away = Some(on),
            Setting::Switch(Switch::Reselect, on) => self.reselect = on,
            Setting::Lang(lang) => self.lang = Some(lang.to_string()),
            Setting::Theme(theme) => self.theme = theme.to_string(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
    type Previous = Self;

    // A language that this release lacks is no damage: a later one may have added it.
    fn check(&self) -> Result<(), Unreadable> {
        self.theme.parse::<Theme>().map(drop).map_err(|_| Unreadable::Damaged)
    }
}

impl Single for Settings {
    const KEY: Key = Key::Settings;
}
