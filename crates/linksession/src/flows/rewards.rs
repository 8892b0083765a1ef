//! Taking a win to the site's owner.

use crate::achievements::POSTCARD_PIECES;
use crate::event::Event;
use crate::screen::Screen;
use crate::state::State;
use crate::storage::wins::Wins;
use linkgame::look::Place;
use strum::VariantArray;

/// The win on screen, or one on the menu by its id. Returns whether there was one.
pub(crate) fn claim(state: &mut State, id: Option<u32>) -> bool {
    let found = match &state.screen {
        Screen::Result(result) => {
            state.visit.claim_of(&result.attempt).map(|claim| (result.attempt.origin.id, claim))
        }
        Screen::Menu(menu) => {
            menu.wins.iter().find(|win| Some(win.id) == id).map(|win| (win.id, win.claim.clone()))
        }
        Screen::Game(_) | Screen::Room(_) => None,
    };
    let Some((id, claim)) = found else { return false };
    state.visit.profile.change_list(|wins: &mut Wins| wins.mark_opened(id));
    state.visit.emit(Event::Claim(claim));
    true
}

/// Only a finished one.
pub(crate) fn save_postcard(state: &mut State, chapter: u8) {
    let place = Place::VARIANTS.get(usize::from(chapter).wrapping_sub(1));
    let is_finished =
        |place: &&Place| state.visit.profile.progress.stars_of(**place) == POSTCARD_PIECES;
    if let Some(&place) = place.filter(is_finished) {
        state.visit.emit(Event::SavePostcard(place));
    }
}
