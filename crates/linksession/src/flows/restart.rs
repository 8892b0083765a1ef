//! Playing again, and going back from that.

use super::launch;
use crate::attempt::Origin;
use crate::screen::{GameScreen, Screen};
use crate::state::State;
use linkcore::Seed;
use linkgame::game::Command;
use linkgame::modes::{daily, runs};
use linkrules::mode::Mode;
use linkrules::rules::DeadEnd;
use linkrules::setup::Setup;

pub(crate) fn restart(state: &mut State) {
    let Some(old) = state.screen.attempt() else { return };
    if old.is_calm() {
        return start_over(state, old.setup().clone());
    }
    let first_board = old.own_mode().and_then(|_| runs::first_of(old.setup()));
    let mut setup = first_board.unwrap_or_else(|| old.setup().clone());
    // Where no reshuffle can save a board, one that is not solved is worth another try.
    let is_unsolved = setup.rules.dead_end == DeadEnd::Stand && !old.play().is_cleared();
    if let Some(Mode::Daily(_)) = old.own_mode() {
        let todays = daily::setup(state.visit.today()).filter(|_| !old.is_of_a_missed_day());
        setup = todays.unwrap_or(setup);
    } else if !old.origin.pinned && !is_unsolved {
        setup.seed = Seed(state.visit.profile.entropy());
    }
    start_over(state, setup);
}

/// After a loss: the same board again.
pub(crate) fn retry(state: &mut State) {
    if let Screen::Result(result) = &state.screen {
        let lost = &result.attempt;
        let continued = lost.own_mode().and_then(|_| runs::continued(lost.setup()));
        start_over(state, continued.unwrap_or_else(|| lost.setup().clone()));
    }
}

pub(crate) fn undo(state: &mut State) {
    let (Screen::Game(screen), visit) = (&mut state.screen, &mut state.visit) else { return };
    let new = &mut screen.attempt;
    let Some(mut old) = new.given_up.take() else { return };
    visit.profile.change_ledger(|ledger| ledger.take_back(&old));
    if new.challenge() != old.challenge() {
        visit.keep_on_offer(new);
    }
    // Other tabs have been told that its own id has ended.
    old.origin.id = new.origin.id;
    let screen = GameScreen::new(visit, old);
    state.show(Screen::Game(screen));
    state.command(Command::Resume);
}

fn start_over(state: &mut State, setup: Setup) {
    state.command(Command::Pause);
    let has_conflict = state.screen.in_play().is_some_and(|screen| screen.conflict.is_some());
    let Some(old) = state.screen.attempt().filter(|_| !has_conflict) else { return };
    let (mut old, visit) = (Box::new(old.clone()), &mut state.visit);
    let (id, begun_on) = (visit.profile.entropy(), Some(visit.today()));
    match visit.deal(setup, old.challenge().cloned(), Origin { id, begun_on, ..old.origin.clone() })
    {
        Err(problem) => state.refuse(problem),
        Ok(new) if old.is_over() => {
            state.close_screen();
            launch::put_in_slot(state, new);
        }
        Ok(mut new) => {
            visit.give_up(&old);
            new.given_up = old.given_up.take().or(old.is_touched().then_some(old));
            let screen = GameScreen::begin(visit, new);
            state.show(Screen::Game(screen));
        }
    }
}
