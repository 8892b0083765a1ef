//! Keeps the keyboard's focus in the topmost screen.

use crate::dom::{self, El};
use crate::exception::Logged;
use crate::inbox::{Message, send};
use linkgame::event::Event as GameEvent;
use linksession::event::Event;
use linksession::view::View;
use wasm_bindgen::prelude::*;

const RESULT_DELAY_MS: i32 = 100;

#[derive(Default)]
pub struct Focus {
    /// The name of the sheet that the focus was last moved for.
    sheet: Option<&'static str>,
}

impl Focus {
    pub fn follow(&mut self, view: &View, events: &[Event], top: &El, had_focus: Option<El>) {
        // Taking the focus restyles and lays out the page, too much for the task that ends a game.
        if events.contains(&Event::Game(GameEvent::Ended)) {
            dom::after(
                RESULT_DELAY_MS,
                Closure::once_into_js(|| send(Message::Redraw)).unchecked_ref(),
            );
            return;
        }
        let sheet = view.sheet.as_ref().map(Into::into);
        dom::find("main").flag("inert", sheet.is_some());
        let sheet_before = std::mem::replace(&mut self.sheet, sheet);
        let is_lost = |element: &El| {
            element.0.tag_name() != "BODY"
                && (!top.contains(element) || element.closest("[hidden], :disabled").is_some())
        };
        let target = if events.contains(&Event::NewBoard) {
            None
        } else if sheet != sheet_before {
            sheet_before.and_then(|closed| opener(top, closed))
        } else if let Some(lost) = had_focus.filter(is_lost) {
            twin_of(&lost, top)
        } else {
            return;
        };
        // In a frame, the focus is the host's until the player gives it.
        if dom::is_in_frame() && dom::document().has_focus().or_log() != Some(true) {
            return;
        }
        let usual =
            || top.try_find("[data-autofocus]:not([hidden], :disabled), .cell[tabindex='0']");
        if let Some(target) =
            target.or_else(usual).or_else(|| top.try_find("button:enabled:not([hidden])"))
        {
            target.focus();
        }
    }
}

/// The same button in a screen that was drawn afresh.
fn twin_of(old: &El, top: &El) -> Option<El> {
    button(top, &old.attr("data-action")?, &old.attr("data-value")?)
}

fn button(top: &El, action: &str, value: &str) -> Option<El> {
    top.try_find(&format!("[data-action={action}][data-value='{value}']:enabled"))
}

/// A sheet is opened by its name, as a value or as an action of its own.
fn opener(top: &El, sheet: &str) -> Option<El> {
    button(top, "open", sheet).or_else(|| top.try_find(&format!("#menu [data-action={sheet}]")))
}
