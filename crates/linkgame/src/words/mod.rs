//! Word pairs. On a board each pair is one kind, whose two tiles show its two sides.

mod deal;
mod plan;
pub mod text;

pub use deal::side_at;

use crate::look::Picture;
use linkcore::Seed;
use std::collections::BinaryHeap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Side {
    Text(String),
    Stock(Picture),
    /// By its place among the config's pictures for pairs.
    Own(usize),
}

#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub pairs: Vec<[Side; 2]>,
    /// Changes with any pair.
    pub fingerprint: u32,
    /// For each pair, equal keys for sides that a player would take for the same.
    keys: Vec<[u32; 2]>,
    /// For each pair, the most columns that a board with it can have.
    columns: Vec<usize>,
    /// Each pair's keys in both orders, sorted, to look up all that a side goes with.
    answers: Vec<[u32; 2]>,
}

impl WordList {
    pub fn new(pairs: Vec<[Side; 2]>) -> Self {
        let keys: Vec<[u32; 2]> =
            pairs.iter().map(|[first, second]| [first.key(), second.key()]).collect();
        let (mut answers, mut fingerprint) = (BinaryHeap::new(), 0_u32);
        for &[first, second] in &keys {
            answers.push([first, second]);
            answers.push([second, first]);
            fingerprint = (fingerprint.rotate_left(5) ^ first).wrapping_mul(0x9e37_79b9) ^ second;
        }
        let columns = pairs.iter().map(deal::columns_for).collect();
        Self { pairs, fingerprint, keys, columns, answers: answers.into_sorted_vec() }
    }

    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// Whether a side of one is a side of the other, or goes with it anywhere in the list. On one
    /// board, two such pairs would make a right answer wrong.
    pub fn are_confusable(&self, one: u16, other: u16) -> bool {
        let [ours, theirs] = [one, other].map(|pair| self.keys[usize::from(pair)]);
        let go_together =
            |ours, theirs| ours == theirs || self.answers.binary_search(&[ours, theirs]).is_ok();
        ours.iter().any(|&ours| theirs.iter().any(|&theirs| go_together(ours, theirs)))
    }
}

impl Side {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// A hash, since two sides that collide are only kept apart.
    fn key(&self) -> u32 {
        let plain = match self {
            Self::Text(text) => format!("text {}", text::folded(text)),
            Self::Stock(picture) => format!("stock {}", picture.id()),
            Self::Own(index) => format!("own {index}"),
        };
        plain.parse().map_or(0, |Seed(hash)| hash)
    }
}
