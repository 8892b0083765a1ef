//! For this repository's referee, whose replays must repeat exactly and end soon. **Not stable.**

pub use crate::seed::Rng;
pub use crate::work::Work;

use crate::{Board, Deal, Error, Move, Pos, Seed, matching, mending};

/// How hard to look for an arrangement. The default is [`Board::deal`]'s.
#[derive(Clone, Debug)]
pub struct Dealer {
    /// A limit on the shuffles to mend, beside the dealer's own.
    pub most_attempts: usize,
    /// Whether to pair the cells off directly when no shuffle could be mended.
    pub falls_back: bool,
    /// When it is spent, the answer is [`Error::NoArrangement`].
    pub work: Work,
}

impl Default for Dealer {
    fn default() -> Self {
        Self { most_attempts: usize::MAX, falls_back: true, work: Work::limited_to(u64::MAX) }
    }
}

impl Dealer {
    /// As [`Board::deal`].
    pub fn deal(&mut self, board: &Board, kinds: u8, seed: Seed) -> Result<Deal, Error> {
        if kinds == 0 {
            return Err(Error::ZeroKind);
        }
        let cells = board.tile_count();
        if cells % 2 == 1 {
            return Err(Error::OddCells { cells });
        }
        let in_rotation = (0..cells).map(|tile| (tile / 2 % usize::from(kinds)) as u8 + 1);
        self.arrange(board, in_rotation.collect(), seed)
    }

    /// As [`Board::redeal`].
    pub fn redeal(&mut self, board: &Board, seed: Seed) -> Result<Deal, Error> {
        let mut kinds = Vec::new();
        for (kind, count) in (0..=u8::MAX).zip(board.kind_counts()) {
            if count % 2 == 1 {
                return Err(Error::OddKind { kind });
            }
            kinds.resize(kinds.len() + usize::from(count), kind);
        }
        self.arrange(board, kinds, seed)
    }

    /// `kinds` has each pair's kind twice running.
    fn arrange(&mut self, board: &Board, kinds: Vec<u8>, seed: Seed) -> Result<Deal, Error> {
        let (rng, work) = (&mut Rng::new(seed), &mut self.work);
        let pair_kinds = kinds.iter().copied().step_by(2).collect();
        let deal = match mending::find(board, kinds, self.most_attempts, rng, work) {
            None if self.falls_back => matching::find(board, pair_kinds, rng, work),
            mended => mended,
        };
        deal.ok_or(Error::NoArrangement)
    }
}

/// As [`Board::play`]. Returns each tile that slid, once, as `(from, to)`.
pub fn play_with_slides(board: &mut Board, pair: Move) -> Result<Vec<(Pos, Pos)>, Error> {
    let mut slides: Vec<(Pos, Pos)> = Vec::new();
    board.play_watching(pair, |from, to| {
        match slides.iter_mut().find(|slide| slide.1 == from) {
            Some(earlier) => earlier.1 = to,
            None => slides.push((from, to)),
        }
    })?;
    Ok(slides)
}
