//! The settings, and the sheet that makes and restores backups.

use super::controls;
use crate::component::{Component, Prop};
use crate::presenter::Presenter;
use crate::words::{games, problems};
use linksession::storage::settings::{Lang, Switch};
use linksession::view::sheet::Transfer;
use strum::IntoEnumIterator;

pub(super) fn settings(p: &Presenter, it: &mut Component) {
    let language = |lang: Lang| {
        let mut chip =
            controls::chip("lang", lang.into(), p.named("lang", lang.into()), lang == p.view.lang);
        chip.root().with(Prop::Language(lang.into()));
        chip
    };
    it.slot("languages").children(Lang::iter().map(language));
    it.slot("themes").chosen(p.view.theme);
    it.slot("tiles").chosen(p.view.tiles);
    Switch::iter().for_each(|switch| controls::switch(p, it, switch));
    for (slot, volume) in [
        ("music-volume", p.view.audio.music_volume),
        ("effects-volume", p.view.audio.effects_volume),
    ] {
        it.slot(slot).with(Prop::Field(volume.to_string()));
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
