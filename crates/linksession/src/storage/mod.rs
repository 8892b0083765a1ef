//! What is kept between visits. docs/formats.md gives the formats.

mod course;
pub mod daily_result;
pub(crate) mod format;
pub mod inventory;
pub(crate) mod invitations;
pub mod key;
pub mod leaderboard;
pub mod progress;
pub mod records;
pub mod saved_game;
pub(crate) mod seats;
pub mod settings;
pub mod store;
mod subset;
mod v1;
pub(crate) mod wins;
