//! Living inside a WeChat mini-program's web-view. docs/embedding.md gives the messages.

use crate::dom::{self, document, on};
use crate::inbox::{act, command};
use crate::js::{self, window};
use crate::{text, wording};
use linkgame::action::Action;
use linkgame::game::Command;
use linkgame::view::result::ResultSheet;
use linkrules::play::Ending;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;

const SDK: &str = "https://res.wx.qq.com/open/js/jweixin-1.3.2.js";

thread_local! {
    static EMBEDDED: Cell<bool> = const { Cell::new(false) };
    static SDK_FAILED: Cell<bool> = const { Cell::new(false) };
    /// The latest result, until the SDK is there to post it.
    static UNSENT: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

/// WeChat's bridge may be ready already, come later or never come. It is ready once it can `invoke`.
pub fn connect() {
    if js::get(&window(), "WeixinJSBridge.invoke").is_function() {
        bridge_ready();
    } else {
        detect();
        on(&document(), "WeixinJSBridgeReady", |_| bridge_ready());
    }
}

/// Always a whole snapshot: the host gets messages late, all together and more than once.
pub fn post_result(result: &ResultSheet) {
    UNSENT.set(Some(js::object(&[
        ("type", "result".into()),
        ("version", 1.into()),
        ("won", (result.ending == Ending::Won).into()),
        ("score", result.score.total().into()),
        ("seconds", result.seconds.into()),
        ("title", wording::boast(result).into()),
        ("challenge", result.token.as_ref().map_or(JsValue::NULL, JsValue::from)),
        ("lang", text::lang().to_string().into()),
    ])));
    // The connection may be back by now, and without the SDK the share card has no score.
    if SDK_FAILED.take() {
        load_sdk();
    }
    flush();
}

pub fn point_at_menu() {
    dom::find("#wechat-menu").clear().stamp("wechat-menu").remove_after(5000);
}

fn bridge_ready() {
    detect();
    let on_change = js::callback(|state| {
        // A string on Android, a boolean on iOS.
        let active = js::member(&state, "active");
        let is_active =
            active.as_bool() == Some(true) || active.as_string().as_deref() == Some("true");
        command(if is_active { Command::Return } else { Command::Leave });
    });
    js::call(
        &js::member(&window(), "WeixinJSBridge"),
        "on",
        &["onPageStateChange".into(), on_change],
    );
}

/// `MicroMessenger` in the user agent would not do: WeChat's plain browser has it too.
fn detect() {
    let says_so = |path| {
        let text = js::get(&window(), path).as_string().unwrap_or_default().to_ascii_lowercase();
        text.contains("miniprogram")
    };
    if (says_so("__wxjs_environment") || says_so("navigator.userAgent")) && !EMBEDDED.replace(true)
    {
        act(Action::Embedded);
        load_sdk();
    }
}

fn load_sdk() {
    let script = dom::find("head").add("script", "");
    on(&script.0, "load", |_| flush());
    on(&script.0, "error", |_| SDK_FAILED.set(true));
    script.set("src", &SDK);
}

fn flush() {
    let Some(result) = UNSENT.with_borrow(Clone::clone).filter(|_| EMBEDDED.get()) else { return };
    if js::call(
        &js::get(&window(), "wx.miniProgram"),
        "postMessage",
        &[js::object(&[("data", result)])],
    )
    .is_some()
    {
        UNSENT.set(None);
    }
}
