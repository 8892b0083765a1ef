//! Animation: a disposable layer over a board whose state has already changed.

use super::layout::Layout;
use crate::dom::{self, El};
use crate::{js, text};
use linkcore::{Move, Pos};
use linkgame::near_miss::NearMiss;
use linkrules::step::Removal;
use std::fmt::Write;

/// How long each stays in the page. effects.css animates them for as long.
const TRACK_MS: i32 = 500;
const BURST_MS: i32 = 400;
const POINTS_MS: i32 = 800;
const REFUSAL_MS: i32 = 300;
const REMINDER_MS: i32 = 900;
const NEAR_MISS_MS: i32 = 1500;

pub fn clear() {
    for layer in dom::find("#table").all(".layer") {
        layer.clear();
    }
}

pub fn add_face(parent: &El, kind: u8) -> El {
    parent.add("i", &face_class(kind))
}

pub fn face_class(kind: u8) -> String {
    format!("face k{kind}")
}

/// The whole grid at once: an animation for each tile stalls a slow phone.
pub fn deal(grid: &El) {
    // An animation starts again only under another name.
    let again = grid.attr("data-dealt").is_some_and(|turn| turn == "0");
    grid.set("data-dealt", &u32::from(again));
}

pub fn slide(face: &El, from: Pos, to: Pos) {
    face.flag("data-slid", true)
        .var("--rows", i32::from(from.row) - i32::from(to.row))
        .var("--cols", i32::from(from.col) - i32::from(to.col));
}

pub fn show_removal(layout: Layout, removal: &Removal) {
    let Move { a: first, b: last } = removal.pair;
    dom::find("#near-miss").clear();
    let track = dom::find("#track").add("g", "");
    for stroke in ["glow", "core"] {
        add_line(&track, stroke, &removal.path, layout);
    }
    track.remove_after(TRACK_MS);

    // In the same frame but another task: together they are too long for a slow phone.
    let &Removal { kind, combo, points, .. } = removal;
    js::before_paint(move || {
        let burst = if combo == 0 { "burst blast" } else { "burst" };
        for end in [first, last] {
            add_face(&add_effect(burst, layout.flip(end), BURST_MS), kind);
        }
        let label = add_effect("points", layout.flip(last), POINTS_MS).add("b", "");
        label.text(&format_args!("+{points}"));
        if combo > 1 {
            label.add("small", "").text(&text::filled("combo", &[&combo]));
        }
    });
}

pub fn show_refusal(layout: Layout, Move { a, b }: Move) {
    for pos in [a, b] {
        add_effect("refused", layout.flip(pos), REFUSAL_MS);
    }
}

pub fn show_reminder(layout: Layout, Move { a, b }: Move) {
    for pos in [a, b] {
        add_effect("reminder", layout.flip(pos), REMINDER_MS);
    }
}

pub fn show_near_miss(layout: Layout, miss: &NearMiss) {
    let group = dom::find("#near-miss").clear().add("g", "");
    for stroke in ["edge", "route"] {
        add_line(&group, stroke, &miss.route, layout);
    }
    for &fault in &miss.faults {
        let (x, y) = layout.point(fault);
        group.add("use", "").set("href", &"#fault").set("x", &x).set("y", &y);
    }
    group.remove_after(NEAR_MISS_MS);
}

fn add_effect(class: &str, seen: Pos, millis: i32) -> El {
    let effect = dom::find("#effects").add("div", class);
    effect.var("--row", seen.row.into()).var("--col", seen.col.into()).remove_after(millis);
    effect
}

fn add_line(parent: &El, class: &str, path: &[Pos], layout: Layout) {
    let mut points = String::new();
    for (x, y) in path.iter().map(|&pos| layout.point(pos)) {
        let _ = write!(points, "{x},{y} ");
    }
    parent.add("polyline", class).set("points", &points);
}
