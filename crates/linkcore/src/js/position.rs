//! A board held in wasm memory.
//!
//! The calls of a hot loop return a plain number or `bool`: the glue for a `Result` or a `Vec` costs
//! more than their work.

use super::wire::{SHARED, pack_move, pack_moves, unpack};
use super::{Search, refusal::Refuse};
use crate::{Board, Deal, Error, Move, Seed, Shift, Solver, history::History, internal};
use wasm_bindgen::prelude::*;

/// Each JavaScript `Board` owns one, and the functions that take a grid share another.
#[wasm_bindgen]
pub struct Position(History);

/// Replacing the board.
#[wasm_bindgen]
impl Position {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsValue> {
        Board::rectangle(1, 1).map(|board| Self(History::new(board))).or_refuse("grid")
    }

    /// Reads the shared buffer. False if the playing area is too large.
    pub fn load(&mut self, height: u8, width: u8, wall_count: usize) -> bool {
        SHARED.with_borrow(|shared| {
            let walls = shared.positions[..wall_count].iter().map(|&pos| unpack(pos.into()));
            self.0.start_over().reload((height, width), &shared.kinds, walls).is_ok()
        })
    }

    pub fn parse(&mut self, text: &str) -> Result<(), JsValue> {
        self.replace(text.parse(), "text")
    }

    #[wasm_bindgen(js_name = parseShape)]
    pub fn parse_shape(&mut self, text: &str) -> Result<(), JsValue> {
        self.replace(Board::parse_shape(text), "options.shape")
    }

    pub fn fill(&mut self, rows: usize, cols: usize) -> Result<(), JsValue> {
        self.replace(Board::rectangle(rows, cols), "rows, cols")
    }

    /// `shift` is an index into [`Shift::ALL`].
    #[wasm_bindgen(js_name = setShift)]
    pub fn set_shift(&mut self, shift: usize) -> Result<(), JsValue> {
        self.0.start_over().set_shift(Shift::ALL[shift]).or_refuse("grid")
    }

    /// Returns the solution. An error blames `argument`, where the cells came from.
    pub fn deal(&mut self, kinds: u8, seed: u32, argument: &str) -> Result<Vec<u32>, JsValue> {
        self.board().deal(kinds, Seed(seed)).or_refuse(argument).map(|deal| self.accept(deal))
    }

    /// Returns the solution.
    pub fn redeal(&mut self, seed: u32) -> Result<Vec<u32>, JsValue> {
        self.board().redeal(Seed(seed)).or_refuse("grid").map(|deal| self.accept(deal))
    }

    fn replace(&mut self, board: Result<Board, Error>, argument: &str) -> Result<(), JsValue> {
        *self.0.start_over() = board.or_refuse(argument)?;
        Ok(())
    }

    fn accept(&mut self, deal: Deal) -> Vec<u32> {
        *self.0.start_over() = deal.board;
        pack_moves(&deal.solution)
    }
}

/// Reading and playing it.
#[wasm_bindgen]
impl Position {
    fn board(&self) -> &Board {
        self.0.board()
    }

    pub fn copy(&self) -> Self {
        Self(History::new(self.board().clone()))
    }

    pub fn height(&self) -> u8 {
        self.board().height()
    }

    pub fn width(&self) -> u8 {
        self.board().width()
    }

    #[wasm_bindgen(js_name = tileCount)]
    pub fn tile_count(&self) -> usize {
        self.board().tile_count()
    }

    /// Writes the shared buffer, and returns how many walls there are.
    pub fn store(&self) -> usize {
        let board = self.board();
        SHARED.with_borrow_mut(|shared| {
            shared.kinds[..board.cell_count()].copy_from_slice(board.kinds());
            shared.write_positions(board.blocked().filter(|&pos| board.kind(pos) == 0))
        })
    }

    pub fn format(&self) -> Result<String, JsValue> {
        self.board().to_notation().or_refuse("grid")
    }

    #[wasm_bindgen(js_name = isLinkable)]
    pub fn is_linkable(&self, a: u32, b: u32) -> bool {
        self.board().is_linkable(unpack(a), unpack(b))
    }

    /// Writes the shared buffer, and returns how many points the path has: 0 if there is none.
    #[wasm_bindgen(js_name = findPath)]
    pub fn find_path(&self, a: u32, b: u32) -> usize {
        let path = self.board().find_path(unpack(a), unpack(b)).unwrap_or_default();
        SHARED.with_borrow_mut(|shared| shared.write_positions(path.into_iter()))
    }

    #[wasm_bindgen(js_name = hasAnyMove)]
    pub fn has_any_move(&self) -> bool {
        self.board().has_any_move()
    }

    #[wasm_bindgen(js_name = countMoves)]
    pub fn count_moves(&self) -> usize {
        self.board().count_moves()
    }

    #[wasm_bindgen(js_name = findMoves)]
    pub fn find_moves(&self) -> Vec<u32> {
        pack_moves(&self.board().moves())
    }

    /// False if the two do not link.
    pub fn play(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (unpack(a), unpack(b));
        let is_legal = self.board().is_linkable(a, b);
        if is_legal {
            self.0.play(Move { a, b });
        }
        is_legal
    }

    /// For two tiles that link. Returns each slide, packed as a move. It cannot be undone.
    #[wasm_bindgen(js_name = playWithSlides)]
    pub fn play_with_slides(&mut self, a: u32, b: u32) -> Vec<u32> {
        let pair = Move { a: unpack(a), b: unpack(b) };
        let slides = internal::play_with_slides(self.0.start_over(), pair).unwrap_or_default();
        slides.into_iter().map(|(a, b)| pack_move(Move { a, b })).collect()
    }

    pub fn undo(&mut self) -> Option<u32> {
        self.0.undo().map(pack_move)
    }

    /// Without a `shift`, the board's own applies.
    pub fn search(&self, shift: Option<usize>, budget: Option<u32>) -> Result<Search, JsValue> {
        let shift = shift.map_or(self.board().shift(), |index| Shift::ALL[index]);
        let board = self.board().clone().with_shift(shift).or_refuse("grid")?;
        Ok(Search(Solver::new(&board, budget.unwrap_or(Solver::DEFAULT_BUDGET))))
    }
}
