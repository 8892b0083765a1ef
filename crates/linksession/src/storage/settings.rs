//! The player's choices.

use super::format::{Stored, Unreadable};
use super::key::{Key, Single};
use super::subset::Subset;
use linkconfig::Lang;
use linkgame::look::TileSet;
use linkgame::modes::custom::Custom;
use linkgame::modes::versus::VersusForm;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    /// Off, it silences both of the next two.
    Sound,
    Music,
    Effects,
    Vibration,
    PauseWhenAway,
    /// A wrong second tap becomes the new selection.
    Reselect,
    Contrast,
}

impl Switch {
    pub(crate) fn is_audible(self) -> bool {
        matches!(self, Self::Sound | Self::Music | Self::Effects)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Switch(Switch, bool),
    Lang(Lang),
    Theme(Theme),
    Tiles(TileSet),
    /// Of the music or of the effects, from 1 to [`FULL_VOLUME`].
    Volume(Switch, u8),
}

pub const FULL_VOLUME: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    // Each switch is absent until the player chooses.
    sound: Option<bool>,
    music: Option<bool>,
    effects: Option<bool>,
    vibration: Option<bool>,
    reselect: Option<bool>,
    pause_when_away: Option<bool>,
    contrast: Option<bool>,
    music_volume: Option<u8>,
    effects_volume: Option<u8>,
    lang: Option<String>,
    tiles: Option<String>,
    theme: String,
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
            sound: None,
            music: None,
            effects: None,
            vibration: None,
            reselect: None,
            pause_when_away: None,
            contrast: None,
            music_volume: None,
            effects_volume: None,
            lang: None,
            tiles: None,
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
        let has_sound = self.sound.unwrap_or(true);
        match switch {
            Switch::Sound => Some(has_sound),
            Switch::Music => Some(has_sound && self.music.unwrap_or(true)),
            Switch::Effects => Some(has_sound && self.effects.unwrap_or(true)),
            Switch::Vibration => self.vibration.or(Some(true)),
            Switch::Reselect => self.reselect.or(Some(false)),
            Switch::Contrast => self.contrast.or(Some(false)),
            Switch::PauseWhenAway => self.pause_when_away,
        }
    }

    /// Of the music, or else of the effects. It is kept while they are switched off.
    pub fn volume(&self, of: Switch) -> u8 {
        let chosen = if of == Switch::Music { self.music_volume } else { self.effects_volume };
        chosen.unwrap_or(FULL_VOLUME).clamp(1, FULL_VOLUME)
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
    pub(crate) fn take_choices(&mut self, mut theirs: Self) {
        for switch in Switch::iter() {
            let ours = self.choice_mut(switch);
            *ours = theirs.choice_mut(switch).or(*ours);
        }
        if theirs.theme() != Theme::Auto {
            self.theme = theirs.theme;
        }
        if theirs.custom != Custom::default() {
            self.custom = theirs.custom;
        }
        if theirs.versus != VersusForm::default() {
            self.versus = theirs.versus;
        }
        self.music_volume = theirs.music_volume.or(self.music_volume);
        self.effects_volume = theirs.effects_volume.or(self.effects_volume);
        self.lang = theirs.lang.or(self.lang.take());
        self.tiles = theirs.tiles.or(self.tiles.take());
        self.puzzle = theirs.puzzle.or(self.puzzle.take());
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Switch(switch, on) => {
                *self.choice_mut(switch) = Some(on);
                // Whoever switches one of these on wants to hear it.
                if on && matches!(switch, Switch::Music | Switch::Effects) {
                    self.sound = self.sound.and(Some(true));
                }
            }
            Setting::Volume(of, volume) => {
                let is_music = of == Switch::Music;
                *(if is_music { &mut self.music_volume } else { &mut self.effects_volume }) =
                    Some(volume);
                self.set(Setting::Switch(of, true));
            }
            Setting::Tiles(set) => self.tiles = Some(set.to_string()),
            Setting::Lang(lang) => self.lang = Some(lang.id().into()),
            Setting::Theme(theme) => self.theme = theme.to_string(),
        }
    }

    fn choice_mut(&mut self, switch: Switch) -> &mut Option<bool> {
        match switch {
            Switch::Sound => &mut self.sound,
            Switch::Music => &mut self.music,
            Switch::Effects => &mut self.effects,
            Switch::Vibration => &mut self.vibration,
            Switch::PauseWhenAway => &mut self.pause_when_away,
            Switch::Reselect => &mut self.reselect,
            Switch::Contrast => &mut self.contrast,
        }
    }
}

impl From<Subset<Self, 2>> for Settings {
    fn from(Subset(mut settings): Subset<Self, 2>) -> Self {
        // Version 2 wrote these whether or not the player had chosen.
        for switch in [Switch::Sound, Switch::Vibration, Switch::Reselect, Switch::Contrast] {
            settings.choice_mut(switch).take_if(|on| Some(*on) == Self::default().switch(switch));
        }
        // Its Sound stood for the effects alone. This player goes on hearing just the music.
        if (settings.sound, settings.music) == (Some(false), Some(true)) {
            (settings.sound, settings.effects) = (None, Some(false));
        }
        settings
    }
}

impl Stored for Settings {
    const VERSION: u32 = 3;
    type Previous = Subset<Self, 2>;

    // A language that this release lacks is no damage: a later one may have added it.
    fn check(&self) -> Result<(), Unreadable> {
        self.theme.parse::<Theme>().map(drop).map_err(|_| Unreadable::Damaged)
    }
}

impl Single for Settings {
    const KEY: Key = Key::Settings;
}
