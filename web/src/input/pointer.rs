//! Taps and clicks.

use super::buttons;
use crate::board::position_of;
use crate::dom::{self, document, on};
use crate::inbox::{act, command};
use linkcore::Pos;
use linkgame::game::Command;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

thread_local! {
    /// The cell that the latest press was on, and whether a click has followed it.
    static PRESS: Cell<Option<(Pos, bool)>> = const { Cell::new(None) };
}

pub fn listen() {
    on(&document(), "pointerdown", press);
    on(&document(), "click", click);
    // A long press on a tile would open a menu on Android.
    on(&dom::find("#stage").0, "contextmenu", Event::prevent_default);
}

/// Tiles answer the press: a click never comes when a finger slips or two fingers overlap.
fn press(event: &Event) {
    dom::root().unset("data-keyboard");
    let pos = position_of(event).filter(|_| event.unchecked_ref::<MouseEvent>().button() == 0);
    PRESS.set(pos.map(|pos| (pos, false)));
    if let Some(pos) = pos {
        command(Command::Tap(pos));
    }
}

fn click(event: &Event) {
    let pos = position_of(event);
    if let Some((pressed, clicked)) = PRESS.get() {
        PRESS.set(Some((pressed, true)));
        // The click of a press that was handled. It may even land on a sheet that the press opened.
        let by_pointer = event.is_trusted() && event.unchecked_ref::<MouseEvent>().detail() > 0;
        if by_pointer || (pos == Some(pressed) && !clicked) {
            return;
        }
    }
    if let Some(pos) = pos {
        // Screen readers and scripts click without pressing.
        command(Command::Tap(pos));
    } else if dom::target(event, "[data-action=import-file]").is_some() {
        dom::find("#transfer-file").html().click();
    } else if let Some(action) =
        dom::target(event, "[data-action], [data-tool]").as_ref().and_then(buttons::action)
    {
        act(action);
    }
}
