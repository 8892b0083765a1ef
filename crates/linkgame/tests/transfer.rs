//! Exporting all progress, and importing it again.

mod support;

use linkgame::action::Action;
use linkgame::backup::{ImportError, MAX_IMPORT_BYTES};
use linkgame::modes::slot::Slot;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use support::{DAY, NOON, Page, released_storage};

const RELEASED: &str = include_str!("../../../tests/fixtures/storage/export-v1.json");

fn import(page: &mut Page, text: &str) {
    assert_eq!(page.import(text), Ok(()), "{text}");
}

fn stored_values(page: &Page) -> BTreeMap<String, Value> {
    page.storage.items().into_iter().map(|(key, json)| (key, json.parse().unwrap())).collect()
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
        assert_eq!(stored_values(&new), stored_values(&old));
        assert_eq!((new.tools(), new.unfinished().len()), (old.tools(), Slot::all().count()));
    }
}

#[test]
fn an_export_works_without_storage() {
    let mut page = Page::open("");
    page.storage.deny();
    page.start("easy");
    page.win();
    let mut new = Page::open("");
    import(&mut new, &page.export());
    assert_eq!(new.table("easy").won, 1);
}

#[test]
fn what_editors_and_chat_apps_do_to_text_is_accepted() {
    let expected = stored_values(&Page::load(&released_storage(), NOON, ""));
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
        RELEASED.to_owned() + &" ".repeat(MAX_IMPORT_BYTES - RELEASED.len()),
    ] {
        let mut page = Page::open("");
        import(&mut page, &text);
        assert_eq!(stored_values(&page), expected);
    }
}

#[test]
fn anything_else_is_refused_with_the_cause_and_changes_nothing() {
    use ImportError::{Empty, Newer, NotAnExport, NotJson, TooLarge};
    let damaged = |part: &str| ImportError::Damaged(part.into());
    let mut page = Page::open("level=easy");
    page.win();
    let before = (page.storage.items(), page.export());
    for (text, cause) in [
        (String::new(), Empty),
        ("\u{feff} \r\n".into(), Empty),
        (RELEASED.to_owned() + &" ".repeat(MAX_IMPORT_BYTES + 1 - RELEASED.len()), TooLarge),
        (RELEASED[..RELEASED.len() - 3].into(), NotJson),
        (format!("My progress: {RELEASED}"), NotJson),
        (RELEASED.repeat(2), NotJson),
        ("null".into(), NotAnExport),
        (format!("[{RELEASED}]"), NotAnExport),
        (edited(|export| export["format"] = json!("another-game")), NotAnExport),
        (edited(|export| export["version"] = json!(99)), Newer),
        (edited(|export| export["data"]["game.daily"]["version"] = json!(99)), Newer),
        (edited(|export| export["version"] = json!("1")), damaged("data")),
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
    let mut page = Page::load(&support::Storage::seeded(99), NOON, "");
    page.freeze(DAY);
    for level in ["easy", "c1", "c2", "c3", "daily"] {
        page.start(level);
        page.win();
    }
    page.start("grand");
    page.link_any();
    import(&mut page, RELEASED);

    let (easy, progress) = (page.table("easy"), page.progress());
    assert_eq!((easy.best.len(), easy.won, page.table("campaign").best.len()), (2, 2, 3));
    assert_eq!((progress.total_stars(), progress.streak(page.now.today())), (9, 3));

    let once = page.storage.items();
    import(&mut page, RELEASED);
    assert_eq!(page.storage.items(), once);
    assert_eq!(page.reopen("").pairs_left(), 74);
}

#[test]
fn an_import_does_not_bring_back_a_game_that_has_ended() {
    let mut page = Page::open("level=easy");
    page.link_any();
    let export = page.export();
    page.win();
    page.send(Action::Menu);
    import(&mut page, &export);
    assert_eq!(page.unfinished(), []);
}

#[test]
fn a_huge_import_cannot_make_the_records_here_unreadable() {
    let table = |id: usize| json!({"id": id.to_string(), "played": 0, "won": 0, "longestCombo": 0, "best": []});
    let mut page = Page::open("level=easy");
    page.win();
    import(
        &mut page,
        &edited(|export| {
            export["data"]["records"]["data"]["tables"] = (0..255).map(table).collect()
        }),
    );
    assert_eq!(page.reopen("").table("easy").won, 1);
}
