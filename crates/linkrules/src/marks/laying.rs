//! Laying marks along a solution, so that it still clears the board and beats every fuse.
//!
//! Saves and challenges replay this: the order of its draws must not change.

use super::{Mark, MarkCounts, Marked, Marks};
use linkcore::internal::Rng;
use linkcore::{Board, Move, Pos, Seed};

/// The marks to lay.
pub(crate) struct Wanted {
    counts: MarkCounts,
    /// The matches left on each, rising. No two are equal, so each has a pair of its own to lie on.
    fuses: Vec<u8>,
}

/// What a solution does to one tile. Moves are counted from 0.
#[derive(Clone, Copy)]
struct Fate {
    home: Pos,
    removed_at: usize,
    /// Whether a tile beside it is removed before it is.
    is_freed: bool,
}

/// Tiles that have no mark yet.
struct Bare {
    fates: Vec<Fate>,
    rng: Rng,
}

impl Wanted {
    /// The fuses run out one after another through the first half of the game.
    pub(crate) fn for_deal(counts: MarkCounts, pairs: usize, has_time_limit: bool) -> Self {
        let counts =
            if has_time_limit { counts } else { MarkCounts { clock: 0, fuse: 0, ..counts } };
        let fuses = usize::from(counts.fuse);
        let length = |index: usize| (4 + index + (2 * index + 1) * pairs / (4 * fuses)) as u8;
        Self { counts, fuses: (0..fuses).map(length).collect() }
    }

    pub(crate) fn left_of(marks: &Marks) -> Self {
        let mut wanted = Self { counts: MarkCounts::default(), fuses: Vec::new() };
        for &Marked { mark, matches_left, .. } in marks.all() {
            wanted.counts = wanted.counts.with(mark, wanted.counts.of(mark) + 1);
            wanted.fuses.extend((mark == Mark::Fuse).then_some(matches_left));
        }
        wanted
    }

    /// The marks with the fewest places to go are laid first. One that finds none is left out.
    pub(crate) fn lay(&self, board: &Board, solution: &[Move], seed: Seed) -> Marks {
        if self.counts.is_none() {
            return Marks::default();
        }
        let mut bare = Bare { fates: fates(board, solution), rng: Rng::new(seed) };
        let mut marks = Vec::new();
        for &matches_left in &self.fuses {
            let tile = bare.take_by(usize::from(matches_left) - 1);
            marks.extend(tile.map(|tile| Marked { matches_left, ..tile.with(Mark::Fuse) }));
        }
        let key = (self.counts.lock > 0).then(|| bare.take_by(self.last_move_for_key(solution)));
        let key = key.flatten();

        for mark in [Mark::Ice, Mark::Lock, Mark::Clock, Mark::Down] {
            let suits = |tile: &Fate| match mark {
                Mark::Ice => tile.is_freed,
                Mark::Lock => key.is_some_and(|key| key.removed_at < tile.removed_at),
                _ => true,
            };
            for _ in 0..self.counts.of(mark) {
                marks.extend(bare.take(&suits).map(|tile| tile.with(mark)));
            }
        }
        if marks.iter().any(|marked| marked.mark == Mark::Lock) {
            marks.extend(key.map(|tile| tile.with(Mark::Key)));
        }
        Marks(marks)
    }

    /// Half way at the latest, and early enough to leave a tile for every lock.
    fn last_move_for_key(&self, solution: &[Move]) -> usize {
        let MarkCounts { ice, lock, fuse, .. } = self.counts;
        let tiles_after = usize::from(ice) + usize::from(lock) + usize::from(fuse);
        (solution.len() / 2).min(solution.len().saturating_sub(1 + tiles_after.div_ceil(2)))
    }
}

impl Bare {
    fn take(&mut self, suits: &dyn Fn(&Fate) -> bool) -> Option<Fate> {
        let fit: Vec<usize> = (0..self.fates.len()).filter(|&it| suits(&self.fates[it])).collect();
        let &index = fit.get(self.rng.below(fit.len()))?;
        Some(self.fates.swap_remove(index))
    }

    /// A tile that the solution removes by that move, and if possible not much sooner.
    fn take_by(&mut self, last_move: usize) -> Option<Fate> {
        self.take(&|tile| (last_move / 2..=last_move).contains(&tile.removed_at))
            .or_else(|| self.take(&|tile| tile.removed_at <= last_move))
    }
}

impl Fate {
    fn with(self, mark: Mark) -> Marked {
        Marked { pos: self.home, mark, matches_left: 0 }
    }
}

fn fates(dealt: &Board, solution: &[Move]) -> Vec<Fate> {
    let width = usize::from(dealt.width());
    let index = |pos: Pos| usize::from(pos.row) * width + usize::from(pos.col);
    let mut cells: Vec<Option<Fate>> = vec![None; usize::from(dealt.height()) * width];
    for (home, _) in dealt.tiles() {
        cells[index(home)] = Some(Fate { home, removed_at: 0, is_freed: false });
    }
    let (mut board, mut fates) = (dealt.clone(), Vec::new());
    for (removed_at, &pair) in solution.iter().enumerate() {
        let ends = [index(pair.a), index(pair.b)];
        for end in ends {
            fates.extend(cells[end].take().map(|fate| Fate { removed_at, ..fate }));
        }
        // The ring keeps every neighbour inside the grid.
        for beside in ends.into_iter().flat_map(|end| [end - 1, end + 1, end - width, end + width])
        {
            if let Some(fate) = &mut cells[beside] {
                fate.is_freed = true;
            }
        }
        let follow = |from, to| cells[index(to)] = cells[index(from)].take();
        board.play_watching(pair, follow).expect("the dealer's solution is legal");
    }
    fates
}
