//! Exporting all progress, and importing it again.

use linkconfig::Lang;
use linkgame::game::Command;
use linkrules::mode::Family;
use linksession::action::Action;
use linksession::backup::{ImportError, Imported, MAX_IMPORT_BYTES};
use linksession::slot::Slot;
use linksession::storage::key::Key;
use linksession::storage::settings::{Setting, Theme};
use linksession::view::sheet::{Sheet, Transfer};
use serde_json::{Value, json};
use strum::IntoEnumIterator;
use testkit::{DAY, NOON, Page, fixture_storage, released_storage};

const RELEASED: &str = include_str!("../../../../tests/fixtures/storage/export-v1.json");

fn import(page: &mut Page, text: &str) {
    assert_eq!(page.import(text), Ok(Imported::default()), "{text}");
}

/// All but the tools, of which a new browser has its own.
fn stored_values(page: &mut Page) -> Value {
    page.send(Action::Open("transfer".parse().unwrap()));
    let mut export: Value = page.export().parse().unwrap();
    export["data"]["tools"].take();
    export
}

fn edited(change: impl FnOnce(&mut Value)) -> String {
    let mut export = RELEASED.parse().unwrap();
    change(&mut export);
    export.to_string()
}

#[test]
fn an_export_restores_everything_in_a_new_browser() {
    let mut old = Page::load(&released_storage(), NOON, "");
    let export = old.export();
    assert!(export.is_ascii());
    for text in [&export, RELEASED] {
        let mut new = Page::open("");
        import(&mut new, text);
        assert_eq!(stored_values(&mut new), stored_values(&mut old));
        assert_eq!((new.tools(), new.unfinished().len()), ([3, 2, 3, 3], 7));
    }
}

#[test]
fn an_export_of_storage_version_2_restores_everything() {
    let export = include_str!("../../../../tests/fixtures/storage/export-v1-storage-v2.json");
    let (mut old, mut new) =
        (Page::load(&fixture_storage("v2"), NOON, "level=none"), Page::open(""));
    import(&mut new, export);
    assert_eq!((new.progress(), new.records()), (old.progress(), old.records()));
    assert_eq!(new.unfinished(), old.unfinished());
    assert_eq!(
        stored_values(&mut new)["data"]["settings"],
        stored_values(&mut old)["data"]["settings"]
    );
}

#[test]
fn an_export_works_without_storage() {
    let mut page = Page::open("");
    page.storage.deny();
    page.start("easy");
    page.win();
    let mut new = Page::open("");
    import(&mut new, &page.export());
    assert_eq!(new.leaderboard("easy").won, 1);
}

