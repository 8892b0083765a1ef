//! Marks as a player meets them: taps, tools, the coach and the custom form.

use linkcore::{Move, Pos};
use linkgame::event::{Event as GameEvent, Reason};
use linkgame::game::{Command, Status};
use linkgame::modes::custom::Field;
use linkrules::marks::Mark;
use linkrules::play::Ending;
use linkrules::tools::Tool;
use linksession::action::Action;
use linksession::event::Event;
use linksession::view::coach_line::CoachLine;
use testkit::simulation::Dice;
use testkit::{Page, declined};

const TEACHERS: [(u8, Mark); 5] =
    [(61, Mark::Ice), (63, Mark::Down), (66, Mark::Clock), (71, Mark::Lock), (74, Mark::Fuse)];

fn level(number: u8, seed: u32) -> Page {
    Page::open(&format!("level=c{number}&seed={seed}"))
}

fn first(page: &Page, mark: Mark) -> Pos {
    page.shown().marks().all().iter().find(|marked| marked.mark == mark).unwrap().pos
}

#[test]
fn a_tap_on_ice_or_a_lock_says_why_and_picks_nothing() {
    for (number, mark) in [(61, Mark::Ice), (71, Mark::Lock)] {
        let mut page = level(number, 1);
        let (held, free) = (first(&page, mark), page.shown().moves()[0].a);
        assert_eq!(page.command(Command::Tap(held)), [Event::Game(GameEvent::Held(held, mark))]);
        assert_eq!(
            page.match_pair(Move { a: free, b: held }),
            [Event::Game(GameEvent::Held(held, mark))]
        );
        assert_eq!((page.pointers().selected, page.game().is_touched()), (None, false));
    }
}

#[test]
fn a_wrong_pair_with_a_face_down_tile_is_shown_and_not_scolded() {
    let mut page = level(64, 1);
    let (a, board) = (first(&page, Mark::Down), page.board().clone());
    let mut routes = 0;
    for (b, _) in board.tiles().filter(|&(b, _)| b != a && !board.is_linkable(a, b)) {
        let [Event::Game(GameEvent::Peeked(pair, route))] = &page.match_pair(Move { a, b })[..]
        else {
            panic!("scolded")
        };
        assert_eq!((*pair, route.is_some()), (Move { a, b }, board.cell(a) == board.cell(b)));
        routes += usize::from(route.is_some());
    }
    assert!(routes > 0);
}

#[test]
fn a_teaching_level_points_the_way_until_its_mark_has_been_seen_to_go() {
    for ((number, mark), seed) in
        TEACHERS.into_iter().flat_map(|it| (0..50).map(move |seed| (it, seed)))
    {
        let mut page = level(number, seed);
        let at_first = page.shown().marks().count(mark);
        assert_eq!(page.on_table().coach, Some(CoachLine::NewMark(mark)));
        while let Some(pair) = page.pointers().guide {
            let Event::Game(GameEvent::Removed(removal)) = &page.match_pair(pair)[0] else {
                panic!("a wrong guide")
            };
            assert!(removal.broken.iter().all(|broken| !broken.is_burnt), "{number} {seed}");
        }
        assert!(page.shown().marks().count(mark) < at_first, "{number} {seed}");
    }
}

#[test]
fn hints_bombs_and_show_me_obey_the_marks_after_any_play() {
    for (number, seed) in
        [70, 76, 87, 100].into_iter().flat_map(|it| (0..10).map(move |seed| (it, seed)))
    {
        let (mut page, mut dice) = (level(number, seed), Dice(seed.into()));
        for tool in [Tool::Hint, Tool::Bomb, Tool::Hint, Tool::Bomb] {
            for _ in 0..3 {
                page.match_pair(dice.pick_move(page.shown()).unwrap());
            }
            page.wait(700);
            let events = page.use_tool(tool);
            assert!(!events.iter().any(|event| matches!(event, Event::Notice(_))), "{events:?}");
        }
        page.run_out_of_time();
        page.send(Action::ShowSolution);
        assert!(!page.watch_to_the_end().0.contains(char::is_alphabetic), "{number} {seed}");
    }
}

#[test]
fn a_clock_adds_ten_seconds_and_an_undo_that_would_leave_none_is_not_spent() {
    let mut page = level(66, 1);
    while !page
        .log
        .iter()
        .any(|it| matches!(it, Event::Game(GameEvent::Removed(it)) if !it.broken.is_empty()))
    {
        page.match_pair(page.pointers().guide.unwrap());
    }
    let clocks = 3 - page.shown().marks().count(Mark::Clock) as u32;
    assert_eq!(page.seconds(), 50 + 10 * clocks);
    page.wait(52_000);
    assert_eq!(page.use_tool(Tool::Undo), [declined(Reason::NoTimeToUndo)]);
    assert_eq!((page.tools()[3], page.status()), (3, Status::Playing));
    page.run_out_of_time();
    assert_eq!(page.status(), Status::Over(Ending::TimeUp));
}

#[test]
fn custom_switches_marks_on_and_ranks_such_games_apart() {
    let mut page = Page::open("");
    let mut laid = |fields: &[Field]| {
        fields.iter().for_each(|&field| drop(page.send(Action::EditCustom(field))));
        page.send(Action::StartCustom);
        let counts = [Mark::Ice, Mark::Fuse].map(|mark| page.shown().marks().count(mark));
        page.win();
        (counts, page.outcome().place)
    };
    assert_eq!(laid(&[Field::Mark(Mark::Ice), Field::Mark(Mark::Fuse)]), ([7, 0], Some(1)));
    assert_eq!(laid(&[Field::Minutes(9)]), ([7, 3], Some(1)));
    assert_eq!(laid(&[Field::Mark(Mark::Ice)]), ([0, 3], Some(1)));
    let sorts: Vec<_> =
        page.leaderboard("custom").best.into_iter().map(|it| it.variant.unwrap().marks).collect();
    assert_eq!(sorts, [vec!["fuse"], vec!["ice", "fuse"], vec!["ice"]]);
}
