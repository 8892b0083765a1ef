//! Relax, Arcade, and the sizes that suit a screen.

use linkcore::{Seed, Shift};
use linkgame::event::Event as GameEvent;
use linkgame::game::{Command, Status};
use linkgame::modes::runs::STAGES;
use linkgame::window::Window;
use linkrules::mode::Family;
use linkrules::play::Ending;
use linkrules::tools::Tool;
use linksession::action::Action;
use linksession::event::Event;
use linksession::view::PageStatus;
use linksession::view::coach_line::CoachLine;
use linksession::view::result::{Finale, Merit};
use testkit::random_play::act;
use testkit::simulation::Dice;
use testkit::{DAY, NOON, Page, Storage, sorted_kinds};

const LIVES: u8 = 3;

/// By the dealer's solution, a pair a second.
fn clear(page: &mut Page) {
    for pair in page.game().setup().deal().unwrap().unwrap().solution {
        page.freeze(1000);
        page.match_pair(pair);
    }
}

fn go_on(page: &mut Page) {
    page.wait(1400);
    page.command(Command::Resume);
}

/// Careless play, until the last life has gone.
fn lose_every_life() -> Page {
    let runs = (0..).map(|seed| {
        let mut page = Page::open(&format!("level=arcade-wide&seed={seed}"));
        while !page.game().is_over() {
            page.command(Command::Resume);
            page.match_any();
        }
        page
    });
    runs.take(100).find(|page| page.status() == Status::Over(Ending::OutOfLives)).unwrap()
}

#[test]
fn relax_grows_gently_never_ends_and_keeps_a_small_save() {
    let mut page = Page::open("level=relax&seed=1");
    let mut sizes = Vec::new();
    for board in 1..=300 {
        assert_eq!((page.game().run().board(), page.status()), (board, Status::Playing));
        sizes.push(page.game().setup().size());
        page.clear_board(100);
        page.wait(1400);
    }
    assert!(sizes.is_sorted_by(|one, next| one.0 <= next.0 && one.1 <= next.1));
    assert_eq!((sizes[0], sizes[299]), ((6, 4), (9, 6)));
    assert!(page.storage.item("game.relax").unwrap().len() < 300);
    assert_eq!(
        (page.count(&Event::Game(GameEvent::Ended)), page.leaderboard("relax").played),
        (0, 0)
    );
}

#[test]
fn in_relax_nothing_presses_and_hints_and_undo_have_no_limit() {
    let mut page = Page::open("level=relax&seed=1");
    page.leave_for(3 * DAY);
    for _ in 0..6000 {
        page.use_tool(Tool::Hint);
        page.match_pair(page.pointers().hint.unwrap());
        page.use_tool(Tool::Undo);
    }
    page.use_tool(Tool::Hint);
    page.match_any();
    let table = page.on_table();
    assert_eq!((table.is_calm, table.combo, table.goal, table.coach), (true, None, None, None));
    assert_eq!((page.notices(), page.pairs_left()), (vec![], 11));
    assert!(page.storage.item("game.relax").unwrap().len() < 1000);
    assert_eq!(page.reopen("").profile().inventory, page.profile().inventory);
    assert_eq!(page.profile().inventory.counts.hint, 3);
}

#[test]
fn in_relax_a_pair_stirs_after_ten_idle_seconds() {
    let mut page = Page::open("level=relax&seed=1");
    page.wait(300);
    page.match_any();
    page.wait(9700);
    assert_eq!(page.pointers().stirring, None);
    page.wait(300);
    page.match_pair(page.pointers().stirring.unwrap());
    assert_eq!((page.pairs_left(), page.pointers().stirring), (10, None));

    let mut classic = Page::open("level=easy");
    classic.wait(11_000);
    assert_eq!(classic.pointers().stirring, None);
}

#[test]
fn between_two_boards_the_next_is_saved_and_neither_its_clock_nor_a_tap_reaches_it() {
    for level in ["relax", "arcade"] {
        let mut page = Page::open(&format!("level={level}&seed=1"));
        clear(&mut page);
        let view = page.session.view();
        assert_eq!((view.status, view.table().unwrap().pairs_left), (PageStatus::Loading, 0));
        assert_eq!(Page::load(&page.storage.copy(), page.now, "").snapshot(), page.snapshot());
        page.wait(1399);
        assert_eq!(page.tap(1, 1), []);
        page.wait(1);
        assert_eq!((page.game().run().board(), page.game().elapsed_ms()), (2, 0));
        assert_eq!(page.sheet(), if level == "relax" { "" } else { "stage" });
    }
}

#[test]
fn leaving_between_two_boards_leaves_the_next_paused() {
    let mut page = Page::open("level=relax");
    clear(&mut page);
    page.leave_for(5000);
    assert_eq!((page.sheet(), page.on_table().pairs_left), ("pause", 12));
}

#[test]
fn arcade_is_nine_stages_with_one_score_a_new_shift_and_a_life_for_each() {
    for (level, size, kinds) in [("arcade", (12, 8), 24), ("arcade-wide", (9, 16), 36)] {
        let mut page = Page::open(&format!("level={level}&seed=1"));
        let pairs = page.pairs_left() as u32;
        let for_pairs = 10 * pairs + (0..pairs).map(|it| (2 * it).min(20)).sum::<u32>();
        let mut score = 0;
        let mut shifts = Vec::new();
        for stage in 0..9 {
            let (setup, table) = (page.game().setup(), page.on_table());
            assert_eq!((setup.size(), setup.kinds), (size, Some(kinds)));
            assert_eq!((table.lives, table.score), (Some(LIVES + stage), score));
            score += for_pairs + page.seconds() - pairs;
            shifts.retain(|&shift: &Shift| shift != setup.layout.shift());
            shifts.push(setup.layout.shift());
            clear(&mut page);
            go_on(&mut page);
        }
        let result = page.result();
        assert_eq!(
            (shifts.len(), result.finale, result.seed),
            (STAGES.len(), Some(Finale::Run), Seed(1))
        );
        assert_eq!((result.merit, result.seconds), (Merit::Points(score), 9 * pairs));
        let table = page.leaderboard(level);
        assert_eq!((table.played, table.won, table.best[0].boards), (1, 1, Some(9)));
        assert_eq!(
            (page.count(&Event::Started), page.count(&Event::Game(GameEvent::Ended))),
            (1, 1)
        );
        assert_eq!(page.tools().iter().sum::<u8>(), 11 + 9);
    }
}

