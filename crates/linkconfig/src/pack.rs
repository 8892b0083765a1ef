//! A pack is a config from a stranger. It may do less, and any mistake refuses all of it.

use crate::config::{Config, read};
use crate::json;
use crate::mistake::{Cause, Mistake};
use crate::text::Text;

/// In characters, for a title, a name or a description.
const LONGEST_TEXT: usize = 300;

/// Returns it as plain JSON too, with the defaults that differ from a site's written out.
pub fn read_pack(file: &[u8]) -> Result<(Config, String), Mistake> {
    let (config, mut mistakes) = read(file);
    // A newer release's members are no mistakes of the author's.
    mistakes.sort_by_key(|mistake| mistake.cause != Cause::Newer);
    let refuse = |member: &str, cause| Err(Mistake { member: member.into(), cause });
    if let Some(first) = mistakes.into_iter().next() {
        return Err(first);
    } else if config.server.is_some() {
        return refuse("server", Cause::NotInPack);
    } else if config.claim.url.is_some() || config.claim.page.is_some() {
        return refuse("claim", Cause::NotInPack);
    } else if let Some((member, _)) = config.pictures().find(|(_, src)| !is_file_name(src)) {
        return refuse(member, Cause::NotInPack);
    } else if let Some((member, _)) = texts(&config).find(|(_, text)| text.longest() > LONGEST_TEXT)
    {
        return refuse(member, Cause::TooLong(LONGEST_TEXT));
    }
    let has_boards = !config.levels.is_empty() || !config.words.is_empty();
    let defaults =
        [("modes", if has_boards { "[]" } else { r#"["classic"]"# }), ("stockTiles", "false")];
    match json::parse(file).ok().and_then(|raw| json::with_defaults(&raw, &defaults)) {
        Some(whole) => Ok((read(whole.as_bytes()).0, whole)),
        None => refuse("", Cause::Syntax(1)),
    }
}

/// A path inside the pack, and so no address.
fn is_file_name(src: &str) -> bool {
    !src.contains([':', '\\']) && src.split('/').all(|part| !part.is_empty() && part != "..")
}

fn texts(config: &Config) -> impl Iterator<Item = (&'static str, &Text)> {
    let levels = config.levels.iter().map(|level| ("levels", &level.name));
    let tiles = config.tiles.iter().flatten().map(|tile| ("tiles", &tile.name));
    let sides = config.side_pictures.iter().map(|tile| ("pairs", &tile.name));
    let all = [("title", &config.title), ("description", &config.description)]
        .into_iter()
        .chain(levels)
        .chain(tiles)
        .chain(sides);
    all.filter_map(|(member, text)| Some((member, text.as_ref()?)))
}
