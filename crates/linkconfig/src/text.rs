//! The owner's words.

use crate::json::Json;
use crate::lang::{LANGUAGES, Lang};

/// One wording for all languages, or one for each of several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(Vec<(Lang, String)>);

impl Text {
    /// A text that lacks the language is given in its other script, in English, or as it can be.
    pub fn in_language(&self, lang: Lang) -> &str {
        let distance = |own: Lang| (own != lang, !own.is_akin_to(lang), own != Lang::ENGLISH);
        self.0.iter().min_by_key(|(own, _)| distance(*own)).map_or("", |(_, text)| text)
    }

    /// In characters.
    pub(crate) fn longest(&self) -> usize {
        self.0.iter().map(|(_, text)| text.chars().count()).max().unwrap_or(0)
    }

    pub(crate) fn read(json: &Json) -> Option<Self> {
        if !json.source().starts_with('{') {
            let text = json.string(r#""Tea Link" / {"zh":"奶茶连连看","en":"Tea Link"}"#)?;
            return Some(Self(vec![(Lang::ENGLISH, text)]));
        }
        let object = json.object_where(LANGUAGES, &|name| Lang::of_tag(name).is_some())?;
        let wording =
            |name| Some((Lang::of_tag(name)?, object.read(name, |it| it.string(r#""Tea Link""#))?));
        let wordings: Vec<_> = object.names().filter_map(wording).collect();
        (!wordings.is_empty()).then_some(Self(wordings))
    }
}
