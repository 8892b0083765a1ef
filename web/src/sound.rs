//! Short synthesised sounds, and vibration.

use crate::js::{self, window};
use js_sys::{Date, Promise};
use wasm_bindgen::JsValue;
use web_sys::OscillatorType::{self, Sawtooth, Sine, Square, Triangle};
use web_sys::{AudioContext, AudioContextState};

#[derive(Clone, Copy)]
pub enum Cue {
    Tap,
    /// With the combo's length, which raises the pitch.
    Match(u32),
    Bomb,
    Refusal,
    Tool,
    Countdown,
    Win,
    Loss,
}

/// A pentatonic scale in hertz: any of its notes sound well together, however fast the matches come.
const SCALE: [u16; 13] = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760, 2093];

/// Long enough for a running context's time to have moved on.
const TIME_TO_MOVE_MS: f64 = 300.0;

pub struct Speaker {
    context: Option<AudioContext>,
    /// The context's time when it was last seen to be running and to have changed, and when that was.
    last_seen: Option<(f64, f64)>,
}

impl Speaker {
    /// Silent until woken. Opening the audio device and working out each wave's tables are slow,
    /// so they are not left to the first tap.
    pub fn new() -> Self {
        let context = AudioContext::new().ok();
        if let Some(Ok(oscillator)) = context.as_ref().map(AudioContext::create_oscillator) {
            for wave in [Triangle, Sawtooth, Square] {
                oscillator.set_type(wave);
            }
        }
        Self { context, last_seen: None }
    }

    /// Call on every gesture: iOS interrupts the context for a lock or a call.
    pub fn wake(&mut self) {
        if self.is_frozen() {
            self.context.iter().for_each(|context| settle(context.close()));
            *self = Self::new();
        }
        if let (Some(context), None) = (&self.context, self.running()) {
            settle(context.resume());
        }
    }

    /// For a page that is left. iOS can freeze a context that it finds running then.
    pub fn rest(&mut self) {
        self.last_seen = None;
        self.running().into_iter().for_each(|context| settle(context.suspend()));
    }

    fn running(&self) -> Option<&AudioContext> {
        self.context.as_ref().filter(|context| context.state() == AudioContextState::Running)
    }

    /// iOS can call a context running whose time stands still, and only a new one makes sound again.
    fn is_frozen(&mut self) -> bool {
        let (time, now) = (self.running().map(|context| context.current_time()), Date::now());
        match self.last_seen {
            Some((earlier, since)) if Some(earlier) == time => now - since > TIME_TO_MOVE_MS,
            _ => {
                self.last_seen = time.map(|time| (time, now));
                false
            }
        }
    }

    pub fn play(&self, cue: Cue) {
        // A suspended context would keep the notes and play them all at once later.
        let Some(context) = self.running() else { return };
        let (wave, notes, gap_ms, percent): (_, &[u16], u16, u8) = match cue {
            Cue::Tap => (Sine, &[660], 30, 16),
            Cue::Match(combo) => {
                let lowest = (combo as usize).min(SCALE.len() - 3);
                (Triangle, &SCALE[lowest..lowest + if combo > 1 { 3 } else { 2 }], 55, 22)
            }
            Cue::Bomb => (Sawtooth, &[150, 100, 65], 50, 14),
            Cue::Refusal => (Triangle, &[220, 165], 80, 22),
            Cue::Tool => (Sine, &[523, 784, 659, 1047], 45, 14),
            Cue::Countdown => (Square, &[880], 30, 4),
            Cue::Win => (Triangle, &[523, 659, 784, 1047, 784, 1047, 1319], 110, 22),
            Cue::Loss => (Triangle, &[392, 330, 262, 196], 170, 22),
        };
        let gap = f64::from(gap_ms) / 1000.0;
        let mut start = context.current_time();
        for &hertz in notes {
            let _ =
                note(context, wave, hertz, f32::from(percent) / 100.0, start, start + 3.0 * gap);
            start += gap;
        }
    }
}

pub fn vibrate(cue: Cue) {
    let pattern: &[u32] = match cue {
        Cue::Tap | Cue::Tool | Cue::Countdown => return,
        Cue::Match(_) => &[12],
        Cue::Refusal => &[25, 40, 25],
        Cue::Bomb => &[60],
        Cue::Win => &[40, 60, 40, 60, 90],
        Cue::Loss => &[180],
    };
    let navigator = window().navigator();
    // Before the first whole tap the browser refuses, and complains in the console.
    if js::get(&navigator, "userActivation.hasBeenActive").as_bool() != Some(false) {
        let pattern: js_sys::Array = pattern.iter().map(|&millis| JsValue::from(millis)).collect();
        js::call(&navigator, "vibrate", &[pattern.into()]);
    }
}

/// Never awaited, because it can hang.
fn settle(change: Result<Promise, JsValue>) {
    if let Ok(change) = change {
        js::call(&change, "catch", &[js::callback(drop)]);
    }
}

fn note(
    context: &AudioContext,
    wave: OscillatorType,
    hertz: u16,
    volume: f32,
    start: f64,
    end: f64,
) -> Result<(), JsValue> {
    let (oscillator, gain) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(wave);
    oscillator.frequency().set_value(hertz.into());
    gain.gain().set_value_at_time(volume, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator.connect_with_audio_node(&gain)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
