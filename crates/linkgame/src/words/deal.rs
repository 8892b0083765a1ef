//! Laying one board's pairs out.

use super::text::{SMALLEST_SIZE, wrap};
use super::{Side, WordList};
use linkcore::internal::Rng;
use linkcore::{Board, Cell, Pos, Seed};
use linkrules::mode::{Mode, WordBoard};
use linkrules::rules::Rules;
use linkrules::setup::Setup;

/// For four columns and for three, the room for words on a tile of a phone that is 390 px wide.
const ROOM: [(usize, i32, i32); 2] = [(4, 76, 36), (3, 104, 52)];
/// A learner should have this many pairs open, or all that are left.
const OPEN_PAIRS: usize = 3;
const DEALS_TO_TRY: usize = 60;
const PLAYOUTS: usize = 12;

impl WordList {
    /// The best of several deals: with one pair of each kind, many leave few moves open.
    pub fn setup(&self, board: WordBoard, seed: Seed) -> Option<Setup> {
        let (pairs, mut rng) = (board.pairs.len(), Rng::new(seed));
        let cols = self.columns_for(&board.pairs).min(pairs.max(2));
        // Two columns both lie on the edge, and need few gaps.
        let rows = if cols == 2 { pairs + 1 } else { (pairs * 5).div_ceil(2 * cols) };
        let mut best: Option<(usize, Board, Seed)> = None;
        for _ in 0..DEALS_TO_TRY {
            let mut cells: Vec<Cell> = (0..rows * cols)
                .map(|index| if index < 2 * pairs { Cell::Tile(1) } else { Cell::Empty })
                .collect();
            rng.shuffle(&mut cells);
            let layout = Board::ringed(rows, cols, |_| cells.pop().unwrap_or(Cell::Empty)).ok()?;
            let seed = Seed(rng.below(u32::MAX as usize) as u32);
            let tight = tight_turns(&layout.deal(pairs as u8, seed).ok()?.board, &mut rng);
            if best.as_ref().is_none_or(|(fewest, ..)| tight < *fewest) {
                best = Some((tight, layout, seed));
            }
            if tight == 0 {
                break;
            }
        }
        let (_, layout, seed) = best?;
        Some(Setup::new(Mode::WordPairs(board), layout, Some(pairs as u8), seed, Rules::default()))
    }

    pub(super) fn columns_for(&self, board: &[u16]) -> usize {
        board.iter().map(|&pair| self.columns[usize::from(pair)]).min().unwrap_or(ROOM[0].0)
    }
}

/// The most columns that leave room for both sides.
pub(super) fn columns_for(sides: &[Side; 2]) -> usize {
    let fits = |&(_, width, height): &(usize, i32, i32)| {
        let mut wrapped =
            sides.iter().filter_map(Side::text).map(|text| wrap(text, width, SMALLEST_SIZE));
        wrapped.all(|it| it.height <= height && !it.breaks_a_word)
    };
    ROOM.into_iter().find(fits).map_or(2, |(columns, ..)| columns)
}

/// Which side a tile shows, as 0 or 1. It follows from the position alone, so a save needs nothing more.
pub fn side_at(board: &Board, Seed(seed): Seed, pos: Pos) -> usize {
    let Cell::Tile(kind) = board.cell(pos) else { return 0 };
    let is_first =
        board.tiles().find(|&(_, other)| other == kind).is_some_and(|(first, _)| first == pos);
    usize::from(is_first != (seed.rotate_right(kind.into()) & 1 == 1))
}

/// How many turns of some random games have too few pairs open.
fn tight_turns(dealt: &Board, rng: &mut Rng) -> usize {
    let mut tight = 0;
    for _ in 0..PLAYOUTS {
        let mut board = dealt.clone();
        loop {
            let moves = board.moves();
            tight += usize::from(moves.len() < OPEN_PAIRS.min(board.tile_count() / 2));
            if moves.get(rng.below(moves.len())).is_none_or(|&pair| board.play(pair).is_err()) {
                break;
            }
        }
    }
    tight
}
