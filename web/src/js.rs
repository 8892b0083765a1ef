//! Reaching JavaScript that may not be there: optional browser APIs and WeChat's globals.

use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Window;

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn is_in_frame() -> bool {
    !Object::is(&window(), &member(&window(), "top"))
}

/// Follows a dotted path. Anything missing on the way gives `undefined`.
pub fn get(from: &JsValue, path: &str) -> JsValue {
    path.split('.').fold(from.clone(), |value, name| member(&value, name))
}

pub fn member(of: &JsValue, name: &str) -> JsValue {
    if of.is_object() || of.is_function() {
        Reflect::get(of, &name.into()).unwrap_or_default()
    } else {
        JsValue::UNDEFINED
    }
}

/// `None` if the method is missing or throws.
pub fn call(on: &JsValue, method: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let function: Function = member(on, method).dyn_into().ok()?;
    function.apply(on, &arguments.iter().collect::<Array>()).ok()
}

pub fn object(members: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in members {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

/// Returns the timer's handle.
pub fn after(millis: i32, run: &JsValue) -> Option<i32> {
    window().set_timeout_with_callback_and_timeout_and_arguments_0(run.unchecked_ref(), millis).ok()
}

/// A function that JavaScript owns, and frees when it no longer needs it.
pub fn callback(run: impl Fn(JsValue) + 'static) -> JsValue {
    Closure::<dyn Fn(JsValue)>::new(run).into_js_value()
}

pub fn window_size() -> linkgame::window::Window {
    let side = |name| member(&window(), name).as_f64().unwrap_or(0.0) as u32;
    linkgame::window::Window { width: side("innerWidth"), height: side("innerHeight") }
}
