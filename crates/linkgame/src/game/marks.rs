//! The pairs that are pointed out on the board.

use linkcore::{Cell, Move};
use linkrules::mode::Mode;
use linkrules::play::Play;
use linkrules::step::Act;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub pair: Move,
    pub turns: usize,
}

pub fn hint(play: &Play) -> Option<Move> {
    match play.steps().last()?.act {
        Act::Hint(pair) => Some(pair),
        _ => None,
    }
}

/// The move that a rewind just took back.
pub fn wrong_turn(play: &Play) -> Option<Move> {
    let last_change = play.steps().iter().rfind(|step| !matches!(step.act, Act::Hint(_)))?;
    play.last_undone().filter(|_| last_change.act == Act::Rewind)
}

/// The campaign's first level teaches the three shapes of path by pointing at one of each.
pub fn lesson(play: &Play) -> Option<Lesson> {
    if play.setup().mode != Mode::Campaign(1) {
        return None;
    }
    // The level is drawn so that kinds 1, 2 and 3 link with no, one and two turns, in that order.
    let board = play.board();
    let pair = (1..=3).find_map(|kind| {
        board.moves().into_iter().find(|pair| board.cell(pair.a) == Cell::Tile(kind))
    })?;
    Some(Lesson { pair, turns: board.find_path(pair.a, pair.b)?.len() - 2 })
}
