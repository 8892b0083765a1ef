//! The album, and its parts that the map and the result show too.

use crate::component::{Component, Prop};
use crate::presenter::{Presenter, say};
use linkgame::look::{BADGES_ATLAS, Picture};
use linksession::achievements::{Achievement, POSTCARD_PIECES, Standing};
use linksession::view::album::{Album, Postcard};

/// Each has the badge of the achievement before it.
const SEQUELS: [Achievement; 4] =
    [Achievement::Veteran, Achievement::LongCombo, Achievement::SecondRoad, Achievement::Month];

pub(super) fn album(p: &Presenter, it: &mut Component, Album { postcards, achievements }: &Album) {
    let finished = postcards.iter().filter(|it| it.is_finished()).count();
    let earned = achievements.iter().filter(|it| it.is_earned()).count();
    it.slot("finished").text(format!("{finished}/{}", postcards.len()));
    it.slot("earned").text(format!("{earned}/{}", achievements.len()));
    it.slot("postcards").children(postcards.iter().map(|&each| postcard(p, each)));
    it.slot("achievements").children(achievements.iter().map(|&each| achievement(p, each)));
}

pub(super) fn postcard(p: &Presenter, card: Postcard) -> Component {
    let (mut it, name) = (Component::keyed("postcard", card.chapter()), place_name(p, card));
    it.root()
        .state("place", <&str>::from(card.place))
        .flag("finished", card.is_finished())
        .with(Prop::Number("pieces", card.pieces as i32))
        .with(Prop::Number("old-pieces", (card.pieces - card.new_pieces) as i32))
        .bar(card.pieces as usize, POSTCARD_PIECES as usize);
    it.slot("picture").label(say!(
        p,
        "album.pieces",
        place = name,
        pieces = card.pieces,
        most = POSTCARD_PIECES
    ));
    it.slot("stars").text(say!(p, "campaign.stars", stars = card.pieces, most = POSTCARD_PIECES));
    it.button("save-postcard").shown(card.is_finished()).value(card.chapter()).label(say!(
        p,
        "album.save",
        place = name
    ));
    it.slot("name").text(name);
    it
}

pub(super) fn place_name(p: &Presenter, card: Postcard) -> String {
    p.named("chapter", &card.chapter().to_string())
}

pub(super) fn achievement(p: &Presenter, standing: Standing) -> Component {
    let Standing { achievement, count, goal } = standing;
    let name = <&str>::from(achievement);
    let mut it = Component::keyed("achievement", name);
    it.root()
        .state("achievement", name)
        .flag("earned", standing.is_earned())
        .bar(count as usize, goal as usize);
    let sequels = SEQUELS.iter().filter(|&&sequel| sequel as usize <= achievement as usize).count();
    it.slot("badge")
        .picture(Picture { atlas: BADGES_ATLAS, index: achievement as usize - sequels });
    it.slot("name").text(p.named("feat", name));
    it.slot("goal").text(p.named("feat-about", name));
    it.slot("count").text(if standing.is_earned() {
        p.say("album.earned")
    } else {
        format!("{count}/{goal}")
    });
    it
}
