//! Which screen and sheet is up, and what the view says on each.

use linkconfig::Lang;
use linkcore::Shift;
use linkgame::event::Event as GameEvent;
use linkgame::game::playback::Kind;
use linkgame::game::{Command, Status};
use linkgame::modes::campaign::{Novelty, Road};
use linkgame::modes::custom::Field;
use linkrules::mode::Mode;
use linkrules::tools::Tool;
use linksession::action::Action;
use linksession::event::Event;
use linksession::nav_stack::NavStack;
use linksession::panel::Panel;
use linksession::storage::settings::{Setting, Switch};
use linksession::view::coach_line::CoachLine;
use linksession::view::menu::PlayButton;
use linksession::view::records::RecordsSheet;
use linksession::view::result::{Duel, Merit, ResultSheet};
use linksession::view::sheet::Sheet;
use linksession::view::table::GhostRace;
use linksession::visit::Host;
use std::cmp::Ordering;
use testkit::{Page, pair};

fn open(page: &mut Page, panel: &str) {
    page.send(Action::Open(panel.parse().unwrap()));
}

fn sheets_going_back(page: &mut Page, times: usize) -> Vec<&'static str> {
    let back = |_| {
        page.send(Action::Back);
        page.sheet()
    };
    (0..times).map(back).collect()
}

#[test]
fn back_closes_panels_one_by_one_and_then_resumes() {
    let mut page = Page::open("level=easy");
    page.command(Command::Pause);
    open(&mut page, "settings");
    open(&mut page, "transfer");
    page.send(Action::TogglePause);
    assert_eq!((page.sheet(), page.status()), ("transfer", Status::Paused));
    assert_eq!(sheets_going_back(&mut page, 3), ["settings", "pause", ""]);
    assert_eq!(page.status(), Status::Playing);
}

#[test]
fn back_drops_the_selection_before_it_pauses() {
    let mut page = Page::open("level=easy");
    page.tap(1, 1);
    assert_eq!(sheets_going_back(&mut page, 2), ["", "pause"]);
    assert_eq!(page.pointers().selected, None);
}

#[test]
fn back_stops_a_playback_and_leaves_a_result_and_the_menu_alone() {
    let mut page = Page::open("board=AABB");
    page.win();
    page.send(Action::Replay);
    assert_eq!((page.sheet(), page.on_table().is_playback), ("", true));
    assert_eq!(sheets_going_back(&mut page, 2), ["result", "result"]);
    page.send(Action::Menu);
    assert_eq!(sheets_going_back(&mut page, 1), [""]);
    assert!(page.is_in_menu());
}

#[test]
fn a_new_board_closes_every_panel() {
    let mut page = Page::open("");
    open(&mut page, "custom");
    page.send(Action::EditCustom(Field::Rows(2)));
    page.send(Action::StartCustom);
    assert_eq!((page.sheet(), page.pairs_left()), ("", 8));
}

#[test]
fn a_paused_game_shows_the_question_that_waits_for_it() {
    let mut sender = Page::open("level=easy");
    sender.match_any();
    assert_eq!(sender.reopen("level=easy").sheet(), "pause");
    assert_eq!(sender.reopen("level=hard").sheet(), "replace");

    let mut sender = Page::open("level=easy");
    sender.win();
    let mut friend = Page::open(&format!("challenge={}", sender.token()));
    assert_eq!(friend.sheet(), "challenge");
    friend.command(Command::Resume);
    friend.wait(10);
    friend.command(Command::Pause);
    assert_eq!(friend.sheet(), "pause");
}

#[test]
fn play_leads_to_the_level_in_progress_or_else_the_next() {
    let mut page = Page::open("");
    assert_eq!(page.menu().play, PlayButton { mode: Mode::Campaign(1), continues: false });
    page.start("c1");
    page.win();
    page.send(Action::Menu);
    assert_eq!(page.menu().play, PlayButton { mode: Mode::Campaign(2), continues: false });
    page.start("c1");
    page.match_any();
    page.start("easy");
    page.match_any();
    page.send(Action::Menu);
    assert_eq!(page.menu().play, PlayButton { mode: Mode::Campaign(1), continues: true });
    assert_eq!(page.listed_games().len(), 1);
}

