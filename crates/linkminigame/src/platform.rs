//! Storage, clocks and words, from minigame/src/services.js.

use linkconfig::Lang;
use linkgame::look::Picture;
use linkgame::time::Now;
use linkpresenter::presenter::{Device, Language};
use linkrules::day::Day;
use linksession::platform::Platform;
use std::collections::BTreeMap;
use std::fmt::Display;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../src/services.js")]
extern "C" {
    fn load(key: &str) -> Option<String>;
    fn store(key: &str, value: Option<&str>) -> bool;
    fn entropy() -> u32;
    #[wasm_bindgen(js_name = wallClock)]
    fn wall_clock() -> f64;
    #[wasm_bindgen(js_name = steadyClock)]
    fn steady_clock() -> f64;
    #[wasm_bindgen(js_name = utcOffset)]
    fn utc_offset() -> i32;
    /// `values` is a JSON object.
    #[wasm_bindgen(js_name = formatMessage)]
    fn format_message(lang: &str, key: &str, values: &str) -> Option<String>;
    #[wasm_bindgen(js_name = formatDay)]
    fn format_day(days_since_1970: i32) -> String;
    #[wasm_bindgen(js_name = nameOfPicture)]
    fn name_of_picture(lang: &str, atlas: &str, index: usize) -> String;
}

pub(crate) struct WeChat;

pub(crate) struct Catalog(pub(crate) Lang);

/// The width and height that the canvas leaves for a board.
pub(crate) struct Stage(pub(crate) i32, pub(crate) i32);

pub(crate) fn now() -> Now {
    Now { wall: wall_clock() as i64, steady: steady_clock() as i64, utc_offset: utc_offset() }
}

impl Platform for WeChat {
    fn get(&self, key: &str) -> Option<String> {
        load(key)
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> bool {
        store(key, value)
    }

    fn entropy(&mut self) -> u32 {
        entropy()
    }
}

impl Language for Catalog {
    fn lang(&self) -> Lang {
        self.0
    }

    fn message(&self, key: &str, values: &[(&str, &dyn Display)]) -> Option<String> {
        let values: BTreeMap<_, _> =
            values.iter().map(|(name, value)| (name, value.to_string())).collect();
        format_message(self.0.id(), key, &serde_json::to_string(&values).ok()?)
    }

    fn picture_name(&self, Picture { atlas, index }: Picture) -> String {
        name_of_picture(self.0.id(), atlas, index)
    }

    fn date(&self, day: Day) -> String {
        format_day(day.0)
    }
}

impl Device for Stage {
    fn stage(&self) -> (i32, i32) {
        (self.0, self.1)
    }

    fn can_pinch(&self) -> bool {
        false
    }

    fn can_vibrate(&self) -> bool {
        true
    }

    fn prefers_dark(&self) -> bool {
        false
    }

    /// A share card has a query and no address.
    fn link(&self, query: &str) -> String {
        query.into()
    }
}
