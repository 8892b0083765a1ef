//! The sheet at the end of a game.

use super::{album, coach_line, players};
use crate::component::{Component, Prop};
use crate::layout::Layout;
use crate::presenter::{Presenter, say};
use crate::tiles::{Pictures, pair_name};
use crate::words::games;
use linkgame::modes::level_id;
use linkrules::mode::Mode;
use linkrules::play::Ending;
use linksession::view::coach_line::CoachLine;
use linksession::view::result::{Cheer, Duel, Finale, Merit, Note, ResultSheet};
use std::cmp::Ordering;

pub(super) fn result(p: &Presenter, it: &mut Component, result: &ResultSheet) {
    it.root().flag("won", result.ending == Ending::Won).flag("raced", result.finish.is_some());
    it.root().flag("grand", result.finale.is_some() && result.postcard.is_some());
    headline(p, it, result);
    pictures(p, it, result.kinds);
    figures(p, it, result);
    it.slot("prize").children(result.postcard.map(|card| album::postcard(p, card)));
    it.slot("feats").children(result.achievements.iter().map(|&each| album::achievement(p, each)));
    stars(p, it, result);
    duel(p, it, result.duel);
    players::add_places(p, it, result.finish.as_ref());

    let Cheer { percent_cleared, nearness } =
        result.cheer.unwrap_or(Cheer { percent_cleared: 0, nearness: 0 });
    it.slot("cheer").shown(result.cheer.is_some()).bar(percent_cleared, 100);
    it.slot("cheer-words").text(say!(p, &format!("cheer.{nearness}"), percent = percent_cleared));
    it.slot("notes")
        .children(result.notes.iter().map(|&each| Component::line("note", note(p, each))));
    it.slot("review").shown(!result.missed.is_empty());
    it.slot("missed")
        .children(result.missed.iter().map(|pair| Component::line("note", pair_name(p, pair))));
    it.slot("offer").children(
        result.pause_offer.map(|seconds| coach_line::line(p, CoachLine::OfferPause(seconds))),
    );
    it.slot("sizes")
        .children(result.puzzle.map(|size| coach_line::line(p, CoachLine::PuzzleSizes(size))));
    buttons(p, it, result);
}

fn headline(p: &Presenter, it: &mut Component, result: &ResultSheet) {
    let place = result.postcard.map(|card| album::place_name(p, card)).unwrap_or_default();
    let finale_words = |group, finale: Finale| {
        say!(p, &format!("{group}.{}", <&str>::from(finale)), place = place)
    };
    it.slot("headline").text(match (result.finale, &result.finish, result.ending) {
        (Some(finale), ..) => finale_words("finale", finale),
        (_, Some(finish), _) => players::headline(p, finish),
        (.., Ending::Won | Ending::Beaten) => p.say("result.won"),
        (.., Ending::TimeUp) if result.is_lost_to_a_fuse => p.say("result.fuse"),
        (.., Ending::TimeUp) => p.say("result.time-up"),
        (.., Ending::OutOfLives) => p.say("result.out-of-lives"),
        (.., Ending::Walled) => p.say("result.walled"),
    });
    let game = games::title(p, result.title);
    it.slot("about").text(match result.pairs_left {
        0 => say!(
            p,
            "result.about-win",
            game = game,
            time = games::clock(result.seconds),
            combo = result.score.longest_combo
        ),
        pairs => say!(p, "result.about-loss", pairs = pairs, game = game),
    });
    let finale = result.finale.filter(|_| result.missed.is_empty());
    it.slot("finale").optional(finale.map(|finale| finale_words("finale-about", finale)));
}

/// Three of this board's.
fn pictures(p: &Presenter, it: &mut Component, kinds: u8) {
    let table = p.view.table().filter(|table| table.sides.is_none());
    let picture = |kind| {
        let mut face = Component::new("face");
        face.root().picture(Pictures::of(p, table?, Layout::default()).of_kind(kind));
        Some(face)
    };
    it.slot("pictures").children((1..=kinds.min(3)).filter_map(picture));
}

