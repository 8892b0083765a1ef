//! Reshuffles in a game, which go on where the library must give up. Saves and challenges replay
//! them, so what a seed gives here must not change.

use crate::limits;
use crate::rules::Version;
use crate::setup::Setup;
use linkcore::internal::{Dealer, Work};
use linkcore::{Board, Cell, Deal, Error, Move, Pos, Seed};
use std::iter::repeat_n;

pub(crate) struct Rearranged {
    pub(crate) board: Board,
    pub(crate) solution: Vec<Move>,
    /// Whether tiles had to go to other cells.
    pub(crate) moved: bool,
}

/// Deals and reshuffles for one game.
#[derive(Clone, Debug)]
pub(crate) struct Shuffler {
    version: Version,
    seed: Seed,
    first_deal: Option<Deal>,
    /// How many there have been, which decides the next.
    pub(crate) reshuffles: u32,
    pub(crate) work: Work,
}

impl Shuffler {
    pub(crate) fn new(setup: &Setup, work: Work) -> Self {
        let (version, seed) = (setup.rules.version, setup.seed);
        Self { version, seed, first_deal: None, reshuffles: 0, work }
    }

    /// `None` if it would take too much work.
    pub(crate) fn deal(&mut self, layout: &Board, kinds: u8) -> Option<Result<Deal, Error>> {
        let (falls_back, work) = (self.version != Version::V1, Work::limited_to(limits::DEAL_WORK));
        let mut dealer = Dealer { falls_back, work, ..Dealer::default() };
        let deal = dealer.deal(layout, kinds, self.seed);
        self.work.charge(dealer.work.done() as usize)?;
        self.first_deal = deal.clone().ok();
        (!dealer.work.is_spent()).then_some(deal)
    }

    /// For the marks of the deal, or of the latest reshuffle.
    pub(crate) fn seed_for_marks(&self) -> Seed {
        Seed(mix(!self.seed.0, self.reshuffles))
    }

    /// An arrangement of the same tiles that can be cleared. It may be the present one only if
    /// `may_stay`: where marks alone make a dead end, it is enough that they move.
    pub(crate) fn rearrange(&mut self, board: &Board, may_stay: bool) -> Option<Rearranged> {
        let fresh = self.search(board, may_stay).filter(|_| !self.work.is_spent())?;
        self.reshuffles += 1;
        Some(fresh)
    }

    fn search(&mut self, board: &Board, may_stay: bool) -> Option<Rearranged> {
        // The last few tiles often come back as they were.
        const DRAWS: u32 = 16;
        for draw in 0..DRAWS {
            let seed = Seed(mix(self.seed.0, self.reshuffles * DRAWS + draw));
            match self.redeal(board, seed) {
                Some(deal) if deal.board == *board && !may_stay => {}
                Some(Deal { board, solution, .. }) => {
                    return Some(Rearranged { board, solution, moved: false });
                }
                None => {
                    let fresh = self.onto_open_cells(board, seed);
                    return fresh.or_else(|| {
                        self.work.charge(2 * board.tile_count().pow(2))?;
                        onto_dealt_cells(board, self.first_deal.clone()?)
                    });
                }
            }
        }
        None
    }

    fn redeal(&mut self, board: &Board, seed: Seed) -> Option<Deal> {
        // Among walls, one failed attempt on a board this large costs more than a page can spare.
        const LARGE: usize = 400;
        let tiles = board.tile_count();
        match self.version {
            Version::V1 => self.redeal_by(board, seed, usize::MAX, false),
            Version::V2 if tiles > LARGE && has_walls(board) => self
                .redeal_by(board, seed, 0, true)
                .or_else(|| self.redeal_by(board, seed, 1, false)),
            Version::V2 => self.redeal_by(board, seed, (1200 / tiles).clamp(1, 24), true),
        }
    }

    fn redeal_by(
        &mut self,
        board: &Board,
        seed: Seed,
        most_attempts: usize,
        falls_back: bool,
    ) -> Option<Deal> {
        let mut dealer = Dealer { most_attempts, falls_back, work: self.work };
        let deal = dealer.redeal(board, seed);
        self.work = dealer.work;
        deal.ok()
    }

    /// Gathers the tiles round one free cell after another until they can be cleared there.
    fn onto_open_cells(&mut self, board: &Board, seed: Seed) -> Option<Rearranged> {
        let inside = (1..board.height() - 1)
            .flat_map(|row| (1..board.width() - 1).map(move |col| Pos { row, col }));
        let free: Vec<Pos> = inside.filter(|&pos| board.cell(pos) != Cell::Wall).collect();
        let tiles = board.tile_count();
        if free.len() == tiles {
            return None;
        }
        let first = seed.0 as usize % free.len();
        (0..free.len().min((1200 / tiles).max(2))).find_map(|attempt| {
            self.work.charge(60 * usize::from(board.height()) * usize::from(board.width()))?;
            let cells = flood(board, &free, (first + attempt) % free.len(), tiles);
            let kinds = board.tiles().map(|(_, kind)| kind);
            let deal = self.redeal(&place(board, cells.into_iter().zip(kinds))?, seed)?;
            Some(Rearranged { board: deal.board, solution: deal.solution, moved: true })
        })
    }
}

