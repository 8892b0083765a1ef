//! The referee. **Internal**: no stable API.
//!
//! A game is a [`Setup`](setup::Setup) and a list of [`Step`](step::Step)s, and
//! [`Play::apply`](play::Play::apply) is the one function that takes a step. The crate reads no
//! clock, stores nothing and gives no advice, so a page, a server and a verifier can share it.

pub mod challenge;
pub mod day;
pub mod limits;
pub mod lineup;
pub mod marks;
pub mod mode;
pub mod play;
pub mod report;
mod reshuffle;
pub mod rules;
pub mod run;
pub mod score;
pub mod setup;
pub mod step;
pub mod token;
pub mod tools;
pub mod versus;
