//! The wasm behind `linkcore/game`. **Internal**: the entry in `js/` is the API.
//!
//! It has no rule of its own. It puts a [`linkgame`] game into the terms of JavaScript, whose
//! TypeScript types are generated from [`state`] and [`event`].

pub mod event;
mod exports;
mod open;
mod refusal;
mod save;
pub mod state;
