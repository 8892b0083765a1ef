//! The site's session and presenter, for the WeChat mini-game. **Internal**.
//!
//! `minigame/` sends each touch in, gets a frame back as JSON, and draws it on a canvas.

mod app;
mod board;
mod effect;
mod frame;
mod node;
mod platform;
