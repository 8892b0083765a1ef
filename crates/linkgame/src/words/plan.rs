//! Which pairs go on which board.

use super::WordList;
use std::collections::VecDeque;

const FEWEST: usize = 6;
/// A longer list is split into boards of about `USUAL`.
const MOST: usize = 12;
const USUAL: usize = 9;
/// A pair that is missed comes back, but only so often.
const MOST_RETURNS: usize = 2;
/// How far down the list to look for pairs that can share a board.
const LOOK_AHEAD: usize = 200;

impl WordList {
    /// The boards that are left, if no more pairs are missed. Each cleared board has its pairs, and
    /// for each whether it was missed.
    pub fn boards_left(&self, cleared: &[Vec<(u16, bool)>]) -> Vec<Vec<u16>> {
        let mut history = vec![(0, true); self.pairs.len()];
        for &(pair, is_missed) in cleared.iter().flatten() {
            if let Some((misses, is_due)) = history.get_mut(usize::from(pair)) {
                *misses += usize::from(is_missed);
                *is_due = is_missed && *misses <= MOST_RETURNS;
            }
        }
        // The list is taken in order, so those that were missed come first.
        let mut due: VecDeque<u16> =
            (0..).zip(history).filter(|(_, (_, is_due))| *is_due).map(|(pair, _)| pair).collect();
        let mut boards = Vec::new();
        while !due.is_empty() {
            let size = if due.len() <= MOST {
                due.len()
            } else {
                due.len().div_ceil(due.len().div_ceil(USUAL))
            };
            let mut board = Vec::new();
            self.fill(&mut board, &mut due, size);
            // A short board is made up with pairs from elsewhere in the list.
            if board.len() < FEWEST {
                let before = usize::from(board[0]) + self.pairs.len();
                let others = (1..self.pairs.len().min(LOOK_AHEAD))
                    .map(|back| ((before - back) % self.pairs.len()) as u16);
                self.fill(&mut board, &mut others.collect(), FEWEST);
            }
            boards.push(board);
        }
        boards
    }

    /// Takes pairs from the front of the queue, and leaves there those that do not suit the board.
    fn fill(&self, board: &mut Vec<u16>, queue: &mut VecDeque<u16>, size: usize) {
        let mut skipped = Vec::new();
        while board.len() < size.min(self.room(board))
            && skipped.len() < LOOK_AHEAD
            && let Some(pair) = queue.pop_front()
        {
            if board.len() < self.room(&[pair])
                && board.iter().all(|&other| !self.are_confusable(pair, other))
            {
                board.push(pair);
            } else {
                skipped.push(pair);
            }
        }
        skipped.into_iter().rev().for_each(|pair| queue.push_front(pair));
    }

    /// The most pairs on a board that has these. Wide tiles leave room for fewer.
    fn room(&self, board: &[u16]) -> usize {
        match self.columns_for(board) {
            2 => FEWEST,
            3 => USUAL,
            _ => MOST,
        }
    }
}
