//! Looking strings up in the tables of `www/lang/`. Plurals and dates are the browser's `Intl`.

use crate::js::{self, window};
use js_sys::Intl::{DateTimeFormat, PluralRules};
use js_sys::{Array, Date, Object};
use linkgame::storage::settings::Lang;
use linkrules::day::Day;
use std::cell::RefCell;
use std::fmt::Display;
use strum::IntoEnumIterator;
use wasm_bindgen::prelude::*;

struct Locale {
    lang: Lang,
    plurals: PluralRules,
    dates: DateTimeFormat,
}

thread_local! {
    static TABLES: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
    static LOCALE: RefCell<Option<Locale>> = const { RefCell::new(None) };
}

/// A table is added to the object when it arrives.
pub fn install(tables: JsValue) {
    TABLES.set(tables);
}

pub fn lang() -> Lang {
    LOCALE.with_borrow(|locale| locale.as_ref().map_or(Lang::En, |locale| locale.lang))
}

/// `wanted` or, until its table has arrived, a language whose table has.
pub fn nearest_to(wanted: Lang) -> Lang {
    let has_arrived = |&lang: &Lang| lookup(lang, "lang.tag").is_string();
    std::iter::once(wanted).chain(Lang::iter()).find(has_arrived).unwrap_or(wanted)
}

pub fn set_lang(lang: Lang) {
    // The browser's own tag knows whether this player puts the day or the month first.
    let own = window().navigator().language().filter(|tag| Lang::of_tag(tag) == Some(lang));
    let tag = own.map_or_else(|| plain_in(lang, "lang.tag"), |tag| tag.replace('_', "-"));
    let valid = js::call(&js::member(&window(), "Intl"), "getCanonicalLocales", &[tag.into()]);
    let tags: Array = valid.unwrap_or_else(|| Array::new().into()).unchecked_into();
    let in_utc = js::object(&[("timeZone", "UTC".into())]);
    LOCALE.set(Some(Locale {
        lang,
        plurals: PluralRules::new(&tags, &Object::new()),
        dates: DateTimeFormat::new(&tags, in_utc.unchecked_ref()),
    }));
}

/// The string `group.name`, or `name` itself: a new level needs no translation to be playable.
pub fn named(group: &str, name: &str) -> String {
    optional(&format!("{group}.{name}")).unwrap_or_else(|| name.into())
}

pub fn optional(key: &str) -> Option<String> {
    lookup(lang(), key).as_string()
}

pub fn plain(key: &str) -> String {
    plain_in(lang(), key)
}

fn plain_in(lang: Lang, key: &str) -> String {
    lookup(lang, key).as_string().unwrap_or_else(|| key.into())
}

/// Where the table has a form for each plural category, the first value picks one.
pub fn filled(key: &str, values: &[&dyn Display]) -> String {
    let entry = lookup(lang(), key);
    let pattern = entry.as_string().or_else(|| {
        let count: u32 = values.first()?.to_string().parse().ok()?;
        let category =
            LOCALE.with_borrow(|locale| Some(locale.as_ref()?.plurals.select(count.into())))?;
        js::member(&entry, &String::from(category)).as_string()
    });
    fill(pattern.as_deref().unwrap_or(key), values)
}

/// Puts `values` in place of `{0}`, `{1}`... in one pass, so that a value's own braces stay.
pub fn fill(pattern: &str, values: &[&dyn Display]) -> String {
    let mut pieces = pattern.split(['{', '}']);
    let mut text = String::new();
    while let Some(words) = pieces.next() {
        text += words;
        if let Some(value) =
            pieces.next().and_then(|index| values.get(index.parse::<usize>().ok()?))
        {
            text += &value.to_string();
        }
    }
    text
}

pub fn date(day: Day) -> String {
    let midnight = Date::new(&(f64::from(day.0) * 86_400_000.0).into());
    let format = LOCALE.with_borrow(|locale| Some(locale.as_ref()?.dates.format()));
    let text = format.and_then(|format| format.call1(&JsValue::NULL, &midnight).ok()?.as_string());
    text.unwrap_or_default()
}

fn lookup(lang: Lang, key: &str) -> JsValue {
    TABLES.with_borrow(|tables| js::member(&js::member(tables, lang.into()), key))
}
