//! Listeners. Each is added once, to the document or the window, and only sends a message.

mod buttons;
mod keyboard;
mod pointer;

use crate::dom::{self, El, document, on};
use crate::inbox::{Message, act, command, pressed, send};
use crate::js::{self, window};
use linkgame::action::Action;
use linkgame::backup::MAX_IMPORT_BYTES;
use linkgame::game::Command;
use wasm_bindgen::prelude::*;
use web_sys::{Event, FileReader, ResizeObserver};

pub fn listen() {
    pointer::listen();
    keyboard::listen();
    listen_to_fields();
    listen_to_lifecycle();
    on(&window(), "storage", |_| act(Action::StorageChanged));
    on(&window(), "resize", |_| act(Action::Resized(js::window_size())));
    if let Some(preference) = dom::dark_preference() {
        on(&preference, "change", |_| send(Message::Redraw));
    }
    if let Ok(observer) =
        ResizeObserver::new(js::callback(|_| send(Message::Redraw)).unchecked_ref())
    {
        observer.observe(&dom::find("#stage").0);
    }
}

/// A link can open in a background tab.
pub fn report_if_hidden() {
    if document().hidden() {
        command(Command::Leave);
    }
}

fn listen_to_lifecycle() {
    let report =
        |_: &Event| command(if document().hidden() { Command::Leave } else { Command::Return });
    on(&document(), "visibilitychange", report);
    on(&window(), "pageshow", report);
    // The page may be kept for Back, and must then be as it would be after a reload.
    on(&window(), "pagehide", |_| {
        command(Command::Pause);
        command(Command::Leave);
    });
    on(&window(), "popstate", |_| send(Message::HistoryMoved));
}

fn listen_to_fields() {
    on(&document(), "input", |event| {
        if let Some(field) = dom::target(event, "[name]").as_ref().and_then(buttons::field) {
            pressed(event, Action::EditCustom(field));
        }
    });
    on(&document(), "change", |event| {
        dom::target(event, "#transfer-file").and_then(|chooser| import_file(&chooser));
    });
}

fn import_file(chooser: &El) -> Option<()> {
    let file = chooser.input().files()?.get(0)?;
    // So that choosing the same file again is a change too.
    chooser.input().set_value("");
    // Enough to be refused as too large, even in UTF-16, without reading a film into memory.
    let start = file.slice_with_i32_and_i32(0, 2 * MAX_IMPORT_BYTES as i32 + 4).ok()?;
    let reader = FileReader::new().ok()?;
    let done = js::callback(|event| {
        let text = js::get(&event, "target.result").as_string();
        act(Action::Import(text.unwrap_or_default()));
    });
    reader.set_onloadend(Some(done.unchecked_ref()));
    reader.read_as_text(&start).ok()
}
