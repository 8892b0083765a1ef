//! Back, Forward, Escape and the pause button.

use super::rooms;
use crate::action::ParentRequest;
use crate::nav_stack::{NavStack, Route};
use crate::panel::Panel;
use crate::screen::{GameScreen, ResultScreen, Screen};
use crate::state::State;
use crate::visit::Visit;
use linkgame::game::{Command, Status};

/// Goes back along the stack to where it parts from `target`, and then on along that.
pub(crate) fn revisit(state: &mut State, target: &NavStack) {
    let here = state.nav_stack().0;
    let shared = here.iter().zip(&target.0).take_while(|(one, other)| one == other).count();
    for route in here[shared..].iter().rev() {
        match route {
            Route::Panel(_) => drop(state.panels.pop()),
            Route::Playback => on_result(state, ResultScreen::stop_playback),
            Route::Game(_) | Route::Room(_) => _ = state.go_to_menu(),
        }
    }
    for (index, route) in target.0.iter().enumerate().skip(shared) {
        // The game may be gone by now, and then so is all that lay over it.
        if state.nav_stack() != target.up_to(index) {
            return;
        }
        match route {
            Route::Game(slot) => state.restore(*slot),
            Route::Room(Some(code)) => rooms::enter(state, Some(*code)),
            Route::Room(None) => {}
            Route::Playback => on_result(state, ResultScreen::replay),
            Route::Panel(name) => {
                Panel::from_route(name).into_iter().for_each(|panel| state.open(panel))
            }
        }
    }
}

/// Leaves the innermost thing that can be left.
pub(crate) fn back(state: &mut State) {
    if state.panels.pop().is_some() {
        return;
    }
    let Some(game) = state.screen.game() else { return };
    match game.status() {
        Status::Over(_) => on_result(state, ResultScreen::stop_playback),
        Status::Playing | Status::Stuck if game.selected().is_some() => {
            state.command(Command::Deselect)
        }
        _ => toggle_pause(state),
    }
}

pub(crate) fn toggle_pause(state: &mut State) {
    let Some(game) = state.screen.game().filter(|_| state.panels.is_empty()) else { return };
    let is_paused = game.status() == Status::Paused && state.screen.interlude().is_none();
    if is_paused { state.command(Command::Resume) } else { pause(state) }
}

/// A live room has no pause, and offers to leave.
pub(crate) fn pause(state: &mut State) {
    match state.screen.client().and_then(|client| client.game()) {
        Some(game) if !game.is_over() => state.open(Panel::RoomMenu),
        _ => state.command(Command::Pause),
    }
}

pub(crate) fn obey_parent(state: &mut State, request: ParentRequest) {
    // A parent cannot see a panel or a question over the game, and so must not answer for the player.
    let is_only_paused = |game: &GameScreen| game.conflict.is_none() && !game.is_owned_elsewhere;
    let may_resume = state.panels.is_empty() && state.screen.in_play().is_some_and(is_only_paused);
    match request {
        ParentRequest::Pause => state.command(Command::Pause),
        ParentRequest::Resume if may_resume => state.command(Command::Resume),
        ParentRequest::Resume => {}
        ParentRequest::Lang(lang) => state.visit.env.link_lang = lang,
        ParentRequest::Mute(is_muted) => state.visit.env.is_muted = is_muted,
    }
}

/// It does nothing on any other screen.
pub(crate) fn on_result(state: &mut State, act: fn(&mut ResultScreen, &mut Visit)) {
    if let Screen::Result(result) = &mut state.screen {
        act(result, &mut state.visit);
    }
}
