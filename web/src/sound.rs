//! Cues, which www/audio sounds, and their vibration.

use crate::boot;
use crate::js::{self, window};
use strum::IntoStaticStr;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cue {
    Tap,
    /// With the combo's length, which raises the pitch.
    Match(u32),
    Praise,
    Bomb,
    Refusal,
    Tool,
    Countdown,
    /// With the stars, each of which chimes as it lands.
    Win(u32),
    Loss,
}

pub fn play(cue: Cue) {
    let count = if let Cue::Match(count) | Cue::Win(count) = cue { count } else { 0 };
    boot::call("playCue", &[<&str>::from(cue).into(), count.into()]);
}

pub fn vibrate(cue: Cue) {
    let pattern: &[u32] = match cue {
        Cue::Tap | Cue::Tool | Cue::Countdown => return,
        Cue::Match(_) => &[12],
        Cue::Praise => &[12, 40, 24],
        Cue::Refusal => &[25, 40, 25],
        Cue::Bomb => &[60],
        Cue::Win(_) => &[40, 60, 40, 60, 90],
        Cue::Loss => &[180],
    };
    let navigator = window().navigator();
    // Before the first whole tap the browser refuses, and complains in the console.
    if js::get(&navigator, "userActivation.hasBeenActive").as_bool() != Some(false) {
        let pattern: js_sys::Array = pattern.iter().map(|&millis| JsValue::from(millis)).collect();
        js::call(&navigator, "vibrate", &[pattern.into()]);
    }
}
