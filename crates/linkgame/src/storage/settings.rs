//! The player's choices.

use super::format::{Stored, Unreadable};
use super::key::{Key, Single};
use super::v1::Subset;
use crate::look::TileSet;
use crate::modes::custom::Custom;
use crate::modes::versus::VersusForm;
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
    Music,
    Vibration,
    PauseWhenAway,
    /// A wrong second tap becomes the new selection.
    Reselect,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Switch(Switch, bool),
    Lang(Lang),
    Theme(Theme),
    Tiles(TileSet),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    sound: bool,
    vibration: bool,
    reselect: bool,
    /// Absent until the player chooses.
    pause_when_away: Option<bool>,
    music: Option<bool>,
    lang: Option<String>,
    tiles: Option<String>,
    theme: String,
    #[serde(default)]
    contrast: bool,
    /// The form as it was left.
    #[serde(default)]
    pub custom: Custom,
    #[serde(default)]
    pub versus: VersusForm,
    /// The id of the size of Puzzle that was started last.
    pub(crate) puzzle: Option<String>,
    /// Whether the player has seen where to make a backup.
    #[serde(default)]
    pub(crate) knows_of_backups: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            vibration: true,
            reselect: false,
            pause_when_away: None,
            music: None,
            lang: None,
            tiles: None,
            contrast: false,
            theme: Theme::Auto.to_string(),
            custom: Custom::default(),
            versus: VersusForm::default(),
            puzzle: None,
            knows_of_backups: false,
        }
    }
}

impl Settings {
    /// `None` for a switch whose start depends on where the page is, until the player chooses.
    pub fn switch(&self, switch: Switch) -> Option<bool> {
        match switch {
            Switch::Sound => Some(self.sound),
            // Whoever has muted the game expects silence.
            Switch::Music => self.music.or(Some(self.sound)),
            Switch::Contrast => Some(self.contrast),
            Switch::Vibration => Some(self.vibration),
            Switch::PauseWhenAway => self.pause_when_away,
            Switch::Reselect => Some(self.reselect),
        }
    }

    pub fn lang(&self) -> Option<Lang> {
        Lang::of_tag(self.lang.as_deref()?)
    }

    /// A set that this release lacks is no damage: a later one may have added it.
    pub fn tiles(&self) -> TileSet {
        self.tiles.as_ref().and_then(|id| id.parse().ok()).unwrap_or_default()
    }

    pub fn theme(&self) -> Theme {
        self.theme.parse().unwrap_or(Theme::Auto)
    }

    /// A backup's settings, except where its player never chose.
    pub(crate) fn take_choices(&mut self, theirs: Self) {
        (self.sound, self.vibration, self.reselect) =
            (theirs.sound, theirs.vibration, theirs.reselect);
        self.pause_when_away = theirs.pause_when_away.or(self.pause_when_away);
        if theirs.theme() != Theme::Auto {
            self.theme = theirs.theme;
        }
        if theirs.custom != Custom::default() {
            self.custom = theirs.custom;
        }
        if theirs.versus != VersusForm::default() {
            self.versus = theirs.versus;
        }
        self.music = theirs.music.or(self.music);
        self.contrast |= theirs.contrast;
        self.lang = theirs.lang.or(self.lang.take());
        self.tiles = theirs.tiles.or(self.tiles.take());
        self.puzzle = theirs.puzzle.or(self.puzzle.take());
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Switch(Switch::Sound, on) => self.sound = on,
            Setting::Switch(Switch::Vibration, on) => self.vibration = on,
            Setting::Switch(Switch::PauseWhenAway, on) => self.pause_when_away = Some(on),
            Setting::Switch(Switch::Reselect, on) => self.reselect = on,
            Setting::Switch(Switch::Music, on) => self.music = Some(on),
            Setting::Switch(Switch::Contrast, on) => self.contrast = on,
            Setting::Tiles(set) => self.tiles = Some(set.to_string()),
            Setting::Lang(lang) => self.lang = Some(lang.to_string()),
            Setting::Theme(theme) => self.theme = theme.to_string(),
        }
    }
}

impl From<Subset<Self>> for Settings {
    fn from(Subset(settings): Subset<Self>) -> Self {
        settings
    }
}

impl Stored for Settings {
    const VERSION: u32 = 2;
    type Previous = Subset<Self>;

    // A language that this release lacks is no damage: a later one may have added it.
    fn check(&self) -> Result<(), Unreadable> {
        self.theme.parse::<Theme>().map(drop).map_err(|_| Unreadable::Damaged)
    }
}

impl Single for Settings {
    const KEY: Key = Key::Settings;
}
