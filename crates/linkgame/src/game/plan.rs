//! The solver knows nothing of marks, so its solutions are only candidates.

use linkcore::internal::play_with_slides;
use linkcore::{Board, Move, Shift};
use linkrules::marks::{Mark, Marks};

/// The same pairs in an order that the marks allow, if one is found.
pub(super) fn fit_to_marks(board: &Board, marks: &Marks, mut plan: Vec<Move>) -> Option<Vec<Move>> {
    if marks.all().is_empty() {
        return Some(plan);
    }
    let (mut board, mut marks, mut fitted) = (board.clone(), marks.clone(), Vec::new());
    while !plan.is_empty() {
        let is_legal =
            |pair: Move| marks.forbidding(pair).is_none() && board.is_linkable(pair.a, pair.b);
        let legal = (0..in_any_order(&plan, board.shift())).filter(|&index| is_legal(plan[index]));
        let pair = plan.remove(legal.min_by_key(|&index| matches_to_spare(&marks, plan[index]))?);
        marks.remove(pair, &play_with_slides(&mut board, pair).ok()?);
        fitted.push(pair);
    }
    Some(fitted)
}

/// How many of a plan's first pairs could be the next. Without a shift, a removal only opens
/// paths and frees tiles, so any of them.
pub(super) fn in_any_order(plan: &[Move], shift: Shift) -> usize {
    if shift == Shift::None { plan.len() } else { 1 }
}

/// Least for the pair with the shortest fuse.
pub(super) fn matches_to_spare(marks: &Marks, pair: Move) -> u8 {
    let on_pair = [pair.a, pair.b].into_iter().filter_map(|pos| marks.at(pos));
    let fuses = on_pair.filter(|marked| marked.mark == Mark::Fuse);
    fuses.map(|fuse| fuse.matches_left).min().unwrap_or(u8::MAX)
}
