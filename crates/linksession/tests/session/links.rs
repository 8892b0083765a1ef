//! What a URL starts, and how games in progress survive links, reloads and the menu.

use linkcore::{Board, Error, Seed, Shift};
use linkgame::game::{Command, Status};
use linkrules::mode::{Family, Mode};
use linkrules::tools::Tool;
use linksession::action::Action;
use linksession::event::Event;
use linksession::page_load::PageLoad;
use linksession::request::BadLink;
use linksession::slot::Slot;
use testkit::{Page, page_load};

fn mode(page: &Page) -> Mode {
    page.game().setup().mode.clone()
}

fn half_played(query: &str) -> Page {
    let mut page = Page::open(query);
    page.wait(2000);
    page.match_any();
    page
}

#[test]
fn a_level_starts_at_once_in_any_letter_case() {
    for (query, expected) in [
        ("level=HARD", Mode::Classic("hard".into())),
        ("level= easy &from=singlemessage", Mode::Classic("easy".into())),
        ("seed=5", Mode::Classic("normal".into())),
        ("level=Puzzle", Mode::Puzzle),
        ("level=C60&lang=zh-CN", Mode::Campaign(60)),
        ("level=easy&shift=none&time=120", Mode::Classic("easy".into())),
    ] {
        let page = Page::open(query);
        assert_eq!((mode(&page), page.status()), (expected, Status::Playing), "{query}");
    }
}

#[test]
fn a_link_that_names_no_game_gives_the_menu_without_a_message() {
    for query in ["", "from=timeline&isappinstalled=0", "lang=en", "level=&seed=", "time=30"] {
        let page = Page::open(query);
        assert!(page.menu().bad_link.is_none(), "{query}");
    }
}

#[test]
fn a_seed_gives_the_librarys_board_also_after_a_restart() {
    for text in ["7", "tea"] {
        let seed: Seed = text.parse().unwrap();
        let dealt = Board::rectangle(10, 10).unwrap().deal(8, seed).unwrap().board;
        let mut page = Page::open(&format!("level=hard&seed={text}"));
        assert_eq!(*page.board(), dealt);
        page.send(Action::Restart);
        assert_eq!(*page.board(), dealt);
    }
}

#[test]
fn without_a_seed_a_restart_deals_anew_except_for_an_unsolved_puzzle() {
    for (query, same) in [("level=hard", false), ("level=puzzle", true)] {
        let mut page = Page::open(query);
        let first = page.notation();
        page.send(Action::Restart);
        assert_eq!(page.notation() == first, same);
        page.win();
        page.send(Action::Restart);
        assert_ne!(page.notation(), first);
    }
}

#[test]
fn a_typed_board_is_played_as_given_unranked_with_the_players_tools() {
    let mut page = Page::open("board=A.B/#../A.B&shift=DOWN");
    assert_eq!((page.notation().as_str(), page.board().shift()), ("A.B/#../A.B", Shift::Down));
    assert_eq!(page.game().millis_left(), None);
    page.use_tool(Tool::Bomb);
    page.win();
    assert_eq!((page.outcome().ranked, page.leaderboard("typed").played), (false, 0));
    assert_eq!(page.reopen("").tools(), [3, 1, 3, 3]);
}

#[test]
fn a_level_with_other_rules_stays_out_of_that_levels_records() {
    for query in ["level=easy&time=999", "level=easy&shift=up", "level=c1&shift=up"] {
        let mut page = Page::open(query);
        page.win();
        assert_eq!((page.leaderboard("custom").won, page.leaderboard("easy").won), (1, 0));
        assert_eq!(page.progress().total_stars(), 0);
    }
}

#[test]
fn a_bad_value_gets_a_message_and_the_menu_and_spares_the_saved_game() {
    let value = |name, text: &str| BadLink::Value(name, text.into());
    let too_wide = format!("board={}", "A".repeat(62));
    let saved = half_played("level=easy");
    for (query, problem) in [
        ("level=impossible", value("level", "impossible")),
        ("level=c0", value("level", "c0")),
        ("level=c101", value("level", "c101")),
        ("level=c257", value("level", "c257")),
        ("level=easy&shift=sideways", value("shift", "sideways")),
        ("board=AA&time=0", value("time", "0")),
        ("board=AA&time=-5", value("time", "-5")),
        ("board=AA&time=1.5", value("time", "1.5")),
        ("board=AA&time=86401", value("time", "86401")),
        ("time=soon", value("time", "soon")),
        ("board=AAB", BadLink::OddKind("B".into())),
        ("board=AAj", BadLink::OddKind("j".into())),
        ("board=1,1,12", BadLink::OddKind("12".into())),
        ("board=37,37", BadLink::NoPicture),
        ("board=../.#", BadLink::NoTiles),
        ("board=AA/B", BadLink::Notation(Error::Ragged { row: 2, found: 1, expected: 2 })),
        ("board=A连", BadLink::Notation(Error::BadSymbol { row: 1, col: 2, found: '连' })),
        (&too_wide, BadLink::Notation(Error::TooLarge { rows: 1, cols: 62 })),
    ] {
        let page = saved.reopen(query);
        assert_eq!(page.menu().bad_link, Some(&problem));
        assert_eq!(page.unfinished()[0].pairs_left, 17);
    }
}

