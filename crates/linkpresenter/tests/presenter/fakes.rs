//! A phone, and a language that shows which message was asked for.

use linkconfig::Lang;
use linkgame::look::Picture;
use linkpresenter::component::{Component, Prop, Target};
use linkpresenter::presenter::{Device, Language, Presenter};
use linkrules::day::Day;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;
use testkit::Page;

static ENGLISH: LazyLock<BTreeMap<String, String>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../../www/lang/en.json")).unwrap());

/// Gives `key(name=value, …)`, and fails if the English message needs a value that it is not given.
struct Keys;

struct Phone;

impl Language for Keys {
    fn lang(&self) -> Lang {
        Lang::ENGLISH
    }

    fn message(&self, key: &str, values: &[(&str, &dyn Display)]) -> Option<String> {
        let openings = ENGLISH.get(key)?.split('{').collect::<Vec<_>>();
        for pair in openings.windows(2) {
            let is_plural_form = pair[0].ends_with(" one ") || pair[0].ends_with(" other ");
            let name = pair[1].split([',', '}']).next().unwrap();
            assert!(is_plural_form || values.iter().any(|it| it.0 == name), "{key} needs {name}");
        }
        let values: Vec<_> = values.iter().map(|(name, value)| format!("{name}={value}")).collect();
        Some(if values.is_empty() { key.into() } else { format!("{key}({})", values.join(", ")) })
    }

    fn picture_name(&self, Picture { atlas, index }: Picture) -> String {
        format!("{atlas} {index}")
    }

    fn date(&self, day: Day) -> String {
        format!("day {}", day.0)
    }
}

impl Device for Phone {
    fn stage(&self) -> (i32, i32) {
        (380, 600)
    }

    fn can_pinch(&self) -> bool {
        true
    }

    fn can_vibrate(&self) -> bool {
        true
    }

    fn prefers_dark(&self) -> bool {
        false
    }

    fn link(&self, query: &str) -> String {
        format!("https://game.example/?{query}")
    }
}

pub fn present<T>(page: &Page, read: impl FnOnce(&Presenter) -> T) -> T {
    read(&Presenter { view: &page.session.view(), language: &Keys, device: &Phone })
}

pub fn props(component: &Component, target: Target) -> Vec<Prop> {
    let parts = component.parts.iter().filter(|part| part.target == target);
    parts.flat_map(|part| part.props.clone()).collect()
}

pub fn text(component: &Component, slot: &'static str) -> String {
    let text = |prop| if let Prop::Text(text) = prop { Some(text) } else { None };
    props(component, Target::Slot(slot)).into_iter().find_map(text).unwrap()
}