#[test]
fn what_editors_and_chat_apps_do_to_text_is_accepted() {
    let expected = stored_values(&mut Page::load(&released_storage(), NOON, ""));
    let value: Value = RELEASED.parse().unwrap();
    let wrapped: Vec<_> = RELEASED.as_bytes().chunks(72).map(String::from_utf8_lossy).collect();
    for text in [
        format!("\u{feff}{RELEASED}"),
        RELEASED.replace('\n', "\r\n"),
        RELEASED.replace('\n', "\r"),
        format!("\n\n \t{RELEASED}\u{a0}\u{3000}\u{200b}\n"),
        format!("{value:#}"),
        format!("{value:#}").replace("  ", "\t"),
        format!(r#"{{"data":{},"version":1,"format":"lianliankan-progress"}}"#, value["data"]),
        wrapped.join("\r\n"),
        RELEASED.replacen('{', r#"{"note":"}\"}","#, 1),
        format!("> {}", wrapped.join("\n> ")),
        format!("My progress {{today}} :-{{ {RELEASED}\n-- \nSent from my phone {{}}}}"),
        RELEASED.replace("\":", "”:").replace('"', "“"),
        RELEASED.to_owned() + &" ".repeat(MAX_IMPORT_BYTES - RELEASED.len()),
    ] {
        let mut page = Page::open("");
        import(&mut page, &text);
        assert_eq!(stored_values(&mut page), expected);
    }
}

#[test]
fn anything_else_is_refused_with_the_cause_and_changes_nothing() {
    use ImportError::{Empty, Newer, NotAnExport, NotJson, Several, TooDeep, TooLarge};
    let key = |part: &str| match part.strip_prefix("game.") {
        Some(slot) => Key::Game(Slot::named(slot).unwrap()),
        None => Key::iter().find(|key| key.name() == part).unwrap(),
    };
    let damaged = |part| ImportError::Damaged(key(part));
    let over_limit = |part| ImportError::OverLimit(key(part));
    let table = |id: usize| json!({"id": id.to_string(), "played": 0, "won": 0, "longestCombo": 0, "best": []});
    let nested = format!(r#"{{"deep":{}{},"format""#, "[".repeat(400_000), "]".repeat(400_000));
    let mut page = Page::open("level=easy");
    page.win();
    page.send(Action::Open("transfer".parse().unwrap()));
    let before = (page.storage.items(), page.export());
    for (text, cause) in [
        (String::new(), Empty),
        ("\u{feff} \r\n".into(), Empty),
        (RELEASED.to_owned() + &" ".repeat(MAX_IMPORT_BYTES + 1 - RELEASED.len()), TooLarge),
        (RELEASED[..RELEASED.len() - 3].into(), NotJson),
        ("\u{fffd}PNG\r\n\u{1a}\n{[{".into(), NotAnExport),
        (RELEASED.replacen(r#"{"format""#, &nested, 1), TooDeep),
        (
            edited(|export| export["data"]["tools"]["data"]["counts"]["hint"] = json!(255)),
            over_limit("tools"),
        ),
        (
            edited(|export| export["data"]["progress"]["data"]["stars"] = json!(vec![3; 255])),
            over_limit("progress"),
        ),
        (
            edited(|export| {
                export["data"]["records"]["data"]["tables"] = (0..12_000).map(table).collect()
            }),
            over_limit("records"),
        ),
        (RELEASED.repeat(2), Several),
        ("null".into(), NotAnExport),
        (edited(|export| export["format"] = json!("another-game")), NotAnExport),
        (edited(|export| export["version"] = json!(99)), Newer),
        (edited(|export| export["data"]["game.daily"]["version"] = json!(99)), Newer),
        (edited(|export| export["version"] = json!("1")), NotJson),
        (edited(|export| export["data"] = json!({})), damaged("settings")),
        (
            edited(|export| export["data"]["tools"]["data"]["counts"]["hint"] = json!(-1)),
            damaged("tools"),
        ),
        (
            edited(|export| export["data"]["tools"]["data"]["counts"]["hint"] = json!(1.5)),
            damaged("tools"),
        ),
        (edited(|export| export["data"]["records"] = json!(null)), damaged("records")),
        (
            edited(|export| export["data"]["progress"]["data"]["stars"] = json!([9])),
            damaged("progress"),
        ),
        (
            edited(|export| export["data"]["game.challenge"]["data"]["rival"] = json!("AAAA")),
            damaged("game.challenge"),
        ),
        (
            edited(|export| export["data"]["game.typed"] = export["data"]["game.daily"].clone()),
            damaged("game.typed"),
        ),
    ] {
        assert_eq!(page.import(&text), Err(cause));
        assert_eq!((page.storage.items(), page.export()), before);
    }
}

#[test]
fn an_import_keeps_the_results_and_games_that_are_here() {
    let mut page = Page::load(&testkit::Storage::seeded(99), NOON, "");
    page.freeze(DAY);
    for level in ["easy", "c1", "c2", "c3", "daily"] {
        page.start(level);
        page.win();
    }
    page.start("grand");
    page.match_any();
    page.import(RELEASED).unwrap();

    let (easy, progress) = (page.leaderboard("easy"), page.progress());
    assert_eq!((easy.best.len(), easy.won, page.leaderboard("campaign").best.len()), (2, 2, 3));
    assert_eq!((progress.total_stars(), progress.streak(page.now.today())), (9, 3));

    let once = page.storage.items();
    page.import(RELEASED).unwrap();
    assert_eq!((page.storage.items(), page.pairs_left()), (once, 74));
}

#[test]
fn an_import_does_not_bring_back_a_game_that_has_ended() {
    let mut page = Page::open("level=easy");
    page.match_any();
    let export = page.export();
    page.win();
    page.send(Action::Menu);
    import(&mut page, &export);
    assert_eq!(page.unfinished(), []);
}

fn device(seed: u32) -> Page {
    Page::load(&testkit::Storage::seeded(seed), NOON, "")
}

#[test]
fn a_backups_game_takes_the_place_of_one_without_a_move() {
    let mut old = device(1);
    old.start("c3");
    old.match_any();
    let mut new = device(2);
    new.start("c1");
    new.command(Command::Pause);
    import(&mut new, &old.export());
    assert_eq!((new.snapshot(), new.sheet()), (old.snapshot(), "transfer"));
}

#[test]
fn a_game_that_went_to_another_device_comes_back_as_it_is_there() {
    let (mut here, mut there) = (device(1), device(2));
    here.start("easy");
    here.match_any();
    let first_export = here.export();
    import(&mut there, &first_export);
    there.send(Action::Continue(Slot::Own(Family::Classic)));
    there.match_several(3);
    here.send(Action::Menu);
    for text in [there.export(), first_export] {
        import(&mut here, &text);
        assert_eq!(here.unfinished()[0].pairs_left, 14);
    }
    there.win();
    import(&mut here, &there.export());
    assert_eq!((here.unfinished(), here.leaderboard("easy").played), (vec![], 1));
}

#[test]
fn where_two_games_clash_the_player_chooses() {
    let slot = Slot::Own(Family::Classic);
    for (takes_backup, pairs) in [(false, 17), (true, 49)] {
        let (mut here, mut there) = (device(1), device(2));
        for (page, level) in [(&mut here, "easy"), (&mut there, "hard")] {
            page.start(level);
            page.match_any();
            page.command(Command::Pause);
        }
        let clashes = here.import(&there.export()).unwrap().clashes;
        assert_eq!((clashes[0].ours.pairs_left, clashes[0].theirs.pairs_left), (17, 49));
        here.send(Action::SettleClash { slot, takes_backup });
        assert!(matches!(
            here.session.view().sheet,
            Some(Sheet::Transfer(Transfer { clash: None, .. }))
        ));
        assert_eq!((here.pairs_left(), here.reopen("").pairs_left()), (pairs, pairs));
    }
}

#[test]
fn an_older_backup_lowers_nothing_and_unchooses_nothing() {
    let mut page = device(1);
    let older = page.export();
    page.send(Action::Set(Setting::Lang(Lang::of_tag("zh").unwrap())));
    page.send(Action::Set(Setting::Theme(Theme::Dark)));
    page.start("c1");
    page.win();
    import(&mut page, &older);
    let view = page.session.view();
    assert_eq!((view.lang, view.theme), (Lang::of_tag("zh").unwrap(), Theme::Dark));
    assert_eq!((page.tools(), page.progress().stars(1)), ([3, 3, 3, 3], 3));
}

#[test]
fn no_loss_vanishes_in_a_merge() {
    let played = |seed, wins, losses| {
        let mut page = device(seed);
        for game in 0..wins + losses {
            page.start("easy");
            if game < wins { page.win() } else { page.run_out_of_time() }
        }
        page
    };
    let mut page = played(1, 3, 3);
    import(&mut page, &played(2, 4, 1).export());
    assert_eq!((page.leaderboard("easy").played, page.leaderboard("easy").won), (10, 7));
}

#[test]
fn an_import_says_what_storage_would_not_take() {
    let mut page = Page::open("");
    page.storage.leave_room(Some(0));
    let unsaved = page.import(RELEASED).unwrap().unsaved;
    assert!(unsaved.contains(&Key::Records) && unsaved.contains(&Key::Game(Slot::CAMPAIGN)));
}

#[test]
fn a_good_export_takes_an_imports_error_away() {
    let mut page = Page::open("");
    page.import("").unwrap_err();
    page.export();
    assert!(matches!(
        page.session.view().sheet,
        Some(Sheet::Transfer(Transfer { import: None, .. }))
    ));
}

#[test]
fn a_stored_game_that_cannot_be_replayed_does_not_spoil_the_export() {
    for (key, member, first_bit, width) in
        [("game.challenge", "rival", 6, 6), ("game.puzzle", "token", 15, 32)]
    {
        let storage = released_storage();
        let mut saved: Value = storage.item(key).unwrap().parse().unwrap();
        let token = saved["data"][member].as_str().unwrap();
        saved["data"][member] = json!(testkit::forgery::with_bits(token, first_bit, width, 63));
        storage.put(key, &saved.to_string());
        let mut new = Page::open("");
        import(&mut new, &Page::load(&storage, NOON, "").export());
        assert_eq!(new.unfinished().len(), 6, "{key}");
    }
}
