//! What the page should fetch and play.

use crate::panel::Panel;
use crate::state::State;
use crate::storage::settings::Switch;
use linkgame::game::Status;
use linkgame::look::{BADGES_ATLAS, MARKS_ATLAS, PLAYERS_ATLAS, Place, TileSet};
use strum::{IntoEnumIterator, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tune {
    Menu,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audio {
    pub has_sounds: bool,
    pub tune: Option<Tune>,
    /// Both from 1 to 10.
    pub music_volume: u8,
    pub effects_volume: u8,
}

/// A room's race needs the player, who is looking at something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Summons {
    Starting,
    Racing,
}

impl Summons {
    pub(super) fn of(state: &State) -> Option<Self> {
        let client = state.screen.client().filter(|it| state.visit.env.hidden && it.is_racing())?;
        let summons =
            if state.screen.room()?.countdown.is_some() { Self::Starting } else { Self::Racing };
        (!client.game()?.is_over()).then_some(summons)
    }
}

impl Audio {
    pub(super) fn of(state: &State) -> Self {
        let is_heard = |switch| state.visit.is_on(switch) && !state.visit.env.hidden;
        let tune = match state.screen.game().map(|game| game.status()) {
            None => Some(Tune::Menu),
            Some(_) if state.screen.interlude().is_some() => Some(Tune::Play),
            Some(Status::Playing | Status::Stuck) => Some(Tune::Play),
            Some(Status::Paused | Status::Over(_)) => None,
        };
        let is_expected = state.screen.client().is_some_and(|it| it.is_ready() || it.is_racing());
        let has_sounds =
            is_heard(Switch::Effects) || (is_expected && state.visit.is_on(Switch::Effects));
        let [music_volume, effects_volume] =
            [Switch::Music, Switch::Effects].map(|of| state.visit.profile.settings.volume(of));
        Self {
            has_sounds,
            tune: tune.filter(|_| is_heard(Switch::Music)),
            music_volume,
            effects_volume,
        }
    }
}

/// The atlases that are on screen.
pub(super) fn atlases_shown(state: &State) -> Vec<&'static str> {
    let title = Place::default().into();
    let mut atlases =
        state.screen.game().map_or(vec![title], |game| state.visit.atlases_of(game.setup()));
    atlases.extend(state.screen.client().map(|_| PLAYERS_ATLAS));
    match state.panels.last() {
        Some(Panel::Map { .. }) => {
            atlases.extend(Place::VARIANTS.iter().map(|place| place.atlases()[0]));
            atlases.extend([MARKS_ATLAS, PLAYERS_ATLAS]);
        }
        Some(Panel::Album) => atlases.push(BADGES_ATLAS),
        Some(Panel::Settings) => {
            atlases.extend(TileSet::iter().map(|set| set.atlases(Place::default())[0]));
        }
        Some(_) => atlases.extend([title, MARKS_ATLAS, PLAYERS_ATLAS]),
        None if state.screen.game().is_some_and(|game| game.is_over()) => {
            atlases.push(BADGES_ATLAS)
        }
        None => {}
    }
    atlases
}

/// Those that the next game or the title may need.
pub fn atlases_to_prefetch(set: TileSet) -> Vec<&'static str> {
    let mut atlases = vec![Place::default().into(), MARKS_ATLAS, BADGES_ATLAS];
    for &place in Place::VARIANTS {
        atlases.extend(set.atlases(place));
    }
    atlases
}