#[test]
fn one_coach_line_wins() {
    let line = |query| Page::open(query).on_table().coach;
    assert_eq!(line("level=easy"), None);
    assert_eq!(line("level=c1"), Some(CoachLine::Lesson(0)));
    assert_eq!(line("level=c4"), Some(CoachLine::Novelty(Novelty::Shape)));
    assert_eq!(line("level=c9"), Some(CoachLine::Shift(Shift::Down)));

    let play_until_stuck = |seed| {
        let mut page = Page::open(&format!("level=puzzle&shift=down&time=900&seed={seed}"));
        while page.status() == Status::Playing {
            page.match_any();
        }
        (page.status() == Status::Stuck).then_some(page)
    };
    let mut page = (0..50).find_map(play_until_stuck).unwrap();
    assert_eq!(page.on_table().coach, Some(CoachLine::Stuck));
    page.rewind();
    assert_eq!(page.on_table().coach, Some(CoachLine::WrongTurn));
    page.run_out_of_time();
    page.send(Action::Replay);
    assert_eq!(page.on_table().coach, Some(CoachLine::Playback(Kind::Replay)));
}

#[test]
fn the_offer_to_pause_goes_when_it_is_answered() {
    let mut page = Page::open("level=easy");
    page.leave_for(5000);
    assert_eq!(page.on_table().coach, Some(CoachLine::OfferPause(5)));
    page.run_out_of_time();
    assert_eq!((page.on_table().coach, page.result().pause_offer), (None, Some(5)));
    page.switch(Switch::PauseWhenAway, false);
    assert_eq!(page.result().pause_offer, None);
}

#[test]
fn a_duel_shows_the_race_and_who_leads() {
    let mut sender = Page::open("board=AABBCC&time=60");
    sender.win_at_pace(1000);
    let mut friend = Page::open(&format!("challenge={}", sender.token()));
    friend.command(Command::Resume);
    friend.wait(2000);
    friend.match_pair(pair((1, 1), (1, 2)));
    assert_eq!(friend.on_table().ghost, Some(GhostRace { ours: 1, theirs: 2, total: 3 }));
    friend.win();
    let (ours, theirs) = (Merit::Points(94), Merit::Points(93));
    assert_eq!(
        friend.result().duel,
        Some(Duel { ours, theirs, verdict: Ordering::Greater, is_by_time: false })
    );
}

#[test]
fn the_language_is_the_links_until_the_player_chooses() {
    assert_eq!(Page::open("").session.view().lang, Lang::ENGLISH);
    let mut page = Page::open("lang=ZH-tw");
    assert_eq!(page.session.view().lang.id(), "zh-Hant");
    assert_eq!(page.send(Action::Set(Setting::Lang(Lang::ENGLISH))), [Event::LangChosen]);
    assert_eq!(page.session.view().lang, Lang::ENGLISH);
}

#[test]
fn in_a_mini_program_sharing_points_at_wechats_menu() {
    let mut page = Page::open("board=AA");
    assert_eq!(page.send(Action::Share), []);
    page.win();
    assert_eq!(page.send(Action::Share), [Event::Share]);
    page.send(Action::HostedBy(Host::MiniProgram));
    assert_eq!(page.send(Action::Share), [Event::PointAtWeChatMenu]);
}

#[test]
fn the_browsers_back_closes_the_top_panel_and_then_leaves_the_game_saved() {
    let mut page = Page::open("level=easy");
    page.match_any();
    page.command(Command::Pause);
    open(&mut page, "settings");
    open(&mut page, "transfer");
    let deepest = page.session.view().nav_stack.to_string();
    assert_eq!(deepest, "game.classic/settings/transfer");
    for sheet in ["settings", "pause", ""] {
        page.go_back();
        assert_eq!(page.sheet(), sheet);
    }
    assert_eq!(
        (page.unfinished()[0].pairs_left, page.session.view().nav_stack),
        (17, NavStack::default())
    );

    page.send(Action::Revisit(NavStack::parse(&deepest)));
    assert_eq!((page.sheet(), page.status(), page.pairs_left()), ("transfer", Status::Paused, 17));
    page.send(Action::Revisit(NavStack::parse("game.puzzle/help")));
    assert_eq!(page.session.view().nav_stack, NavStack::default());
}

