//! What www/boot.js calls: it reads the config, and starts the game with it.

use crate::app::App;
use crate::catalog::Catalog;
use crate::inbox::{self, Message, act, command};
use crate::services::{self, callback};
use crate::{address, input};
use linkconfig::{Colors, Config, Lang, Mistake};
use linkgame::game::Command;
use linkpresenter::mistakes;
use linkpresenter::presenter::Language;
use linksession::action::{Action, ParentRequest};
use linksession::page_load::PageLoad;
use linksession::visit::Host;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Site {
    config: Config,
    mistakes: Vec<Mistake>,
}

/// The part of the config that only a browser can apply. www/branding has the same type.
#[derive(Serialize)]
struct Branding<'a> {
    title: Option<&'a str>,
    description: Option<&'a str>,
    logo: Option<&'a str>,
    background: Option<&'a str>,
    voice: Option<&'a str>,
    sides: Vec<Option<&'a str>>,
    colors: &'a Colors,
    tiles: Vec<Option<&'a str>>,
}

#[wasm_bindgen]
impl Site {
    /// From the bytes of `config.json`.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Self {
        #[cfg(debug_assertions)]
        std::panic::set_hook(Box::new(|panic| {
            web_sys::console::error_1(&panic.to_string().into())
        }));
        let (config, mistakes) = linkconfig::read(file);
        Self { config, mistakes }
    }

    /// The id of the language in which to start, for a player who wishes for these.
    #[wasm_bindgen(js_name = languageFor)]
    pub fn language_for(&self, tags: Vec<String>) -> String {
        self.config.language_for(tags.iter().filter_map(|tag| Lang::of_tag(tag))).id().into()
    }

    /// In the language on screen.
    pub fn branding(&self) -> JsValue {
        let lang = Catalog::in_use().lang();
        let Config { title, logo, colors, tiles, .. } = &self.config;
        services::to_js(&Branding {
            title: title.as_ref().map(|title| title.in_language(lang)),
            description: self.config.description.as_ref().map(|text| text.in_language(lang)),
            logo: logo.as_deref(),
            background: self.config.background.as_deref(),
            voice: self.config.voice.as_deref(),
            sides: self.config.side_pictures.iter().map(|tile| Some(&*tile.src)).collect(),
            colors,
            tiles: tiles.iter().map(|tile| Some(&*tile.as_ref()?.src)).collect(),
        })
    }

    /// Gives a stock picture to the tile with this index in the config.
    #[wasm_bindgen(js_name = dropTile)]
    pub fn drop_tile(&mut self, index: usize) {
        self.config.tiles[index] = None;
    }

    /// What is wrong with the file, in the language on screen.
    pub fn mistakes(&self) -> Vec<String> {
        self.mistakes.iter().map(|it| mistakes::of_file(&Catalog::in_use(), it)).collect()
    }

    /// `pack` is the name under which a pack's progress is stored.
    pub fn start(&self, prefetched_atlas: Option<String>, pack: Option<String>) {
        let atlases = Some(services::arrived_atlases());
        let link = address::page_load(self.config.clone());
        let (is_pack, scope) = (pack.is_some(), pack.or(link.scope.clone()));
        let load = PageLoad { atlases, prefetched_atlas, is_pack, scope, ..link };
        let mut app = App::new(&load);
        inbox::deliver_to(move |message| app.handle(message));
        input::listen();
        services::watch_files(
            callback(|name: String| act(Action::AtlasArrived(name))),
            callback(|_lang: String| inbox::send(Message::Redraw)),
        );
        let ask = |request| act(Action::FromParent(request));
        services::watch_parent(
            callback(move |pauses| {
                ask(if pauses { ParentRequest::Pause } else { ParentRequest::Resume })
            }),
            callback(move |is_muted| ask(ParentRequest::Mute(is_muted))),
            callback(move |tag: String| ask(ParentRequest::Lang(Lang::of_tag(&tag)))),
        );
        let shows_link = matches!(load.request, Ok(Some(_)));
        act(Action::Load(Box::new(load)));
        services::watch_we_chat(
            shows_link,
            callback(|is_mini_program| {
                act(Action::HostedBy(if is_mini_program {
                    Host::MiniProgram
                } else {
                    Host::WeChat
                }))
            }),
            callback(|is_active| command(if is_active { Command::Return } else { Command::Leave })),
        );
        input::report_if_hidden();
    }
}

/// For a mistake that only a browser can find, such as a picture that does not load.
#[wasm_bindgen(js_name = describeMistake)]
pub fn describe_mistake(member: &str, cause: &str, value: &str) -> String {
    mistakes::of_page(&Catalog::in_use(), member, cause, value)
}