#[test]
fn a_run_that_ends_with_its_lives_or_its_clock_enters_the_records_as_no_win() {
    let mut late = Page::open("level=arcade&seed=1");
    clear(&mut late);
    go_on(&mut late);
    late.run_out_of_time();
    for (mut page, id) in [(lose_every_life(), "arcade-wide"), (late, "arcade")] {
        let (table, cleared) = (page.leaderboard(id), page.game().run().cleared);
        assert_eq!((table.played, table.won, table.best[0].boards), (1, 0, Some(cleared)));
        assert_eq!(Merit::Points(table.best[0].score), page.result().merit);
        assert_eq!(page.reload("").result().merit, page.result().merit);

        let (backup, mut elsewhere) = (page.export(), Page::open(""));
        elsewhere.import(&backup).unwrap();
        assert_eq!(elsewhere.leaderboard(id), table);
        page.send(Action::ShowSolution);
        assert!(!page.watch_to_the_end().0.contains(char::is_alphabetic));
    }
}

#[test]
fn after_a_loss_retry_plays_that_stage_from_no_points_and_restart_the_whole_run() {
    let mut page = lose_every_life();
    let (stage, seed) = (page.game().run().board(), page.result().seed);
    let board = page.game().setup().deal().unwrap().unwrap().board;
    page.send(Action::Retry);
    assert_eq!((page.game().run().board(), page.board()), (stage, &board));
    let table = page.on_table();
    assert_eq!((table.score, table.lives, page.attempt().help().tools), (0, Some(LIVES), false));
    page.send(Action::Restart);
    assert_eq!((page.game().run().board(), page.game().setup().seed), (1, seed));
}

#[test]
fn a_runs_card_and_its_link_go_on_with_it_and_a_backup_keeps_the_later_board() {
    let mut page = Page::open("level=relax");
    page.match_any();
    let earlier = page.export();
    page.clear_board(0);
    page.send(Action::Menu);
    assert_eq!((page.menu().relax_board, page.listed_games().len()), (Some(2), 0));
    assert_eq!(page.import(&earlier).unwrap().clashes, []);
    page.start("relax");
    assert_eq!((page.game().run().board(), page.status()), (2, Status::Playing));
    assert_eq!(page.reopen("level=RELAX&time=5").game().run().board(), 2);
    assert_eq!(page.reopen("level=relax&seed=4").sheet(), "replace");
}

#[test]
fn a_run_is_the_same_after_a_reload_at_any_point() {
    for (level, seed) in
        ["relax", "arcade"].into_iter().flat_map(|it| (0..12).map(move |seed| (it, seed)))
    {
        let mut page = Page::load(&Storage::seeded(seed), NOON, &format!("level={level}"));
        let mut dice = Dice(seed.into());
        for _ in 0..12 {
            (0..dice.below(90)).for_each(|_| drop(act(&mut page, &mut dice)));
            let reloaded = page.reload("");
            assert_eq!((reloaded.snapshot(), reloaded.notices()), (page.snapshot(), vec![]));
            page = reloaded;
        }
    }
}

#[test]
fn the_menu_offers_the_sizes_that_suit_the_screen_until_a_puzzle_size_is_chosen() {
    let mut page = Page::open("");
    let sizes = |page: &mut Page, width, height| {
        page.send(Action::Menu);
        page.send(Action::Resized(Window { width, height }));
        let size = |card| page.menu().modes.into_iter().find(|mode| mode.0 == card).unwrap().1;
        (size(Family::Arcade), size(Family::Puzzle))
    };
    assert_eq!(sizes(&mut page, 390, 844), (Family::Arcade, Family::PuzzleSmall));
    assert_eq!(sizes(&mut page, 844, 390), (Family::ArcadeWide, Family::PuzzleSmall));
    assert_eq!(sizes(&mut page, 768, 1024), (Family::Arcade, Family::PuzzleMedium));
    assert_eq!(sizes(&mut page, 1280, 800), (Family::ArcadeWide, Family::Puzzle));
    page.start("puzzle-medium");
    assert_eq!(page.on_table().coach, Some(CoachLine::PuzzleSizes(Family::PuzzleMedium)));
    assert_eq!(sizes(&mut page, 390, 844).1, Family::PuzzleMedium);
}

#[test]
fn each_size_of_puzzle_has_four_tiles_of_a_kind_and_its_own_records() {
    let mut page = Page::open("");
    for (id, size) in [("puzzle-small", (8, 6)), ("puzzle-medium", (12, 8))] {
        page.start(id);
        assert_eq!(page.game().setup().size(), size);
        assert!(sorted_kinds(page.board()).chunk_by(u8::eq).all(|kind| kind.len() == 4));
        page.win_at_pace(100);
        assert!(matches!(page.result().merit, Merit::Millis(_)));
        assert_eq!((page.leaderboard(id).won, page.leaderboard("puzzle").won), (1, 0));
    }
}