#[test]
fn reloading_a_link_resumes_its_game() {
    for query in ["level=easy", "level=c9&seed=3", "level=daily", "board=AABBCC&time=50"] {
        let mut page = half_played(query);
        page.command(Command::Tap(page.board().moves()[0].a));
        let again = page.reopen(&format!("{query}&from=groupmessage"));
        assert_eq!((again.snapshot(), again.status()), (page.snapshot(), Status::Paused));
        assert!(again.waiting().is_none());
    }
}

#[test]
fn a_levels_link_that_is_opened_after_the_end_starts_afresh() {
    let mut page = Page::open("level=easy");
    page.win();
    let page = page.reopen("level=easy");
    assert_eq!((page.pairs_left(), page.status()), (18, Status::Playing));
}

#[test]
fn a_link_asks_before_it_discards_a_game() {
    let old = half_played("level=easy");
    for query in ["level=hard", "level=easy&seed=1"] {
        let mut page = old.reopen(query);
        let stored = old.storage.items();
        assert!(page.waiting().is_some());
        assert_eq!((page.snapshot(), page.status()), (old.snapshot(), Status::Paused));
        page.wait(9000);
        page.leave_for(9000);
        assert_eq!(page.storage.items(), stored);
    }

    let mut kept = old.reopen("level=hard");
    assert_eq!(kept.command(Command::Resume), [Event::LinkLeft, Event::Started]);
    assert_eq!((kept.send(Action::Discard), kept.pairs_left()), (vec![], 17));

    let mut replaced = old.reopen("level=hard");
    replaced.send(Action::Discard);
    assert_eq!((replaced.pairs_left(), replaced.seconds()), (50, 240));
    assert_eq!(replaced.reopen("level=hard").snapshot(), replaced.snapshot());
}

#[test]
fn the_menu_asks_too_but_not_about_an_untouched_game() {
    let mut page = Page::open("level=easy");
    page.tap(1, 1);
    let mut page = page.reopen("level=hard");
    assert_eq!((page.pairs_left(), page.status()), (50, Status::Playing));
    page.match_any();
    page.start("normal");
    assert_eq!(page.waiting().unwrap().mode, Mode::Classic("normal".into()));
    assert_eq!(page.pairs_left(), 49);
}

#[test]
fn a_second_link_in_one_page_leaves_another_modes_game_alone() {
    let mut page = half_played("level=easy");
    page.send(page_load("level=puzzle"));
    assert_eq!((mode(&page), page.waiting()), (Mode::Puzzle, None));
    page.send(Action::Continue(Slot::Own(Family::Classic)));
    assert_eq!(page.pairs_left(), 17);
}

#[test]
fn each_mode_keeps_its_own_game() {
    let mut page = Page::open("");
    let mut left = Vec::new();
    for query in
        ["level=easy", "level=c3", "level=daily", "level=puzzle", "shift=up", "board=AABBCC"]
    {
        page = page.reopen(query);
        page.match_any();
        page.use_tool(Tool::Undo);
        page.match_any();
        left.push((page.attempt().slot(), mode(&page), page.pairs_left(), page.notation()));
        page.send(Action::Menu);
    }
    let mut page = page.reopen("");
    assert!(page.is_in_menu());
    let listed = page.unfinished().to_vec();
    assert_eq!(listed.len(), left.len());
    for (listed, (slot, mode, pairs_left, board)) in listed.into_iter().zip(left) {
        assert_eq!((listed.slot, listed.mode, listed.pairs_left), (slot, mode, pairs_left));
        page.send(Action::Continue(slot));
        assert_eq!((page.notation(), page.status()), (board, Status::Playing));
    }
}

#[test]
fn a_plain_reload_returns_to_the_game_that_was_last_on_screen() {
    let mut page = half_played("level=puzzle");
    page.wait(2000);
    let mut page = page.reopen("level=easy");
    page.wait(2000);
    assert_eq!(page.reopen("").snapshot(), page.snapshot());
}

#[test]
fn what_a_sentence_or_another_site_adds_to_a_link_does_no_harm() {
    let mut sender = Page::open("level=easy");
    sender.win();
    for tail in [".", "。快来玩", ")", "&lang=fr", " see you"] {
        let friend = Page::open(&format!("challenge={}{tail}", sender.token()));
        assert_eq!(friend.sheet(), "challenge", "{tail}");
    }
    assert_eq!(mode(&Page::open("level=hard.")), Mode::Classic("hard".into()));
}

#[test]
fn a_board_that_a_wall_cut_short_is_refused_and_other_hashes_are_ignored() {
    let request = |board: &'static str, hash| {
        PageLoad::new(
            Default::default(),
            &|name| (name == "board").then(|| board.into()),
            Some(hash),
            &[],
        )
        .request
        .err()
    };
    for (board, hash) in [("AA", "/BB#"), ("AA./BB", ""), ("A", "A&time=5"), ("AA", "&time=5")] {
        assert_eq!(request(board, hash), Some(BadLink::UnescapedWall), "{board}#{hash}");
    }
    for hash in ["", "/", "wechat_redirect", "_=_", "top"] {
        assert_eq!(request("AABB", hash), None, "{hash}");
    }
}
