//! The title screen.

use super::controls;
use crate::component::{Component, Prop, Target};
use crate::presenter::{Presenter, say};
use crate::tiles::decoration;
use crate::words::{games, problems};
use linkgame::look::Picture;
use linkgame::modes::{self, level_id};
use linkrules::mode::Family;
use linksession::panel::Listed;
use linksession::slot::Slot;
use linksession::storage::settings::Switch;
use linksession::view::menu::{Daily, LevelCard, Menu, PlayButton, Row};

pub(crate) fn menu(p: &Presenter, menu: &Menu) -> Component {
    let mut it = Component::new("menu");
    let gone = menu.has_lost_its_game.then(|| p.say("elsewhere.gone"));
    it.slot("notice")
        .optional(menu.bad_link.map(|problem| problems::bad_link(p, problem)).or(gone));

    let PlayButton { mode, continues } = &menu.play;
    let (action, value, key) = match continues {
        true => ("continue", Slot::of(mode, false).name().into(), "menu.resume"),
        false => ("play", level_id(mode), "menu.play"),
    };
    it.slot("play").with(Prop::Action(action)).value(value).text(p.say(key));
    it.slot("level").text(games::mode(p, mode));
    let levels = menu.levels.iter().enumerate().map(|(number, card)| level(p, number, card));
    it.slot("levels")
        .children(menu.words.map(|progress| words(p, progress)).into_iter().chain(levels));
    it.slot("send").shown(menu.has_result);
    it.slot("workshop").shown(p.view.config.offers_workshop());
    it.slot("packs").shown(menu.is_pack);
    it.button("album").shown(menu.has_album);
    it.slot("how-to").shown(menu.shows_rule);
    // A reward stands next to Play, where no number of levels can push it out of sight.
    let (wins, others): (Vec<_>, Vec<_>) =
        menu.rows.iter().partition(|it| matches!(it, Row::Win { .. }));
    it.slot("wins").children(wins.into_iter().map(|&it| waiting(p, it)));
    it.slot("unfinished")
        .children(others.into_iter().map(|&it| waiting(p, it)).chain(offers(p, menu)));
    cards(&mut it, menu, true);

    it.slot("stars").text(say!(p, "campaign.stars", stars = menu.stars, most = menu.most_stars));
    it.slot("streak").text(match menu.daily {
        Daily::NoStreak => p.say("daily.about"),
        Daily::Due(days) => say!(p, "daily.streak", days = days),
        Daily::Won(days) => say!(p, "daily.done", days = days),
    });
    it.slot("daily-picture").picture(decoration(p, 4, Picture { atlas: "orchard", index: 11 }));
    it.slot("today")
        .shown(p.view.config.offers(Family::Daily))
        .flag("done", matches!(menu.daily, Daily::Won(_)));
    controls::switch(p, &mut it, Switch::Music);
    it
}

/// What the title leaves out.
pub(super) fn more(p: &Presenter, it: &mut Component, menu: &Menu) {
    cards(it, menu, false);
    it.slot("packs").shown(p.view.config.offers_workshop());
    it.slot("relax").text(match menu.relax_board {
        Some(board) => say!(p, "relax.resume", board = board),
        None => p.say("relax.about"),
    });
}

/// Those of the title, or all the others.
fn cards(it: &mut Component, menu: &Menu, are_on_title: bool) {
    const ON_TITLE: [Family; 4] =
        [Family::Classic, Family::Campaign, Family::Daily, Family::Versus];
    for card in modes::cards().filter(|card| ON_TITLE.contains(card) == are_on_title) {
        let size = menu.modes.iter().find(|(offered, _)| *offered == card).map(|&(_, size)| size);
        let part = it.part(Target::Card(card.into())).shown(size.is_some());
        if modes::info(card).deal.is_some() {
            part.value(<&str>::from(size.unwrap_or(card)));
        }
    }
}

fn level(
    p: &Presenter,
    number: usize,
    &LevelCard { id, size: (rows, cols), is_won, is_locked }: &LevelCard,
) -> Component {
    let mut card = Component::keyed("level", id);
    card.root().value(id).with(Prop::Disabled(is_locked));
    let stock = Picture { atlas: "orchard", index: [0, 5, 4, 17][number % 4] };
    card.slot("picture").picture(decoration(p, number, stock));
    card.slot("name").text(games::level(p, id));
    let size = format!("{rows}×{cols}");
    card.slot("size").text(if is_won { say!(p, "menu.won", size = size) } else { size });
    card
}

fn words(p: &Presenter, (cleared, total): (usize, usize)) -> Component {
    let mut card = Component::new("words");
    card.slot("progress").text(say!(p, "words.progress", cleared = cleared, boards = total));
    card
}

fn waiting(p: &Presenter, it: Row) -> Component {
    let (template, value) = match it {
        Row::Win { id, .. } => ("win", id.to_string()),
        Row::Game(game) => ("continue", game.slot.name().into()),
        Row::Invitation { token, .. } => ("invitation", token.into()),
    };
    row(p, template, &value, games::row(p, it), Some(it.item()))
}

fn offers(p: &Presenter, menu: &Menu) -> impl Iterator<Item = Component> {
    let room = menu
        .room_to_rejoin
        .map(|code| row(p, "rejoin", &code.to_string(), say!(p, "menu.rejoin", code = code), None));
    let backup =
        menu.offers_backup.then(|| row(p, "backup", "transfer", p.say("menu.backup"), None));
    room.into_iter().chain(backup)
}

/// With a cross, if there is an item to dismiss.
fn row(
    p: &Presenter,
    template: &'static str,
    value: &str,
    words: String,
    item: Option<Listed>,
) -> Component {
    let cross = item.map(|item| {
        let mut cross = Component::new("cross");
        cross.root().value(item).label(say!(p, "menu.dismiss", item = words));
        cross
    });
    let mut button = Component::new(template);
    button.root().value(value).text(words);
    let mut row = Component::keyed("row", value);
    row.root().children([button].into_iter().chain(cross));
    row
}
