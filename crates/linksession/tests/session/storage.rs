//! Stored values: released formats, damage, newer releases, and storage that fails.

use linkconfig::Lang;
use linkgame::game::Command;
use linkrules::day::Day;
use linkrules::mode::Family;
use linkrules::tools::Tool;
use linksession::action::Action;
use linksession::event::Event;
use linksession::nav_stack::NavStack;
use linksession::slot::Slot;
use linksession::storage::leaderboard::Help;
use linksession::storage::settings::{Switch, Theme};
use linksession::view::menu::{Daily, Row};
use linksession::view::result::Note;
use serde_json::json;
use testkit::forgery::with_bits;
use testkit::{
    CANNOT_SAVE, LEFT_ALONE, NOON, Page, SET_ASIDE, Storage, fixture_storage, link_on, read_config,
    released_storage,
};

/// Looks at every key, and changes every value that there is just one of.
fn use_everything(storage: &Storage) -> Page {
    let mut page = Page::load(storage, NOON, "level=c1");
    page.send(Action::Discard);
    page.switch(Switch::Reselect, true);
    page.use_tool(Tool::Hint);
    page.win();
    page
}

/// Each key in the latest version that it has.
fn latest_storage() -> Storage {
    let storage = fixture_storage("v2");
    fixture_storage("v3").items().iter().for_each(|(key, json)| storage.put(key, json));
    storage
}

fn with_token_changed(saved: &str, change: impl Fn(&str) -> String) -> String {
    let json: serde_json::Value = serde_json::from_str(saved).unwrap();
    let token = json["data"]["token"].as_str().unwrap();
    saved.replace(token, &change(token))
}

#[test]
fn version_1_of_every_value_loads() {
    let storage = released_storage();
    let mut page = Page::load(&storage, NOON, "");
    assert_eq!(storage.items(), released_storage().items());

    let view = page.session.view();
    assert_eq!(view.switched_on, [Switch::Vibration, Switch::PauseWhenAway]);
    assert_eq!((view.lang, view.theme), (Lang::of_tag("zh").unwrap(), Theme::Dark));
    assert_eq!(page.tools(), [2; 4]);

    let (easy, progress) = (page.leaderboard("easy"), page.progress());
    assert_eq!(
        (easy.played, easy.won, easy.best[0].score, easy.best[0].assisted),
        (2, 1, 523, true)
    );
    assert_eq!([1, 2, 3].map(|level| progress.stars(level)), [3, 2, 0]);
    assert_eq!((progress.streak(Day(20_454)), progress.best_streak), (2, 2));

    let slots = ["classic", "campaign", "daily", "puzzle", "custom", "typed", "challenge"];
    let games = slots.into_iter().filter_map(Slot::named).map(|slot| {
        page.send(Action::Continue(slot));
        (page.pairs_left(), page.score(), page.seconds())
    });
    assert_eq!(
        games.collect::<Vec<_>>(),
        [
            (47, 36, 236),
            (23, 22, 165),
            (36, 46, 233),
            (70, 22, 8),
            (15, 36, 111),
            (3, 40, 80),
            (15, 30, 109)
        ]
    );
    assert_eq!(page.game().challenge().unwrap().standing.score, easy.best[0].score);
    assert_eq!(page.notices(), []);
}

#[test]
fn every_key_has_a_fixture_in_the_version_that_is_written() {
    let version = |json: &str| json.parse::<serde_json::Value>().unwrap()["version"].clone();
    let latest = latest_storage().items();
    for (key, json) in use_everything(&Storage::default()).storage.items() {
        assert_eq!(version(&latest[&key]), version(&json), "{key}");
    }
    let page = use_everything(&Storage::default());
    let mut keys: Vec<String> = page.storage.items().into_keys().collect();
    keys.extend(Slot::all().map(|slot| format!("game.{}", slot.name())));
    keys.extend(["course".into(), "invitations".into(), "seats".into(), "wins".into()]);
    keys.sort_unstable();
    keys.dedup();
    assert_eq!(latest.into_keys().collect::<Vec<_>>(), keys);
}

