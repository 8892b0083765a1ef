//! What a game's events look like, and what a screen reader is told of them.

use super::types::Animation::{self, Shake, Spotlight};
use super::types::Output::{self, Animate, Announce, DropToast, Toast};
use crate::layout::{Grid, Layout};
use crate::presenter::{Presenter, say};
use crate::tiles::{Content, Pictures, remains};
use crate::words::{games, problems};
use linkcore::{Cell, Move};
use linkgame::event::{Event, Reason};
use linkgame::near_miss::NearMiss;
use linkgame::words::Side;
use linkrules::marks::Mark;
use linkrules::step::Removal;
use linkrules::versus::standings::{End, Standing};
use linksession::view::combo::heat;
use linksession::view::table::Table;

pub(super) fn outputs(p: &Presenter, event: &Event, table: &Table, grid: Grid) -> Vec<Output> {
    let toast = |key| Toast(p.say(key));
    let about = |key, rival: &Standing| {
        vec![Toast(say!(p, key, player = games::player(p, rival.avatar, rival.computer)))]
    };
    let hint = |key, pair: Move| {
        let pictures = Pictures::of(p, table, Layout::default());
        let [a, b] = [pair.a, pair.b]
            .map(|pos| pictures.label(p, Content::at(table, pos), grid.to_screen(pos)));
        vec![Animate(Spotlight(pair)), Announce(say!(p, key, first = a, second = b))]
    };
    match *event {
        Event::Removed(ref removal) => removed(p, removal, table),
        Event::Mismatch(Move { a, b }) => {
            let key = if table.sides.is_some() { "words.mismatch" } else { "toast.mismatch" };
            vec![Animate(Shake(a)), Animate(Shake(b)), toast(key)]
        }
        Event::Blocked(_, ref miss) if table.sides.is_some() => {
            vec![Animate(Animation::NearMiss(miss.clone())), toast("words.blocked")]
        }
        Event::Blocked(Move { a, b }, ref miss) => {
            let route = Animate(Animation::NearMiss(miss.clone()));
            vec![Animate(Shake(a)), Animate(Shake(b)), route, toast(why_not(miss))]
        }
        Event::Held(pos, mark) => {
            let key =
                table.marks.all().iter().find(|it| it.mark == Mark::Key && mark == Mark::Lock);
            let pointer = key.map(|key| Animate(Spotlight(Move { a: pos, b: key.pos })));
            [Animate(Shake(pos)), Toast(p.named("held", mark.into()))]
                .into_iter()
                .chain(pointer)
                .collect()
        }
        Event::Peeked(pair, ref miss) => peeked(p, pair, miss.as_ref(), table),
        Event::Reshuffled { moved, free } => {
            let words = match (moved, free && table.lives.is_none()) {
                (true, _) => toast("toast.moved"),
                (_, true) => toast("toast.free-reshuffle"),
                _ => Announce(p.say("say.reshuffled")),
            };
            vec![Animate(Animation::Deal), words]
        }
        Event::Undone { with_reshuffle: true } => vec![toast("toast.undone-shuffle")],
        Event::Undone { .. } => vec![Announce(p.say("say.undone"))],
        Event::Hinted { pair, safe: true } => hint("say.safe-hint", pair),
        Event::Hinted { pair, .. } | Event::Reminded(pair) => hint("say.hint", pair),
        Event::TakenBack => vec![DropToast, Animate(Animation::Clear)],
        Event::Rewound { moves, proven } => {
            vec![Toast(say!(
                p,
                if proven { "toast.rewound" } else { "toast.rewound-unsure" },
                moves = moves
            ))]
        }
        Event::LostLife => {
            vec![Toast(say!(p, "toast.lost-life", lives = table.lives.unwrap_or(0)))]
        }
        Event::TrickSent(ref rival) => about("race.trick-sent", rival),
        Event::RivalEnded(ref rival) => match rival.end {
            Some(End::Cleared) => about("race.rival-cleared", rival),
            Some(End::Out) => about("race.rival-out", rival),
            Some(End::Left) => about("race.rival-left", rival),
            Some(End::Silent) => about("race.rival-silent", rival),
            Some(End::Stopped) | None => Vec::new(),
        },
        Event::Stuck => vec![Announce(p.say("coach.stuck"))],
        Event::Countdown(seconds @ (10 | 5)) => {
            vec![Announce(say!(p, "say.seconds", seconds = seconds))]
        }
        // The coach's line says it.
        Event::Declined(Reason::BoardLost) => Vec::new(),
        Event::Declined(reason) => vec![Toast(problems::declined(p, reason))],
        _ => Vec::new(),
    }
}

fn removed(p: &Presenter, removal: &Removal, table: &Table) -> Vec<Output> {
    let pictures = Pictures::of(p, table, Layout::default());
    let mut outputs = vec![Animate(Animation::Track {
        path: removal.path.to_vec(),
        picture: pictures.of_kind(removal.kind),
        heat: if removal.combo == 0 { "blast".into() } else { heat(removal.combo).to_string() },
        points: if table.shows_points { removal.points } else { 0 },
    })];
    let key = if table.shows_points { "say.matched" } else { "say.matched-calmly" };
    let picture = pictures.name(p, Cell::Tile(removal.kind));
    let mut said =
        vec![say!(p, key, pairs = table.pairs_left, picture = picture, points = removal.points)];
    for &broken in &removal.broken {
        let (name, key) = if broken.is_burnt {
            ("burnt", "seconds.lost")
        } else {
            (broken.mark.into(), "seconds.gained")
        };
        let words =
            (broken.millis() != 0).then(|| say!(p, key, seconds = broken.millis().abs() / 1000));
        outputs.push(Animate(Animation::Break {
            pos: broken.pos,
            name,
            remains: remains(broken),
            words,
        }));
        let news = p.named("broken", name);
        if broken.is_burnt {
            outputs.push(Toast(news));
        } else if !said.contains(&news) {
            said.push(news);
        }
    }
    let word = pictures.sides_of(removal.kind).and_then(|sides| sides.iter().find_map(Side::text));
    outputs.extend(word.filter(|_| p.view.audio.has_sounds).map(|word| Output::Speak(word.into())));
    outputs.push(Announce(said.join(" ")));
    outputs
}

fn peeked(
    p: &Presenter,
    Move { a, b }: Move,
    miss: Option<&NearMiss>,
    table: &Table,
) -> Vec<Output> {
    let pictures = Pictures::of(p, table, Layout::default());
    let mut outputs = Vec::from_iter(miss.map(|miss| Animate(Animation::NearMiss(miss.clone()))));
    for pos in [a, b] {
        if let Cell::Tile(kind) = table.board.cell(pos) {
            outputs.push(Animate(Animation::Peek(pos, pictures.of_kind(kind))));
        }
    }
    let [first, second] = [a, b].map(|pos| pictures.name(p, table.board.cell(pos)));
    let key = if miss.is_some() { "say.peeked-apart" } else { "say.peeked" };
    outputs.push(Toast(p.say(miss.map_or("toast.peeked", why_not))));
    outputs.push(Announce(say!(p, key, first = first, second = second)));
    outputs
}

fn why_not(miss: &NearMiss) -> &'static str {
    if miss.has_extra_turn() { "toast.third-turn" } else { "toast.blocked" }
}
