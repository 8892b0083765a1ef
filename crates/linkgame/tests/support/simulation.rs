//! The simulated player that measures campaign levels. docs/campaign.md gives the method.

use linkcore::{Board, Move, Seed};
use linkgame::modes::campaign;

/// A small generator whose draws never change.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    /// Any legal move, each as likely as another, whatever order the board lists them in.
    pub fn pick_move(&mut self, board: &Board) -> Option<Move> {
        let mut moves = board.moves();
        let index = self.below(moves.len());
        let in_order = |pair: &Move| (pair.a, pair.b);
        (!moves.is_empty()).then(|| *moves.select_nth_unstable_by_key(index, in_order).1)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Difficulty {
    /// The share of games that meet a dead end.
    pub dead_end_rate: f64,
    /// Legal moves at a turn, up to the first dead end.
    pub open_moves: f64,
    /// Tiles on the board for each legal move: how long a player must look.
    pub search: f64,
}

impl Difficulty {
    pub fn mean(levels: &[Self]) -> Self {
        let mean = |of: fn(&Self) -> f64| levels.iter().map(of).sum::<f64>() / levels.len() as f64;
        Self {
            dead_end_rate: mean(|level| level.dead_end_rate),
            open_moves: mean(|level| level.open_moves),
            search: mean(|level| level.search),
        }
    }
}

pub fn measure_level(level: u8, games: u32) -> Difficulty {
    let mut dice = Dice(level.into());
    let (mut dead_ends, mut turns, mut open_moves, mut search) = (0, 0, 0, 0.0);
    for seed in (0..games).map(Seed) {
        let setup = campaign::setup(level, seed).unwrap();
        let mut board = setup.deal().map_or(setup.layout.clone(), |deal| deal.unwrap().board);
        while let Some(pair) = dice.pick_move(&board) {
            let moves = board.count_moves();
            (turns, open_moves) = (turns + 1, open_moves + moves);
            search += board.tile_count() as f64 / moves as f64;
            board.play(pair).unwrap();
        }
        dead_ends += u32::from(board.tile_count() > 0);
    }
    Difficulty {
        dead_end_rate: f64::from(dead_ends) / f64::from(games),
        open_moves: open_moves as f64 / f64::from(turns),
        search: search / f64::from(turns),
    }
}
