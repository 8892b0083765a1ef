//! The bars round the board: score, pairs, time, the ghost and the tools.

use crate::dom::{self, El};
use crate::last::Last;
use crate::text::{filled, plain};
use crate::wording;
use linkgame::view::coach_line::CoachLine;
use linkgame::view::table::{ClockFace, Race, Table, ToolButton};

#[derive(Default)]
pub struct Hud {
    figures: Last<(u32, usize)>,
    lives: Last<Option<u8>>,
    clock: Last<ClockFace>,
    race: Last<Option<Race>>,
    tools: Last<Vec<ToolButton>>,
    /// The title, and whether there is a playback and whether Rewind is the way on.
    frame: Last<(String, bool, bool)>,
}

impl Hud {
    pub fn draw(&mut self, screen: &El, table: &Table) {
        if self.figures.changes_to((table.score, table.pairs_left)) {
            dom::find("#score").set("data-value", &table.score).text(&table.score);
            dom::find("#pairs").set("data-value", &table.pairs_left).text(&table.pairs_left);
            if table.is_calm {
                fill(&screen.slot("progress"), table.pairs - table.pairs_left, table.pairs);
            }
        }
        if self.lives.changes_to(table.lives) {
            let lives = table.lives.unwrap_or(0);
            screen
                .flag("data-with-lives", table.lives.is_some())
                .slot("lives")
                .show(table.lives.is_some());
            dom::find("#lives").set("data-value", &lives).text(&lives);
        }
        if self.clock.changes_to(table.clock) {
            draw_clock(screen, table.clock);
        }
        if self.race.changes_to(table.race) {
            draw_race(&screen.slot("race"), table.race);
        }
        if self.tools.changes_to(table.tools.clone()) {
            table.tools.iter().for_each(|&tool| draw_tool(screen, tool));
        }
        let title = wording::title(table.title);
        let needs_rewind = matches!(table.coach, Some(CoachLine::Stuck | CoachLine::Lost));
        if self.frame.changes_to((title.clone(), table.is_playback, needs_rewind)) {
            screen.slot("title").text(&title);
            draw_buttons(screen, table, needs_rewind);
        }
    }
}

fn draw_clock(screen: &El, ClockFace { seconds, limit, is_urgent }: ClockFace) {
    screen.flag("data-urgent", is_urgent);
    dom::find("#time").set("data-value", &seconds).text(&wording::clock(seconds));
    let bar = screen.slot("time-bar");
    fill(bar.flag("data-endless", limit.is_none()), seconds as usize, limit.unwrap_or(1) as usize);
}

fn draw_buttons(screen: &El, table: &Table, needs_rewind: bool) {
    screen.flag("data-more-tools", table.has_redo_and_rewind).flag("data-calm", table.is_calm);
    for action in ["redo", "rewind"] {
        screen.button(action).show(table.has_redo_and_rewind);
    }
    for button in screen.all(".tools button, [data-action=pause]") {
        button.flag("disabled", table.is_playback);
    }
    screen.button("rewind").flag("data-beckons", needs_rewind);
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
    bar.var("--permille", (part.min(whole) * 1000 / whole.max(1)) as i32);
}
