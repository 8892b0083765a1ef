//! The campaign's levels, chapter by chapter.

use super::chips;
use crate::board::faces::add_sample;
use crate::dom::El;
use crate::text::{filled, named};
use crate::{js, wording};
use linkgame::view::map::{Chapter, Map, Stop};

pub fn draw(sheet: &El, Map { road, opens_after, chapters }: &Map) {
    chips::press(&sheet.slot("roads"), road.into());
    sheet.slot("shut").maybe_text(opens_after.map(|level| filled("road.shut", &[&level])));
    let list = sheet.slot("chapters");
    let earned =
        |chapter: &Chapter| chapter.stops.iter().map(|stop| u32::from(stop.stars)).sum::<u32>();
    let stars: u32 = chapters.iter().map(earned).sum();
    if !list.renew_for(&format!("{} {stars} {}", <&str>::from(road), opens_after.is_some())) {
        return;
    }
    for chapter in chapters {
        let part = list.stamp("chapter");
        let (place, [sheet, _]) = (<&str>::from(chapter.place), chapter.place.sheets());
        part.set("data-place", &place)
            .find("i")
            .set("class", &format_args!("face {sheet} p{}", chapter.place.emblem()));
        part.slot("name").text(&named("chapter", &chapter.number.to_string()));
        part.slot("stars")
            .text(&filled("campaign.stars", &[&earned(chapter), &(3 * chapter.stops.len())]));
        for &stop in &chapter.stops {
            draw_stop(&part.slot("levels").stamp("stop"), stop);
        }
    }
    list.0.set_scroll_top(0);
    if let Some(next) = list.try_find("[data-autofocus]") {
        js::call(&next.0, "scrollIntoView", &[js::object(&[("block", "nearest".into())])]);
    }
}

fn draw_stop(button: &El, Stop { level, stars, is_locked, is_next, reward, teaches }: Stop) {
    let mut label =
        filled(if is_locked { "campaign.locked" } else { "campaign.stop" }, &[&stars, &level]);
    if let Some(mark) = teaches {
        label = format!("{label} ({})", named("mark", mark.into()));
        add_sample(button, mark);
    }
    if let Some(tool) = reward {
        let reward = filled("result.reward", &[&wording::tool(tool)]);
        label = format!("{label} ({reward})");
        button.set("data-reward", &reward);
    }
    button
        .set("data-value", &format_args!("c{level}"))
        .set("data-stars", &stars)
        .set("aria-label", &label)
        .flag("disabled", is_locked)
        .flag("data-autofocus", is_next);
    button.slot("number").text(&level);
}
