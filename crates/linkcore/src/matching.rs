//! The dealer's last resort among walls: pair the cells off directly, and give each pair a kind.
//!
//! Without a shift a removal only opens paths, so pairs that all have a path now can go in any
//! order. Each round takes as many such pairs as it can find. The result is an easier board than
//! a mended shuffle, with many equal neighbours.

use crate::deal::Deal;
use crate::seed::Rng;
use crate::work::Work;
use crate::{Board, Move, Pos, partners};

/// `pair_kinds` has one entry for each pair.
pub(crate) fn find(
    board: &Board,
    mut pair_kinds: Vec<u8>,
    rng: &mut Rng,
    work: &mut Work,
) -> Option<Deal> {
    rng.shuffle(&mut pair_kinds);
    let mut dealt = board.clone();
    let mut table = Table::new(board);
    let mut solution = Vec::new();
    while table.board.tile_count() > 0 {
        let taken_before = solution.len();
        for [one, other] in table.pair_off(rng, work)? {
            work.remove(&table.board)?;
            // After a slide, the pair may have lost its path.
            let Some(pair) = table.remove(one, other) else { continue };
            for home in [one, other].map(|tile| table.homes[tile]) {
                dealt.take(home);
                dealt.put(home, pair_kinds[solution.len()]);
            }
            solution.push(pair);
        }
        if solution.len() == taken_before {
            return None;
        }
    }
    Some(Deal { board: dealt, solution })
}

/// Tiles of one kind being cleared. A tile is known by its index in `homes`.
struct Table {
    board: Board,
    homes: Vec<Pos>,
    place_of: Vec<Pos>,
    tile_at: Vec<usize>,
}

impl Table {
    fn new(dealt: &Board) -> Self {
        let homes: Vec<Pos> = dealt.tiles().map(|(pos, _)| pos).collect();
        let (mut board, mut tile_at) = (dealt.clone(), vec![0; dealt.cell_count()]);
        for (tile, &home) in homes.iter().enumerate() {
            board.take(home);
            board.put(home, 1);
            tile_at[board.index(home)] = tile;
        }
        Self { board, place_of: homes.clone(), homes, tile_at }
    }

    fn pair_off(&self, rng: &mut Rng, work: &mut Work) -> Option<Vec<[usize; 2]>> {
        work.set_up(&self.board)?;
        let tile_at = |pos: Pos| self.tile_at[self.board.index(pos)];
        let mut tiles: Vec<usize> = self.board.tiles().map(|(pos, _)| tile_at(pos)).collect();
        rng.shuffle(&mut tiles);

        let mut links = vec![Vec::new(); self.homes.len()];
        let mut found = Vec::new();
        for &tile in &tiles {
            let rows = self.board.tiles_in_reach(self.place_of[tile], &mut found);
            work.look(rows, 3 * found.len())?;
            rng.shuffle(&mut found);
            links[tile] = found.iter().copied().map(tile_at).collect();
        }

        let partner_of = partners::pair_off(&links, &tiles, work)?;
        let pair = |&tile: &usize| Some([tile, partner_of[tile].filter(|&other| other > tile)?]);
        Some(tiles.iter().filter_map(pair).collect())
    }

    fn remove(&mut self, one: usize, other: usize) -> Option<Move> {
        let pair = Move { a: self.place_of[one], b: self.place_of[other] };
        let width = usize::from(self.board.width());
        let index = |pos: Pos| usize::from(pos.row) * width + usize::from(pos.col);
        let follow = |from, to| {
            let tile = self.tile_at[index(from)];
            self.tile_at[index(to)] = tile;
            self.place_of[tile] = to;
        };
        self.board.play_watching(pair, follow).ok().map(|()| pair)
    }
}
