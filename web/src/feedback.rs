//! What each event looks, sounds and reads like.

use crate::board::{BoardView, effects};
use crate::sound::{self, Cue};
use crate::text::{filled, plain};
use crate::toast::{announce, drop_toast, toast, warn};
use crate::{dom, wording};
use linkcore::Cell;
use linkgame::event::Event;
use linkgame::notice::Notice;
use linkgame::storage::settings::Switch;
use linkgame::view::combo::is_praised;
use linkgame::view::{PageStatus, View};

pub fn give(event: &Event, view: &View, board: &BoardView) {
    show(event, view, board);
    let Some(cue) = cue(event, view).filter(|_| !dom::document().hidden()) else { return };
    if view.audio.has_sounds {
        sound::play(cue);
    }
    if view.switched_on.contains(&Switch::Vibration) {
        sound::vibrate(cue);
    }
}

fn show(event: &Event, view: &View, board: &BoardView) {
    match event {
        Event::Mismatch(pair) => {
            effects::show_refusal(board.layout, *pair);
            toast(&plain("toast.mismatch"));
        }
        Event::Blocked(pair, miss) => {
            effects::show_refusal(board.layout, *pair);
            effects::show_near_miss(board.layout, miss);
            toast(&plain(if miss.has_extra_turn() { "toast.third-turn" } else { "toast.blocked" }));
        }
        Event::Removed(removal) => {
            effects::show_removal(board.layout, &board.faces, removal);
            let left = view.table().map_or(0, |table| table.pairs_left);
            announce(&filled(
                "say.matched",
                &[&left, &board.faces.name(Cell::Tile(removal.kind)), &removal.points],
            ));
        }
        Event::Reshuffled { moved: true, .. } => toast(&plain("toast.moved")),
        Event::Reshuffled { free: true, .. } => toast(&plain("toast.free-reshuffle")),
        Event::Reshuffled { .. } => announce(&plain("say.reshuffled")),
        Event::Undone { with_reshuffle: true } => toast(&plain("toast.undone-shuffle")),
        Event::Undone { .. } => announce(&plain("say.undone")),
        Event::Hinted { pair, safe } => {
            effects::show_spotlight(board.layout, *pair);
            let key = if *safe { "say.safe-hint" } else { "say.hint" };
            announce(&filled(key, &[&board.describe(pair.a), &board.describe(pair.b)]));
        }
        Event::Reminded(pair) => {
            effects::show_spotlight(board.layout, *pair);
            announce(&filled("say.hint", &[&board.describe(pair.a), &board.describe(pair.b)]));
        }
        Event::TakenBack => {
            drop_toast();
            effects::clear();
        }
        Event::Rewound { moves, proven } => {
            toast(&filled(if *proven { "toast.rewound" } else { "toast.rewound-unsure" }, &[moves]))
        }
        Event::Ended => {
            drop_toast();
            if view.status == PageStatus::Won {
                effects::celebrate();
            }
        }
        Event::Stuck => announce(&plain("coach.stuck")),
        Event::Countdown(seconds @ (10 | 5)) => announce(&filled("say.seconds", &[seconds])),
        // The coach's line says it.
        Event::Notice(Notice::BoardLost) => {}
        Event::Notice(notice @ Notice::Storage(_)) => warn(&wording::notice(notice)),
        Event::Notice(notice) => toast(&wording::notice(notice)),
        _ => {}
    }
}

fn cue(event: &Event, view: &View) -> Option<Cue> {
    Some(match event {
        Event::Selected(_) | Event::Deselected => Cue::Tap,
        Event::Removed(removal) if removal.combo == 0 => Cue::Bomb,
        Event::Removed(removal) if is_praised(removal.combo) => Cue::Praise,
        Event::Removed(removal) => Cue::Match(removal.combo),
        Event::Mismatch(_)
        | Event::Blocked(..)
        | Event::Stuck
        | Event::Notice(Notice::NoneLeft(_) | Notice::BoardLost) => Cue::Refusal,
        Event::Reshuffled { .. }
        | Event::Undone { .. }
        | Event::Reminded(_)
        | Event::Hinted { .. }
        | Event::Rewound { .. } => Cue::Tool,
        Event::Countdown(_) => Cue::Countdown,
        Event::Ended if view.status == PageStatus::Won => {
            let stars = view.result().and_then(|result| result.stars).unwrap_or_default();
            Cue::Win(stars.into_iter().map(u32::from).sum())
        }
        Event::Ended => Cue::Loss,
        _ => return None,
    })
}
