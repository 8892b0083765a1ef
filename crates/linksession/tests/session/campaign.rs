//! The campaign's levels, their curve, and its stars.

use linkcore::{Cell, Pos, Seed, Shift};
use linkgame::event::Event as GameEvent;
use linkgame::game::Status;
use linkgame::modes::campaign;
use linkgame::modes::campaign::{CHAPTER_LEVELS, FORK, LEVELS, Novelty, Road};
use linkrules::marks::Mark;
use linkrules::mode::Mode;
use linkrules::play::Ending;
use linkrules::setup::Setup;
use linkrules::tools::Tool;
use linksession::action::Action;
use linksession::event::Event;
use linksession::panel::Panel;
use linksession::view::result::{Finale, Note};
use linksession::view::sheet::Sheet;
use strum::IntoEnumIterator;
use testkit::Page;
use testkit::simulation::{Dice, Difficulty, measure_level};

fn levels() -> impl Iterator<Item = (u8, Setup)> {
    (1..=LEVELS).map(|level| (level, campaign::setup(level, Seed(0)).expect("a bad line")))
}

fn features(setup: &Setup) -> Vec<&'static str> {
    let (rows, cols) = setup.size();
    let has = |cell| {
        (1..=rows).any(|row| (1..=cols).any(|col| setup.layout.cell(Pos { row, col }) == cell))
    };
    let shift = setup.layout.shift();
    let marks = Mark::iter().filter(|&mark| mark != Mark::Key);
    [(has(Cell::Empty), "shape"), (has(Cell::Wall), "walls"), (shift != Shift::None, shift.name())]
        .into_iter()
        .chain(marks.map(|mark| {
            (
                setup.rules.marks.of(mark) > 0,
                if mark == Mark::Down { "face-down" } else { mark.into() },
            )
        }))
        .filter_map(|(present, name)| present.then_some(name))
        .collect()
}

#[test]
fn every_level_is_cleared_for_100_seeds_without_a_reshuffle_or_a_burnt_fuse() {
    for (level, seed) in (1..=LEVELS).flat_map(|level| (0..100).map(move |seed| (level, seed))) {
        let mut page = Page::open(&format!("level=c{level}&seed={seed}"));
        let plan = match page.game().setup().deal() {
            Some(deal) => deal.unwrap().solution,
            None => testkit::solution(page.board()).unwrap(),
        };
        let (marks, asked) = (page.game().play().marks(), page.game().setup().rules.marks);
        assert!(
            Mark::iter().all(|mark| marks.count(mark) == usize::from(asked.of(mark))),
            "level {level}, seed {seed}"
        );
        for pair in plan {
            page.match_pair(pair);
        }
        assert_eq!(page.status(), Status::Over(Ending::Won), "level {level}, seed {seed}");
        assert!(!page.log.iter().any(|event| match event {
            Event::Game(GameEvent::Removed(removal)) =>
                removal.broken.iter().any(|broken| broken.is_burnt),
            other => matches!(other, Event::Game(GameEvent::Reshuffled { .. })),
        }));
    }
}

#[test]
fn careless_play_at_three_seconds_a_pair_wins_every_level() {
    let mut reshuffles = 0;
    for (level, seed) in (1..=LEVELS).flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        let mut page = Page::open(&format!("level=c{level}&seed={seed}"));
        let mut dice = Dice(seed);
        for _ in 0..page.pairs_left() {
            page.freeze(3000);
            let events = page.match_pair(dice.pick_move(page.shown()).unwrap());
            reshuffles += events
                .iter()
                .filter(|it| matches!(it, Event::Game(GameEvent::Reshuffled { .. })))
                .count();
        }
        assert_eq!(page.status(), Status::Over(Ending::Won), "level {level}, seed {seed}");
    }
    assert!(reshuffles > 0, "no dead end was tried");
}

#[test]
fn levels_fit_a_phone_and_no_two_are_alike() {
    let all: Vec<_> = levels().collect();
    for (index, (level, setup)) in all.iter().enumerate() {
        let (rows, cols) = setup.size();
        assert!(rows <= 12 && cols <= 8, "level {level}");
        let is_alike = |other: &Setup| {
            (&other.layout, other.kinds, other.rules.marks)
                == (&setup.layout, setup.kinds, setup.rules.marks)
        };
        assert!(!all[..index].iter().any(|(_, earlier)| is_alike(earlier)), "level {level}");
    }
    assert_eq!([0, LEVELS + 1].map(|level| campaign::setup(level, Seed(0))), [None, None]);
}

#[test]
fn shapes_walls_and_every_shift_and_mark_are_brought_in_alone() {
    let mut known = Vec::new();
    for (level, setup) in levels() {
        let features = features(&setup);
        let new = features.iter().copied().find(|feature| !known.contains(feature));
        assert!(new.is_none() || features.len() == 1, "level {level} has {features:?}");
        let novelty = match new {
            Some("shape") => Some(Novelty::Shape),
            Some("walls") => Some(Novelty::Walls),
            Some("face-down") => Some(Novelty::Mark(Mark::Down)),
            Some(name) if level > 60 => Some(Novelty::Mark(name.parse().unwrap())),
            _ => None,
        };
        assert_eq!(campaign::novelty(level), novelty, "level {level}");
        known.extend(new);
    }
    assert_eq!(known.len(), 2 + Shift::ALL.len() - 1 + 5);
}

