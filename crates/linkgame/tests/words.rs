//! From a word list to boards.

use linkcore::Seed;
use linkgame::course::Course;
use linkgame::look::Picture;
use linkgame::simulation::Dice;
use linkgame::words::{Side, WordList};
use linkrules::play::Play;
use std::collections::BTreeSet;

fn list_of<Text: ToString>(pairs: impl IntoIterator<Item = [Text; 2]>) -> WordList {
    WordList::new(
        pairs.into_iter().map(|sides| sides.map(|it| Side::Text(it.to_string()))).collect(),
    )
}

fn numbered(pairs: usize, stem: &str) -> WordList {
    list_of((0..pairs).map(|it| [format!("{stem}{it}"), format!("a{it}")]))
}

#[test]
fn a_long_list_becomes_boards_of_6_to_12_that_hold_every_pair() {
    for pairs in (6..60).chain([1000]) {
        let boards = numbered(pairs, "q").boards_left(&[]);
        assert!(boards.iter().all(|board| (6..=12).contains(&board.len())), "{pairs}");
        assert_eq!(boards.concat(), (0..pairs as u16).collect::<Vec<_>>());
    }
}

#[test]
fn no_board_of_the_times_tables_has_one_answer_twice() {
    let sums: Vec<[u32; 2]> = (1..=9).flat_map(|a| (1..=9).map(move |b| [a, b])).collect();
    let boards = list_of(sums.iter().map(|[a, b]| [format!("{a}×{b}"), (a * b).to_string()]))
        .boards_left(&[]);
    for board in &boards {
        let answers: BTreeSet<u32> =
            board.iter().map(|&pair| sums[usize::from(pair)].iter().product()).collect();
        assert_eq!(answers.len(), board.len());
    }
    assert_eq!(BTreeSet::from_iter(boards.concat()).len(), 81);
}

#[test]
fn sides_that_differ_in_case_or_spacing_or_answer_each_other_elsewhere_are_kept_apart() {
    let list = list_of([
        ["Ice cream", "1"],
        ["icecream", "2"],
        ["big", "大"],
        ["large", "巨"],
        ["big", "巨"],
        ["１", "one"],
        ["cat", "猫"],
    ]);
    for [one, other] in [[0, 1], [2, 3], [0, 5]] {
        assert!(list.are_confusable(one, other));
        assert!(list.boards_left(&[]).iter().all(|it| !(it.contains(&one) && it.contains(&other))));
    }
    assert!(!list.are_confusable(1, 6));
}

#[test]
fn a_pair_that_is_always_missed_comes_back_twice() {
    let (list, mut cleared) = (numbered(6, "q"), Vec::new());
    while let Some(board) = list.boards_left(&cleared).first() {
        cleared.push(board.iter().map(|&pair| (pair, pair == 3)).collect());
    }
    assert_eq!(cleared.len(), 3);
}

/// docs/packs.md quotes what this prints.
#[test]
fn a_learner_nearly_always_has_three_pairs_open() {
    let (mut turns, mut tight, mut dice) = (0, 0, Dice(7));
    for (stem, pairs) in ["q", "elephants", "internationally"]
        .into_iter()
        .flat_map(|stem| (6..=12).map(move |pairs| (stem, pairs)))
    {
        for seed in 0..20 {
            let setup = Course::default().next_board(&numbered(pairs, stem), Seed(seed)).unwrap();
            let mut board = Play::start(setup).unwrap().0.board().clone();
            while board.tile_count() > 0 {
                let moves = board.moves();
                turns += 1;
                tight += usize::from(moves.len() < 3.min(board.tile_count() / 2));
                board.play(moves[dice.below(moves.len())]).unwrap();
            }
        }
    }
    println!("{tight} of {turns} turns had fewer");
    assert!(tight * 50 < turns);
}

#[test]
fn every_stock_picture_that_a_pack_could_name_is_still_there() {
    let names = include_str!("../../../tests/fixtures/packs/stock-pictures.txt").split_whitespace();
    assert_eq!(names.filter(|id| Picture::with_id(id).is_none()).collect::<Vec<_>>(), [""; 0]);
}
