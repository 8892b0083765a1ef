//! The owner's colours and pictures. Only a browser can tell whether a colour or a picture is one.

use crate::json::Json;
use crate::text::Text;
use serde::Serialize;

/// More than a board has kinds, since boards can take turns with them.
const MOST_TILES: usize = 100;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Colors {
    pub light: Palette,
    pub dark: Palette,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Palette {
    pub accent: Option<String>,
    pub page: Option<String>,
    pub table: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Tile {
    pub src: String,
    pub name: Option<Text>,
}

impl Colors {
    pub(crate) fn read(json: &Json) -> Option<Self> {
        let light = Palette::read(json, "accent, page, table, dark")?;
        let dark = json.object("accent, page, table, dark")?.get("dark");
        let dark = dark.and_then(|dark| Palette::read(&dark, "accent, page, table"));
        Some(Self { light, dark: dark.unwrap_or_default() })
    }
}

impl Palette {
    fn read(json: &Json, members: &'static str) -> Option<Self> {
        let object = json.object(members)?;
        let color = |name| object.read(name, |it| it.string(r##""#0a7""##));
        Some(Self { accent: color("accent"), page: color("page"), table: color("table") })
    }
}

impl Tile {
    pub(crate) fn read_all(list: &Json) -> Option<Vec<Option<Self>>> {
        let tile = |item: Option<Json>| {
            let object = item?.object("src, name")?;
            let name = object.read("name", Text::read);
            Some(Self { src: picture(&object.required("src")?)?, name })
        };
        Some(list.list(MOST_TILES, "[…]")?.into_iter().map(tile).collect())
    }
}

pub(crate) fn picture(json: &Json) -> Option<String> {
    json.string(r#""brand/logo.png""#)
}
