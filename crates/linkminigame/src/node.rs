//! A component, with its parts by name.

use linkgame::look::Picture;
use linkpresenter::component::{Component, Prop, Target};
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[tsify(hashmap_as_object)]
pub(crate) struct Node {
    template: &'static str,
    root: Part,
    slots: BTreeMap<&'static str, Part>,
    /// By their actions.
    buttons: BTreeMap<&'static str, Part>,
}

#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null, hashmap_as_object)]
pub(crate) struct Part {
    text: String,
    picture: Option<Sprite>,
    children: Vec<Node>,
    hidden: bool,
    disabled: bool,
    pressed: bool,
    primary: bool,
    action: &'static str,
    value: String,
    /// A flag that is on is an empty string.
    states: BTreeMap<&'static str, String>,
    numbers: BTreeMap<&'static str, i32>,
}

/// An atlas, and a place in it.
#[derive(Serialize, Tsify)]
pub(crate) struct Sprite(&'static str, usize);

impl From<Picture> for Sprite {
    fn from(Picture { atlas, index }: Picture) -> Self {
        Self(atlas, index)
    }
}

impl From<Component> for Node {
    fn from(Component { template, parts, .. }: Component) -> Self {
        let mut node = Self {
            template,
            root: Part::default(),
            slots: BTreeMap::new(),
            buttons: BTreeMap::new(),
        };
        for part in parts {
            let into = match part.target {
                Target::Root => &mut node.root,
                Target::Slot(name) => node.slots.entry(name).or_default(),
                Target::Button(action) => node.buttons.entry(action).or_default(),
                Target::Card(_) => continue,
            };
            part.props.into_iter().for_each(|prop| into.set(prop));
        }
        node
    }
}

impl Part {
    fn set(&mut self, prop: Prop) {
        match prop {
            Prop::Text(text) => self.text = text,
            Prop::Picture(picture) => self.picture = Some(picture.into()),
            Prop::Children(children) => {
                self.children = children.into_iter().map(Into::into).collect()
            }
            Prop::Shown(is_shown) => self.hidden = !is_shown,
            Prop::Disabled(is_disabled) => self.disabled = is_disabled,
            Prop::Pressed(is_pressed) => self.pressed = is_pressed,
            Prop::Primary(is_primary) => self.primary = is_primary,
            Prop::Action(action) => self.action = action,
            Prop::Value(value) | Prop::Chosen(value) => self.value = value,
            Prop::State(name, Some(value)) => _ = self.states.insert(name, value),
            Prop::Number(name, number) => _ = self.numbers.insert(name, number),
            // The rest are for fields and screen readers, and a canvas has neither.
            _ => {}
        }
    }
}
