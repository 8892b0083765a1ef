//! The wasm's exports. Anything with a structure crosses as JSON, and so does a refusal.

use crate::pack::Pack;
use crate::refusal::Refusal;
use crate::{archive, level, results};
use linkconfig::Mistake;
use linkgame::look::Picture;
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What a refused call throws.
#[derive(Serialize, Tsify)]
struct Problem {
    /// The end of a key in the catalogs: `pack.` comes before it, or `mistake.` if there is a member.
    cause: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<String>,
    values: Vec<(&'static str, String)>,
}

#[derive(Serialize, Tsify)]
struct Limits {
    pairs: usize,
    side: usize,
    bytes: usize,
}

#[derive(Serialize, Tsify)]
struct StockPicture {
    id: &'static str,
    atlas: &'static str,
    index: usize,
}

/// Named files, on their way into a pack or a zip.
#[wasm_bindgen]
#[derive(Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn set(&mut self, name: String, bytes: Vec<u8>) {
        self.0.insert(name, bytes);
    }

    #[wasm_bindgen(js_name = toZip)]
    pub fn to_zip(&self) -> Vec<u8> {
        archive::write(self.0.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())))
    }
}

#[wasm_bindgen(js_name = Pack)]
pub struct Handle(Pack);

#[wasm_bindgen(js_class = Pack)]
impl Handle {
    #[wasm_bindgen(js_name = ofLink)]
    pub fn of_link(text: &str) -> Result<Self, JsValue> {
        Ok(Self(Pack::of_link(text)?))
    }

    #[wasm_bindgen(js_name = ofFile)]
    pub fn of_file(file: &[u8]) -> Result<Self, JsValue> {
        Ok(Self(Pack::of_file(file)?))
    }

    #[wasm_bindgen(js_name = ofConfig)]
    pub fn of_config(config: &str, pictures: &Files) -> Result<Self, JsValue> {
        Ok(Self(Pack::new(config.as_bytes(), |name| Ok(pictures.0.get(name).cloned()))?))
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn id(&self) -> String {
        self.0.id()
    }

    pub fn json(&self) -> String {
        self.0.json.clone()
    }

    pub fn title(&self, lang: &str) -> Option<String> {
        let lang = linkconfig::Lang::of_tag(lang)?;
        self.0.config.title.as_ref().map(|title| title.in_language(lang).into())
    }

    /// As the reader has them, so that a number keeps its form. A picture's side is `null`.
    #[wasm_bindgen(js_name = pairTexts)]
    pub fn pair_texts(&self) -> String {
        to_json(
            &self
                .0
                .config
                .words
                .pairs
                .iter()
                .map(|[first, second]| [first.text(), second.text()])
                .collect::<Vec<_>>(),
        )
    }

    #[wasm_bindgen(js_name = wordBoards)]
    pub fn word_boards(&self) -> usize {
        self.0.config.words.boards_left(&[]).len()
    }

    #[wasm_bindgen(js_name = pictureNames)]
    pub fn picture_names(&self) -> Vec<String> {
        self.0.pictures.keys().cloned().collect()
    }

    pub fn picture(&self, name: &str) -> Vec<u8> {
        self.0.pictures.get(name).cloned().unwrap_or_default()
    }

    #[wasm_bindgen(js_name = toLink)]
    pub fn to_link(&self) -> Option<String> {
        self.0.to_link()
    }

    #[wasm_bindgen(js_name = toFile)]
    pub fn to_file(&self) -> Vec<u8> {
        self.0.to_file()
    }

    /// A `Table`.
    pub fn results(&self, text: &str) -> String {
        to_json(&results::table(&self.0.config, text))
    }
}

/// The pack's levels as the editor holds them, whichever form the config gave them in.
#[wasm_bindgen(js_name = levelShapes)]
pub fn level_shapes(pack: &Handle) -> String {
    to_json(&pack.0.config.levels.iter().map(level::Editable::of).collect::<Vec<_>>())
}

/// The hash of a result's link. The config may be a site's own.
#[wasm_bindgen(js_name = writeResult)]
pub fn write_result(config: &[u8], name: &str, course: &str) -> Result<String, JsValue> {
    let course = serde_json::from_str(course).map_err(|_| Refusal::Damaged)?;
    Ok(results::write(&linkconfig::read(config).0, name, course)?)
}

/// An `Estimate`, for a config with one level.
#[wasm_bindgen(js_name = estimateLevel)]
pub fn estimate_level(config: &str) -> Result<String, JsValue> {
    Ok(to_json(&level::estimate(config).map_err(Refusal::Mistake)?))
}

/// A list of `StockPicture`.
#[wasm_bindgen(js_name = stockPictures)]
pub fn stock_pictures() -> String {
    to_json(
        &Picture::with_ids()
            .map(|(id, Picture { atlas, index })| StockPicture { id, atlas, index })
            .collect::<Vec<_>>(),
    )
}

/// `Limits`.
#[wasm_bindgen]
pub fn limits() -> String {
    to_json(&Limits {
        pairs: linkconfig::MOST_PAIRS,
        side: linkconfig::LONGEST_SIDE,
        bytes: archive::MOST_BYTES,
    })
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let problem = match &refusal {
            Refusal::Mistake(Mistake { member, cause }) => {
                let values = cause
                    .values()
                    .into_iter()
                    .map(|(name, value)| (name, value.to_string()))
                    .collect();
                Problem { cause: cause.into(), member: Some(member.clone()), values }
            }
            Refusal::MissingPicture(name) | Refusal::BadPicture(name) => Problem {
                cause: (&refusal).into(),
                member: None,
                values: vec![("name", name.chars().take(60).collect())],
            },
            _ => Problem { cause: (&refusal).into(), member: None, values: Vec::new() },
        };
        to_json(&problem).into()
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}
