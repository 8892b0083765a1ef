//! The wasm exports behind `linkcore/verify`. **Internal**: the entry in `js/` is the API.

use linkconfig::Mistake;
use linkcore::{Board, Seed};
use linkrules::marks::MarkCounts;
use linkrules::report::{self, Report};
use linkrules::tools::ToolCounts;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn replay(token: &str) -> Result<JsValue, JsError> {
    Ok(Report::of_token(token)?.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

#[wasm_bindgen(js_name = parseSeed)]
pub fn parse_seed(text: &str) -> Result<u32, JsError> {
    Ok(text.parse::<Seed>()?.0)
}

/// A shape on one line, with `x` for every tile.
#[wasm_bindgen(js_name = parseShape)]
pub fn parse_shape(text: &str) -> Result<String, JsError> {
    Ok(report::shape_of(&Board::parse_shape(text)?))
}

/// The game of a config's one level, in the terms of a report.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Level {
    rows: u8,
    cols: u8,
    types: Option<u8>,
    shift: &'static str,
    time_limit: Option<u32>,
    shape: String,
    marks: MarkCounts,
    tools: Option<ToolCounts>,
}

/// Throws the config's first mistake, as its member, a line break and its cause.
#[wasm_bindgen(js_name = readLevel)]
pub fn read_level(config: &str) -> Result<JsValue, JsError> {
    let (config, mistakes) = linkconfig::read(config.as_bytes());
    if let Some(Mistake { member, cause }) = mistakes.first() {
        return Err(JsError::new(&format!("{member}\n{cause}")));
    }
    let setup = &config.levels.first().ok_or_else(|| JsError::new("levels[0]\nis missing"))?.setup;
    let (rows, cols) = setup.size();
    let level = Level {
        rows,
        cols,
        types: setup.kinds,
        shift: setup.layout.shift().name(),
        time_limit: setup.rules.clock.limit(),
        shape: report::shape_of(&setup.layout),
        marks: setup.rules.marks,
        tools: config.tools,
    };
    Ok(level.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
