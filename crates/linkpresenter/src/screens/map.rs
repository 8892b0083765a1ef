//! The campaign's levels, chapter by chapter.

use super::album;
use crate::component::{Component, Prop};
use crate::presenter::{Presenter, say};
use crate::tiles::{add_sample, decoration};
use crate::words::games;
use linkgame::look::Picture;
use linksession::view::map::{Chapter, Map, Stop};

pub(super) fn map(p: &Presenter, it: &mut Component, Map { road, opens_after, chapters }: &Map) {
    let road = <&str>::from(road);
    it.slot("roads").chosen(road);
    it.slot("shut").optional(opens_after.map(|level| say!(p, "road.shut", level = level)));
    it.slot("chapters")
        .children(chapters.iter().map(|each| chapter(p, each)))
        .with(Prop::ScrollKey(road.into()));
}

fn chapter(p: &Presenter, Chapter { postcard, stops }: &Chapter) -> Component {
    let mut it = Component::keyed("chapter", postcard.chapter());
    it.root().state("place", <&str>::from(postcard.place));
    let stock = Picture { atlas: postcard.place.into(), index: 0 };
    it.slot("emblem").picture(decoration(p, postcard.chapter().into(), stock));
    it.slot("name").text(album::place_name(p, *postcard));
    it.slot("stars").text(say!(
        p,
        "campaign.stars",
        stars = postcard.pieces,
        most = 3 * stops.len()
    ));
    it.slot("levels").children(stops.iter().map(|&each| stop(p, each)));
    it.slot("prize").children([album::postcard(p, *postcard)]);
    it
}

fn stop(
    p: &Presenter,
    Stop { level, stars, is_locked, is_next, reward, teaches }: Stop,
) -> Component {
    let mut label = say!(
        p,
        if is_locked { "campaign.locked" } else { "campaign.stop" },
        stars = stars,
        level = level
    );
    let reward = reward.map(|tool| games::reward(p, tool));
    for more in teaches.map(|mark| p.named("mark", mark.into())).iter().chain(&reward) {
        label = format!("{label} ({more})");
    }
    let mut it = Component::keyed("stop", level);
    it.root()
        .value(format_args!("c{level}"))
        .state("stars", stars)
        .with(Prop::State("reward", reward))
        .label(label)
        .with(Prop::Disabled(is_locked))
        .flag("autofocus", is_next);
    it.slot("number").figure(level);
    add_sample(&mut it, teaches);
    it
}
