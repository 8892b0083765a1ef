//! Pupils' results, from the game to the author's table.

use linkconfig::Config;
use linkcore::Move;
use linkgame::course::Course;
use linkworkshop::pack::Pack;
use linkworkshop::results::{Fault, table, write};
use testkit::{NOON, Page, Storage, link_on};

fn config() -> Config {
    Pack::of_link(include_str!("../../../tests/fixtures/packs/link-v1.txt")).unwrap().config
}

/// Plays every word board at a pair a second. Each mistake confuses the first board's first two pairs.
fn played(mistakes: usize) -> Course {
    let mut page = Page::arriving(&Storage::default(), NOON, link_on(config(), "level=word-pairs"));
    for _ in 0..mistakes {
        let [a, b] =
            [1, 2].map(|wanted| page.board().tiles().find(|&(_, kind)| kind == wanted).unwrap().0);
        page.match_pair(Move { a, b });
    }
    page.win_at_pace(1000);
    while !page.result().can_send_result {
        page.start("word-pairs");
        page.win_at_pace(1000);
    }
    page.profile().course.clone()
}

#[test]
fn a_chat_gives_one_row_for_each_result_and_names_what_it_could_not_count() {
    let link = |name, course| {
        format!("https://a.example/workshop.html{}", write(&config(), name, course).unwrap())
    };
    let (ann, bo) = (link("Ann", played(0)), link(" 小明\n", played(1)));
    let other =
        write(&linkconfig::read(br#"{"pairs": [["a", "b"]]}"#).0, "Cy", Course::default()).unwrap();
    let newer = ann.replace("=1.", "=2.");
    let chat = format!("Ann: done! {ann}。\n{bo} {ann}\n{}\n{other}\n{newer}", &bo[..bo.len() - 9]);
    let table = table(&config(), &chat);
    let rows: Vec<_> =
        table.rows.iter().map(|it| (&*it.name, it.boards, it.seconds, it.mistakes)).collect();
    assert_eq!(rows, [("Ann", 1, 8, 0), ("小明", 2, 14, 1)]);
    let refused: Vec<_> = table.refused.iter().map(|it| (it.line, it.fault)).collect();
    assert_eq!(
        (table.repeats, refused),
        (1, vec![(3, Fault::Damaged), (4, Fault::OtherPack), (5, Fault::Newer)])
    );
    assert_eq!(
        table.missed.iter().map(|it| (it.pair, it.players)).collect::<Vec<_>>(),
        [(0, 1), (1, 1)]
    );
}

#[test]
fn a_board_that_is_counted_twice_or_a_mistake_on_no_board_is_refused() {
    let fair = played(0);
    let twice = Course { boards: vec![fair.boards[0].clone(); 2], ..fair.clone() };
    for forged in [twice, Course { mistakes: vec![vec![0, 0, 999]], ..fair }] {
        let table = table(&config(), &write(&config(), "Eve", forged).unwrap());
        assert_eq!((table.rows.len(), table.refused[0].fault), (0, Fault::Damaged));
    }
}

#[test]
fn a_result_of_version_1_is_read() {
    let table = table(&config(), include_str!("../../../tests/fixtures/packs/result-v1.txt"));
    assert_eq!(
        table.rows.iter().map(|it| (&*it.name, it.boards, it.mistakes)).collect::<Vec<_>>(),
        [("小明", 2, 1)]
    );
}
