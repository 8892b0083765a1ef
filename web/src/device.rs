//! What the presenter asks about the screen and the address.

use crate::dom::{self, window};
use crate::exception::Logged;
use linkgame::window::Window;
use linkpresenter::presenter::Device;
use wasm_bindgen::prelude::*;
use web_sys::MediaQueryList;

pub struct Screen {
    dark_preference: Option<MediaQueryList>,
}

impl Screen {
    pub fn new() -> Self {
        Self { dark_preference: dark_preference() }
    }
}

impl Device for Screen {
    fn stage(&self) -> (i32, i32) {
        let stage = dom::find("#stage").0;
        (stage.client_width(), stage.client_height())
    }

    fn can_pinch(&self) -> bool {
        window().navigator().max_touch_points() > 0
    }

    fn can_vibrate(&self) -> bool {
        JsValue::from("vibrate").js_in(&window().navigator())
    }

    fn prefers_dark(&self) -> bool {
        self.dark_preference.as_ref().is_some_and(MediaQueryList::matches)
    }

    fn link(&self, query: &str) -> String {
        let url = dom::address();
        url.set_hash("");
        url.set_search(query);
        url.href()
    }
}

pub fn dark_preference() -> Option<MediaQueryList> {
    window().match_media("(prefers-color-scheme: dark)").or_log()?
}

pub fn window_size() -> Window {
    let pixels =
        |side: Result<JsValue, _>| side.or_log().and_then(|it| it.as_f64()).unwrap_or(0.0) as u32;
    Window { width: pixels(window().inner_width()), height: pixels(window().inner_height()) }
}
