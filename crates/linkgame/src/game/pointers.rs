//! The pairs that are pointed out on the board.

use crate::modes::campaign::{self, Novelty};
use linkcore::{Cell, Move, Shift};
use linkrules::marks::Mark;
use linkrules::mode::Mode;
use linkrules::play::Play;
use linkrules::step::{Act, Effect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub pair: Move,
    pub turns: usize,
}

/// The hinted pair once the last step of `play` has had its effects: it stays while it can be taken.
pub(super) fn hint_after(before: Option<Move>, play: &Play, effects: &[Effect]) -> Option<Move> {
    if let Act::Hint(pair) = play.steps().last()?.act {
        return Some(pair);
    }
    let mut pair = before?;
    for effect in effects {
        match effect {
            Effect::Removed(removal) => {
                pair = Move { a: removal.follow(pair.a)?, b: removal.follow(pair.b)? };
            }
            Effect::Reshuffled { .. } | Effect::Undone { with_reshuffle: true } => return None,
            Effect::Undone { .. } if play.board().shift() != Shift::None => return None,
            Effect::Undone { .. } | Effect::Dealt(_) | Effect::Spent(_) | Effect::LostLife => {}
        }
    }
    let is_free = play.marks().forbidding(pair).is_none();
    (is_free && play.board().is_linkable(pair.a, pair.b)).then_some(pair)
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

/// The mark that the level teaches, until the player has seen one of them go.
pub(super) fn mark_being_taught(play: &Play) -> Option<Mark> {
    let Mode::Campaign(level) = play.setup().mode else { return None };
    let Novelty::Mark(mark) = campaign::novelty(level)? else { return None };
    (play.marks().count(mark) == play.position_after(0).1.count(mark)).then_some(mark)
}

/// A pair whose removal shows how to be rid of a mark.
pub(super) fn demonstration(play: &Play, mark: Mark) -> Option<Move> {
    play.moves().into_iter().find(|&pair| {
        let takes_a_hidden_tile =
            [pair.a, pair.b].iter().any(|&pos| play.marks().has(pos, Mark::Down));
        let broken = play.marks().clone().remove(pair, &[]);
        !takes_a_hidden_tile && broken.iter().any(|it| it.mark == mark && !it.is_burnt)
    })
}
