//! A config's word pairs, and its levels in order.

use linkcore::{Move, Pos};
use linkgame::game::Command;
use linkgame::modes::level_id;
use linkgame::words::side_at;
use linkrules::marks::Mark;
use linkrules::tools::Tool;
use linksession::action::Action;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use testkit::{NOON, Page, Storage, link_on, read_config};

fn open(written: &Value, storage: &Storage, query: &str) -> Page {
    let (config, mistakes) = read_config(written.clone());
    assert_eq!(mistakes, []);
    Page::arriving(storage, NOON, link_on(config, query))
}

fn list(pairs: usize) -> Value {
    json!({"pairs": (0..pairs).map(|it| [format!("q{it}"), format!("a{it}")]).collect::<Vec<_>>()})
}

fn words_at(page: &Page, pos: Pos) -> String {
    let table = page.on_table();
    let (_, kind) = table.board.tiles().find(|&(at, _)| at == pos).unwrap();
    let sides = table.sides.unwrap()[usize::from(kind) - 1];
    sides[side_at(table.board, table.seed, pos)].text().unwrap().into()
}

fn shown(page: &Page) -> Vec<(Pos, String)> {
    page.board().tiles().map(|(pos, _)| (pos, words_at(page, pos))).collect()
}

fn words_shown(page: &Page) -> BTreeSet<String> {
    shown(page).into_iter().map(|(_, words)| words).collect()
}

fn tap_words(page: &mut Page, words: [&str; 2]) {
    let [a, b] =
        words.map(|wanted| shown(page).into_iter().find(|(_, it)| it == wanted).unwrap().0);
    page.match_pair(Move { a, b });
}

#[test]
fn each_side_shows_once_through_a_shuffle_an_undo_and_a_reload() {
    let (written, storage) = (list(10), Storage::default());
    let mut page = open(&written, &storage, "level=word-pairs");
    let (first, all) = (shown(&page), words_shown(&page));
    assert_eq!((all.len(), page.on_table().clock.limit), (20, None));
    page.match_any();
    page.use_tool(Tool::Undo);
    assert_eq!(shown(&page), first);
    page.use_tool(Tool::Refresh);
    assert_ne!(shown(&page), first);
    assert_eq!(words_shown(&page), all);
    assert_eq!(shown(&open(&written, &storage, "level=word-pairs")), shown(&page));
}

#[test]
fn only_a_wrong_pair_is_a_mistake_and_it_comes_back_and_is_listed_at_the_end() {
    let mut page = open(&list(18), &Storage::default(), "level=word-pairs");
    let tiles: Vec<_> = page.board().tiles().collect();
    let right = tiles.iter().flat_map(|a| {
        tiles.iter().filter(move |b| a.0 < b.0 && a.1 == b.1).map(|b| Move { a: a.0, b: b.0 })
    });
    let open_kinds: Vec<Pos> =
        page.board().moves().iter().flat_map(|pair| [pair.a, pair.b]).collect();
    let blocked = right.into_iter().find(|pair| !open_kinds.contains(&pair.a)).unwrap();
    page.match_pair(blocked);
    assert_eq!((page.pairs_left(), page.profile().course.mistakes.len()), (9, 0));

    let mut page = open(&list(18), &Storage::default(), "level=word-pairs");
    tap_words(&mut page, ["q0", "a1"]);
    page.win();
    assert!(page.result().missed.is_empty() && !page.result().can_send_result);
    page.start("word-pairs");
    assert!(
        ["q0", "a0", "q1", "a1", "q17"].iter().all(|&words| words_shown(&page).contains(words))
    );
    page.win();
    let missed: Vec<_> =
        page.result().missed.iter().map(|sides| sides[0].text().unwrap().to_owned()).collect();
    assert_eq!(
        (missed, page.result().can_send_result),
        (vec!["q0".to_owned(), "q1".to_owned()], true)
    );
}

#[test]
fn an_edited_list_begins_again_and_its_old_save_still_plays() {
    let storage = Storage::default();
    let mut page = open(&list(30), &storage, "level=word-pairs");
    page.win();
    page.start("word-pairs");
    page.match_any();
    let mut page = open(&list(7), &storage, "");
    page.command(Command::Resume);
    page.win();
    page.send(Action::Menu);
    assert_eq!(page.menu().words, Some((0, 1)));
}

#[test]
fn levels_in_order_unlock_one_by_one_and_a_win_offers_the_next() {
    let level = |id| json!({"id": id, "rows": 4, "cols": 6, "marks": {"ice": 2}});
    let written = json!({"inOrder": true, "levels": [level("one"), level("two"), level("three")]});
    let mut page = open(&written, &Storage::default(), "");
    let locks =
        |page: &Page| page.menu().levels.iter().take(3).map(|it| it.is_locked).collect::<Vec<_>>();
    assert_eq!(locks(&page), [false, true, true]);
    page.start("one");
    assert_eq!(page.on_table().marks.count(Mark::Ice), 2);
    page.win();
    assert_eq!(page.result().next.as_ref().map(level_id).as_deref(), Some("two"));
    page.send(Action::Menu);
    assert_eq!(
        (locks(&page), level_id(&page.menu().play.mode)),
        (vec![false, false, true], "two".into())
    );
}

#[test]
fn a_stored_course_and_word_board_of_version_3_open() {
    let storage = Storage::default();
    storage.put("course", include_str!("../../../../tests/fixtures/storage/v3/course.json"));
    storage.put(
        "game.word-pairs",
        include_str!("../../../../tests/fixtures/storage/v3/game.word-pairs.json"),
    );
    let page = open(&list(18), &storage, "level=word-pairs");
    assert_eq!(
        (page.profile().course.missed(), page.profile().course.boards.len(), page.pairs_left()),
        (vec![0, 1], 1, 10)
    );
    assert!(page.on_table().sides.is_some());
}
