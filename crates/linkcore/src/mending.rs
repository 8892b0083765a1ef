//! Finds a clearable arrangement: shuffle the kinds, play at random, and mend each dead end.
//!
//! To mend one, take two tiles that have a path and swap a third's kind onto one of them. Paths and
//! shifts ignore kinds, so the earlier moves stay legal. Few swaps are needed, which keeps a deal
//! nearly as hard as a plain shuffle; choosing every pair would give it twice the open moves.
//!
//! Every draw here decides the board that a seed gives: the order of draws must not change.

use crate::deal::Deal;
use crate::seed::Rng;
use crate::work::Work;
use crate::{Board, Move, Pos};

/// Attempts that pick tiles freely, which looks the most random. Without walls the first succeeds.
const FREE_ATTEMPTS: usize = 4;
const MIN_ATTEMPTS: usize = 24;
/// Small boards get more attempts, until this many tiles have been tried in all.
const TILES_TO_TRY: usize = 12_000;
/// On a huge board, proving each dead end would take most of the time.
const MOST_LOOKS_FOR_ALIKE: u32 = 128;
/// With a focus, each draw takes the most urgent of this many tiles.
const SAMPLE: usize = 24;

/// An attempt that works toward a focus and still strands this many tiles is nowhere near.
const HOPELESS: usize = 48;
/// The free attempts, and one with a focus of each sort.
const ATTEMPTS_TO_LOSE_HOPE: usize = FREE_ATTEMPTS + 2;

/// `kinds` has one entry for each tile.
pub(crate) fn find(
    board: &Board,
    mut kinds: Vec<u8>,
    most_attempts: usize,
    rng: &mut Rng,
    work: &mut Work,
) -> Option<Deal> {
    let homes: Vec<Pos> = board.tiles().map(|(pos, _)| pos).collect();
    let mut times_stranded = vec![0; homes.len()];
    let mut fewest_stranded = usize::MAX;
    for attempt in 0..MIN_ATTEMPTS.max(TILES_TO_TRY / homes.len().max(8)).min(most_attempts) {
        if attempt == ATTEMPTS_TO_LOSE_HOPE && fewest_stranded >= HOPELESS {
            return None;
        }
        work.set_up(board)?;
        // Walls strand the last tiles far apart. So work inward to one spot, and take first the
        // tiles that earlier attempts left behind.
        let focus = (attempt >= FREE_ATTEMPTS).then(|| homes[rng.below(homes.len())]);
        rng.shuffle(&mut kinds);
        let mut clearing = Clearing::new(board, &homes, &mut kinds, focus, &times_stranded, work);
        // Sparing neighbours can rule out the only pairing, so some attempts do not.
        let spare_neighbours = focus.is_none() || attempt % 3 != 2;
        if let Some(solution) = clearing.run(spare_neighbours, rng) {
            let mut board = board.clone();
            for (&home, kind) in homes.iter().zip(kinds) {
                board.take(home);
                board.put(home, kind);
            }
            return Some(Deal { board, solution });
        }
        let stranded = clearing.left;
        fewest_stranded = fewest_stranded.min(stranded.len());
        for tile in stranded {
            times_stranded[tile] += 1;
        }
        // Old blame can also lead every attempt the same wrong way.
        if attempt % 16 == 15 {
            times_stranded.fill(0);
        }
    }
    None
}

/// Which tiles in reach will do as a partner.
#[derive(Clone, Copy, PartialEq)]
enum Partner {
    /// Of the same kind, so that nothing is swapped.
    Alike,
    /// One that makes no equal neighbours. Those always link, so a fair draw makes far too many.
    Apart,
    Any,
}

/// One attempt. A tile is known by its index in `homes`.
struct Clearing<'a> {
    board: Board,
    homes: &'a [Pos],
    kinds: &'a mut [u8],
    focus: Option<Pos>,
    times_stranded: &'a [usize],
    work: &'a mut Work,
    left: Vec<usize>,
    place_of: Vec<Pos>,
    tile_at: Vec<usize>,
}

impl<'a> Clearing<'a> {
    fn new(
        board: &Board,
        homes: &'a [Pos],
        kinds: &'a mut [u8],
        focus: Option<Pos>,
        times_stranded: &'a [usize],
        work: &'a mut Work,
    ) -> Self {
        let mut tile_at = vec![0; board.cell_count()];
        for (tile, &home) in homes.iter().enumerate() {
            tile_at[board.index(home)] = tile;
        }
        Self {
            board: board.clone(),
            homes,
            kinds,
            focus,
            times_stranded,
            work,
            left: (0..homes.len()).collect(),
            place_of: homes.to_vec(),
            tile_at,
        }
    }