fn has_walls(board: &Board) -> bool {
    (0..board.height())
        .any(|row| (0..board.width()).any(|col| board.cell(Pos { row, col }) == Cell::Wall))
}

/// `count` free cells, nearest first from `free[start]`. Each walled room gives an even number.
fn flood(board: &Board, free: &[Pos], start: usize, count: usize) -> Vec<Pos> {
    let mut seen = [0_u64; 64];
    let mut is_new = |pos: Pos| {
        let row = &mut seen[usize::from(pos.row)];
        std::mem::replace(row, *row | 1 << pos.col) >> pos.col & 1 == 0
    };
    let mut cells = Vec::new();
    for &origin in free[start..].iter().chain(&free[..start]) {
        let mut room = if is_new(origin) { vec![origin] } else { continue };
        let mut next = 0;
        while let Some(&Pos { row, col }) = room.get(next) {
            let around = [
                (row, col + 1),
                (row + 1, col),
                (row, col.wrapping_sub(1)),
                (row.wrapping_sub(1), col),
            ];
            let around = around.map(|(row, col)| Pos { row, col });
            room.extend(
                around.into_iter().filter(|&pos| board.cell(pos) != Cell::Wall && is_new(pos)),
            );
            next += 1;
        }
        room.retain(|pos| free.binary_search(pos).is_ok());
        cells.extend(&room[..room.len() & !1]);
    }
    cells.truncate(count);
    cells
}

/// Puts the tiles where the dealer's own solution had as many left. This never fails on a dealt board.
fn onto_dealt_cells(board: &Board, mut deal: Deal) -> Option<Rearranged> {
    let solution = deal.solution.split_off(deal.solution.len() - board.tile_count() / 2);
    for &pair in &deal.solution {
        deal.board.play(pair).ok()?;
    }
    let mut counts = [0; 256];
    board.tiles().for_each(|(_, kind)| counts[usize::from(kind)] += 1);
    let kinds = (0..=u8::MAX).zip(counts).flat_map(|(kind, tiles)| repeat_n(kind, tiles / 2));
    // Follow each tile through its slides, to learn which two cells make each pair.
    let mut tracked: Vec<(Pos, Pos)> = deal.board.tiles().map(|(pos, _)| (pos, pos)).collect();
    let mut tiles = Vec::new();
    for (&pair, kind) in solution.iter().zip(kinds) {
        let leaving = tracked.extract_if(.., |&mut (_, now)| now == pair.a || now == pair.b);
        tiles.extend(leaving.map(|(home, _)| (home, kind)));
        let follow = |from, to| {
            tracked.iter_mut().filter(|tile| tile.1 == from).for_each(|tile| tile.1 = to)
        };
        deal.board.play_watching(pair, follow).ok()?;
    }
    Some(Rearranged { board: place(board, tiles.into_iter())?, solution, moved: true })
}

/// `board`'s walls and shift with other tiles, if there are just as many.
fn place(board: &Board, tiles: impl Iterator<Item = (Pos, u8)>) -> Option<Board> {
    let (height, width) = (usize::from(board.height()), usize::from(board.width()));
    let index = |pos: Pos| usize::from(pos.row) * width + usize::from(pos.col);
    let mut cells = vec![Cell::Empty; height * width];
    for (pos, kind) in tiles {
        cells[index(pos)] = Cell::Tile(kind);
    }
    let cell = |pos| if board.cell(pos) == Cell::Wall { Cell::Wall } else { cells[index(pos)] };
    let placed = Board::from_grid(height, width, cell).ok()?.with_shift(board.shift()).ok()?;
    (placed.tile_count() == board.tile_count()).then_some(placed)
}

fn mix(seed: u32, index: u32) -> u32 {
    (seed ^ 0x5bd1_e995).wrapping_add((index + 1).wrapping_mul(0x9e37_79b9))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{mode::Mode, rules::Rules};
    use linkcore::Shift;

    #[test]
    fn the_dealers_cells_take_any_position_of_a_dealt_game() {
        let shape = Board::parse_shape("OOOOOO/O#OO#O/OOOOOO/O.##.O/OOOOOO/OOOOOO").unwrap();
        for (&shift, seed) in Shift::ALL.iter().cycle().zip(0..65) {
            let layout = shape.clone().with_shift(shift).unwrap();
            let setup = Setup::new(Mode::Custom, layout, Some(7), Seed(seed), Rules::default());
            let mut board = setup.deal().unwrap().unwrap().board;
            for _ in 0..5 {
                let Some(&pair) = board.moves().last() else { break };
                board.play(pair).unwrap();
            }
            let mut fresh = onto_dealt_cells(&board, setup.deal().unwrap().unwrap()).unwrap();
            let kinds = |board: &Board| {
                let mut kinds: Vec<u8> = board.tiles().map(|(_, kind)| kind).collect();
                kinds.sort_unstable();
                kinds
            };
            assert_eq!(kinds(&fresh.board), kinds(&board));
            fresh.solution.iter().for_each(|&pair| fresh.board.play(pair).unwrap());
            assert_eq!(fresh.board.tile_count(), 0);
        }
    }
}
