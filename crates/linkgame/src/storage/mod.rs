//! What is kept between visits. docs/formats.md gives the formats.

pub(crate) mod format;
pub(crate) mod key;
pub mod progress;
pub mod records;
pub(crate) mod saved_game;
pub mod settings;
pub mod stock;
pub mod vault;
