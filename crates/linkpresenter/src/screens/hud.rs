//! All that stands round the board: figures, bars, the goal, the combo, the coach and the tools.

use super::{coach_line, controls, players};
use crate::component::{Component, Prop};
use crate::presenter::{Presenter, say};
use crate::words::games;
use linksession::storage::settings::Switch;
use linksession::view::coach_line::CoachLine;
use linksession::view::combo::{Meter, heat, is_praised};
use linksession::view::goal::{Condition, Goal};
use linksession::view::table::{ClockFace, GhostRace, Table, ToolButton};

pub(crate) fn hud(p: &Presenter, table: &Table) -> Component {
    let mut it = Component::new("game");
    let ClockFace { seconds, limit, is_urgent } = table.clock;
    it.root()
        .flag("with-lives", table.lives.is_some())
        .flag("urgent", is_urgent)
        .flag("more-tools", table.has_redo_and_rewind)
        .flag("words", table.sides.is_some())
        .flag("calm", table.is_calm);
    it.slot("title").text(games::title(p, table.title));
    it.slot("score").value(table.score).figure(table.score);
    it.slot("pairs").value(table.pairs_left).figure(table.pairs_left);
    it.slot("time").value(seconds).text(games::clock(seconds));
    it.slot("lives").shown(table.lives.is_some());
    it.slot("lives-left").value(table.lives.unwrap_or(0)).figure(table.lives.unwrap_or(0));
    it.slot("time-bar")
        .flag("endless", limit.is_none())
        .bar(seconds as usize, limit.unwrap_or(1) as usize);
    let cleared = if table.is_calm { table.pairs - table.pairs_left } else { 0 };
    it.slot("progress").bar(cleared, table.pairs);
    ghost(&mut it, table.ghost);

    let lanes = table.rivals.lanes.iter().map(|rival| players::lane(p, rival, table.pairs));
    it.slot("rivals").shown(table.rivals.has_row).children(lanes);
    it.slot("table")
        .with(Prop::State("trick", table.rivals.trick.map(|trick| <&str>::from(trick).into())));
    goal(p, &mut it, table.goal);
    combo(p, &mut it, table.combo);
    it.slot("coach").children(table.coach.map(|line| coach_line::line(p, line)));
    buttons(p, &mut it, table);
    it
}

fn ghost(it: &mut Component, race: Option<GhostRace>) {
    it.slot("race").shown(race.is_some());
    let GhostRace { ours, theirs, total } =
        race.unwrap_or(GhostRace { ours: 0, theirs: 0, total: 0 });
    for (lane, count, cleared) in [("you", "your-count", ours), ("ghost", "ghost-count", theirs)] {
        it.slot(lane).bar(cleared, total);
        it.slot(count).text(format!("{cleared}/{total}"));
    }
}

fn goal(p: &Presenter, it: &mut Component, goal: Option<Goal>) {
    let (stars, words) = match goal {
        Some(Goal::Stars(stars, Condition::SecondsLeft(seconds))) => {
            (stars, say!(p, "goal.quick", time = games::clock(seconds)))
        }
        Some(Goal::Stars(stars, Condition::NoTools)) => (stars, p.say("goal.unaided")),
        Some(Goal::Stars(stars, Condition::Clear)) => (stars, p.say("goal.clear")),
        Some(Goal::Record(merit)) => (0, say!(p, "goal.record", best = games::merit(p, merit))),
        Some(Goal::FirstWin) => (0, p.say("goal.first")),
        None => (0, String::new()),
    };
    it.slot("goal").shown(goal.is_some()).state("stars", stars);
    it.slot("goal-words").text(words);
}

fn combo(p: &Presenter, it: &mut Component, meter: Option<Meter>) {
    let length = meter.map_or(0, |meter| meter.combo.length);
    let praise = is_praised(length).then(|| p.named("praise", &heat(length).to_string()));
    it.slot("combo")
        .shown(meter.is_some())
        .state("heat", heat(length))
        .flag("praised", praise.is_some());
    it.slot("combo-words").text(praise.unwrap_or_else(|| p.say("combo")));
    it.slot("combo-length").text(format!("×{length}"));
}

fn buttons(p: &Presenter, it: &mut Component, table: &Table) {
    let disabled = Prop::Disabled(table.is_playback);
    for &ToolButton { tool, left, is_shown } in &table.tools {
        let count = left.map(|left| left.to_string());
        let spoken = count.clone().unwrap_or_else(|| p.say("tool.unlimited"));
        it.slot(tool.into())
            .shown(is_shown)
            .state("count", count.as_deref().unwrap_or("Infinity"))
            .label(say!(p, "tool.left", tool = p.named("tool", tool.into()), count = spoken))
            .with(disabled.clone());
    }
    let is_the_way_on = matches!(table.coach, Some(CoachLine::Stuck | CoachLine::Lost));
    it.button("redo").shown(table.has_redo_and_rewind).with(disabled.clone());
    it.button("rewind")
        .shown(table.has_redo_and_rewind)
        .with(disabled.clone())
        .flag("beckons", is_the_way_on);
    it.button("pause").with(disabled);
    controls::switch(p, it, Switch::Sound);
}
