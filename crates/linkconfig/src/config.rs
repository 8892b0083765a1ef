//! The whole file.

use crate::claim::ClaimTerms;
use crate::json::{self, Json};
use crate::lang::Lang;
use crate::level::{self, OwnLevel};
use crate::look::{self, Colors, Tile};
use crate::mistake::{Cause, Mistake, Mistakes};
use crate::pairs;
use crate::text::Text;
use linkgame::modes::{self, Choice, STARTING_TOOLS};
use linkgame::words::WordList;
use linkrules::mode::{Family, Mode};
use linkrules::setup::Setup;
use linkrules::tools::{Tool, ToolCounts};
use strum::IntoEnumIterator;

const MEMBERS: &str = "$schema, version, title, description, logo, background, colors, tiles, stockTiles, pairs, voice, levels, inOrder, modes, languages, tools, claim, server";
/// Packs state it, so that a release can tell one that is too new for it.
const VERSION: u32 = 1;
/// In `modes`, the way to the workshop and to My packs.
const WORKSHOP: &str = "workshop";

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub title: Option<Text>,
    pub description: Option<Text>,
    pub logo: Option<String>,
    pub background: Option<String>,
    pub colors: Colors,
    /// By kind, from 1. A kind without one has a stock picture.
    pub tiles: Vec<Option<Tile>>,
    /// Whether a level with more kinds than there are tiles has fewer, and no stock pictures.
    pub has_only_own_tiles: bool,
    pub words: WordList,
    /// The pictures that sides of pairs name.
    pub side_pictures: Vec<Tile>,
    /// The language in which to speak the words, or `none`.
    pub voice: Option<String>,
    pub levels: Vec<OwnLevel>,
    pub in_order: bool,
    /// The names of what the title shows. `None` for all.
    modes: Option<Vec<&'static str>>,
    /// Those to offer. `None` for all.
    languages: Option<Vec<Lang>>,
    /// Each game's allowance, in place of the player's own inventory.
    pub tools: Option<ToolCounts>,
    pub claim: ClaimTerms,
    /// The address of the rooms' sockets, without a code.
    pub server: Option<String>,
}

/// A file that cannot be parsed gives the stock game, and one mistake.
pub fn read(file: &[u8]) -> (Config, Vec<Mistake>) {
    let mistakes = Mistakes::default();
    let config = match json::parse(file) {
        Ok(raw) => Json::root(&raw, &mistakes).and_then(|root| Config::read(&root)),
        Err(cause) => mistakes.add("", cause),
    };
    (config.unwrap_or_default(), mistakes.into_vec())
}

/// The file as plain JSON, with `server` unless it names one. `None` if it is no JSON object.
pub fn with_server(file: &[u8], server: &str) -> Option<String> {
    json::with_defaults(
        &json::parse(file).ok()?,
        &[("server", &serde_json::to_string(server).ok()?)],
    )
}

