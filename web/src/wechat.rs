//! Living inside a WeChat mini-program's web-view. docs/embedding.md gives the messages.

use crate::dom::{self, document, on};
use crate::inbox::{act, command};
use crate::js::{self, window};
use crate::text::plain;
use crate::toast::toast;
use js_sys::RegExp;
use linkgame::action::Action;
use linkgame::game::Command;
use linkgame::state::Host;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;

const SDK: &str = "https://res.wx.qq.com/open/js/jweixin-1.3.2.js";

thread_local! {
    static EMBEDDED: Cell<bool> = const { Cell::new(false) };
    static SDK_FAILED: Cell<bool> = const { Cell::new(false) };
    /// Whether the host still takes the page to show the game that its link named.
    static SHOWS_LINK: Cell<bool> = const { Cell::new(false) };
    /// The latest message of each type, until the SDK is there to post them.
    static UNSENT: RefCell<Vec<JsValue>> = const { RefCell::new(Vec::new()) };
}

/// WeChat's bridge may be ready already, come later or never come. It is ready once it can `invoke`.
pub fn connect(shows_link: bool) {
    SHOWS_LINK.set(shows_link);
    if js::get(&window(), "WeixinJSBridge.invoke").is_function() {
        bridge_ready();
    } else {
        detect();
        on(&document(), "WeixinJSBridgeReady", |_| bridge_ready());
    }
}

pub fn post_result(message: JsValue) {
    // The card is the result's from now on, and a host may take the last message for it.
    SHOWS_LINK.set(false);
    post(message);
    // The connection may be back by now, and without the SDK the share card has no score.
    reload_failed_sdk();
}

pub fn open_page(path: &str) {
    let page = js::object(&[("url", path.into()), ("fail", js::callback(|_| say_not_opened()))]);
    if js::call(&js::get(&window(), "wx.miniProgram"), "navigateTo", &[page]).is_none() {
        say_not_opened();
        reload_failed_sdk();
    }
}

fn say_not_opened() {
    toast(&plain("claim.failed"));
}

fn reload_failed_sdk() {
    if SDK_FAILED.take() {
        load_sdk();
    }
}

/// On phones the address that WeChat gives the host may not follow `replaceState`.
pub fn post_link_left() {
    if SHOWS_LINK.take() {
        post(js::object(&[("type", "link-left".into()), ("version", 1.into())]));
    }
}

fn post(message: JsValue) {
    let type_of = |message: &JsValue| js::member(message, "type");
    UNSENT.with_borrow_mut(|unsent| {
        unsent.retain(|earlier| type_of(earlier) != type_of(&message));
        unsent.push(message);
    });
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

fn detect() {
    let says = |path, word| {
        RegExp::new(word, "i").test(&js::get(&window(), path).as_string().unwrap_or_default())
    };
    if says("__wxjs_environment", "miniprogram") || says("navigator.userAgent", "miniprogram") {
        if !EMBEDDED.replace(true) {
            act(Action::HostedBy(Host::MiniProgram));
            load_sdk();
        }
    } else if says("navigator.userAgent", "micromessenger") {
        act(Action::HostedBy(Host::WeChat));
    }
}

fn load_sdk() {
    let script = dom::find("head").add("script", "");
    on(&script.0, "load", |_| flush());
    on(&script.0, "error", |_| SDK_FAILED.set(true));
    script.set("src", &SDK);
}

fn flush() {
    let host = js::get(&window(), "wx.miniProgram");
    let is_posted = |message: &JsValue| {
        js::call(&host, "postMessage", &[js::object(&[("data", message.clone())])]).is_some()
    };
    if EMBEDDED.get() {
        UNSENT.with_borrow_mut(|unsent| unsent.retain(|message| !is_posted(message)));
    }
}
