//! The sheet that is on top. Its template has its name.

use super::{
    album, calendar, coach_line, controls, custom, map, menu, records, result, rooms, settings,
};
use crate::component::{Component, Prop};
use crate::presenter::{Presenter, say};
use crate::words::{daily, games};
use linksession::storage::settings::Switch;
use linksession::view::coach_line::CoachLine;
use linksession::view::menu::{Resumable, Row};
use linksession::view::result::Merit;
use linksession::view::sheet::Sheet;

pub(crate) fn sheet(p: &Presenter, sheet: &Sheet) -> Component {
    let mut component = Component::new(sheet.into());
    let it = &mut component;
    match sheet {
        Sheet::Pause { game, seconds, is_owned_elsewhere } => {
            let name = games::title(p, game.title);
            it.slot("about").text(match seconds.map(games::clock) {
                Some(time) => {
                    say!(p, "pause.about", pairs = game.pairs_left, game = name, time = time)
                }
                None => name,
            });
            it.slot("elsewhere").optional(is_owned_elsewhere.then(|| p.say("elsewhere.taken-up")));
            sizes(p, it, *game);
            controls::switch(p, it, Switch::Music);
        }
        Sheet::Replace { old, new, costs_streak } => {
            let [game, new_game] = [old.title, *new].map(|title| games::title(p, title));
            it.slot("about").text(say!(
                p,
                "replace.about",
                pairs = old.pairs_left,
                game = game,
                other = new_game
            ));
            it.slot("streak").shown(*costs_streak);
            it.slot("kept").shown(new.is_challenge);
            sizes(p, it, *old);
        }
        Sheet::Clash { ours, theirs } => {
            it.slot("ours").text(games::resumable(p, "clash.ours", ours));
            it.slot("theirs").text(games::resumable(p, "clash.theirs", theirs));
        }
        Sheet::Challenge { title, target } => {
            let (heading, about) = match target {
                Merit::Points(_) => ("challenge.target", "challenge.about"),
                Merit::Millis(_) | Merit::PairsLeft(_) => {
                    ("challenge.target-time", "challenge.about-time")
                }
            };
            it.slot("ranked-by").text(p.say(heading));
            it.slot("target").text(games::merit(p, *target));
            it.slot("about").text(say!(p, about, game = games::mode(p, title.mode)));
        }
        Sheet::Stage { title, shift, lives, score } => {
            it.slot("headline").text(games::title(p, *title));
            it.slot("shift").children([coach_line::line(p, CoachLine::Shift(*shift))]);
            it.slot("score").figure(score);
            it.slot("lives").figure(lives);
        }
        Sheet::Dismiss(row) => {
            it.slot("about").text(row.map(|row| games::row(p, row)).unwrap_or_default());
            it.slot("cost").text(p.say(match row {
                Some(Row::Win { .. }) => "dismiss.win",
                Some(Row::Game(_)) => "dismiss.game",
                Some(Row::Invitation { .. }) => "dismiss.invitation",
                None => "dismiss.gone",
            }));
        }
        Sheet::Link { token } => {
            let link = token.as_ref().map(|token| p.device.link(&format!("challenge={token}")));
            it.slot("link").with(Prop::Selection(link.unwrap_or_default()));
        }
        Sheet::Countdown(seconds) => _ = it.slot("seconds").figure(seconds),
        Sheet::Connecting(prompt, ways_on) => rooms::connecting(p, it, prompt, *ways_on),
        Sheet::Lobby(lobby) => rooms::lobby(p, it, lobby),
        Sheet::Places(places) => rooms::places(p, it, places),
        Sheet::Versus { form, has_rooms, problem } => {
            rooms::form(p, it, *form, *has_rooms, *problem)
        }
        Sheet::Result(view) => result::result(p, it, view),
        Sheet::Map(view) => map::map(p, it, view),
        Sheet::More(view) => menu::more(p, it, view),
        Sheet::Album(view) => album::album(p, it, view),
        Sheet::Calendar(view) => calendar::calendar(p, it, view),
        Sheet::ShareDaily(view) => _ = it.slot("text").with(Prop::Field(daily::text(p, view))),
        Sheet::Custom(form) => custom::form(p, it, form),
        Sheet::Records(view) => records::records(p, it, view),
        Sheet::Settings => settings::settings(p, it),
        Sheet::Transfer(view) => settings::transfer(p, it, view),
        Sheet::Waiting | Sheet::SendResult | Sheet::Help | Sheet::RoomMenu => {}
    }
    component
}

fn sizes(p: &Presenter, it: &mut Component, game: Resumable) {
    it.slot("sizes")
        .children(game.puzzle().map(|size| coach_line::line(p, CoachLine::PuzzleSizes(size))));
}
