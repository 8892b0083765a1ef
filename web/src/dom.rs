//! Elements, with writes that are skipped when they would change nothing.

use crate::js::{self, window};
use std::fmt::Display;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, EventTarget, HtmlElement, HtmlInputElement, MediaQueryList,
};

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn root() -> El {
    El(document().document_element().unwrap_throw())
}

/// For an element that index.html always has.
pub fn find(selector: &str) -> El {
    root().find(selector)
}

pub fn dark_preference() -> Option<MediaQueryList> {
    window().match_media("(prefers-color-scheme: dark)").ok()?
}

/// Keeps the browser from acting on the event whose listener is running.
pub fn cancel_current_event() {
    js::call(&js::member(&window(), "event"), "preventDefault", &[]);
}

pub fn focused() -> Option<El> {
    document().active_element().map(El)
}

/// The event's target, or its nearest ancestor, that matches.
pub fn target(event: &Event, selector: &str) -> Option<El> {
    El(event.target()?.dyn_into().ok()?).closest(selector)
}

/// The listener is `Fn`, so it may be entered again: a click on Export clicks a hidden link.
/// gloo-events takes `FnMut`, which throws then.
pub fn on(target: &EventTarget, name: &str, handle: fn(&Event)) {
    let listener = js::callback(move |event| handle(event.unchecked_ref()));
    let _ = target.add_event_listener_with_callback(name, listener.unchecked_ref());
}

#[derive(Clone, PartialEq)]
pub struct El(pub Element);

impl El {
    pub fn find(&self, selector: &str) -> Self {
        self.try_find(selector).unwrap_throw()
    }

    pub fn try_find(&self, selector: &str) -> Option<Self> {
        self.0.query_selector(selector).ok()?.map(Self)
    }

    pub fn all(&self, selector: &str) -> Vec<Self> {
        let list = self.0.query_selector_all(selector).unwrap_throw();
        (0..list.length())
            .filter_map(|index| Some(Self(list.get(index)?.unchecked_into())))
            .collect()
    }

    pub fn closest(&self, selector: &str) -> Option<Self> {
        self.0.closest(selector).ok()?.map(Self)
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.0.contains(Some(&other.0))
    }

    /// The part of a template that `data-slot` names.
    pub fn slot(&self, name: &str) -> Self {
        self.find(&format!("[data-slot={name}]"))
    }

    pub fn button(&self, action: &str) -> Self {
        self.find(&format!("[data-action={action}]"))
    }

    pub fn attr(&self, name: &str) -> Option<String> {
        self.0.get_attribute(name)
    }

    pub fn set(&self, name: &str, value: &dyn Display) -> &Self {
        let value = value.to_string();
        if self.attr(name).as_ref() != Some(&value) {
            let _ = self.0.set_attribute(name, &value);
        }
        self
    }

    pub fn unset(&self, name: &str) -> &Self {
        let _ = self.0.remove_attribute(name);
        self
    }

    pub fn flag(&self, name: &str, on: bool) -> &Self {
        let _ = self.0.toggle_attribute_with_force(name, on);
        self
    }

    pub fn show(&self, shown: bool) -> &Self {
        self.flag("hidden", !shown)
    }

    /// The only way that text reaches the page, so that none of it can become markup.
    pub fn text(&self, text: &dyn Display) -> &Self {
        let text = text.to_string();
        if self.0.text_content().as_ref() != Some(&text) {
            self.0.set_text_content(Some(&text));
        }
        self
    }

    /// Shows the text, or hides the element when there is none.
    pub fn maybe_text(&self, text: Option<String>) -> &Self {
        self.show(text.is_some()).text(&text.unwrap_or_default())
    }

    /// Sets a custom property. Unlike a `style` attribute, this passes a strict CSP.
    pub fn var(&self, name: &str, value: i32) -> &Self {
        let _ = self.html().style().set_property(name, &value.to_string());
        self
    }

    pub fn value(&self) -> String {
        self.input().value()
    }

    pub fn add(&self, tag: &str, class: &str) -> Self {
        let namespace = self.0.namespace_uri();
        let child = Self(document().create_element_ns(namespace.as_deref(), tag).unwrap_throw());
        let _ = self.0.append_child(&child.0);
        if !class.is_empty() {
            child.set("class", &class);
        }
        child
    }

    pub fn clear(&self) -> &Self {
        self.0.set_text_content(None);
        self
    }

    /// By a timer, since an animation's end never comes in a hidden tab.
    pub fn remove_after(&self, millis: i32) {
        if let Some(remove) =
            js::call(&js::member(&self.0, "remove"), "bind", &[self.0.clone().into()])
        {
            js::after(millis, &remove);
        }
    }

    pub fn focus(&self) {
        let _ = self.html().focus();
    }

    pub fn html(&self) -> &HtmlElement {
        self.0.unchecked_ref()
    }

    /// Also for `<select>` and `<textarea>`, which share `value`.
    pub fn input(&self) -> &HtmlInputElement {
        self.0.unchecked_ref()
    }
}