#[test]
fn each_mark_is_taught_on_a_small_board_and_returns_with_other_marks_and_with_slides() {
    for mark in Mark::iter() {
        let with_it: Vec<Setup> =
            levels().map(|(_, setup)| setup).filter(|it| it.rules.marks.of(mark) > 0).collect();
        let is_mixed =
            |setup: &&Setup| setup.layout.shift() != Shift::None && features(setup).len() > 2;
        assert!(
            with_it[0].pairs() <= 15 && with_it.iter().filter(is_mixed).count() >= 5,
            "{mark:?}"
        );
    }
}

#[test]
fn difficulty_rises_by_chapter_along_each_road() {
    let levels: Vec<_> = (1..=LEVELS).map(|level| measure_level(level, 100)).collect();
    let chapters: Vec<_> = levels.chunks(CHAPTER_LEVELS.into()).map(Difficulty::mean).collect();
    let is_harder = |one: &Difficulty, next: &Difficulty| {
        next.dead_end_rate > one.dead_end_rate
            && next.open_moves < one.open_moves
            && next.search > one.search
    };
    let (first, second) = chapters.split_at((Road::First.last_level() / CHAPTER_LEVELS).into());
    assert!(first.is_sorted_by(is_harder) && second.is_sorted_by(is_harder), "{chapters:#?}");
}

#[test]
fn the_first_level_points_at_a_path_of_no_one_and_two_turns() {
    let mut page = Page::open("level=c1");
    for turns in 0..3 {
        let lesson = page.game().lesson().unwrap();
        assert_eq!(lesson.turns, turns);
        page.match_pair(lesson.pair);
    }
    assert_eq!((page.game().lesson(), page.game().millis_left()), (None, None));
    assert_eq!(Page::open("level=c2").game().lesson(), None);
}

#[test]
fn stars_are_for_clearing_for_no_tools_and_for_a_third_of_the_time_and_the_best_is_kept() {
    let mut page = Page::open("level=c1");
    page.win();
    for (hint, late, earned, kept) in [
        (true, 1, [true, false, false], 1),
        (false, 1, [true, true, false], 2),
        (false, 0, [true, true, true], 3),
        (true, 0, [true, false, true], 3),
    ] {
        page.start("c2");
        if hint {
            page.use_tool(Tool::Hint);
        }
        page.freeze(i64::from(page.game().millis_left().unwrap()) * 2 / 3 + late);
        page.win();
        assert_eq!(page.result().stars, Some(earned));
        assert_eq!(page.reopen("").progress().stars(2), kept);
    }
}

#[test]
fn each_win_unlocks_the_next_level_and_a_loss_does_not() {
    let mut page = Page::open("");
    for level in 1..=LEVELS {
        page.start(&format!("c{level}"));
        if level == 2 {
            page.run_out_of_time();
            assert_eq!((page.result().stars, page.result().next), (None, None));
            page.send(Action::Restart);
        }
        assert_eq!(page.progress().next_level(), level);
        page.win();
        assert_eq!(page.result().next, (level < LEVELS).then_some(Mode::Campaign(level + 1)));
        let finale =
            [(60, Finale::Road), (LEVELS, Finale::Campaign)].into_iter().find(|it| it.0 == level);
        assert_eq!(
            page.result().finale,
            finale.map(|it| it.1).or((level % 10 == 0).then_some(Finale::Postcard))
        );
    }
    let progress = page.progress();
    assert_eq!((progress.next_level(), progress.total_stars()), (LEVELS, 300));
}

#[test]
fn the_second_road_opens_after_level_10_and_play_follows_the_road_of_the_last_win() {
    let mut page = Page::open("");
    let second_road = |page: &mut Page| {
        page.send(Action::Menu);
        page.send(Action::Open(Panel::Map { picked: None }));
        page.send(Action::PickRoad(Road::Second));
        let Some(Sheet::Map(map)) = page.session.view().sheet else { panic!("no map") };
        let stops = map.chapters.iter().flat_map(|chapter| &chapter.stops);
        (map.opens_after, stops.filter(|stop| !stop.is_locked).count())
    };
    for level in 1..=FORK {
        assert_eq!(second_road(&mut page), (Some(10), 0));
        page.start(&format!("c{level}"));
        page.win();
        assert_eq!(page.result().notes.contains(&Note::SecondRoadOpen), level == FORK);
    }
    assert_eq!(second_road(&mut page), (None, 1));
    for (level, next) in [(61, 62), (11, 12), (62, 63)] {
        page.start(&format!("c{level}"));
        page.win();
        assert_eq!(page.reopen("").progress().next_level(), next);
    }
    let unlocked = (1..=LEVELS).filter(|&level| page.progress().is_unlocked(level));
    assert!(unlocked.eq((1..=12).chain(61..=63)));
}

#[test]
fn a_link_to_a_locked_level_plays_it_without_changing_progress() {
    let mut page = Page::open("level=c2");
    page.win();
    assert_eq!((page.outcome().ranked, page.result().next), (false, None));
    let page = page.reopen("");
    assert_eq!(page.progress(), &Default::default());
    assert_eq!((page.leaderboard("campaign").played, page.tools()), (0, [3, 2, 3, 3]));
}
