//! Key presses. The presenter says what each key means.

use crate::board::position_of;
use crate::dom::{self, El, document, on};
use crate::inbox::{Message, act, press, pressed, send};
use linkgame::game::Command;
use linkpresenter::keys::{cursor_step, day_step, shortcut, with_control};
use linksession::action::{Action, RoomAction};
use linksession::press::Spot;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

pub fn listen() {
    on(&document(), "keydown", |event| {
        // Autofill sends key events that have no key.
        if event.dyn_ref::<KeyboardEvent>().and_then(key_down).is_some() {
            event.prevent_default();
        }
    });
    on(&document(), "focusin", |event: &Event| {
        if let Some(pos) = position_of(event) {
            send(Message::CursorAt(pos));
        }
    });
}

/// `Some` if the key was the game's.
fn key_down(event: &KeyboardEvent) -> Option<()> {
    if event.alt_key() || event.is_composing() {
        return None;
    }
    let key = name_of(event);
    let sheet = dom::root().try_find("#sheet > *");
    let in_game = dom::root().try_find("#board > *").is_some();

    if event.ctrl_key() || event.meta_key() {
        let command =
            with_control(&key, event.shift_key()).filter(|_| in_game && sheet.is_none())?;
        if !event.repeat() {
            press(event, Spot::Key(key));
            pressed(event, Action::Game(command));
        }
        return Some(());
    }
    dom::root().flag("data-keyboard", true);
    if !event.repeat() {
        press(event, Spot::Key(key.clone()));
    }

    if let Some((down, right)) = cursor_step(&key).filter(|_| in_game && sheet.is_none()) {
        send(Message::MoveCursor(down, right));
    } else if move_on_calendar(&key).is_some() {
        return Some(());
    } else if key == "tab" {
        wrap_focus(&sheet?, event.shift_key())?;
    } else if let Some(field) = dom::target(event, "#room-code").filter(|_| key == "enter") {
        act(Action::Room(RoomAction::Join(field.value())));
    } else if let Some(field) = dom::target(event, "#player-name").filter(|_| key == "enter") {
        act(Action::SendResult(field.value()));
    } else if dom::target(event, "textarea, select, [type=text]").is_some() && key != "escape" {
        return None;
    } else if event.repeat() {
        // A held key must not spend every tool, or press the button that it just brought up.
        matches!(&*key, "enter" | " ").then_some(())?;
    } else if key == "escape" {
        act(Action::Back);
    } else if matches!(&*key, "enter" | " ") {
        pressed(event, Action::Game(Command::Tap(position_of(event)?)));
    } else {
        match shortcut(&key).filter(|_| in_game)? {
            // Its second press is aimed at the screen that the first brought up.
            Action::TogglePause => act(Action::TogglePause),
            action => pressed(event, action),
        }
    }
    Some(())
}

/// On a layout without Latin letters, a letter's key goes by its place.
fn name_of(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    let by_place = code.strip_prefix("Key").filter(|_| !key.is_ascii() || key == "Process");
    by_place.unwrap_or(&key).to_ascii_lowercase()
}

/// `Some` if the key was an arrow in the calendar, even where no day lies that way.
fn move_on_calendar(key: &str) -> Option<()> {
    let calendar = dom::root().try_find(".calendar")?;
    let step = day_step(key, calendar.closest("[dir=rtl]").is_some())?;
    let (days, focused) = (calendar.all(".days > :enabled"), dom::focused());
    let next = match days.iter().position(|day| Some(day) == focused.as_ref()) {
        Some(at) => at.checked_add_signed(step).and_then(|to| days.get(to)),
        None => days.last(),
    };
    next.inspect(|day| day.focus());
    Some(())
}

/// Keeps Tab inside a sheet; older browsers ignore `inert` on what lies behind it.
fn wrap_focus(sheet: &El, backward: bool) -> Option<()> {
    let mut stops = sheet.all("button:enabled, input, select, textarea, a, [tabindex='0']");
    stops.retain(|stop| stop.closest("[hidden]").is_none());
    if backward {
        stops.reverse();
    }
    let leaving = dom::focused().is_none_or(|at| !sheet.contains(&at) || stops.last() == Some(&at));
    stops.first().filter(|_| leaving).map(El::focus)
}
