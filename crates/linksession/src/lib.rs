//! One player's visit. **Internal**: no stable API.
//!
//! An [`Action`](action::Action) and the time go into [`Session::apply`](session::Session::apply).
//! [`Event`](event::Event)s come out, and [`Session::view`](session::Session::view) says what is on
//! screen. The crate reads no clock and no DOM; storage and entropy come through
//! [`Platform`](platform::Platform).
//!
//! Each layer uses only those after it: `session`, `flows` and `view`, `state`, `screen`, `visit`,
//! `profile`, `storage`.

pub mod achievements;
pub mod action;
pub mod attempt;
pub mod backup;
pub mod claim;
pub mod event;
mod fingerprint;
mod flows;
pub mod nav_stack;
pub mod notice;
mod own_boards;
pub mod page_load;
pub mod panel;
pub mod platform;
pub mod press;
pub mod profile;
pub mod request;
pub mod room_client;
mod save_slots;
pub mod screen;
pub mod session;
mod settlement;
pub mod slot;
pub mod state;
pub mod storage;
pub mod view;
pub mod visit;
