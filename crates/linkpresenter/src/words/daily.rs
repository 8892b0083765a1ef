//! A won daily in a few lines, for a chat or a picture.

use super::games;
use crate::presenter::{Presenter, say};
use linksession::view::daily_share::DailyShare;

/// Quick, steady and slow. They are no emoji, which some devices lack.
const PACES: [&str; 3] = ["▇", "▅", "▂"];

pub fn heading(p: &Presenter, it: &DailyShare) -> String {
    format!("{} · {}", p.say("title"), say!(p, "daily.of", date = p.language.date(it.result.day)))
}

pub fn figures(p: &Presenter, it: &DailyShare) -> Vec<String> {
    let result = say!(
        p,
        "daily.figures",
        score = it.result.score,
        time = games::clock(it.result.seconds),
        combo = it.result.longest_combo
    );
    let notes = [
        (!it.result.help.tools && !it.result.help.repeat).then(|| p.say("daily.unaided")),
        it.result.help.tools.then(|| p.say("result.assisted")),
        it.result.help.repeat.then(|| p.say("result.repeat")),
        (it.streak > 0).then(|| say!(p, "daily.streak", days = it.streak)),
    ];
    vec![result, Vec::from_iter(notes.into_iter().flatten()).join(" · ")]
}

pub fn text(p: &Presenter, it: &DailyShare) -> String {
    let day =
        if it.is_todays { String::new() } else { format!("&day={}", it.result.day.to_date()) };
    let paces = Vec::from_iter(it.result.paces.iter().map(|&pace| PACES[pace])).join(" ");
    format!(
        "{}\n{paces}\n{}\n{}",
        heading(p, it),
        figures(p, it).join("\n"),
        p.device.link(&format!("level=daily{day}"))
    )
}
