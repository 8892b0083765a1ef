//! Best results and statistics.

use crate::component::Component;
use crate::presenter::{Presenter, say};
use crate::words::games;
use linkcore::Shift;
use linksession::storage::leaderboard::{Entry, Leaderboard};
use linksession::view::records::{RecordsSheet, Totals};
use linksession::view::result::Merit;

pub(super) fn records(p: &Presenter, it: &mut Component, records: &RecordsSheet) {
    let levels = records.levels.iter().map(|id| (id, games::level(p, id)));
    let tabs = levels.chain(records.modes.iter().map(|id| (id, games::slot(p, id))));
    let tab = |((&id, name), best): ((&&str, String), &Option<Merit>)| {
        let mut tab = Component::keyed("best", id);
        tab.root().value(id).pressed(id == records.picked).flag("unplayed", best.is_none());
        tab.slot("name").text(name);
        tab.slot("figure").text(best.map_or("–".into(), |best| games::merit(p, best)));
        tab
    };
    it.slot("tabs").children(tabs.zip(&records.bests).map(tab));
    let Totals { played, won, stars, best_streak } = records.totals;
    for (slot, total) in [
        ("all-played", played),
        ("all-won", won),
        ("all-stars", stars),
        ("best-streak", best_streak),
    ] {
        it.slot(slot).figure(total);
    }

    let name = if records.levels.contains(&records.picked) { games::level } else { games::slot };
    it.slot("picked").text(name(p, records.picked));
    let board = &records.leaderboard;
    it.slot("played").figure(board.played);
    it.slot("won").figure(board.won);
    it.slot("combo").figure(board.longest_combo);
    trend(p, it, board);
    it.slot("empty").shown(board.best.is_empty());
    it.slot("best").shown(!board.best.is_empty());
    it.slot("rank").text(p.say(if board.is_by_level() { "records.level" } else { "records.rank" }));
    let [first, second] =
        if board.is_by_time() { ["hud.time", "hud.score"] } else { ["hud.score", "hud.time"] };
    it.slot("first").text(p.say(first));
    it.slot("second").text(p.say(second));
    it.slot("boards").shown(board.is_of_runs());

    let mut rows = Vec::new();
    for (place, entry) in board.placed() {
        let group = group_of(p, entry);
        if place == 1 && !board.is_by_level() && !group.is_empty() {
            let mut heading = Component::new("record-group");
            heading.slot("words").text(group);
            rows.push(heading);
        }
        rows.push(row(p, board, place, entry));
    }
    it.slot("rows").children(rows);
}

/// A bar for each of the latest results. A taller one is better.
fn trend(p: &Presenter, it: &mut Component, board: &Leaderboard) {
    let (figures, is_by_time) = (board.trend(), board.is_by_time());
    let best =
        if is_by_time { figures.iter().min() } else { figures.iter().max() }.copied().unwrap_or(0);
    let bar = |&figure: &u32| {
        let (part, whole, merit) = if is_by_time {
            (best, figure, Merit::Millis(figure))
        } else {
            (figure, best, Merit::Points(figure))
        };
        let mut bar = Component::line("result-bar", games::merit(p, merit));
        // In tenths of a second or in points, so that the product fits 32 bits.
        let scale = if is_by_time { 100 } else { 1 };
        bar.root()
            .bar((part / scale) as usize, (whole / scale) as usize)
            .flag("best", figure == best);
        bar
    };
    it.slot("trend").shown(figures.len() > 1);
    it.slot("bars").children(figures.iter().map(bar));
}

fn row(p: &Presenter, board: &Leaderboard, place: usize, entry: &Entry) -> Component {
    let time_ranks = board.is_by_time() || entry.is_of_a_sort_by_time();
    let time = if time_ranks {
        games::merit(p, Merit::Millis(entry.millis))
    } else {
        games::clock(entry.millis / 1000)
    };
    let (score, time) = ((entry.score.to_string(), !time_ranks), (time, time_ranks));
    let (first, second) = if board.is_by_time() { (time, score) } else { (score, time) };
    let cells = [
        Some((if board.is_by_level() { entry.detail.clone() } else { place.to_string() }, false)),
        Some(first),
        entry.boards.map(|boards| (boards.to_string(), false)),
        Some(second),
        Some((help_of(p, entry), false)),
        Some((p.language.date(entry.day), false)),
    ];
    let cell = |(text, ranks)| {
        let mut cell = Component::line("cell", text);
        cell.root().flag("ranks", ranks);
        cell
    };
    let mut row = Component::new("record");
    row.root().flag("assisted", entry.assisted).children(cells.into_iter().flatten().map(cell));
    row
}

fn help_of(p: &Presenter, entry: &Entry) -> String {
    p.say(match entry.help.map(|help| (help.tools, help.repeat)) {
        Some((true, true)) => "records.tools-repeat",
        Some((true, false)) => "records.used-tools",
        Some((false, true)) => "records.repeat",
        None if entry.assisted => "records.assisted",
        None | Some((false, false)) => "records.unaided",
    })
}

/// What the entries that compete with each other have in common.
fn group_of(p: &Presenter, entry: &Entry) -> String {
    if entry.continued {
        return p.say("records.continued");
    }
    let mut parts = vec![entry.detail.clone()];
    if let Some(variant) = &entry.variant {
        parts.push(say!(p, "records.kinds", kinds = variant.kinds));
        parts.push(variant.seconds.map_or_else(|| p.say("custom.no-limit"), games::clock));
        parts.extend(
            (variant.shift != Shift::None.name()).then(|| p.named("shift", &variant.shift)),
        );
        parts.extend(variant.marks.iter().map(|mark| p.named("mark", mark)));
        parts.extend(variant.by_time.then(|| p.say("mode.puzzle")));
    }
    parts.join(" · ")
}
