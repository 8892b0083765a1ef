//! The bars round the board: score, pairs, time, the ghost and the tools.

use crate::dom::{self, El};
use crate::text::{filled, plain};
use crate::wording;
use linkgame::view::coach_line::CoachLine;
use linkgame::view::table::{ClockFace, Race, Table, ToolButton};

pub fn draw(table: &Table) -> El {
    let screen = dom::find("#game");
    let ClockFace { seconds, limit, is_urgent } = table.clock;
    screen.flag("data-urgent", is_urgent).flag("data-more-tools", table.has_redo_and_rewind);
    screen.slot("title").text(&wording::title(table.title));

    screen.find("#score").set("data-value", &table.score).text(&table.score);
    screen.find("#pairs").set("data-value", &table.pairs_left).text(&table.pairs_left);
    screen.find("#time").set("data-value", &seconds).text(&wording::clock(seconds));
    let bar = screen.slot("time-bar");
    fill(bar.show(limit.is_some()), seconds as usize, limit.unwrap_or(1) as usize);

    draw_race(&screen.slot("race"), table.race);
    for &tool in &table.tools {
        draw_tool(&screen, tool);
    }
    for action in ["redo", "rewind"] {
        screen.button(action).show(table.has_redo_and_rewind);
    }
    for button in screen.all(".tools button, [data-action=pause]") {
        button.flag("disabled", table.is_playback);
    }
    screen
        .button("rewind")
        .flag("data-beckons", matches!(table.coach, Some(CoachLine::Stuck | CoachLine::Lost)));
    screen
}

fn draw_race(lanes: &El, race: Option<Race>) {
    lanes.show(race.is_some());
    let Some(Race { ours, theirs, total }) = race else { return };
    for (runner, cleared) in [("you", ours), ("ghost", theirs)] {
        let lane = lanes.slot(runner);
        fill(&lane, cleared, total);
        lane.find("b").text(&format_args!("{cleared}/{total}"));
    }
}

fn draw_tool(screen: &El, ToolButton { tool, left, is_shown }: ToolButton) {
    let count = left.map(|left| left.to_string());
    let spoken = count.clone().unwrap_or_else(|| plain("tool.unlimited"));
    screen
        .find(&format!("[data-tool={}]", <&str>::from(tool)))
        .set("data-count", &count.as_deref().unwrap_or("Infinity"))
        .set("aria-label", &filled("tool.left", &[&wording::tool(tool), &spoken]))
        .show(is_shown);
}

fn fill(bar: &El, part: usize, whole: usize) {
    bar.var("--permille", (part * 1000 / whole.max(1)) as i32);
}
