//! Filling the page from index.html's templates, in the player's language.

use crate::dom::{El, find};
use crate::text;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlTemplateElement};

impl El {
    /// Appends a copy of the one element in `<template id="t-NAME">`, translated.
    pub fn stamp(&self, name: &str) -> Self {
        let copy = self.copy(name);
        copy.translate();
        copy
    }

    /// The same for a template without words.
    pub fn copy(&self, name: &str) -> Self {
        let template: HtmlTemplateElement = find(&format!("#t-{name}")).0.unchecked_into();
        self.add_copy_of(&template.content().first_element_child().unwrap_throw())
    }

    pub fn add_copy_of(&self, original: &Element) -> Self {
        let copy = Self(original.clone_node_with_deep(true).unwrap_throw().unchecked_into());
        let _ = self.0.append_child(&copy.0);
        copy
    }

    pub fn translate(&self) {
        for part in self.all("[data-t]") {
            part.text(&text::plain(&part.attr("data-t").unwrap_or_default()));
        }
        for part in self.all("[data-label]") {
            part.set("aria-label", &text::plain(&part.attr("data-label").unwrap_or_default()));
        }
    }

    /// Empties the element, and says so, unless it was filled for this key and language.
    /// What stays put keeps its focus, and a press that has begun on it.
    pub fn renew_for(&self, key: &str) -> bool {
        let key = format!("{} {key}", text::lang());
        let stale = self.attr("data-key").as_ref() != Some(&key);
        if stale {
            self.clear().set("data-key", &key);
        }
        stale
    }
}
