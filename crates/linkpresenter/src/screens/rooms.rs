//! The sheets of versus: its form, and a live room's lobby and places.

use super::{controls, players};
use crate::component::{Component, Prop};
use crate::presenter::{Presenter, say};
use crate::words::{games, problems};
use linkgame::modes::versus::VersusForm;
use linkrules::versus::arena::Arena;
use linkrules::versus::message::Choices;
use linksession::request::BadLink;
use linksession::view::lobby::{Lobby, Places, SeatRow, WaysOn};
use linksession::view::prompt::{Need, Outcome, Prompt};
use linksession::view::race::Headline;
use strum::IntoEnumIterator;

pub(super) fn form(
    p: &Presenter,
    it: &mut Component,
    form: VersusForm,
    has_rooms: bool,
    problem: Option<&BadLink>,
) {
    it.slot("problem").optional(problem.map(|problem| problems::bad_link(p, problem)));
    // A mistyped code should be there to correct.
    it.slot("room-code")
        .with(Prop::Prefill(problem.and_then(BadLink::code_tried).filter(|_| has_rooms)));
    // Gone and not hidden, so that a script finds no button for a room on a site without them.
    it.slot("friends").with(Prop::Removed(!has_rooms));
    it.slot("computers").chosen(form.computers());
    it.slot("strengths").chosen(<&str>::from(form.strength));
    choices(p, it, form.choices, true);
}

pub(super) fn connecting(p: &Presenter, it: &mut Component, prompt: &Prompt, ways_on: WaysOn) {
    it.slot("about").text(need(p, &prompt.need));
    it.button("play-versus").shown(ways_on.offers_computer);
}

pub(super) fn lobby(p: &Presenter, it: &mut Component, lobby: &Lobby) {
    let link = p.device.link(&format!("room={}", lobby.code));
    it.slot("code").figure(lobby.code);
    it.slot("qr").with(Prop::QrCode(link.clone()));
    it.slot("room-link").with(Prop::Prefill(Some(link)));
    // A race changes its rows at every match, which is too much to announce.
    let is_racing = lobby.seats.iter().any(|seat| seat.runner.is_some());
    it.slot("seats")
        .with(Prop::Live(!is_racing))
        .children(lobby.seats.iter().map(|row| seat(p, row)));
    it.slot("add").shown(lobby.is_host && lobby.has_free_seat);
    choices(p, it, lobby.choices, lobby.is_host);
    it.button("ready").pressed(lobby.is_ready).text(p.say(if lobby.is_ready {
        "room.is-ready"
    } else {
        "room.ready"
    }));
    footer(p, it, need(p, &lobby.prompt.need), &lobby.prompt, lobby.ways_on);
}

pub(super) fn places(p: &Presenter, it: &mut Component, places: &Places) {
    it.root().flag("won", places.finish.headline == Headline::Won);
    it.slot("headline").text(players::headline(p, &places.finish));
    players::add_places(p, it, Some(&places.finish));
    let words = match &places.prompt.need {
        Need::Ready | Need::Company if places.eager == 0 => String::new(),
        Need::Ready => say!(p, "room.eager", players = places.eager),
        other => need(p, other),
    };
    footer(p, it, words, &places.prompt, places.ways_on);
    it.button("lobby").shown(places.ways_on.can_get_ready);
}

/// The seconds have a slot of their own, or a screen reader would count them all.
fn footer(p: &Presenter, it: &mut Component, words: String, prompt: &Prompt, ways_on: WaysOn) {
    it.slot("prompt").text(words);
    it.slot("timer").optional(prompt.timer.map(|(outcome, seconds)| match outcome {
        Outcome::RaceEnds => say!(p, "room.race-ends", seconds = seconds),
        Outcome::GoOn => say!(p, "room.goes-on", seconds = seconds),
        Outcome::StartWithoutMe => say!(p, "room.without-you", seconds = seconds),
        Outcome::NewHost(avatar) => {
            say!(p, "room.new-host", seconds = seconds, player = games::player(p, avatar, None))
        }
        Outcome::MeAsHost => say!(p, "room.you-host", seconds = seconds),
    }));
    it.button("ready").shown(ways_on.can_get_ready);
    it.button("start")
        .optional(ways_on.start_with.map(|count| say!(p, "room.start", players = count)));
    it.button("play-versus").shown(ways_on.offers_computer);
}

fn need(p: &Presenter, need: &Need) -> String {
    let about = |key, avatars: &[u8]| {
        say!(p, key, names = p.list(avatars.iter().map(|&it| games::player(p, it, None))))
    };
    match need {
        Need::Connection(connection) => problems::connection(p, *connection),
        Need::MovedOn => p.say("room.moved-on"),
        Need::Racing(avatars) | Need::Others(avatars) if avatars.is_empty() => String::new(),
        Need::Racing(avatars) => about("room.race-on", avatars),
        Need::Silent(avatars) => about("room.silent", avatars),
        Need::ReadyForNext => p.say("room.join-next"),
        Need::Company => p.say("room.alone"),
        Need::Ready => p.say("room.press-ready"),
        Need::ReadyAgain => p.say("room.ready-again"),
        Need::Others(avatars) => about("room.waiting", avatars),
    }
}

fn choices(p: &Presenter, it: &mut Component, choices: Choices, can_choose: bool) {
    let chip = |arena: Arena| {
        let mut chip = controls::chip(
            "arena",
            arena.into(),
            p.named("arena", arena.into()),
            arena == choices.arena,
        );
        chip.root().with(Prop::Disabled(!can_choose));
        chip
    };
    it.slot("arenas").children(Arena::iter().map(chip));
    it.button("tricks").pressed(choices.tricks).with(Prop::Disabled(!can_choose));
}

fn seat(p: &Presenter, seat @ SeatRow { state, .. }: &SeatRow) -> Component {
    let (mut it, name) =
        (players::row("seat", state.avatar, state.computer), games::player(p, state.avatar, None));
    let runner = seat.runner.filter(|runner| runner.end.is_none() || !state.ready);
    it.root()
        .state("avatar", state.avatar)
        .flag("me", seat.is_me)
        .flag("ready", state.ready && !state.away && runner.is_none());
    it.slot("role").text(match state.computer {
        Some(strength) => say!(p, "seat.computer", strength = p.named("strength", strength.into())),
        None if seat.is_me && seat.is_host => p.say("seat.you-host"),
        None if seat.is_me => p.say("duel.you"),
        None if seat.is_host => p.say("seat.host"),
        None => String::new(),
    });
    it.slot("state").text(match runner {
        Some(runner) => players::progress(p, &runner),
        None if state.away => p.say("seat.away"),
        None => p.say(if state.ready { "seat.ready" } else { "seat.not-ready" }),
    });
    it.button("unseat").shown(seat.can_be_removed).value(state.avatar).label(say!(
        p,
        "seat.remove",
        player = name
    ));
    it.slot("name").text(name);
    it
}
