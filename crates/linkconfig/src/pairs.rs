//! Word pairs.

use crate::json::Json;
use crate::look::{Tile, picture};
use crate::mistake::Cause;
use crate::text::Text;
use linkgame::look::Picture;
use linkgame::words::{Side, WordList};

pub const MOST_PAIRS: usize = 5000;
/// In characters. More would not fit a tile on a phone.
pub const LONGEST_SIDE: usize = 80;
const MOST_PICTURES: usize = 200;
const PAIR_LIKE: &str = r#"["apple","苹果"]"#;

/// Returns the pictures that the sides name too, each once. A pair with a mistake is left out.
pub(crate) fn read_all(list: &Json) -> Option<(WordList, Vec<Tile>)> {
    let mut pictures = Vec::new();
    let mut pair = |item: Json| match &item.list(usize::MAX, PAIR_LIKE)?[..] {
        [Some(first), Some(second)] => {
            Some([read_side(first, &mut pictures)?, read_side(second, &mut pictures)?])
        }
        _ => item.fail(Cause::Like(PAIR_LIKE)),
    };
    let pairs = list
        .list(MOST_PAIRS, r#"[["apple","苹果"]]"#)?
        .into_iter()
        .flatten()
        .filter_map(&mut pair)
        .collect();
    Some((WordList::new(pairs), pictures))
}

fn read_side(json: &Json, pictures: &mut Vec<Tile>) -> Option<Side> {
    if !json.source().starts_with('{') {
        // A number stays as it was written, so that 3.10 is not 3.1.
        let is_number =
            json.source().starts_with(|first: char| first == '-' || first.is_ascii_digit());
        let text = if is_number { json.source().into() } else { json.string(r#""apple""#)? };
        let fits = text.trim().chars().count() <= LONGEST_SIDE;
        return if fits {
            Some(Side::Text(text.trim().into()))
        } else {
            json.fail(Cause::TooLong(LONGEST_SIDE))
        };
    }
    let object = json.object("src, name, stock")?;
    if let Some(id) = object.get("stock") {
        let found = id.as_type().and_then(|id: String| Picture::with_id(&id));
        return found.map(Side::Stock).or_else(|| id.fail(Cause::Like(r#""red-apple""#)));
    }
    let src = picture(&object.required("src")?)?;
    let index = pictures.iter().position(|known| known.src == src).unwrap_or(pictures.len());
    if index == MOST_PICTURES {
        return json.fail(Cause::TooManyPictures(MOST_PICTURES));
    } else if index == pictures.len() {
        pictures.push(Tile { src, name: object.read("name", Text::read) });
    }
    Some(Side::Own(index))
}
