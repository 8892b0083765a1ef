//! The page: it listens, draws the session's view, plays sound and stores. **Internal**.
//!
//! Listeners put what happens into the [`inbox`], and [`app`] hands it to the session and draws.

mod address;
mod app;
mod board;
mod dom;
mod feedback;
mod inbox;
mod input;
mod js;
mod platform;
mod screens;
mod share;
mod sound;
mod template;
mod text;
mod toast;
mod wechat;
mod wording;

use linkgame::action::Action;
use wasm_bindgen::prelude::*;

/// Starts the game. `strings` has one table for each language.
#[wasm_bindgen]
pub fn start(strings: JsValue) {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    text::install(strings);
    let mut app = app::App::new();
    inbox::deliver_to(move |message| app.handle(message));
    input::listen();
    inbox::act(Action::Arrive(Box::new(address::arrival())));
    wechat::connect();
    input::report_if_hidden();
}
