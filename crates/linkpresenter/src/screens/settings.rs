//! The settings, and the sheet that makes and restores backups.

use super::controls;
use crate::component::{Component, Prop};
use crate::presenter::Presenter;
use crate::words::{games, problems};
use linkconfig::Lang;
use linksession::storage::settings::Switch;
use linksession::view::sheet::Transfer;
use strum::IntoEnumIterator;

pub(super) fn settings(p: &Presenter, it: &mut Component) {
    let language = |lang: Lang| {
        let mut chip =
            controls::chip("lang", lang.id(), p.named("lang", lang.id()), lang == p.view.lang);
        chip.root().with(Prop::Language(lang.id()));
        chip
    };
    let languages = p.view.config.languages();
    it.slot("language-chooser").shown(languages.len() > 1);
    it.slot("languages").children(languages.into_iter().map(language));
    it.slot("themes").chosen(p.view.theme);
    it.slot("tiles").chosen(p.view.tiles);
    Switch::iter().for_each(|switch| controls::switch(p, it, switch));
    for (slot, volume) in [
        ("music-volume", p.view.audio.music_volume),
        ("effects-volume", p.view.audio.effects_volume),
    ] {
        it.slot(slot)
            .with(Prop::Field(volume.to_string()))
            .with(Prop::Number("volume", volume.into()));
    }
    it.button("vibration").shown(p.device.can_vibrate());
}

pub(super) fn transfer(p: &Presenter, it: &mut Component, transfer: &Transfer) {
    for action in ["export-text", "import"] {
        it.button(action).with(Prop::Leads(transfer.leads_with_text));
    }
    it.slot("clash").shown(transfer.clash.is_some());
    for (side, action, key) in [(0, "keep-game", "import.keep"), (1, "take-game", "import.take")] {
        let game = transfer.clash.as_ref().map(|both| &both[side]);
        let words = game.map(|game| games::resumable(p, key, game));
        it.button(action).value(game.map_or("", |game| game.slot.name())).optional(words);
    }
    it.slot("report")
        .text(transfer.import.map(|result| problems::import(p, result)).unwrap_or_default());
}
