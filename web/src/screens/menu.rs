//! The title screen.

use crate::dom::{self, El};
use crate::text::{filled, named, plain, plain_in};
use crate::wording;
use linkcore::Level;
use linkgame::modes::slot::Slot;
use linkgame::state::Unfinished;
use linkgame::view::menu::{Daily, Menu, PlayButton};

pub fn draw(menu: &Menu) -> El {
    let screen = dom::find("#menu");
    screen.slot("notice").maybe_text(menu.bad_link.map(wording::bad_link));
    draw_play_button(&screen.slot("play"), menu.play);
    draw_unfinished(&screen.slot("unfinished"), &menu.unfinished);

    let levels = screen.slot("levels");
    if levels.renew_for("") {
        for level in Level::ALL {
            let button = levels.stamp("level");
            button.set("data-value", &level.id).slot("name").text(&named("level", level.id));
            button.slot("size").text(&format_args!("{}×{}", level.rows, level.cols));
        }
        screen.slot("how-to").clear().stamp("how-to");
    }

    screen.slot("stars").text(&filled("campaign.stars", &[&menu.stars, &menu.most_stars]));
    screen.slot("streak").text(&match menu.daily {
        Daily::NoStreak => plain("daily.about"),
        Daily::Due(days) => filled("daily.streak", &[&days]),
        Daily::Won(days) => filled("daily.done", &[&days]),
    });
    let lang = screen.button("lang");
    lang.set("data-value", &menu.next_lang)
        .slot("lang")
        .text(&plain_in(menu.next_lang, "lang.name"));
    screen
}

fn draw_play_button(button: &El, PlayButton { level, continues }: PlayButton) {
    if continues {
        button.set("data-action", &"continue").set("data-value", &Slot::CAMPAIGN.name());
    } else {
        button.set("data-action", &"play").set("data-value", &format_args!("c{level}"));
    }
    button.slot("level").text(&filled("campaign.level", &[&level]));
}

fn draw_unfinished(list: &El, games: &[&Unfinished]) {
    let words = |game: &&Unfinished| {
        let name = match game.slot {
            Slot::Challenge => plain("mode.challenge"),
            Slot::Own(_) => wording::mode(&game.mode),
        };
        filled("menu.continue", &[&game.pairs_left, &name])
    };
    let labels: Vec<String> = games.iter().map(words).collect();
    if list.renew_for(&labels.concat()) {
        for (game, label) in games.iter().zip(labels) {
            list.stamp("continue").set("data-value", &game.slot.name()).slot("words").text(&label);
        }
    }
}
