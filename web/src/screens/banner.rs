//! The combo's meter and the goal. They stand above the table where it leaves room.

use crate::last::Last;
use crate::text::{filled, named, plain};
use crate::wording;
use crate::{boot, dom};
use linkgame::view::combo::{Meter, heat, is_praised};
use linkgame::view::goal::{Condition, Goal};
use linkgame::view::table::Table;
use linkrules::score::Combo;

#[derive(Default)]
pub struct Banner {
    combo: Last<Option<Combo>>,
    goal: Last<Option<Goal>>,
}

impl Banner {
    pub fn draw(&mut self, table: &Table) {
        if self.combo.changes_to(table.combo.map(|meter| meter.combo)) {
            draw_meter(table.combo);
        }
        if self.goal.changes_to(table.goal) {
            draw_goal(table.goal);
        }
    }
}

/// It drains by itself, from where it stands now.
fn draw_meter(meter: Option<Meter>) {
    let element = dom::find("#combo");
    element.show(meter.is_some());
    let Some(Meter { combo: Combo { length, window, .. }, age }) = meter else {
        return boot::call("meter", &[0.into(), 0.into(), 1.into()]);
    };
    boot::call("meter", &[heat(length).into(), (window - age).into(), window.into()]);
    let praise = is_praised(length).then(|| named("praise", &heat(length).to_string()));
    element.set("data-heat", &heat(length)).flag("data-praised", praise.is_some());
    element.find("span").text(&praise.unwrap_or_else(|| plain("combo")));
    element.find("b").text(&format_args!("×{length}"));
}

fn draw_goal(goal: Option<Goal>) {
    let element = dom::find("#goal");
    element.show(goal.is_some());
    let Some(goal) = goal else { return };
    let (stars, words) = match goal {
        Goal::Stars(stars, Condition::SecondsLeft(seconds)) => {
            (stars, filled("goal.quick", &[&wording::clock(seconds)]))
        }
        Goal::Stars(stars, Condition::NoTools) => (stars, plain("goal.unaided")),
        Goal::Stars(stars, Condition::Clear) => (stars, plain("goal.clear")),
        Goal::Record(merit) => (0, filled("goal.record", &[&wording::merit(merit)])),
        Goal::FirstWin => (0, plain("goal.first")),
    };
    element.set("data-stars", &stars).find("b").text(&words);
}
