//! What every part of the presenter is given: the view, a language and a device.

use linkconfig::Lang;
use linkgame::look::Picture;
use linkrules::day::Day;
use linksession::view::View;
use std::fmt::Display;

/// One of the catalogs in www/lang.
pub trait Language {
    fn lang(&self) -> Lang;
    /// `None` for a key that it lacks.
    fn message(&self, key: &str, values: &[(&str, &dyn Display)]) -> Option<String>;
    fn picture_name(&self, picture: Picture) -> String;
    fn date(&self, day: Day) -> String;
}

pub trait Device {
    /// The width and height that a board may take, in CSS pixels.
    fn stage(&self) -> (i32, i32);
    fn can_pinch(&self) -> bool;
    fn can_vibrate(&self) -> bool;
    fn prefers_dark(&self) -> bool;
    /// The game's own address, with this query and no other.
    fn link(&self, query: &str) -> String;
}

#[derive(Clone, Copy)]
pub struct Presenter<'a> {
    pub view: &'a View<'a>,
    pub language: &'a dyn Language,
    pub device: &'a dyn Device,
}

/// A message with its values: `say!(p, "race.place", rank = 1, players = 4)`.
macro_rules! say {
    ($presenter:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $presenter.say_with($key, &[$((stringify!($name), &$value)),+])
    };
}
pub(crate) use say;

impl Presenter<'_> {
    /// A message without values. The site's owner may have replaced it.
    pub fn say(&self, key: &str) -> String {
        let config = self.view.config;
        let (own, key) = match key {
            "title" => (config.title.as_ref(), key),
            "claim" => (config.claim.label.as_ref(), key),
            "tagline" => (config.description.as_ref(), key),
            "help.tools" if config.tools.is_some() => (None, "help.tools-branded"),
            "tiles.journey" if config.tiles.iter().any(Option::is_some) => {
                (config.title.as_ref(), "tiles.own")
            }
            _ => (None, key),
        };
        own.map_or_else(|| self.say_with(key, &[]), |text| self.own_words(text))
    }

    pub(crate) fn say_with(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        self.language.message(key, values).unwrap_or_else(|| key.into())
    }

    /// The message `group.name`, or else `name` itself: a new level needs no words to be playable.
    pub(crate) fn named(&self, group: &str, name: &str) -> String {
        self.language.message(&format!("{group}.{name}"), &[]).unwrap_or_else(|| name.into())
    }

    pub(crate) fn own_words(&self, text: &linkconfig::Text) -> String {
        text.in_language(self.language.lang()).into()
    }

    pub(crate) fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(items).join(&self.say("list.comma"))
    }
}