#[test]
fn a_damaged_value_is_set_aside_and_takes_no_other_key_with_it() {
    for (key, good) in released_storage().items() {
        for damaged in [
            "",
            "null",
            "[]",
            "\u{0}\u{fffd}",
            &good[..good.len() / 2],
            r#"{"version":1,"data":{}}"#,
            r#"{"version":0,"data":{}}"#,
            &good.replacen("version", "edition", 1),
        ] {
            let storage = released_storage();
            storage.put(&key, damaged);
            assert_eq!(Page::load(&storage, NOON, "").notices(), [SET_ASIDE]);
            assert_eq!(storage.item(&format!("{key}.damaged.1")).as_deref(), Some(damaged));
            for (other, value) in released_storage().items() {
                assert!(other == key || storage.item(&other) == Some(value), "{key} took {other}");
            }
            assert_eq!(Page::load(&storage, NOON, "").notices(), []);
        }
    }
}

#[test]
fn well_formed_values_that_make_no_sense_are_damaged_too() {
    let item = |key| released_storage().item(key).unwrap();
    let edited = |key, from: &str, to: &str| (key, item(key).replace(from, to));
    for (key, damaged) in [
        edited("tools", r#""bomb":"#, r#""bomb":-"#),
        edited("progress", "[3,", "[4,"),
        edited("records", r#""won":1"#, r#""won":99"#),
        edited("records", r#""day":"#, r#""day":2000"#),
        edited("settings", "dark", "plaid"),
        edited("game.classic", r#""elapsed":"#, r#""elapsed":999"#),
        ("game.classic", item("game.puzzle")),
        ("game.classic", with_token_changed(&item("game.classic"), |token| token[1..].into())),
        // Another seed, on whose board the moves are illegal.
        (
            "game.puzzle",
            with_token_changed(&item("game.puzzle"), |token| with_bits(token, 15, 32, 2)),
        ),
    ] {
        let storage = released_storage();
        storage.put(key, &damaged);
        let mut page = Page::load(&storage, NOON, "");
        for slot in Slot::all() {
            page.send(Action::Continue(slot));
            assert!(!page.is_in_menu() || page.unfinished().iter().all(|game| game.slot != slot));
        }
        assert_eq!(page.notices(), [SET_ASIDE], "{damaged}");
        assert_eq!(storage.item(&format!("{key}.damaged.1")), Some(damaged));
    }
}

#[test]
fn later_damage_does_not_overwrite_what_was_set_aside() {
    let storage = Storage::default();
    for damaged in ["first", "second"] {
        storage.put("records", damaged);
        use_everything(&storage);
    }
    let aside = ["records.damaged.1", "records.damaged.2"].map(|key| storage.item(key).unwrap());
    assert_eq!(aside, ["first", "second"]);
}

#[test]
fn a_damaged_value_that_cannot_be_set_aside_stays_where_it_is() {
    let storage = released_storage();
    storage.put("records", "{");
    storage.set_full(true);
    let page = Page::load(&storage, NOON, "");
    assert_eq!(page.notices(), [SET_ASIDE, CANNOT_SAVE]);
    assert_eq!(storage.item("records").unwrap(), "{");
}

#[test]
fn a_value_from_a_newer_release_is_left_alone_and_the_game_plays_on() {
    let campaign = released_storage().item("game.campaign").unwrap();
    let newer_rules = with_token_changed(&campaign, |token| with_bits(token, 6, 6, 63));
    let newer_format = r#"{"version":99,"shape":"unheard of"}"#;
    let keys = released_storage().items().into_keys();
    for (key, newer) in
        keys.map(|key| (key, newer_format)).chain([("game.campaign".into(), &*newer_rules)])
    {
        let storage = released_storage();
        storage.put(&key, newer);
        let page = use_everything(&storage);
        assert_eq!(page.notices(), [LEFT_ALONE]);
        assert_eq!(storage.item(&key).unwrap(), newer);
        assert!(page.leaderboard("campaign").won > 0 && page.progress().stars(1) > 0);
    }
}

#[test]
fn with_storage_denied_or_full_the_game_plays_on_and_says_so_once() {
    let failures: [fn(&Storage); 2] = [Storage::deny, |storage| storage.set_full(true)];
    for fail in failures {
        let storage = Storage::default();
        fail(&storage);
        let mut page = use_everything(&storage);
        page.start("easy");
        page.use_tool(Tool::Refresh);
        page.match_any();
        page.send(Action::Menu);
        page.send(Action::Continue(Slot::Own(Family::Classic)));
        assert_eq!((page.pairs_left(), page.tools()), (17, [2, 3, 2, 3]));
        assert_eq!((page.leaderboard("campaign").won, page.progress().next_level()), (1, 2));
        assert_eq!(page.notices(), [CANNOT_SAVE]);
    }
}

#[test]
fn what_could_not_be_saved_is_saved_once_there_is_room() {
    let storage = Storage::default();
    storage.set_full(true);
    let mut page = use_everything(&storage);
    storage.set_full(false);
    page.command(Command::Leave);
    let again = page.reopen("");
    assert_eq!((again.records(), again.tools()), (page.records(), page.tools()));
    assert_eq!(again.progress().next_level(), 2);
}

#[test]
fn version_2_of_every_value_loads() {
    let storage = fixture_storage("v2");
    let mut page = Page::load(&storage, NOON, "level=none");
    assert_eq!((storage.items(), page.notices()), (fixture_storage("v2").items(), vec![]));
    assert_eq!(
        (page.menu().stars, page.menu().daily, page.invitations().len()),
        (5, Daily::Won(2), 1)
    );
    assert_eq!((page.profile().settings.custom.size(), page.unfinished().len()), ((5, 8), 12));
    assert_eq!(page.leaderboard("custom").best[0].variant.as_ref().unwrap().kinds, 12);
    page.send(Action::Revisit(NavStack::parse("game.custom")));
    assert_eq!(page.result().notes, [Note::Best, Note::Reward(Tool::Refresh)]);
}

#[test]
fn version_2_goes_on_sounding_as_it_did() {
    let page = Page::load(&fixture_storage("v2"), NOON, "level=none");
    let audio = page.session.view().audio;
    assert_eq!((audio.has_sounds, audio.tune.is_some()), (false, true));
}

#[test]
fn version_3_of_every_value_loads() {
    let (storage, config) = (latest_storage(), json!({"claim": {"url": "/coupon"}}));
    let mut page = Page::arriving(&storage, NOON, link_on(read_config(config).0, "level=none"));
    assert_eq!((storage.items(), page.notices()), (latest_storage().items(), vec![]));
    let switches =
        [Switch::Sound, Switch::Music, Switch::Effects].map(|it| page.state().visit.is_on(it));
    assert_eq!((switches, page.unfinished().len()), ([true, true, false], 13));
    assert!(matches!(page.menu().rows[0], Row::Win { is_opened: false, .. }));
    assert_eq!(page.leaderboard("normal").best[0].help, Some(Help { tools: true, repeat: false }));

    page.send(Action::Continue(Slot::Own(Family::Classic)));
    page.send(Action::UndoRestart);
    assert_eq!(page.pairs_left(), 15);
    page.win();
    let events = page.send(Action::Claim(None));
    let [Event::Claim(claim)] = &events[..] else { panic!("{events:?}") };
    assert_eq!(claim.ticket.as_ref().unwrap().as_str(), "second");
}

#[test]
fn an_old_version_that_is_written_again_loses_nothing() {
    for version in ["v1", "v2"] {
        let mut page = Page::load(&fixture_storage(version), NOON, "level=none");
        let mut fresh = Page::open("");
        fresh.import(&page.export()).unwrap();
        let fresh = fresh.reopen("level=none");
        assert!(fresh.storage.item("records").unwrap().starts_with(r#"{"version":3"#));
        assert_eq!((fresh.progress(), fresh.records()), (page.progress(), page.records()));
        assert_eq!(fresh.unfinished(), page.unfinished());
    }
}

#[test]
fn a_tool_and_the_move_that_it_paid_for_are_both_kept_or_neither() {
    let mut page = Page::open("level=easy");
    page.match_any();
    page.storage.leave_room(Some(0));
    page.use_tool(Tool::Bomb);
    page.use_tool(Tool::Bomb);
    let again = page.reopen("");
    assert_eq!((again.pairs_left(), again.tools()), (17, [3, 2, 3, 3]));
}

#[test]
fn a_result_that_storage_refused_says_so_until_it_is_stored() {
    let mut page = Page::open("level=c1");
    page.storage.leave_room(Some(0));
    page.win();
    assert!(page.result().notes.contains(&Note::NotSaved));
    page.storage.leave_room(None);
    page.command(Command::Return);
    assert!(!page.result().notes.contains(&Note::NotSaved));
    assert_eq!(page.reopen("").progress().stars(1), 3);
}
