//! What a page shows first: its link's game or room, the game from before a reload, or the menu.

use super::{launch, navigate, rooms};
use crate::claim::Ticket;
use crate::event::Event;
use crate::nav_stack::{NavStack, Route};
use crate::notice::Notice;
use crate::page_load::PageLoad;
use crate::panel::Panel;
use crate::request::{Request, Target};
use crate::screen::Screen;
use crate::slot::Slot;
use crate::state::State;
use crate::storage::saved_game::SavedGame;
use crate::storage::wins::{Win, Wins};
use crate::visit::Visit;
use linkcore::Seed;
use linkgame::game::{Command, Status};

pub(crate) fn load(state: &mut State, page: PageLoad) {
    let env = &mut state.visit.env;
    (env.config, env.window, env.visit_ticket) = (page.config, page.window, page.visit_ticket);
    env.is_pack = page.is_pack;
    (env.link_lang, env.browser_langs) = (page.link_lang, page.browser_langs);
    (env.atlases, env.prefetched_atlas) = (page.atlases, page.prefetched_atlas);
    match page.link_tiles.transpose() {
        Ok(set) => env.link_tiles = set,
        Err(id) => state.visit.emit(Event::Notice(Notice::UnknownTiles(id))),
    }
    state.close_screen();
    // Whatever is damaged is found now, and not in the middle of a game.
    if let Screen::Menu(menu) = &mut state.screen {
        menu.refresh(&mut state.visit);
    }
    if let Some(code) = page.room {
        return rooms::join(state, &code);
    }
    let was_on = page.nav_stack.as_ref().map(NavStack::slot);
    match (page.request, was_on) {
        (Err(problem), _) => state.refuse(problem),
        (Ok(_), Some(None)) => state.visit.emit(Event::LinkLeft),
        (Ok(Some(request)), _) => follow_link(state, request, was_on.flatten()),
        (Ok(None), _) => {
            if let Some(slot) =
                was_on.flatten().or_else(|| state.visit.profile.slots().last_on_screen())
            {
                state.restore(slot);
            }
        }
    }
    if let Some(stack) = page.nav_stack {
        reopen_panels(state, &stack);
    }
    if state.visit.env.hidden {
        state.command(Command::Leave);
    }
}

/// Those that were open before a reload, if the screen under them is back too.
fn reopen_panels(state: &mut State, before: &NavStack) {
    let is_running = state.screen.game().is_some_and(|game| game.status() == Status::Playing);
    // A link to copy by hand has had its use, and would hide a win's Claim.
    let is_panel =
        |route: &Route| matches!(route, Route::Panel(_)) && *route != Route::from(&Panel::Link);
    let on_top = before.0.strip_prefix(&state.nav_stack().0[..]);
    if on_top.is_some_and(|routes| routes.iter().all(is_panel)) && !is_running {
        navigate::revisit(state, before);
    }
}

/// A result comes back on a reload, and whenever its challenge is opened. A level's link plays.
fn follow_link(state: &mut State, request: Request, was_on: Option<Slot>) {
    let Request { target, fingerprint, ticket } = request;
    let slot = was_on.or(matches!(target, Target::Challenge(_)).then_some(Slot::Challenge));
    let is_its_result =
        |saved: SavedGame| saved.outcome.is_some() && saved.link == Some(fingerprint);
    match slot.filter(|&slot| state.visit.profile.slots().stored(slot).is_some_and(is_its_result)) {
        Some(slot) => state.restore(slot),
        None if was_on.is_none()
            && has_win_to_claim(&mut state.visit, &target, ticket.as_ref()) =>
        {
            state.visit.emit(Event::LinkLeft)
        }
        None => launch::open(state, target, Some(fingerprint), ticket),
    }
}

/// A visitor who comes back to a board that they have won is shown its claim, on the menu.
fn has_win_to_claim(visit: &mut Visit, target: &Target, ticket: Option<&Ticket>) -> bool {
    let Some((setup, true)) = target.setup(Seed(0), visit.env.now.today()) else { return false };
    ticket.is_some()
        && visit.profile.list::<Wins>().has_unopened(Win::reward_of(&setup, true, ticket))
}

pub(crate) fn receive_atlas(state: &mut State, name: String) {
    state.visit.env.atlases.get_or_insert_default().push(name);
    let Screen::Game(screen) = &mut state.screen else { return };
    // A game starts by itself only in front of the player.
    if state.visit.env.hidden || !state.panels.is_empty() {
        screen.waits_for_pictures = false;
    } else if screen.waits_for_pictures {
        state.command(Command::Resume);
    }
}
