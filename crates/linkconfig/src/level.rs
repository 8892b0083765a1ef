//! The owner's levels.

use crate::json::{Json, Object};
use crate::mistake::Cause;
use crate::text::Text;
use linkcore::{Board, Error, Level, Seed, Shift};
use linkgame::modes::{self, Choice};
use linkrules::limits::{CHALLENGE_SIDE, MARKS_OF_A_SORT};
use linkrules::marks::{Mark, MarkCounts};
use linkrules::mode::{Family, Mode};
use linkrules::play::Play;
use linkrules::rules::{Clock, MAX_SECONDS, Rules};
use linkrules::setup::{MAX_KINDS, Setup};

use strum::IntoEnumIterator;

const MOST_LEVELS: usize = 24;
const SHAPE_LIKE: &str = r#"".xx./xxxx/.xx.""#;

#[derive(Clone, Debug)]
pub struct OwnLevel {
    pub id: String,
    pub name: Option<Text>,
    /// With a seed that each game replaces.
    pub setup: Setup,
}

impl OwnLevel {
    /// A challenge or an old save can bear a level's name and be another game.
    pub fn is_as_written(&self, played: &Setup) -> bool {
        let (own, rules) =
            (&self.setup, Rules { version: played.rules.version, ..self.setup.rules });
        (&own.layout, own.kinds, rules) == (&played.layout, played.kinds, played.rules)
    }
}

/// A level without an id of its own is left out. One whose board will not do gets `normal`'s.
pub(crate) fn read_all(list: &Json) -> Vec<OwnLevel> {
    let mut levels = Vec::new();
    for item in list.list(MOST_LEVELS, "[…]").into_iter().flatten().flatten() {
        let level = read(&item, &levels);
        levels.extend(level);
    }
    levels
}

pub(crate) fn is_id(text: &str) -> bool {
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    (1..=16).contains(&text.len()) && text.bytes().all(is_allowed)
}

fn read(item: &Json, earlier: &[OwnLevel]) -> Option<OwnLevel> {
    let level = item.object("id, name, rows, cols, kinds, shift, seconds, shape, marks")?;
    let id = read_id(&level.required("id")?, earlier);
    let normal = Level::by_id("normal");
    let kinds = level.read("kinds", |it| it.count(1, MAX_KINDS)).unwrap_or(normal.kinds);
    let shifts: Vec<&str> = Shift::ALL.iter().map(|shift| shift.name()).collect();
    let shift = level.read("shift", |it| it.choice(&shifts)?.parse().ok());
    let clock = Clock::of_limit(level.read("seconds", |it| it.integer(1, MAX_SECONDS)));
    let marks = level.read("marks", |it| read_marks(it, clock)).unwrap_or_default();
    let (name, layout) = (level.read("name", Text::read), read_layout(&level));

    let id = id?;
    let setup = |layout: Board| {
        let (layout, rules) = (
            layout.with_shift(shift.unwrap_or(Shift::None)).ok()?,
            Rules { clock, marks, ..Rules::default() },
        );
        Some(Setup::new(Mode::Classic(id.clone()), layout, Some(kinds), Seed(0), rules))
    };
    let mut written = layout.and_then(setup);
    let has_shape = level.get("shape").is_some();
    if written.take_if(|setup| has_shape && Play::start(setup.clone()).is_err()).is_some() {
        level.note("shape", Cause::ShapeWalledIn);
    }
    let setup = written
        .or_else(|| setup(Board::rectangle(normal.rows.into(), normal.cols.into()).ok()?))?;
    Some(OwnLevel { id, name, setup })
}

fn read_marks(json: &Json, clock: Clock) -> Option<MarkCounts> {
    let written = json.object("down, ice, lock, clock, fuse")?;
    let count = |mark: Mark| match written.read(mark.into(), |it| it.count(0, MARKS_OF_A_SORT))? {
        1.. if mark.needs_a_time_limit() && clock == Clock::Up => {
            written.get(mark.into())?.fail(Cause::NeedsSeconds)
        }
        count => Some(count),
    };
    Some(
        Mark::iter()
            .fold(MarkCounts::default(), |marks, mark| marks.with(mark, count(mark).unwrap_or(0))),
    )
}

fn read_id(json: &Json, earlier: &[OwnLevel]) -> Option<String> {
    let id = json.as_type().filter(|id: &String| is_id(id)).or_else(|| json.fail(Cause::Id))?;
    let is_campaign_level = id.strip_prefix('c').is_some_and(|rest| rest.parse::<u64>().is_ok());
    // A config may have had `word-pairs` before the mode did. Its own level then comes first.
    let names_a_mode =
        modes::family_named(&id).is_some_and(|it| it != Family::WordPairs) || id == "challenge";
    if is_campaign_level || names_a_mode || Choice::of_level(&id).is_some() {
        json.fail(Cause::BuiltInId)
    } else if earlier.iter().any(|level| level.id == id) {
        json.fail(Cause::RepeatedId)
    } else {
        Some(id)
    }
}

fn read_layout(level: &Object) -> Option<Board> {
    let [rows, cols] =
        ["rows", "cols"].map(|side| level.read(side, |it| it.count(1, CHALLENGE_SIDE)));
    let shape = level.get("shape").and_then(|json| Some((notation_of(&json)?, json)));
    let Some((notation, json)) = shape else {
        let normal = Level::by_id("normal");
        let (rows, cols) = (rows.unwrap_or(normal.rows), cols.unwrap_or(normal.cols));
        let layout = Board::rectangle(rows.into(), cols.into()).ok();
        let layout = layout.filter(|layout| layout.tile_count() % 2 == 0);
        if layout.is_none() {
            level.note("rows", Cause::OddCells);
        }
        return layout;
    };
    let fits = |side: u8, written: Option<u8>| {
        side <= CHALLENGE_SIDE && written.is_none_or(|it| it == side)
    };
    json.fail(match Board::parse_shape(&notation) {
        Err(Error::TooLarge { .. }) => Cause::ShapeSize,
        Err(_) => Cause::ShapeNotation,
        Ok(it) if !fits(it.height() - 2, rows) || !fits(it.width() - 2, cols) => Cause::ShapeSize,
        Ok(it) if it.tile_count() == 0 || it.tile_count() % 2 == 1 => Cause::ShapeOddCells,
        Ok(layout) => return Some(layout),
    })
}

/// A shape is one string, a list of strings, or lists of 1 for a tile, 0 for a gap and -1 for a wall.
fn notation_of(shape: &Json) -> Option<String> {
    let cell =
        |cell: Option<Json>| match cell.as_ref().map_or("0", |it| it.source().trim_matches('"')) {
            "1" | "true" | "x" => Some('x'),
            "0" | "false" | "." => Some('.'),
            "-1" | "#" => Some('#'),
            _ => shape.fail(Cause::ShapeNotation),
        };
    let row = |row: Option<Json>| match row.filter(|it| it.source().starts_with(['"', '['])) {
        Some(row) => row
            .as_type()
            .or_else(|| row.list(usize::MAX, SHAPE_LIKE)?.into_iter().map(cell).collect()),
        None => shape.fail(Cause::Like(SHAPE_LIKE)),
    };
    shape.as_type().or_else(|| {
        let rows: Option<Vec<String>> =
            shape.list(usize::MAX, SHAPE_LIKE)?.into_iter().map(row).collect();
        Some(rows?.join("/"))
    })
}
