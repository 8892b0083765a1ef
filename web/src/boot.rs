//! Calls to www/services.js, which owns what loads before or after the wasm.

use crate::js;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static SERVICES: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

pub fn install(services: JsValue) {
    SERVICES.set(services);
}

pub fn call(service: &str, arguments: &[JsValue]) {
    ask(service, arguments);
}

pub fn ask(service: &str, arguments: &[JsValue]) -> Option<JsValue> {
    js::call(&SERVICES.with_borrow(JsValue::clone), service, arguments)
}
