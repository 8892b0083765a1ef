//! Deals and reshuffles.

use crate::internal::Dealer;
use crate::{Board, Error, Move, Seed};

/// A board and one way to clear it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The tiles as dealt.
    pub board: Board,
    /// Each move is in the coordinates of the board as it stands just then.
    pub solution: Vec<Move>,
}

impl Board {
    /// Deals new tiles onto the cells that hold one now, keeping the walls and the shift.
    /// Pairs go to kinds `1..=kinds` in rotation.
    ///
    /// ```
    /// use linkcore::{Board, Seed};
    /// let deal = Board::parse_shape("xxx/x#x/xxx")?.deal(2, Seed(1))?;
    /// assert_eq!(deal.solution.len(), 4);
    /// # Ok::<(), linkcore::Error>(())
    /// ```
    pub fn deal(&self, kinds: u8, seed: Seed) -> Result<Deal, Error> {
        Dealer::default().deal(self, kinds, seed)
    }

    /// Reshuffles: the same occupied cells and the same count of each kind, arranged so that the
    /// board can be cleared. Only walls can make that impossible.
    ///
    /// ```
    /// use linkcore::{Board, Seed};
    /// let dead_end: Board = "AB/BA".parse()?;
    /// assert!(dead_end.redeal(Seed(1))?.board.has_any_move());
    /// # Ok::<(), linkcore::Error>(())
    /// ```
    pub fn redeal(&self, seed: Seed) -> Result<Deal, Error> {
        Dealer::default().redeal(self, seed)
    }
}
