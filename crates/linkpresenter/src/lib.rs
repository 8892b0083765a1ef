//! A session's view as words, buttons and sounds. **Internal**: no stable API.
//!
//! [`page`] says what is on screen, as [components](component). [`outputs`] says what each event
//! sounds like, and what it asks of the outside. [`action`] turns a button back into an action.
//! Nothing here knows the DOM, so a canvas could draw the same.

mod buttons;
pub mod component;
pub mod cue;
pub mod ground;
pub mod keys;
pub mod layout;
pub mod mistakes;
pub mod output;
mod page;
pub mod presenter;
mod screens;
pub mod tiles;
mod words;

pub use buttons::{action, field_action};
pub use output::outputs;
pub use page::{Page, page};