#[test]
fn a_reload_keeps_what_is_picked_on_a_panel() {
    for panel in [
        Panel::Map { picked: Some(Road::Second) },
        Panel::Calendar { month: Some(600) },
        Panel::Records { picked: Some("hard".into()) },
    ] {
        let mut page = Page::open("");
        page.send(Action::Open(panel.clone()));
        let stack = NavStack::parse(&page.state().nav_stack().to_string());
        let mut reloaded = Page::open("");
        reloaded.send(Action::Revisit(stack));
        assert_eq!(reloaded.state().panels, [panel]);
    }
}

#[test]
fn the_records_of_a_level_that_is_gone_give_way_to_the_usual_ones() {
    let mut page = Page::open("");
    page.send(Action::Revisit(NavStack::parse("records.promo")));
    let Some(Sheet::Records(records)) = page.session.view().sheet else { panic!("no records") };
    assert_eq!(records.picked, "easy");
}

#[test]
fn a_result_outlasts_a_reload_until_it_is_left() {
    let mut sender = Page::open("level=easy");
    sender.win();
    for query in ["level=hard".into(), format!("challenge={}", sender.token())] {
        let mut page = Page::open(&query);
        page.command(Command::Resume);
        page.use_tool(Tool::Bomb);
        page.win();
        let mut again = page.reload(&query);
        // What it earned is announced only once.
        let shown = |page: &Page| {
            format!("{:?}", ResultSheet { achievements: Vec::new(), ..page.result() })
        };
        assert_eq!(shown(&again), shown(&page));
        assert_eq!(
            (again.records(), again.count(&Event::Game(GameEvent::Ended))),
            (page.records(), 0)
        );
        again.send(Action::Menu);
        assert!(again.reload("").is_in_menu() && again.reopen("").is_in_menu());
    }
}

#[test]
fn a_restart_counts_as_played_and_can_be_taken_back_until_the_next_move() {
    let mut page = Page::open("level=easy");
    page.match_several(12);
    page.wait(5000);
    let before = page.snapshot();
    page.send(Action::Restart);
    page.send(Action::Restart);
    assert_eq!((page.pairs_left(), page.leaderboard("easy").played), (18, 1));
    assert_eq!(page.on_table().coach, Some(CoachLine::OfferUndoRestart));
    page.send(Action::UndoRestart);
    assert_eq!((page.snapshot(), page.leaderboard("easy").played), (before, 0));
    assert_eq!(page.reopen("").pairs_left(), 6);

    page.send(Action::Restart);
    page.match_any();
    page.send(Action::UndoRestart);
    assert_eq!((page.pairs_left(), page.on_table().coach), (17, None));
}

#[test]
fn after_a_loss_the_same_board_can_be_tried_again() {
    let mut page = Page::open("level=c2");
    let dealt = page.notation();
    page.match_any();
    page.run_out_of_time();
    page.send(Action::Retry);
    assert_eq!((page.notation(), page.status(), page.seconds()), (dealt, Status::Playing, 100));
}

#[test]
fn play_does_not_lead_to_a_locked_level_and_the_map_continues_the_one_in_progress() {
    let mut page = Page::open("level=c30");
    page.match_any();
    page.send(Action::Menu);
    assert_eq!((page.menu().play.mode, page.listed_games().len()), (Mode::Campaign(1), 1));

    let mut page = Page::open("level=c1");
    page.match_any();
    page.start("c1");
    assert_eq!((page.sheet(), page.pairs_left()), ("", 7));
}

#[test]
fn records_open_on_the_last_game_and_a_backup_is_offered_until_it_is_seen() {
    let mut page = Page::open("level=easy");
    page.run_out_of_time();
    for offers_backup in [false, false, true] {
        page.start("normal");
        page.win();
        page.send(Action::Menu);
        assert_eq!(page.menu().offers_backup, offers_backup);
    }
    open(&mut page, "records");
    assert!(matches!(
        page.session.view().sheet,
        Some(Sheet::Records(RecordsSheet { picked: "normal", .. }))
    ));
    open(&mut page, "transfer");
    assert!(!page.reopen("").menu().offers_backup);
}
