//! Animation: a disposable layer over a board whose state has already changed.
//!
//! A match draws only its track here. www/sparks paints the rest, off the main thread.

use super::faces::{Faces, class_of_remains};
use super::layout::Layout;
use crate::boot;
use crate::dom::{self, El};
use crate::text::filled;
use linkcore::{Board, Cell, Move, Pos};
use linkgame::look::Picture;
use linkgame::near_miss::NearMiss;
use linkgame::view::combo::heat;
use linkrules::marks::Broken;
use linkrules::step::Removal;
use std::fmt::Write;

/// How long each stays in the page. The styles animate them for as long.
const TRACK_MS: i32 = 500;
const REFUSAL_MS: i32 = 300;
const SPOTLIGHT_MS: i32 = 1400;
const NEAR_MISS_MS: i32 = 1500;
const PEEK_MS: i32 = 1000;
const BREAK_MS: i32 = 900;
const CELEBRATION_MS: i32 = 2400;
/// In track units, from the middle of a cell to just outside it.
const TRACK_END: i32 = 12;
const CONFETTI: i32 = 30;

pub fn clear() {
    for layer in dom::root().all(".layer") {
        layer.clear();
    }
    boot::call("clearBursts", &[]);
}

/// The whole grid at once: an animation for each tile stalls a slow phone.
pub fn deal(grid: &El) {
    // An animation starts again only under another name.
    let again = grid.attr("data-dealt").is_some_and(|turn| turn == "0");
    grid.set("data-dealt", &u32::from(again));
}

pub fn show_removal(layout: Layout, faces: &Faces, removal: &Removal, shows_points: bool) {
    let &Removal { kind, combo, .. } = removal;
    let points = if shows_points { removal.points } else { 0 };
    let heat = if combo == 0 { "blast".into() } else { heat(combo).to_string() };
    let corners = corners(layout, &removal.path);
    let length: i32 = corners.windows(2).map(|ends| distance(ends[0], ends[1])).sum();
    let end = TRACK_END.min(length / 2 - 2);
    dom::find("#near-miss").clear();

    let track = add_lines(&dom::find("#track"), "track", layout, &corners);
    track.set("data-heat", &heat).var("--length", length).var("--end", end).remove_after(TRACK_MS);
    let Picture { sheet, index } = faces.picture(kind);
    let corners = as_points(&corners);
    boot::call("burst", &[corners.into(), heat.into(), points.into(), sheet.into(), index.into()]);
}

pub fn show_broken(layout: Layout, broken: Broken) {
    let name = if broken.is_burnt { "burnt" } else { broken.mark.into() };
    let effect = dom::find("#effects").add("div", "broken");
    effect.set("data-broken", &name).add("i", &class_of_remains(broken));
    if broken.millis() != 0 {
        let key = if broken.is_burnt { "seconds.lost" } else { "seconds.gained" };
        effect.add("b", "").text(&filled(key, &[&(broken.millis().abs() / 1000)]));
    }
    layout.put(&effect, broken.pos).remove_after(BREAK_MS);
}

/// Both pictures, until the next match at the latest.
pub fn show_peek(layout: Layout, faces: &Faces, board: &Board, Move { a, b }: Move) {
    for pos in [a, b] {
        if let Cell::Tile(kind) = board.cell(pos) {
            let peek = dom::find("#near-miss").add("div", "peek");
            peek.add("i", &faces.class(kind));
            layout.put(&peek, pos).remove_after(PEEK_MS);
        }
    }
}

pub fn show_refusal(layout: Layout, cells: &[Pos]) {
    for &pos in cells {
        layout.put(&dom::find("#effects").add("div", "refused"), pos).remove_after(REFUSAL_MS);
    }
}

/// Dims all of the table but the pair, for a moment.
pub fn show_spotlight(layout: Layout, Move { a, b }: Move) {
    let veil = dom::find("#effects").add("div", "veil");
    for (end, pos) in [("a", a), ("b", b)] {
        let (x, y) = layout.point(pos);
        veil.var(&format!("--x{end}"), x).var(&format!("--y{end}"), y);
    }
    veil.remove_after(SPOTLIGHT_MS);
}

pub fn show_near_miss(layout: Layout, miss: &NearMiss) {
    let layer = dom::find("#near-miss");
    let route = add_lines(layer.clear(), "route", layout, &corners(layout, &miss.route));
    for (x, y) in corners(layout, &miss.faults) {
        route.add("use", "").set("href", &"#fault").set("x", &x).set("y", &y);
    }
    route.remove_after(NEAR_MISS_MS);
}

pub fn celebrate() {
    let party = dom::find("#celebration").stamp("celebration");
    for piece in 0..CONFETTI {
        // Multiples that share no factor spread the pieces without a pattern that shows.
        party.add("i", "").var("--across", piece * 37 % 101).var("--up", piece * 23 % 47);
    }
    party.remove_after(CELEBRATION_MS);
}

fn corners(layout: Layout, path: &[Pos]) -> Vec<(i32, i32)> {
    path.iter().map(|&pos| layout.point(pos)).collect()
}

fn add_lines(layer: &El, template: &str, layout: Layout, corners: &[(i32, i32)]) -> El {
    let points = as_points(corners);
    let drawing = layer.copy(template);
    for line in drawing.set("viewBox", &layout.view_box()).all("polyline") {
        line.set("points", &points);
    }
    drawing
}

fn as_points(corners: &[(i32, i32)]) -> String {
    let mut points = String::new();
    for (x, y) in corners {
        let _ = write!(points, "{x},{y} ");
    }
    points
}

fn distance(from: (i32, i32), to: (i32, i32)) -> i32 {
    (from.0 - to.0).abs() + (from.1 - to.1).abs()
}
