//! Starting and resuming games. Every new one goes through [`put_in_slot`], which asks before it displaces
//! one that has been played.

use crate::attempt::{Attempt, Origin};
use crate::claim::Ticket;
use crate::fingerprint::fingerprint;
use crate::request::{BadLink, Target, open_challenge};
use crate::screen::{Conflict, GameScreen, Screen};
use crate::slot::Slot;
use crate::state::State;
use crate::storage::invitations::Invitations;
use crate::visit::Visit;
use linkcore::Seed;
use linkgame::look::Place;
use linkgame::modes::{self, Choice, Resumes};
use linkrules::mode::Family;

/// One seed in six suits an atlas, so this many all but never fail.
const SEEDS_TO_TRY: usize = 64;

pub(crate) fn start(state: &mut State, choice: Choice) {
    if let Choice::Named(family) = choice {
        remember_size(&mut state.visit, family);
    }
    if state.go_to_menu() {
        let target = Target::Game { choice, seed: None, shift: None, seconds: None };
        open(state, target, None, state.visit.env.visit_ticket.clone());
    }
}

/// Each size has a slot of its own, so no game is given up for another size.
pub(crate) fn pick_size(state: &mut State, size: Family) {
    let saved = state.visit.profile.slots().in_progress(Slot::Own(size));
    if saved.is_some_and(|saved| saved.is_touched()) {
        remember_size(&mut state.visit, size);
        resume(state, Slot::Own(size));
    } else {
        start(state, Choice::Named(size));
    }
}

pub(crate) fn resume(state: &mut State, slot: Slot) {
    if state.go_to_menu()
        && let Some(attempt) = state.visit.profile.slots().replay_in_progress(slot)
    {
        let mut screen = GameScreen::new(&mut state.visit, attempt);
        screen.run_unless_at_starting_line(&mut state.visit);
        state.show(Screen::Game(screen));
    }
}

/// A challenge that waits on the menu.
pub(crate) fn accept(state: &mut State, token: &str) {
    if !state.go_to_menu() {
        return;
    }
    match open_challenge(token) {
        Ok(challenge) => {
            open(state, Target::Challenge(Box::new(challenge)), Some(fingerprint(token)), None)
        }
        Err(problem) => {
            state.visit.profile.change_list(|list: &mut Invitations| list.remove(token));
            state.refuse(problem);
        }
    }
}

/// From the menu. `link` is the fingerprint of the link that asks for it.
pub(super) fn open(
    state: &mut State,
    mut target: Target,
    link: Option<u32>,
    ticket: Option<Ticket>,
) {
    let (today, visit) = (state.visit.today(), &mut state.visit);
    if let Target::Game { choice: Choice::Daily(day), .. } = target
        && day > today
    {
        return state.refuse(BadLink::FutureDay);
    }
    // Only the profile knows which board of the words comes next.
    if let Target::Game { choice: choice @ Choice::Named(Family::WordPairs), seed, .. } =
        &mut target
    {
        let seed = seed.unwrap_or_else(|| fresh_seed(visit));
        let Some(next) = visit.profile.course.next_board(&visit.env.config.words, seed) else {
            return;
        };
        *choice = Choice::Dealt(Box::new(next));
    }
    let Some((setup, pinned)) = target.setup(fresh_seed(visit), today) else { return };
    let challenge = if let Target::Challenge(challenge) = target { Some(*challenge) } else { None };
    let origin =
        Origin { id: visit.profile.entropy(), link, pinned, ticket, begun_on: Some(today) };
    match visit.deal(setup, challenge, origin) {
        Ok(new) => put_in_slot(state, new),
        Err(problem) => state.refuse(problem),
    }
}

/// From the menu.
pub(super) fn put_in_slot(state: &mut State, mut new: Box<Attempt>) {
    let visit = &mut state.visit;
    let screen = match visit.profile.slots().replay_in_progress(new.slot()) {
        Some(mut old) if is_what_was_asked_for(&old, &new) => {
            old.origin.ticket = new.origin.ticket.or(old.origin.ticket);
            let mut screen = GameScreen::new(visit, old);
            // Only a page that has just loaded waits.
            if new.origin.link.is_none() {
                screen.run_unless_at_starting_line(visit);
            }
            screen
        }
        Some(old) if old.is_touched() => {
            visit.keep_on_offer(&new);
            let mut screen = GameScreen::new(visit, old);
            screen.conflict = Some(Conflict::Replace(new));
            screen
        }
        Some(old) => {
            visit.keep_on_offer(&old);
            visit.give_up(&old);
            new.given_up = old.given_up;
            GameScreen::begin(visit, new)
        }
        None => GameScreen::begin(visit, new),
    };
    state.show(Screen::Game(screen));
}

/// A seed also chooses the pictures. The first is one whose pictures are on their way already.
fn fresh_seed(visit: &mut Visit) -> Seed {
    let atlas = visit.env.prefetched_atlas.take();
    let suits =
        |&seed: &u32| atlas.as_ref().is_none_or(|it| it == Place::of_seed(seed).atlases()[0]);
    let found = std::iter::repeat_with(|| visit.profile.entropy()).take(SEEDS_TO_TRY).find(suits);
    Seed(found.unwrap_or_else(|| visit.profile.entropy()))
}

fn remember_size(visit: &mut Visit, family: Family) {
    if modes::info(family).offers_sizes {
        visit
            .profile
            .change_settings(|settings| settings.puzzle = Some(<&str>::from(family).into()));
    }
}

fn is_what_was_asked_for(old: &Attempt, new: &Attempt) -> bool {
    let is_same_link = old.origin.link == new.origin.link;
    let is_same_level = old.setup().mode == new.setup().mode;
    match new.own_mode().map_or(Resumes::SameLink, |mode| modes::info(mode.family()).resumes) {
        Resumes::SameLink => is_same_level && is_same_link && new.origin.link.is_some(),
        Resumes::SameLevel => is_same_level && (is_same_link || new.origin.link.is_none()),
        Resumes::SameBoard => is_same_level,
        Resumes::Run => is_same_link || !new.origin.pinned,
    }
}
