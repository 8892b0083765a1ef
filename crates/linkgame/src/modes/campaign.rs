//! The campaign, read from `campaign.txt`.

use linkcore::{Board, Cell, Pos, Seed};
use linkrules::mode::Mode;
use linkrules::play::Play;
use linkrules::rules::{Clock, Rules};
use linkrules::setup::Setup;
use std::sync::LazyLock;

pub const LEVELS: u8 = 60;
pub const CHAPTER_LEVELS: u8 = 10;

const DATA: &str = include_str!("campaign.txt");

/// What a level is the first to bring in, besides a shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Novelty {
    Shape,
    Walls,
}

pub fn setup(number: u8, seed: Seed) -> Option<Setup> {
    let line =
        DATA.lines().find(|line| line.split(' ').next().and_then(count) == Some(number.into()))?;
    let mut fields = line.split(' ').filter(|field| !field.is_empty()).skip(1);
    let kinds = count(fields.next()?).map(|kinds| kinds as u8);
    let seconds = count(fields.next()?);
    let shift = fields.next()?.parse().ok()?;
    let cells = fields.next()?;
    let layout = match cells.split_once('x') {
        Some((rows, cols)) => Board::rectangle(count(rows)? as usize, count(cols)? as usize),
        None if kinds.is_some() => Board::parse_shape(cells),
        None => cells.parse(),
    };
    let rules = Rules { clock: Clock::of_limit(seconds), ..Rules::default() };
    Some(Setup::new(
        Mode::Campaign(number),
        layout.ok()?.with_shift(shift).ok()?,
        kinds,
        seed,
        rules,
    ))
}

pub fn novelty(number: u8) -> Option<Novelty> {
    static FIRSTS: LazyLock<[(Option<u8>, Novelty); 2]> = LazyLock::new(|| {
        [(first_with(Cell::Wall), Novelty::Walls), (first_with(Cell::Empty), Novelty::Shape)]
    });
    FIRSTS.iter().find(|(level, _)| *level == Some(number)).map(|&(_, novelty)| novelty)
}

/// For a won game: cleared, without tools, and with a third of the time left.
pub fn stars(play: &Play, assisted: bool) -> [bool; 3] {
    stars_at(play, assisted, play.last_step_at())
}

/// What a win would earn with the game's clock at `at`.
pub(crate) fn stars_at(play: &Play, assisted: bool, at: u32) -> [bool; 3] {
    let (left, limit) = (play.millis_left(at), play.setup().rules.clock.limit());
    let quick = left.zip(limit).is_none_or(|(left, seconds)| left * 3 >= seconds * 1000);
    [true, !assisted, quick]
}

fn first_with(cell: Cell) -> Option<u8> {
    let has_it = |setup: Setup| {
        let (rows, cols) = setup.size();
        (1..=rows).any(|row| (1..=cols).any(|col| setup.layout.cell(Pos { row, col }) == cell))
    };
    (1..=LEVELS).find(|&level| setup(level, Seed(0)).is_some_and(has_it))
}

fn count(field: &str) -> Option<u32> {
    field.parse().ok()
}
