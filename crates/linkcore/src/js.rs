//! The wasm exports behind the npm package.
//!
//! They are not its API: the entry in `js/` checks every argument first, because wasm-bindgen
//! wraps numbers into range in silence.

mod position;
mod refusal;
mod wire;

use crate::{Level, Seed, Solver, Verdict, ring};
use refusal::Refuse;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Smaller and quicker than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct JsLevel {
    rows: u8,
    cols: u8,
    types: u8,
    time_limit: u16,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum JsVerdict {
    Solved { moves: Vec<u32> },
    Unsolvable,
    Unknown,
}

#[wasm_bindgen(js_name = levelById)]
pub fn level_by_id(id: &str) -> Result<JsValue, JsValue> {
    let Level { rows, cols, kinds, seconds, .. } = Level::by_id(id);
    Ok(serde_wasm_bindgen::to_value(&JsLevel { rows, cols, types: kinds, time_limit: seconds })?)
}

#[wasm_bindgen(js_name = parseSeed)]
pub fn parse_seed(text: &str) -> Result<u32, JsValue> {
    text.parse().map(|Seed(seed)| seed).or_refuse("options.seed")
}

#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, JsValue> {
    const CAUSE: &str = "is needed here, because crypto.getRandomValues is missing";
    getrandom::u32().map_err(|_| refusal::error("INVALID_ARGUMENT", "options.seed", CAUSE))
}

/// Whether the grid in the shared buffer, which has no walls, has a move that shows without
/// building its bitboards. `false` proves nothing.
#[wasm_bindgen(js_name = hasMoveInPlainView)]
pub fn has_move_in_plain_view(height: usize, width: usize) -> bool {
    wire::SHARED.with_borrow(|shared| ring::has_move_along_top(height, width, &shared.kinds))
}

#[wasm_bindgen]
pub struct Search(Solver);

#[wasm_bindgen]
impl Search {
    /// `null` until there is a verdict.
    pub fn run(&mut self, steps: u32) -> Result<JsValue, JsValue> {
        let verdict = match self.0.run(steps) {
            None => return Ok(JsValue::NULL),
            Some(Verdict::Solved(moves)) => JsVerdict::Solved { moves: wire::pack_moves(&moves) },
            Some(Verdict::Unsolvable) => JsVerdict::Unsolvable,
            Some(Verdict::Unknown) => JsVerdict::Unknown,
        };
        Ok(serde_wasm_bindgen::to_value(&verdict)?)
    }
}
