//! Best results and statistics.

use super::chips;
use crate::dom::El;
use crate::text::{self, filled, named, plain};
use crate::wording;
use linkcore::Shift;
use linkgame::storage::table::{Entry, Table};
use linkgame::view::records::RecordsSheet;

pub fn draw(sheet: &El, records: &RecordsSheet) {
    let tabs = sheet.slot("tabs");
    if tabs.renew_for("") {
        for id in &records.levels {
            chips::add(&tabs, "table", id, &wording::level(id));
        }
        for id in &records.modes {
            chips::add(&tabs, "table", id, &named("mode", id));
        }
    }
    chips::press(&tabs, records.picked);

    let table = &records.table;
    sheet.slot("played").text(&table.played);
    sheet.slot("won").text(&table.won);
    sheet.slot("combo").text(&table.longest_combo);
    sheet
        .slot("streak")
        .maybe_text(records.best_streak.map(|days| filled("records.streak", &[&days])));
    sheet.slot("empty").show(table.best.is_empty());
    sheet.slot("rank").text(&plain(if table.is_by_level() {
        "records.level"
    } else {
        "records.rank"
    }));
    sheet.slot("boards").show(table.is_of_runs());
    draw_rows(sheet.find("table").show(!table.best.is_empty()).find("tbody").clear(), table);
}

fn draw_rows(body: &El, table: &Table) {
    for (place, entry) in table.placed() {
        if place == 1 && !table.is_by_level() && !entry.detail.is_empty() {
            let heading = body.add("tr", "").add("th", "sort");
            heading.set("colspan", &5).set("scope", &"rowgroup").text(&sort_of(entry));
        }
        let row = body.add("tr", "");
        row.flag("data-assisted", entry.assisted);
        let rank = row.add("td", "");
        if table.is_by_level() {
            rank.text(&entry.detail);
        } else {
            rank.text(&place);
        }
        let tools = plain(if entry.assisted { "records.assisted" } else { "records.unaided" });
        let time = wording::clock(entry.millis / 1000);
        let boards = entry.boards.map(|boards| boards.to_string());
        let cells = [
            Some(entry.score.to_string()),
            boards,
            Some(time),
            Some(tools),
            Some(text::date(entry.day)),
        ];
        for cell in cells.into_iter().flatten() {
            row.add("td", "").text(&cell);
        }
    }
}

fn sort_of(entry: &Entry) -> String {
    let mut parts = vec![entry.detail.clone()];
    if let Some(variant) = &entry.variant {
        parts.push(filled("records.kinds", &[&variant.kinds]));
        parts.push(variant.seconds.map_or_else(|| plain("custom.no-limit"), wording::clock));
        parts.extend((variant.shift != Shift::None.name()).then(|| named("shift", &variant.shift)));
        parts.extend(variant.marks.iter().map(|mark| named("mark", mark)));
    }
    parts.join(" · ")
}
