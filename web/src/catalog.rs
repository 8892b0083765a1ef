//! The presenter's words, from the catalog that www/catalogs.js has in use.

use crate::services;
use linkconfig::Lang;
use linkgame::look::Picture;
use linkpresenter::presenter::Language;
use linkrules::day::Day;
use std::cell::RefCell;
use std::fmt::Display;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use wasm_bindgen::prelude::*;

const REMEMBERED: usize = 512;

thread_local! {
    /// Each draw asks for much the same messages, and a call into JavaScript costs more than the rest of it.
    static LATEST: RefCell<Vec<(String, Option<String>)>> = RefCell::new(vec![Default::default(); REMEMBERED]);
}

pub struct Catalog(Lang);

impl Catalog {
    /// Until the wanted language has arrived, the one on screen stays.
    pub fn nearest_to(wanted: Lang) -> Self {
        services::use_language(wanted.id());
        Self::in_use()
    }

    pub fn in_use() -> Self {
        Self(Lang::of_tag(&services::language_in_use()).unwrap_throw())
    }
}

impl Language for Catalog {
    fn lang(&self) -> Lang {
        self.0
    }

    fn message(&self, key: &str, values: &[(&str, &dyn Display)]) -> Option<String> {
        let values: Vec<_> = values.iter().map(|(name, value)| (name, value.to_string())).collect();
        let mut request = format!("{} {key}", self.0.id());
        values.iter().for_each(|(_, value)| request.extend(["\0", value]));
        let place =
            BuildHasherDefault::<DefaultHasher>::new().hash_one(&request) as usize % REMEMBERED;
        LATEST.with_borrow_mut(|latest| {
            if latest[place].0 != request {
                latest[place] = (request, services::format_message(key, services::to_js(&values)));
            }
            latest[place].1.clone()
        })
    }

    fn picture_name(&self, Picture { atlas, index }: Picture) -> String {
        services::name_of_picture(atlas, index).unwrap_or_default()
    }

    fn date(&self, day: Day) -> String {
        services::format_day(day.0.into()).unwrap_or_default()
    }
}