fn figures(p: &Presenter, it: &mut Component, result: &ResultSheet) {
    let (score, is_by_time) = (result.score, matches!(result.merit, Merit::Millis(_)));
    it.slot("ranked-by").text(p.say(if is_by_time { "hud.time" } else { "hud.score" }));
    let total = if is_by_time { result.merit } else { Merit::Points(score.total()) };
    it.slot("total")
        .flag("counts", !is_by_time)
        .with(Prop::Number("total", score.total() as i32))
        .text(games::merit(p, total));
    it.slot("pairs").figure(score.pairs);
    it.slot("combos").figure(score.combos);
    it.slot("time").figure(score.time);
}

fn stars(p: &Presenter, it: &mut Component, result: &ResultSheet) {
    let pace = if result.has_time_limit { "star.quick" } else { "star.untimed" };
    let star = |(key, is_earned): (&str, bool)| {
        let mut star = Component::keyed("star", key);
        star.root().flag("earned", is_earned);
        star.slot("icon").label(p.say(if is_earned { "star.earned" } else { "star.missed" }));
        star.slot("words").text(p.say(key));
        star
    };
    let stars =
        ["star.cleared", "star.unaided", pace].into_iter().zip(result.stars.into_iter().flatten());
    it.slot("stars").shown(result.stars.is_some()).children(stars.map(star));
}

fn duel(p: &Presenter, it: &mut Component, duel: Option<Duel>) {
    it.slot("duel").shown(duel.is_some());
    it.slot("ours").optional(duel.map(|duel| games::merit(p, duel.ours)));
    it.slot("theirs").optional(duel.map(|duel| games::merit(p, duel.theirs)));
    it.slot("verdict").optional(duel.map(|duel| {
        p.say(match duel.verdict {
            Ordering::Greater if duel.is_by_time => "duel.faster",
            Ordering::Less if duel.is_by_time => "duel.slower",
            Ordering::Greater => "duel.ahead",
            Ordering::Equal => "duel.level",
            Ordering::Less => "duel.behind",
        })
    }));
}

/// The main one is a reward to claim, or else the next level, or else another game.
fn buttons(p: &Presenter, it: &mut Component, result: &ResultSheet) {
    let (next, can_claim) = (result.next.as_ref(), result.can_claim);
    it.button("claim").shown(can_claim).with(Prop::Primary(true));
    let is_word_board = matches!(next, Some(Mode::WordPairs(_)));
    it.button("next")
        .shown(next.is_some())
        .with(Prop::Primary(!can_claim && !result.can_send_result))
        .value(next.map_or(String::new(), level_id))
        .text(p.say(if is_word_board { "words.next" } else { "result.next" }));
    it.slot("send").shown(result.can_send_result).with(Prop::Primary(!can_claim));
    let is_left = next.is_none() && !can_claim && !result.can_send_result;
    it.slot("share-daily").shown(result.is_daily_won).with(Prop::Primary(is_left));
    it.slot("calendar").shown(result.is_daily_won);
    it.button("restart").with(Prop::Primary(is_left && !result.is_daily_won));
    let retry =
        if result.title.mode.run().is_some() { "result.retry-stage" } else { "result.retry" };
    it.button("retry").shown(result.ending != Ending::Won).text(p.say(retry));
    it.button("share").shown(result.token.is_some()).text(p.say(if result.duel.is_some() {
        "share.back"
    } else {
        "share"
    }));
    it.button("solution").shown(result.has_solution);
}

fn note(p: &Presenter, note: Note) -> String {
    match note {
        Note::Best => p.say("result.best"),
        Note::Place(place) => say!(p, "result.place", rank = place),
        Note::Streak(days) => say!(p, "daily.streak", days = days),
        Note::Reward(tool) => games::reward(p, tool),
        Note::SecondRoadOpen => p.say("result.second-road"),
        Note::ToolsUsed => p.say("result.assisted"),
        Note::RepeatTry => p.say("result.repeat"),
        Note::Continued(None) => p.say("result.continued"),
        Note::Continued(Some(place)) => say!(p, "result.continued-place", rank = place),
        Note::NotSaved => p.say("result.not-saved"),
        Note::NoTicket => p.say("result.no-ticket"),
        Note::Unranked => p.say("result.unranked"),
    }
}
