//! The players of versus: as rivals beside the board, and in their places at the end.

use crate::component::Component;
use crate::presenter::{Presenter, say};
use crate::words::games;
use linkrules::lineup::Strength;
use linkrules::versus::standings::{End, Standing};
use linksession::view::race::{Caveat, Finish, Headline, Row};
use linksession::view::result::Merit;

/// A row that has a player's picture, and says if it is a computer's.
pub(super) fn row(template: &'static str, avatar: u8, computer: Option<Strength>) -> Component {
    let mut row = Component::keyed(template, avatar);
    row.root().flag("computer", computer.is_some());
    row.slot("avatar").picture(games::avatar(avatar));
    row
}

pub(super) fn lane(p: &Presenter, rival: &Standing, pairs: usize) -> Component {
    let mut lane = row("rival", rival.avatar, rival.computer);
    lane.root()
        .state("rival", rival.avatar)
        .state("pairs", rival.pairs)
        .state("end", rival.end.map_or("", Into::into))
        .bar(pairs.saturating_sub(rival.pairs.into()), pairs);
    lane.slot("count").figure(rival.pairs);
    let name = games::player(p, rival.avatar, rival.computer);
    lane.slot("spoken").text(say!(p, "race.rival", player = name, progress = progress(p, rival)));
    lane
}

pub(super) fn headline(p: &Presenter, finish: &Finish) -> String {
    match finish.headline {
        Headline::Won => p.say("race.won"),
        Headline::Place(place) => say!(p, "race.place", rank = place, players = finish.rows.len()),
        Headline::Out => p.say("race.out"),
        Headline::Stopped => p.say("result.time-up"),
        Headline::Cleared => p.say("result.won"),
    }
}

pub(super) fn add_places(p: &Presenter, sheet: &mut Component, finish: Option<&Finish>) {
    let rows = finish.iter().flat_map(|finish| finish.rows.iter().map(|it| place(p, it, finish)));
    let rows: Vec<Component> = rows.collect();
    sheet.slot("places").shown(!rows.is_empty()).children(rows);
}

pub(super) fn progress(p: &Presenter, runner: &Standing) -> String {
    match runner.end {
        Some(End::Cleared) => {
            say!(p, "race.is-cleared", time = games::merit(p, Merit::Millis(runner.at)))
        }
        Some(End::Left) => p.say("race.has-left"),
        Some(End::Silent) => p.say("race.is-silent"),
        Some(End::Out) => say!(p, "race.is-out", pairs = runner.pairs),
        Some(End::Stopped) | None => games::merit(p, Merit::PairsLeft(runner.pairs.into())),
    }
}

fn place(p: &Presenter, Row { standing, place, caveat }: &Row, finish: &Finish) -> Component {
    let (mut it, is_me) =
        (row("place", standing.avatar, standing.computer), standing.avatar == finish.me);
    it.root().flag("me", is_me);
    it.slot("place").text(place.map_or_else(|| "–".into(), |place| place.to_string()));
    it.slot("name").text(if is_me {
        p.say("duel.you")
    } else {
        games::player(p, standing.avatar, standing.computer)
    });
    it.slot("progress").text(progress(p, standing));
    it.slot("caveat").optional(match caveat {
        Some(Caveat::Projected) => Some(p.say("race.projected")),
        Some(Caveat::LastHeard) => Some(p.say("race.last-heard")),
        None => (is_me && finish.is_pending).then(|| p.say("race.unconfirmed")),
    });
    it
}
