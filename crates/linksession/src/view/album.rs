//! The postcards and the achievements.

use crate::achievements::{self, POSTCARD_PIECES, Standing};
use crate::state::State;
use linkgame::look::Place;
use linkrules::mode::{Family, Mode};
use strum::VariantArray;

#[derive(Debug)]
pub struct Album {
    pub postcards: Vec<Postcard>,
    pub achievements: Vec<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Postcard {
    pub place: Place,
    pub pieces: u32,
    /// How many of them the game that has just ended won.
    pub new_pieces: u32,
}

impl Album {
    pub(super) fn of(state: &State) -> Self {
        let places = Place::VARIANTS.iter();
        Self {
            postcards: places.map(|&place| Postcard::of(state, place)).collect(),
            achievements: standings(state),
        }
    }

    /// A pack, or a site that leaves the campaign out, would have one that cannot be filled.
    pub(super) fn is_offered(state: &State) -> bool {
        state.visit.env.config.offers(Family::Campaign)
    }
}

impl Postcard {
    pub(super) fn of(state: &State, place: Place) -> Self {
        Self { place, pieces: state.visit.profile.progress.stars_of(place), new_pieces: 0 }
    }

    pub fn is_finished(self) -> bool {
        self.pieces == POSTCARD_PIECES
    }

    /// From 1.
    pub fn chapter(self) -> u8 {
        self.place as u8 + 1
    }
}

pub(super) fn standings(state: &State) -> Vec<Standing> {
    let unfinished = state.screen.menu().into_iter().flat_map(|menu| &menu.unfinished);
    let relax = unfinished
        .filter_map(|game| if let Mode::Relax(run) = game.mode { Some(run.cleared) } else { None });
    achievements::standings(
        &state.visit.profile.records,
        &state.visit.profile.progress,
        relax.max().unwrap_or(0),
    )
}
