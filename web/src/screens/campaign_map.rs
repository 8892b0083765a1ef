//! The campaign's levels, chapter by chapter.

use crate::dom::El;
use crate::text::{filled, named};
use crate::wording;
use linkgame::view::sheet::{Chapter, Stop};

pub fn draw(sheet: &El, chapters: &[Chapter]) {
    let list = sheet.slot("chapters");
    let earned =
        |chapter: &Chapter| chapter.stops.iter().map(|stop| u32::from(stop.stars)).sum::<u32>();
    if !list.renew_for(&chapters.iter().map(earned).sum::<u32>().to_string()) {
        return;
    }
    for chapter in chapters {
        let part = list.stamp("chapter");
        let place = <&str>::from(chapter.place);
        part.set("data-place", &place).find("i").set("class", &format_args!("face {place} p0"));
        part.slot("name").text(&named("chapter", &chapter.number.to_string()));
        part.slot("stars")
            .text(&filled("campaign.stars", &[&earned(chapter), &(3 * chapter.stops.len())]));
        for &stop in &chapter.stops {
            draw_stop(&part.slot("levels").stamp("stop"), stop);
        }
    }
}

fn draw_stop(button: &El, Stop { level, stars, is_locked, is_next, reward }: Stop) {
    let mut label =
        filled(if is_locked { "campaign.locked" } else { "campaign.stop" }, &[&stars, &level]);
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
