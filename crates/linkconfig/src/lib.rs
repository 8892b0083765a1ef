//! The one reader of `config.json`, for the page, the server and the package. **Internal**.
//!
//! A mistake costs only its own member, which gets its default. docs/branding.md has the members.

mod claim;
mod config;
mod json;
mod lang;
mod level;
mod look;
mod mistake;
mod pack;
mod pairs;
mod text;

pub use claim::ClaimTerms;
pub use config::{Config, read, with_server};
pub use lang::Lang;
pub use level::OwnLevel;
pub use look::{Colors, Palette, Tile};
pub use mistake::{Cause, Mistake};
pub use pack::read_pack;
pub use pairs::{LONGEST_SIDE, MOST_PAIRS};
pub use text::Text;
