//! The simulated player that measures a level. docs/campaign.md gives the method.

use linkcore::{Move, Seed};
use linkrules::play::{BadReplay, Play};
use linkrules::setup::Setup;
use linkrules::step::{Act, Effect, Step};

/// A small generator whose draws never change.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    /// Any legal move, each as likely as another, whatever order the board lists them in.
    pub fn pick_move(&mut self, play: &Play) -> Option<Move> {
        let mut moves = play.moves();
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

/// Plays the seeds from 0, each to its first dead end. It fails if one cannot be dealt.
pub fn measure(level: &Setup, games: u32, mut dice: Dice) -> Result<Difficulty, BadReplay> {
    let (mut dead_ends, mut turns, mut open_moves, mut search) = (0, 0, 0, 0.0);
    for seed in (0..games).map(Seed) {
        let (mut play, _) = Play::start(Setup { seed, ..level.clone() })?;
        while let Some(pair) = dice.pick_move(&play) {
            let moves = play.moves().len();
            (turns, open_moves) = (turns + 1, open_moves + moves);
            search += play.board().tile_count() as f64 / moves as f64;
            let Ok(effects) = play.apply(Step { at: 0, act: Act::Match(pair) }) else { break };
            if effects.iter().any(|effect| matches!(effect, Effect::Reshuffled { .. })) {
                break;
            }
        }
        dead_ends += u32::from(!play.is_cleared());
    }
    Ok(Difficulty {
        dead_end_rate: f64::from(dead_ends) / f64::from(games),
        open_moves: open_moves as f64 / f64::from(turns),
        search: search / f64::from(turns),
    })
}