    fn run(&mut self, spare_neighbours: bool, rng: &mut Rng) -> Option<Vec<Move>> {
        let wishes = match (self.focus, spare_neighbours) {
            (None, _) => &[Partner::Alike, Partner::Apart, Partner::Any][..],
            (Some(_), true) => &[Partner::Apart, Partner::Any],
            (Some(_), false) => &[Partner::Any],
        };
        let mut solution = Vec::with_capacity(self.homes.len() / 2);
        while !self.left.is_empty() {
            let pair = wishes.iter().find_map(|&wish| self.pick(wish, rng))?;
            let (tile, partner) = (self.tile(pair.a), self.tile(pair.b));
            if self.kinds[tile] != self.kinds[partner] {
                self.kinds.swap(partner, self.donor(tile));
            }
            self.work.remove(&self.board)?;
            self.remove(pair);
            solution.push(pair);
        }
        Some(solution)
    }

    /// The tile that gives its kind to `tile`'s partner, if that has another.
    fn donor(&self, tile: usize) -> usize {
        let is_alike = |&other: &usize| other != tile && self.kinds[other] == self.kinds[tile];
        self.left.iter().copied().find(is_alike).unwrap_or(tile)
    }

    fn are_neighbours(&self, tile: usize, other: usize) -> bool {
        self.homes[tile].distance(self.homes[other]) == 1
    }

    fn tile(&self, pos: Pos) -> usize {
        self.tile_at[self.board.index(pos)]
    }

    /// Whether pairing the two, and the swap for it, would leave equal tiles side by side in the deal.
    fn makes_neighbours(&self, tile: usize, partner: usize) -> bool {
        if self.are_neighbours(tile, partner) {
            return true;
        }
        let donor = self.donor(tile);
        let meets_donor = |&other: &usize| {
            self.kinds[other] == self.kinds[partner] && self.are_neighbours(other, donor)
        };
        self.left.iter().any(meets_donor)
    }

    /// Draws tiles without replacement until one has a partner.
    fn pick(&mut self, wish: Partner, rng: &mut Rng) -> Option<Move> {
        let (mut partners, mut looks_left) = (Vec::new(), MOST_LOOKS_FOR_ALIKE);
        for undrawn in (1..=self.left.len()).rev() {
            self.work.draw(if self.focus.is_some() { SAMPLE.min(undrawn) } else { 1 })?;
            let drawn = self.draw(undrawn, rng);
            self.left.swap(drawn, undrawn - 1);
            let tile = self.left[undrawn - 1];
            let a = self.place_of[tile];
            if wish != Partner::Any && !self.board.is_exposed(a) {
                continue;
            }
            if wish == Partner::Alike {
                looks_left = looks_left.checked_sub(1)?;
            }
            let rows = self.board.tiles_in_reach(a, &mut partners);
            self.work.look(rows, partners.len())?;
            if wish == Partner::Alike {
                partners.retain(|&b| self.kinds[self.tile(b)] == self.kinds[tile]);
            }
            while !partners.is_empty() {
                let b = partners.swap_remove(rng.below(partners.len()));
                let partner = self.tile(b);
                if wish == Partner::Apart && !self.are_neighbours(tile, partner) {
                    self.work.scan(self.left.len())?;
                }
                if wish != Partner::Apart || !self.makes_neighbours(tile, partner) {
                    return Some(Move { a, b });
                }
            }
        }
        None
    }

    /// An index among the first `undrawn` tiles: any, or with a focus the most urgent of a sample.
    fn draw(&self, undrawn: usize, rng: &mut Rng) -> usize {
        let Some(focus) = self.focus else { return rng.below(undrawn) };
        let urgency = |&index: &usize| {
            let tile = self.left[index];
            self.times_stranded[tile] * 4 + usize::from(self.place_of[tile].distance(focus))
        };
        (0..SAMPLE.min(undrawn)).map(|_| rng.below(undrawn)).max_by_key(urgency).unwrap_or(0)
    }

    /// Removes two tiles and lets the rest slide.
    fn remove(&mut self, pair: Move) {
        for pos in [pair.a, pair.b] {
            let tile = self.tile(pos);
            self.board.take(pos);
            if let Some(index) = self.left.iter().rposition(|&other| other == tile) {
                self.left.swap_remove(index);
            }
        }
        let width = usize::from(self.board.width());
        let index = |pos: Pos| usize::from(pos.row) * width + usize::from(pos.col);
        self.board.settle(&mut |from, to| {
            let tile = self.tile_at[index(from)];
            self.tile_at[index(to)] = tile;
            self.place_of[tile] = to;
        });
    }
}
