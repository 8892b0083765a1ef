//! What each screen says, and which buttons it has.

use crate::fakes::{present, props, text};
use linkpresenter::component::{Component, Prop, Target};
use linksession::action::Action;
use linksession::panel::Panel;
use serde_json::json;
use std::fs;
use std::sync::LazyLock;
use testkit::random_play::{GAMES, act};
use testkit::simulation::Dice;
use testkit::{NOON, Page, Storage, link_on, read_config};

/// The page, with the files that the build puts into it.
static MARKUP: LazyLock<String> = LazyLock::new(|| {
    let sheets = fs::read_dir("../../www/sheets").unwrap().map(|file| file.unwrap().path());
    let files = ["../../index.html".into()].into_iter().chain(sheets);
    files.map(|path| fs::read_to_string(path).unwrap()).collect()
});

fn sheet(page: &Page) -> Component {
    present(page, linkpresenter::page).sheet.unwrap()
}

fn main_buttons(sheet: &Component) -> Vec<&'static str> {
    let is_main = |&action: &&'static str| {
        let props = props(sheet, Target::Button(action));
        props.contains(&Prop::Primary(true)) && !props.contains(&Prop::Shown(false))
    };
    ["claim", "next", "restart"].into_iter().filter(is_main).collect()
}

fn assert_fits_its_template(component: &Component) {
    let name = component.template;
    let markup = match MARKUP.split_once(&format!("<template id=\"t-{name}\">")) {
        Some((_, rest)) => rest.split("</template>").next().unwrap(),
        None => MARKUP.split_once(&format!("<div id=\"{name}\"")).expect(name).1,
    };
    for part in &component.parts {
        let attribute = match part.target {
            Target::Root => String::new(),
            Target::Slot(slot) => format!("data-slot=\"{slot}\""),
            Target::Button(action) => format!("data-action=\"{action}\""),
            Target::Card(mode) => format!("data-mode=\"{mode}\""),
        };
        assert!(markup.contains(&attribute), "{name} lacks {attribute}");
        for prop in &part.props {
            if let Prop::Children(children) = prop {
                children.iter().for_each(assert_fits_its_template);
            }
        }
    }
}

fn assert_fits_the_markup(page: &Page) {
    let shown = present(page, linkpresenter::page);
    [shown.main].iter().chain(&shown.sheet).for_each(assert_fits_its_template);
}

#[test]
fn whatever_a_player_does_has_a_template_and_the_values_for_its_words() {
    let links = GAMES.into_iter().chain(["level=versus", "level=arcade", "level=relax"]);
    for (seed, link) in (0..).zip(links) {
        let (mut page, mut dice) = (Page::open(link), Dice(seed));
        for _ in 0..60 {
            for event in act(&mut page, &mut dice) {
                present(&page, |p| {
                    linkpresenter::outputs(p, &event, crate::outputs::layout(p));
                });
            }
            assert_fits_the_markup(&page);
        }
        page.send(Action::Menu);
        assert_fits_the_markup(&page);
    }
}

#[test]
fn every_button_that_opens_a_panel_leads_to_its_template() {
    let (mut on_title, mut on_result) = (Page::open(""), Page::open("level=daily"));
    on_result.win();
    let buttons = MARKUP.split("data-action=\"open\" data-value=\"").skip(1);
    for name in buttons.map(|rest| rest.split('"').next().unwrap()) {
        let page = if name == "more" { &mut on_title } else { &mut on_result };
        page.send(linkpresenter::action("open", name.into(), &|_| String::new()).expect(name));
        assert_eq!(sheet(page).template, name);
        assert_fits_the_markup(page);
    }
}

#[test]
fn a_result_says_how_the_game_ended_and_has_one_main_button() {
    let mut lost = Page::open("level=easy");
    lost.run_out_of_time();
    assert_eq!(text(&sheet(&lost), "headline"), "result.time-up");
    assert_eq!(text(&sheet(&lost), "about"), "result.about-loss(pairs=18, game=level.easy)");
    assert_eq!(main_buttons(&sheet(&lost)), ["restart"]);

    let (shop, _) = read_config(json!({"claim": {"url": "https://shop.example/coupon"}}));
    let in_shop = Page::arriving(&Storage::default(), NOON, link_on(shop, "level=c1"));
    for (mut page, main) in [
        (Page::open("level=easy"), "restart"),
        (Page::open("level=c1"), "next"),
        (in_shop, "claim"),
    ] {
        page.win();
        assert_eq!(text(&sheet(&page), "headline"), "result.won");
        assert_eq!(main_buttons(&sheet(&page)), [main]);
    }
}

#[test]
fn the_title_offers_to_go_on_with_a_level_that_was_begun() {
    let mut page = Page::open("level=c1");
    page.match_any();
    page.send(Action::Menu);
    let menu = present(&page, linkpresenter::page).main;
    let expected = [
        Prop::Action("continue"),
        Prop::Value("campaign".into()),
        Prop::Text("menu.resume".into()),
    ];
    assert_eq!(props(&menu, Target::Slot("play")), expected);
    assert_eq!(text(&menu, "level"), "campaign.level(level=1)");
}

#[test]
fn a_branded_site_names_its_own_tile_set() {
    let (config, _) = read_config(json!({"title": "Tea", "tiles": [{"src": "pearl.svg"}]}));
    let mut page = Page::arriving(&Storage::default(), NOON, link_on(config, ""));
    page.send(Action::Open(Panel::Settings));
    assert_eq!(present(&page, |p| [p.say("title"), p.say("tiles.journey")]), ["Tea", "Tea"]);
    assert_eq!(present(&Page::open(""), |p| p.say("tiles.journey")), "tiles.journey");
}