impl Config {
    fn read(root: &Json) -> Option<Self> {
        let config = root.object(MEMBERS)?;
        config.read("version", |it| {
            it.integer(1, u32::MAX)
                .filter(|&version| version > VERSION)
                .and_then(|_| it.fail::<()>(Cause::Newer))
        });
        let tiles = config.read("tiles", Tile::read_all).unwrap_or_default();
        let own_tiles = tiles.iter().flatten().count() as u8;
        let has_only_own_tiles =
            config.read("stockTiles", Json::flag) == Some(false) && own_tiles > 0;
        let mut levels = config.get("levels").map_or(Vec::new(), |list| level::read_all(&list));
        for level in levels.iter_mut().filter(|_| has_only_own_tiles) {
            level.setup.kinds = level.setup.kinds.min(Some(own_tiles));
        }
        let (words, side_pictures) = config.read("pairs", pairs::read_all).unwrap_or_default();
        Some(Self {
            title: config.read("title", Text::read),
            logo: config.read("logo", look::picture),
            colors: config.read("colors", Colors::read).unwrap_or_default(),
            description: config.read("description", Text::read),
            background: config.read("background", look::picture),
            voice: config.read("voice", |it| it.string(r#""en" / "none""#)),
            in_order: config.read("inOrder", Json::flag).unwrap_or(false),
            tiles,
            has_only_own_tiles,
            words,
            side_pictures,
            modes: config.read("modes", read_modes),
            languages: config.read("languages", Lang::read_all),
            tools: config.read("tools", read_tools),
            claim: config.read("claim", |it| ClaimTerms::read(it, &levels)).unwrap_or_default(),
            server: config.read("server", read_server),
            levels,
        })
    }

    pub fn level(&self, id: &str) -> Option<&OwnLevel> {
        self.levels.iter().find(|level| level.id.eq_ignore_ascii_case(id))
    }

    /// For a built-in id or one of the owner's, in any letter case.
    pub fn choice(&self, id: &str) -> Option<Choice> {
        let own = self.level(id).map(|level| Choice::Configured(Box::new(level.setup.clone())));
        let is_words = id.eq_ignore_ascii_case(Family::WordPairs.into()) && !self.words.is_empty();
        own.or(is_words.then_some(Choice::Named(Family::WordPairs)))
            .or_else(|| Choice::of_level(id))
    }

    /// Whether the title shows it. Its links and saved games open either way.
    pub fn offers(&self, family: Family) -> bool {
        self.modes.as_ref().is_none_or(|cards| cards.contains(&modes::info(family).card.into()))
    }

    pub fn offers_workshop(&self) -> bool {
        self.modes.as_ref().is_none_or(|names| names.contains(&WORKSHOP))
    }

    pub fn languages(&self) -> Vec<Lang> {
        self.languages.clone().unwrap_or_else(|| Lang::all().collect())
    }

    /// The first of a player's wishes that is offered, if need be in its other script.
    /// Failing that, it is the first of `languages`, or English on a site that offers all.
    pub fn language_for(&self, wishes: impl IntoIterator<Item = Lang>) -> Lang {
        let Some(offered) = &self.languages else {
            return wishes.into_iter().next().unwrap_or(Lang::ENGLISH);
        };
        let nearest = |wish: Lang| {
            offered.iter().filter(|it| it.is_akin_to(wish)).min_by_key(|&&it| it != wish)
        };
        *wishes.into_iter().find_map(nearest).unwrap_or(&offered[0])
    }

    /// Each picture's address, with the member that names it.
    pub fn pictures(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let whole = [("logo", &self.logo), ("background", &self.background)];
        let whole = whole.into_iter().filter_map(|(member, src)| Some((member, src.as_deref()?)));
        let tiles = self.tiles.iter().flatten().map(|tile| ("tiles", &*tile.src));
        whole.chain(tiles).chain(self.side_pictures.iter().map(|tile| ("pairs", &*tile.src)))
    }

    /// Whether the owner would honour a win of this game.
    pub fn rewards(&self, won: &Setup, has_ticket: bool) -> bool {
        let namesake = if let Mode::Classic(id) = &won.mode { self.level(id) } else { None };
        self.claim.cover(&won.mode, has_ticket)
            && namesake.is_none_or(|level| level.is_as_written(won))
    }
}

fn read_modes(list: &Json) -> Option<Vec<&'static str>> {
    let names: Vec<&str> = modes::cards().map(Into::into).chain([WORKSHOP]).collect();
    let items = list.list(usize::MAX, "[…]")?;
    let asks_for_none = items.is_empty();
    let chosen: Vec<&str> =
        items.into_iter().flatten().filter_map(|item| item.choice(&names)).collect();
    // A list of nothing but mistakes must not empty the title.
    (asks_for_none || !chosen.is_empty()).then_some(chosen)
}

fn read_tools(json: &Json) -> Option<ToolCounts> {
    let (written, mut tools) = (json.object("refresh, bomb, hint, undo")?, STARTING_TOOLS);
    for tool in Tool::iter() {
        tools[tool] = written.read(tool.into(), |count| count.count(0, 9)).unwrap_or(tools[tool]);
    }
    Some(tools)
}

fn read_server(json: &Json) -> Option<String> {
    json.string_like(r#""wss://example.com/rooms" / "/rooms""#, |address| {
        let host = address.strip_prefix("wss://").or(address.strip_prefix("ws://"));
        let is_path = address.strip_prefix('/').is_some_and(|rest| !rest.starts_with(['/', '\\']));
        (host.is_some_and(|host| !host.is_empty()) || is_path)
            && !address.contains(char::is_whitespace)
    })
}
