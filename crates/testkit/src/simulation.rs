//! The campaign and Arcade under the simulated player.

use linkcore::Seed;
use linkgame::modes::{campaign, runs};
use linkgame::simulation::measure;
pub use linkgame::simulation::{Dice, Difficulty};
use linkrules::mode::Family;
use linkrules::play::Play;
use linkrules::step::{Act, Step};

pub fn measure_level(level: u8, games: u32) -> Difficulty {
    measure(&campaign::setup(level, Seed(0)).unwrap(), games, Dice(level.into())).unwrap()
}

/// How many stages each run clears.
pub fn measure_arcade(family: Family, games: u32) -> Vec<u32> {
    let mut dice = Dice(1);
    let run = |seed| {
        let (mut next, mut cleared) = (runs::first(family, Seed(seed)), 0);
        while let Some(setup) = next {
            let (mut play, _) = Play::start(setup).unwrap();
            while let Some(pair) = dice.pick_move(&play) {
                play.apply(Step { at: 0, act: Act::Match(pair) }).unwrap();
            }
            cleared += u32::from(play.is_cleared());
            next = runs::next(&play);
        }
        cleared
    };
    (0..games).map(run).collect()
}
