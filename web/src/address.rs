//! The page's URL.

use crate::js::window;
use linkgame::request::Arrival;
use wasm_bindgen::prelude::*;
use web_sys::Url;

pub fn arrival() -> Arrival {
    Arrival::new(&parameter, &window().navigator().language().unwrap_or_default())
}

/// Drops parameters that no longer hold, so that a reload does not bring them back.
pub fn forget(names: &[&str]) {
    let url = here();
    if names.iter().any(|name| parameter(name).is_some()) {
        names.iter().for_each(|name| url.search_params().delete(name));
        // A sandboxed frame refuses; the stale link then asks before it replaces a game.
        let _ = window().history().and_then(|history| {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&url.href()))
        });
    }
}

pub fn of_challenge(token: &str) -> String {
    let url = here();
    url.set_hash("");
    url.set_search(&format!("challenge={token}"));
    url.href()
}

fn parameter(name: &str) -> Option<String> {
    here().search_params().get(name)
}

fn here() -> Url {
    window().location().href().and_then(|href| Url::new(&href)).unwrap_throw()
}
