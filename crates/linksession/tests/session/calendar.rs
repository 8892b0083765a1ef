//! The calendar, missed days, and what a daily shares.

use linkrules::day::Day;
use linkrules::mode::Mode;
use linkrules::tools::Tool;
use linksession::action::Action;
use linksession::panel::Panel;
use linksession::request::BadLink;
use linksession::view::calendar::{Calendar, DayState};
use linksession::view::daily_share::DailyShare;
use linksession::view::sheet::Sheet;
use testkit::{NOON, Page};

const DAY_MS: i64 = 86_400_000;

fn days_ago(days: i32) -> Day {
    Day(NOON.today().0 - days)
}

fn link(day: Day) -> String {
    format!("level=daily&day={}", day.to_date())
}

fn calendar(page: &mut Page, month: i32) -> Calendar {
    page.send(Action::PickMonth(month));
    let Some(Sheet::Calendar(calendar)) = page.session.view().sheet else { panic!("no calendar") };
    page.send(Action::Back);
    calendar
}

fn share(page: &mut Page) -> DailyShare {
    page.send(Action::Open(Panel::ShareDaily));
    let Some(Sheet::ShareDaily(share)) = page.session.view().sheet else { panic!("no share") };
    page.send(Action::Back);
    share
}

fn state_of(page: &mut Page, day: Day) -> DayState {
    calendar(page, day.month()).days[day.of_month() as usize - 1].1
}

#[test]
fn a_missed_day_is_that_days_board_and_earns_a_mark_but_no_streak() {
    let mut on_time = Page::open("");
    on_time.move_wall_clock(-DAY_MS);
    on_time.start("daily");
    let mut page = Page::open(&link(days_ago(1)));
    assert_eq!(page.notation(), on_time.notation());
    page.send(Action::Restart);
    assert_eq!(page.game().setup().mode, Mode::Daily(days_ago(1)));
    page.win();
    page.start("daily");
    page.win();
    let states = [2, 1, 0].map(|days| state_of(&mut page, days_ago(days)));
    assert_eq!(states, [DayState::Missed, DayState::Late, DayState::Won]);
    assert_eq!(calendar(&mut page, days_ago(0).month()).streak, 1);

    let mut elsewhere = Page::open("");
    elsewhere.import(&page.export()).unwrap();
    assert_eq!(state_of(&mut elsewhere, days_ago(1)), DayState::Late);
}

#[test]
fn a_day_that_has_not_come_or_is_no_date_is_refused() {
    assert_eq!(Page::open(&link(days_ago(-1))).menu().bad_link, Some(&BadLink::FutureDay));
    let no_date = BadLink::Value("day", "2026-02-30".into());
    assert_eq!(Page::open("level=daily&day=2026-02-30").menu().bad_link, Some(&no_date));
    assert_eq!(calendar(&mut Page::open(""), i32::MAX).month, days_ago(0).month());
}

#[test]
fn over_a_missed_days_result_the_calendar_opens_on_its_month() {
    let mut page = Page::open(&link(days_ago(70)));
    page.win();
    page.send(Action::Open(Panel::Calendar { month: None }));
    let Some(Sheet::Calendar(calendar)) = page.session.view().sheet else { panic!("no calendar") };
    assert_eq!(calendar.month, days_ago(70).month());
}

#[test]
fn todays_date_is_todays_daily() {
    let mut page = Page::open(&link(days_ago(0)));
    page.win();
    assert_eq!(page.progress().streak(days_ago(0)), 1);
}

#[test]
fn a_share_has_the_pace_of_each_five_pairs() {
    let mut page = Page::open("level=daily");
    for millis in [[1000; 10], [3000; 10], [6000; 10], [0; 10]].concat() {
        page.wait(millis);
        page.match_any();
    }
    let DailyShare { result, streak, .. } = share(&mut page);
    assert_eq!((result.paces, result.seconds, streak), (vec![0, 0, 1, 1, 2, 2, 0, 0], 100, 1));
}

#[test]
fn a_pair_that_was_undone_adds_no_pace() {
    let mut page = Page::open("level=daily");
    page.use_tool(Tool::Bomb);
    page.use_tool(Tool::Undo);
    page.match_any();
    page.use_tool(Tool::Hint);
    page.use_tool(Tool::Undo);
    assert_eq!(page.pairs_left(), 40);
    page.win();
    assert_eq!(share(&mut page).result.paces.len(), 8);
}

#[test]
fn the_calendar_shares_todays_first_win_until_the_day_ends() {
    let can_share = |page: &mut Page| calendar(page, 0).can_share;
    let mut page = Page::open("");
    assert!(!can_share(&mut page));
    page.start("daily");
    page.win_at_pace(3000);
    let first = share(&mut page);
    page.send(Action::Restart);
    page.win_at_pace(1000);
    assert_ne!(share(&mut page), first);
    let mut page = page.reopen(&link(days_ago(1)));
    page.win();
    assert_eq!(share(&mut page).result.day, days_ago(1));

    let mut elsewhere = Page::open("");
    elsewhere.import(&page.export()).unwrap();
    for mut page in [page, elsewhere] {
        assert!(can_share(&mut page));
        page.send(Action::Open(Panel::Calendar { month: None }));
        assert_eq!(share(&mut page), first);
        page.move_wall_clock(DAY_MS);
        assert!(!can_share(&mut page));
    }
}

#[test]
fn an_import_with_a_pace_that_no_game_gives_is_refused() {
    let mut page = Page::open("level=daily");
    page.win_at_pace(1000);
    let export = page.export();
    let changed = export.replace(r#""paces":[0,"#, r#""paces":[3,"#);
    assert_ne!(changed, export);
    assert!(Page::open("").import(&changed).is_err());
}
