//! The browser's storage, JSON, entropy and clocks.

use crate::js::{self, window};
use js_sys::{Date, JSON, Object};
use linkgame::platform::Platform;
use linkgame::time::Now;
use serde::{Serialize, de::DeserializeOwned};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

pub struct Browser;

impl Platform for Browser {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> bool {
        storage().is_some_and(|storage| match value {
            Some(value) => storage.set_item(key, value).is_ok(),
            None => storage.remove_item(key).is_ok(),
        })
    }

    fn entropy(&mut self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| now().wall as u32)
    }

    fn from_json<T: DeserializeOwned>(json: &str) -> Option<T> {
        serde_wasm_bindgen::from_value(JSON::parse(json).ok()?).ok()
    }

    fn to_json<T: Serialize>(value: &T) -> String {
        let value = value.serialize(&serde_wasm_bindgen::Serializer::json_compatible());
        value.ok().and_then(|value| stringify(&value)).unwrap_throw()
    }

    fn json_member(json: &str, name: &str) -> Option<String> {
        let object: Object = JSON::parse(json).ok()?.dyn_into().ok()?;
        stringify(&js::member(&object, name))
    }
}

pub fn now() -> Now {
    let date = Date::new_0();
    Now {
        wall: Date::now() as i64,
        steady: window().performance().unwrap_throw().now() as i64,
        utc_offset: -date.get_timezone_offset() as i32,
    }
}

/// Once for each page, as Firefox puts the question to the player.
pub fn ask_to_keep_storage() {
    thread_local!(static ASKED: Cell<bool> = const { Cell::new(false) });
    if !ASKED.replace(true)
        && let Some(asking) = js::call(&js::get(&window(), "navigator.storage"), "persist", &[])
    {
        js::call(&asking, "catch", &[js::callback(drop)]);
    }
}

/// One timer, set again and again.
pub struct Alarm {
    ring: JsValue,
    pending: Option<i32>,
}

impl Alarm {
    pub fn new(ring: fn()) -> Self {
        Self { ring: js::callback(move |_| ring()), pending: None }
    }

    /// Replaces the earlier setting.
    pub fn set(&mut self, millis: Option<u32>) {
        if let Some(pending) = self.pending {
            window().clear_timeout_with_handle(pending);
        }
        self.pending = millis.and_then(|millis| js::after(millis as i32, &self.ring));
    }
}

/// Merely asking for it throws where storage is denied.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn stringify(value: &JsValue) -> Option<String> {
    JSON::stringify(value).ok()?.as_string()
}
