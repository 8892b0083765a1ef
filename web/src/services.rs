//! What www/services.js exports. None of these throws: each logs its own exceptions.

use js_sys::Function;
use serde::Serialize;
use wasm_bindgen::convert::FromWasmAbi;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(raw_module = "../services.js")]
extern "C" {
    /// Switches to this language if its catalog has arrived, and fetches it if not.
    #[wasm_bindgen(js_name = useLanguage)]
    pub fn use_language(wanted: &str);
    #[wasm_bindgen(js_name = languageInUse)]
    pub fn language_in_use() -> String;
    #[wasm_bindgen(js_name = markPageLanguage)]
    pub fn mark_page_language();
    #[wasm_bindgen(js_name = formatMessage)]
    pub fn format_message(key: &str, values: JsValue) -> Option<String>;
    #[wasm_bindgen(js_name = formatDay)]
    pub fn format_day(days_since_1970: f64) -> Option<String>;
    #[wasm_bindgen(js_name = nameOfPicture)]
    pub fn name_of_picture(atlas: &str, index: usize) -> Option<String>;

    /// Each callback gets the name of what has arrived.
    #[wasm_bindgen(js_name = watchFiles)]
    pub fn watch_files(on_atlas: Function, on_catalog: Function);
    #[wasm_bindgen(js_name = arrivedAtlases)]
    pub fn arrived_atlases() -> Vec<String>;
    #[wasm_bindgen(js_name = fetchAtlases)]
    pub fn fetch_atlases(names: Vec<String>);
    /// Also says that the first screen has all that it needs.
    #[wasm_bindgen(js_name = prefetchAtlases)]
    pub fn prefetch_atlases(names: Vec<String>);

    /// `across` and `down` are in track units, and `pitch` in CSS pixels.
    #[wasm_bindgen(js_name = fitSparks)]
    pub fn fit_sparks(across: i32, down: i32, pitch: i32, atlases: Vec<String>);
    pub fn burst(corners: JsValue, heat: &str, points: u32, atlas: &str, index: usize);
    #[wasm_bindgen(js_name = clearBursts)]
    pub fn clear_bursts();
    #[wasm_bindgen(js_name = drainMeter)]
    pub fn drain_meter(heat: usize, millis_left: u32, window: u32);
    #[wasm_bindgen(js_name = drawQrCode)]
    pub fn draw_qr_code(svg: &Element, text: &str);

    #[wasm_bindgen(js_name = setAudio)]
    pub fn set_audio(has_sounds: bool, tune: Option<&str>, music_volume: u8, effects_volume: u8);
    #[wasm_bindgen(js_name = playCue)]
    pub fn play_cue(name: &str, count: u32);
    pub fn speak(word: &str);
    #[wasm_bindgen(js_name = sendResult)]
    pub fn send_result(name: &str, course: &str);
    #[wasm_bindgen(js_name = notePackProgress)]
    pub fn note_pack_progress(done: usize, total: usize);
    pub fn vibrate(pattern: &[u32]);
    #[wasm_bindgen(js_name = stayAwake)]
    pub fn stay_awake(wanted: bool);
    #[wasm_bindgen(js_name = askToKeepStorage)]
    pub fn ask_to_keep_storage();

    /// Without an address, it closes the socket.
    pub fn connect(address: Option<&str>, on_state: Function, on_message: Function);
    pub fn send(text: &str);

    /// `done` gets `cancelled`, `copied` or `refused`, unless the link was shared.
    pub fn share(title: &str, text: &str, url: &str, done: Function);
    #[wasm_bindgen(js_name = shareText)]
    pub fn share_text(text: &str, done: Function);
    /// `failed` gets the card's toast.
    #[wasm_bindgen(js_name = sharePicture)]
    pub fn share_picture(card: JsValue, failed: Function);
    /// `done` gets whether it worked.
    pub fn copy(text: &str, done: Function);
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(text: &str);
    #[wasm_bindgen(js_name = openUrl)]
    pub fn open_url(url: &str, parameters: JsValue);
    #[wasm_bindgen(js_name = tellHost)]
    pub fn tell_host(message: JsValue);

    /// `on_pause` and `on_mute` each get whether to, and `on_lang` a language's tag.
    #[wasm_bindgen(js_name = watchParent)]
    pub fn watch_parent(on_pause: Function, on_mute: Function, on_lang: Function);
    #[wasm_bindgen(js_name = watchWeChat)]
    pub fn watch_we_chat(shows_link: bool, on_host: Function, on_active: Function);
    #[wasm_bindgen(js_name = postLinkLeft)]
    pub fn post_link_left();
    /// `failed` gets the path.
    #[wasm_bindgen(js_name = openPage)]
    pub fn open_page(path: &str, failed: Function);
}

/// A function that JavaScript owns, and frees when it no longer needs it.
pub fn callback<T: FromWasmAbi + 'static>(run: impl Fn(T) + 'static) -> Function {
    Closure::<dyn Fn(T)>::new(run).into_js_value().unchecked_into()
}

/// As plain objects, arrays and `null`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

pub fn names(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.into()).collect()
}
