//! The sheets of versus: its form, and a live room's lobby and places.

use super::{chips, players};
use crate::dom::El;
use crate::text::{filled, named, plain};
use crate::{address, boot, wording};
use linkgame::modes::versus::VersusForm;
use linkgame::request::BadLink;
use linkgame::view::lobby::{Lobby, Places, Prompt, SeatRow};
use linkgame::view::race::Headline;
use linkrules::versus::arena::Arena;
use linkrules::versus::message::Choices;
use strum::IntoEnumIterator;

pub fn draw_form(sheet: &El, form: VersusForm, has_rooms: bool, problem: Option<&BadLink>) {
    // Gone and not hidden, so that a page without rooms has no button for one.
    if let Some(friends) = sheet.try_find("[data-slot=friends]").filter(|_| !has_rooms) {
        friends.0.remove();
    }
    sheet.slot("problem").maybe_text(problem.map(wording::bad_link));
    chips::press(&sheet.slot("computers"), &form.computers().to_string());
    chips::press(&sheet.slot("strengths"), form.strength.into());
    draw_choices(sheet, form.choices, true);
}

pub fn draw_lobby(sheet: &El, lobby: &Lobby) {
    let code = sheet.slot("code");
    if code.renew_for(&lobby.code.to_string()) {
        let link = address::of_room(lobby.code);
        code.text(&lobby.code);
        sheet.find("#room-link").input().set_value(&link);
        boot::call("drawQrCode", &[sheet.slot("qr").0.into(), link.into()]);
    }
    draw_seats(&sheet.slot("seats"), &lobby.seats);
    sheet.slot("add").show(lobby.is_host && lobby.has_free_seat);
    draw_choices(sheet, lobby.choices, lobby.is_host);
    sheet.slot("prompt").text(&words(lobby.prompt));
    let label = plain(if lobby.is_ready { "room.is-ready" } else { "room.ready" });
    sheet.button("ready").set("aria-pressed", &lobby.is_ready).text(&label);
}

pub fn draw_places(sheet: &El, places: &Places) {
    let finish = &places.finish;
    sheet
        .flag("data-won", finish.headline == Headline::Won)
        .find("h2")
        .text(&players::headline(finish));
    players::draw_places(&sheet.slot("places"), Some(finish));
    sheet.slot("prompt").text(&match places.prompt {
        Prompt::Link(_) | Prompt::Race => words(places.prompt),
        _ if places.eager > 0 => filled("room.eager", &[&places.eager]),
        _ => String::new(),
    });
    for action in ["ready", "lobby"] {
        sheet.button(action).show(places.can_go_on);
    }
}

pub fn words(prompt: Prompt) -> String {
    match prompt {
        Prompt::Link(link) => wording::link(link),
        Prompt::Race => plain("room.race-on"),
        Prompt::Company => plain("room.alone"),
        Prompt::Player => plain("room.press-ready"),
        Prompt::Others => plain("room.waiting"),
    }
}

fn draw_choices(sheet: &El, choices: Choices, can_choose: bool) {
    let arenas = sheet.slot("arenas");
    if arenas.renew_for("") {
        for arena in Arena::iter() {
            chips::add(&arenas, "arena", arena.into(), &named("arena", arena.into()));
        }
    }
    chips::press(&arenas, choices.arena.into());
    sheet.button("tricks").set("aria-pressed", &choices.tricks);
    for button in sheet.all("[data-action=arena], [data-action=tricks]") {
        button.flag("disabled", !can_choose);
    }
}

/// A row stays while its seat does, so that a screen reader hears only what changes.
fn draw_seats(list: &El, seats: &[SeatRow]) {
    let is_row_of =
        |row: &El, seat: &SeatRow| row.attr("data-face") == Some(seat.state.face.to_string());
    for row in list.all("li").iter().filter(|row| !seats.iter().any(|seat| is_row_of(row, seat))) {
        row.0.remove();
    }
    for seat @ SeatRow { state, .. } in seats {
        let row = list.all("li").into_iter().find(|row| is_row_of(row, seat));
        let row = row.unwrap_or_else(|| list.copy("seat"));
        players::dress(row.set("data-face", &state.face), state.face, state.computer);
        let name = wording::player(state.face, None);
        let role = match state.computer {
            Some(strength) => filled("seat.computer", &[&named("strength", strength.into())]),
            None if seat.is_me && seat.is_host => plain("seat.you-host"),
            None if seat.is_me => plain("duel.you"),
            None if seat.is_host => plain("seat.host"),
            None => String::new(),
        };
        row.flag("data-me", seat.is_me).flag("data-ready", state.ready && !state.away);
        row.slot("name").text(&name);
        row.slot("role").text(&role);
        row.slot("state").text(&plain(match (state.away, state.ready) {
            (true, _) => "seat.away",
            (_, true) => "seat.ready",
            _ => "seat.not-ready",
        }));
        let remove = row.button("unseat");
        remove.show(seat.can_be_removed).set("data-value", &state.face);
        remove.set("aria-label", &filled("seat.remove", &[&name]));
    }
}
