//! Getting text out of the page: the share sheet, the clipboard, a file.

use crate::dom::{self, El};
use crate::js::{self, window};
use crate::text::{filled, plain};
use crate::toast::toast;
use crate::{address, inbox, wording};
use linkgame::action::Action;
use linkgame::screen::Panel;
use linkgame::view::result::ResultSheet;
use linkrules::versus::code::Code;
use std::cell::Cell;
use wasm_bindgen::JsValue;
use web_sys::{Blob, Url};

thread_local! {
    static IS_SHARING: Cell<bool> = const { Cell::new(false) };
}

pub fn challenge(result: &ResultSheet) {
    let Some(link) = result.token.as_deref().map(address::of_challenge) else { return };
    offer(link, wording::boast(result), |_| inbox::act(Action::Open(Panel::Link)));
}

pub fn invitation(code: Code) {
    offer(address::of_room(code), filled("invite.text", &[&code, &plain("title")]), |_| {
        dom::root().try_find("#room-link").inspect(|field| field.input().select());
        toast(&plain("transfer.copy-by-hand"));
    });
}

/// To the share sheet, or else the clipboard, or else `by_hand`.
fn offer(link: String, text: String, by_hand: fn(JsValue)) {
    let data = js::object(&[
        ("title", plain("title").into()),
        ("text", text.into()),
        ("url", (&link).into()),
    ]);
    // The sheet for the last press may still be opening, and would make this one fail.
    if IS_SHARING.replace(true) {
        return;
    }
    let refused = move |error: JsValue| {
        IS_SHARING.set(false);
        match js::member(&error, "name").as_string().as_deref() {
            Some("InvalidStateError") => {}
            // The player cancelled, or there was nothing to share to. Either way, offer the link.
            Some("AbortError") => {
                for button in dom::root().all("[data-action=open][data-value=link]") {
                    button.show(true);
                }
            }
            _ => copy(&link, "share.copied", by_hand),
        }
    };
    match js::call(&window().navigator(), "share", &[data]) {
        Some(sharing) => {
            let shared = js::callback(|_| IS_SHARING.set(false));
            js::call(&sharing, "then", &[shared, js::callback(refused)]);
        }
        None => refused(JsValue::UNDEFINED),
    }
}

/// Shows the text selected in a field, for where the clipboard is refused.
pub fn copy_backup(text: &str) {
    if let Some(field) = dom::root().try_find("#transfer-text") {
        select_in(&field, text);
    }
    copy(text, "transfer.copied", |_| toast(&plain("transfer.copy-by-hand")));
}

pub fn select_in(field: &El, text: &str) {
    field.input().set_value(text);
    field.input().select();
}

pub fn download(text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let link = dom::find("#download");
    // Revoked at the next export rather than now: Safari reads it after `click` has returned.
    let _ = Url::revoke_object_url(&link.attr("href").unwrap_or_default());
    link.set("href", &Url::create_object_url_with_blob(&blob).ok()?).html().click();
    Some(())
}

fn copy(text: &str, confirmation: &'static str, refused: fn(JsValue)) {
    let copied = js::callback(move |_| toast(&plain(confirmation)));
    let writing =
        js::call(&js::member(&window().navigator(), "clipboard"), "writeText", &[text.into()]);
    if writing
        .and_then(|writing| js::call(&writing, "then", &[copied, js::callback(refused)]))
        .is_none()
    {
        refused(JsValue::UNDEFINED);
    }
}
