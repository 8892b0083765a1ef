//! JSON that is deserialised one member at a time, so that each can fail by itself.

use crate::mistake::{Cause, Mistakes};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// A larger file is no config, and would only hold up the page.
const MOST_BYTES: usize = 8_000_000;

type Members<'a> = BTreeMap<String, &'a RawValue>;

/// A value other than `null`, which means the same as no value.
pub(crate) struct Json<'a> {
    raw: &'a RawValue,
    path: String,
    mistakes: &'a Mistakes,
}

pub(crate) struct Object<'a> {
    members: Members<'a>,
    path: String,
    mistakes: &'a Mistakes,
}

/// Comments, trailing commas and a BOM are allowed, and an empty file is an empty object.
pub(crate) fn parse(file: &[u8]) -> Result<Box<RawValue>, Cause> {
    if file.len() > MOST_BYTES {
        return Err(Cause::TooLarge);
    }
    let text = str::from_utf8(file).map_err(|_| Cause::Encoding)?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let text = without_comments(&text)?;
    let text = if matches!(text.trim(), "" | "null") { "{}" } else { &text };
    serde_json::from_str(text).map_err(|error| Cause::Syntax(error.line()))
}

/// Every line stays where it was, so that a mistake is named by the line that the owner sees.
fn without_comments(text: &str) -> Result<String, Cause> {
    // The library takes `#` for a comment, which would hide a colour that lacks its quotes.
    const HASH: u8 = 0xff;
    let written = || text.bytes().map(|byte| if byte == b'#' { HASH } else { byte });
    let mut plain: Vec<u8> = written().collect();
    if json_strip_comments::strip_slice(&mut plain).is_err() {
        // It stops at a stray slash, which is the last thing that it has blanked.
        let slash = written().zip(&plain).rposition(|(was, &is)| was != is).unwrap_or(0);
        return Err(Cause::Syntax(1 + written().take(slash).filter(|&it| it == b'\n').count()));
    }
    for (byte, was) in plain.iter_mut().zip(text.bytes()) {
        if *byte == HASH || was == b'\n' {
            *byte = was;
        }
    }
    String::from_utf8(plain).map_err(|_| Cause::Encoding)
}

/// The object with the members that it lacked, which are given as JSON. `None` if it is no object.
pub(crate) fn with_defaults(object: &RawValue, defaults: &[(&str, &str)]) -> Option<String> {
    let mut members: Members = serde_json::from_str(object.get()).ok()?;
    members.retain(|_, member| member.get() != "null");
    for &(name, value) in defaults {
        members.entry(name.into()).or_insert(serde_json::from_str(value).ok()?);
    }
    serde_json::to_string(&members).ok()
}

impl<'a> Json<'a> {
    pub(crate) fn root(raw: &'a RawValue, mistakes: &'a Mistakes) -> Option<Self> {
        Self::new(raw, String::new(), mistakes)
    }

    fn new(raw: &'a RawValue, path: String, mistakes: &'a Mistakes) -> Option<Self> {
        (raw.get() != "null").then_some(Self { raw, path, mistakes })
    }

    /// `None`, and no mistake, if it is of another type.
    pub(crate) fn as_type<T: Deserialize<'a>>(&self) -> Option<T> {
        serde_json::from_str(self.raw.get()).ok()
    }

    /// As it was written.
    pub(crate) fn source(&self) -> &str {
        self.raw.get()
    }

    pub(crate) fn fail<T>(&self, cause: Cause) -> Option<T> {
        self.mistakes.add(&self.path, cause)
    }

    /// `names` has the members that it may have, with `, ` between them.
    pub(crate) fn object(&self, names: &'static str) -> Option<Object<'a>> {
        self.object_where(names, &|name| names.split(", ").any(|known| known == name))
    }

    /// For members that may be spelt in other ways than those in `names`.
    pub(crate) fn object_where(
        &self,
        names: &'static str,
        is_known: &dyn Fn(&str) -> bool,
    ) -> Option<Object<'a>> {
        let members: Members = self.as_type().or_else(|| self.fail(Cause::Object(names)))?;
        let object = Object { members, path: self.path.clone(), mistakes: self.mistakes };
        for name in object.names().filter(|name| object.get(name).is_some()) {
            if !is_known(name) {
                object.note(name, Cause::Unknown(names));
            }
        }
        Some(object)
    }

    /// Its first `most` items, each in its place.
    pub(crate) fn list(&self, most: usize, like: &'static str) -> Option<Vec<Option<Self>>> {
        let items: Vec<&RawValue> = self.as_type().or_else(|| self.fail(Cause::Like(like)))?;
        if items.len() > most {
            self.mistakes.note(&self.path, Cause::TooMany(most));
        }
        let item = |(index, raw)| Self::new(raw, format!("{}[{index}]", self.path), self.mistakes);
        Some(items.into_iter().take(most).enumerate().map(item).collect())
    }

    pub(crate) fn string_like(
        &self,
        like: &'static str,
        is_valid: fn(&str) -> bool,
    ) -> Option<String> {
        self.as_type()
            .filter(|text: &String| is_valid(text))
            .or_else(|| self.fail(Cause::Like(like)))
    }

    /// Any string that is not blank.
    pub(crate) fn string(&self, like: &'static str) -> Option<String> {
        self.string_like(like, |text| !text.trim().is_empty())
    }

    pub(crate) fn flag(&self) -> Option<bool> {
        self.as_type().or_else(|| self.fail(Cause::Like("true / false")))
    }

    pub(crate) fn choice<'n>(&self, names: &[&'n str]) -> Option<&'n str> {
        let written: Option<String> = self.as_type();
        let found = names.iter().find(|&&name| written.as_deref() == Some(name));
        found.copied().or_else(|| self.fail(Cause::Choice(names.join(", "))))
    }

    /// It may be in quotes, or end in `.0` as a spreadsheet writes it.
    pub(crate) fn integer(&self, least: u32, most: u32) -> Option<u32> {
        let digits = self.source().trim_matches('"');
        let number = digits.strip_suffix(".0").unwrap_or(digits).parse().ok();
        number
            .filter(|it| (least..=most).contains(it))
            .or_else(|| self.fail(Cause::Integer(least, most)))
    }

    pub(crate) fn count(&self, least: u8, most: u8) -> Option<u8> {
        self.integer(least.into(), most.into()).map(|count| count as u8)
    }
}

impl<'a> Object<'a> {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.members.keys().map(String::as_str)
    }

    pub(crate) fn get(&self, name: &str) -> Option<Json<'a>> {
        Json::new(self.members.get(name)?, self.path_of(name), self.mistakes)
    }

    pub(crate) fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Json<'a>) -> Option<T>,
    ) -> Option<T> {
        read(&self.get(name)?)
    }

    pub(crate) fn required(&self, name: &str) -> Option<Json<'a>> {
        self.get(name).or_else(|| self.mistakes.add(&self.path_of(name), Cause::Missing))
    }

    pub(crate) fn note(&self, name: &str, cause: Cause) {
        self.mistakes.note(&self.path_of(name), cause);
    }

    fn path_of(&self, name: &str) -> String {
        if self.path.is_empty() { name.into() } else { format!("{}.{name}", self.path) }
    }
}
