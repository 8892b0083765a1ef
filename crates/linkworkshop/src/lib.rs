//! Packs as links and files, and what the workshop works out. **Internal**.
//!
//! It is a wasm of its own, which the game's page loads only for a pack. docs/packs.md has the formats.

pub mod archive;
mod exports;
pub mod level;
pub mod link;
pub mod pack;
pub mod refusal;
pub mod results;
