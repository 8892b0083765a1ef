//! Prints the campaign's difficulty as Markdown. docs/campaign.md gives the method.

#[path = "../tests/support/simulation.rs"]
mod simulation;

use linkcore::{Cell, Pos, Seed};
use linkgame::modes::campaign;
use linkrules::setup::Setup;
use simulation::{Difficulty, measure_level};

const GAMES: u32 = 1000;

fn main() {
    let levels: Vec<Difficulty> =
        (1..=campaign::LEVELS).map(|level| measure_level(level, GAMES)).collect();

    println!("| Chapter | Dead-end rate | Open moves | Tiles for each open move |");
    println!("|--:|--:|--:|--:|");
    for (chapter, levels) in (1..).zip(levels.chunks(campaign::CHAPTER_LEVELS.into())) {
        println!("| {chapter} | {} |", columns(Difficulty::mean(levels)));
    }

    println!(
        "\n| Level | Board | Shift | Pairs | Kinds | Seconds | Dead-end rate | Open moves | Tiles for each open move |"
    );
    println!("|--:|---|---|--:|--:|--:|--:|--:|--:|");
    for (level, difficulty) in (1..).zip(levels) {
        let setup = campaign::setup(level, Seed(0)).expect("every level is in the file");
        let or_dash = |count: Option<u32>| count.map_or("-".into(), |count| count.to_string());
        println!(
            "| {level} | {} | {} | {} | {} | {} | {} |",
            describe_board(&setup),
            setup.layout.shift().name(),
            setup.layout.tile_count() / 2,
            or_dash(setup.kinds.map(u32::from)),
            or_dash(setup.rules.clock.limit()),
            columns(difficulty)
        );
    }
}

fn columns(Difficulty { dead_end_rate, open_moves, search }: Difficulty) -> String {
    format!("{:.1}% | {open_moves:.1} | {search:.1}", 100.0 * dead_end_rate)
}

fn describe_board(setup: &Setup) -> String {
    let (rows, cols) = setup.size();
    let has = |cell| {
        (1..=rows).any(|row| (1..=cols).any(|col| setup.layout.cell(Pos { row, col }) == cell))
    };
    let features = [(Cell::Empty, ", shape"), (Cell::Wall, ", walls")];
    let features: String =
        features.into_iter().filter(|&(cell, _)| has(cell)).map(|(_, name)| name).collect();
    format!("{rows}×{cols}{features}")
}
