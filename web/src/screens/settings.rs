//! The settings sheet, and the switches wherever they appear.

use super::chips;
use crate::dom::El;
use crate::js::{self, window};
use crate::text::named;
use linkgame::storage::settings::{Lang, Switch};
use linkgame::view::View;
use strum::IntoEnumIterator;

pub fn draw(sheet: &El, view: &View) {
    let languages = sheet.slot("languages");
    if languages.renew_for("") {
        for lang in Lang::iter() {
            chips::add(&languages, "lang", lang.into(), &named("lang", lang.into()))
                .set("lang", &lang);
        }
    }
    chips::press(&languages, view.lang.into());
    chips::press(&sheet.slot("themes"), &view.theme.to_string());
    chips::press(&sheet.slot("tiles"), &view.tiles.to_string());
    sheet.button("vibration").show(js::member(&window().navigator(), "vibrate").is_function());
}

pub fn draw_switches(within: &El, view: &View) {
    for switch in Switch::iter() {
        for button in within.all(&format!("[data-action={switch}]")) {
            button.set("aria-pressed", &view.switched_on.contains(&switch));
        }
    }
}
