//! What a URL asks for.

use crate::claim::Ticket;
use crate::fingerprint::fingerprint;
use linkconfig::Config;
use linkcore::{Board, Level, Seed, Shift};
use linkgame::modes::{self, Choice, Resumes};
use linkrules::challenge::Challenge;
use linkrules::day::Day;
use linkrules::mode::{Family, Mode};
use linkrules::rules::{Clock, MAX_SECONDS};
use linkrules::setup::{MAX_KINDS, Setup, odd_kind};
use linkrules::token::TokenError;
use linkrules::versus::code::Code;
use linkrules::versus::message::Refusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLink {
    /// A parameter's name, and the value that it cannot have.
    Value(&'static str, String),
    Notation(linkcore::Error),
    NoTiles,
    /// It asks for a daily whose day has not come.
    FutureDay,
    /// A wall was written as `#`, where a URL's query ends.
    UnescapedWall,
    /// Dealing or reshuffling the board would take too long.
    TooMuchWork,
    /// This letter or number appears an odd number of times.
    OddKind(String),
    /// A kind's number is beyond the tiles' pictures.
    NoPicture,
    Challenge(TokenError),
    /// A room turned the player away.
    Room(Refusal),
    /// No room has this code.
    NoRoom(Code),
    /// What was given for a room's code is none.
    RoomCode(String),
    /// The site has no server for rooms.
    NoRooms,
}

impl BadLink {
    pub fn is_about_a_room(&self) -> bool {
        matches!(self, Self::Room(_) | Self::NoRoom(_) | Self::RoomCode(_) | Self::NoRooms)
    }

    /// The room's code, where that may have been mistyped.
    pub fn code_tried(&self) -> Option<String> {
        match self {
            Self::NoRoom(code) => Some(code.to_string()),
            Self::RoomCode(text) => Some(text.clone()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Request {
    pub(crate) target: Target,
    /// Equal for two links that ask for the same thing.
    pub(crate) fingerprint: u32,
    pub(crate) ticket: Option<Ticket>,
}

#[derive(Clone, Debug)]
pub(crate) enum Target {
    Game { choice: Choice, seed: Option<Seed>, shift: Option<Shift>, seconds: Option<u32> },
    Challenge(Box<Challenge>),
}

impl Request {
    /// The parameters that name a game.
    pub(crate) const PARAMETERS: [&str; 7] =
        ["challenge", "board", "level", "seed", "shift", "time", "day"];

    /// `None` if the URL names no game. A parameter without a value counts as absent.
    pub(crate) fn parse(
        config: &Config,
        parameter: &dyn Fn(&str) -> Option<String>,
        hash: Option<&str>,
        ticket: Option<Ticket>,
    ) -> Result<Option<Self>, BadLink> {
        let text = |name: &str| {
            let value = parameter(name)?;
            // A seed is any text, and a board may end in empty cells.
            let value =
                if matches!(name, "seed" | "board") { &value } else { without_punctuation(&value) };
            Some(value.trim().to_owned()).filter(|value| !value.is_empty())
        };
        let bad = |name| BadLink::Value(name, text(name).unwrap_or_default());
        if let Some(token) = text("challenge") {
            // A chat may run the next words on, and none of them is part of a token.
            let is_digit =
                |symbol: char| symbol.is_ascii_alphanumeric() || matches!(symbol, '-' | '_');
            let token = token.split(|symbol| !is_digit(symbol)).next().unwrap_or_default();
            let challenge = open_challenge(token)?;
            return Ok(Some(Self::new(Target::Challenge(Box::new(challenge)), token, ticket)));
        }

        let seed = text("seed").map(|seed| seed.parse().map_err(|_| bad("seed"))).transpose()?;
        let shift = text("shift")
            .map(|name| name.to_ascii_lowercase().parse().map_err(|_| bad("shift")))
            .transpose()?;
        let level =
            text("level").map(|id| config.choice(&id).ok_or_else(|| bad("level"))).transpose()?;
        let limit =
            |time: String| time.parse().ok().filter(|seconds| (1..=MAX_SECONDS).contains(seconds));
        let seconds =
            text("time").map(|time| limit(time).ok_or_else(|| bad("time"))).transpose()?;
        let choice = match (text("board").and(parameter("board")), level) {
            (Some(notation), _) => Choice::Typed(Box::new(typed_board(&notation, hash)?)),
            (None, Some(Choice::Named(Family::Daily))) if text("day").is_some() => Choice::Daily(
                text("day").and_then(|date| Day::parse(&date)).ok_or_else(|| bad("day"))?,
            ),
            (None, Some(level)) => level,
            (None, None) if seed.is_some() || shift.is_some() => {
                Choice::Classic(Level::by_id("normal"))
            }
            (None, None) => return Ok(None),
        };

        let mut canonical = String::new();
        // Saves hold the fingerprints of links from before there was a `day`.
        for name in
            Self::PARAMETERS.into_iter().filter(|&name| name != "day" || text(name).is_some())
        {
            let value = text(name).unwrap_or_default();
            canonical +=
                &if matches!(name, "level" | "shift") { value.to_ascii_lowercase() } else { value };
            canonical.push('&');
        }
        Ok(Some(Self::new(Target::Game { choice, seed, shift, seconds }, &canonical, ticket)))
    }

    /// Another visitor's link to the same game is another link.
    fn new(target: Target, canonical: &str, ticket: Option<Ticket>) -> Self {
        let text = format!("{canonical}{}", ticket.as_ref().map_or("", Ticket::as_str));
        Self { target, fingerprint: fingerprint(&text), ticket }
    }
}

impl Target {
    /// The setup, and whether a restart must deal the same board.
    pub(crate) fn setup(&self, fresh: Seed, today: Day) -> Option<(Setup, bool)> {
        let (choice, seed, shift, seconds) = match self {
            Self::Challenge(challenge) => return Some((challenge.setup.clone(), true)),
            Self::Game { choice, seed, shift, seconds } => (choice, *seed, *shift, *seconds),
        };
        let usual = choice.setup(seed.unwrap_or(fresh), today)?;
        let info = modes::info(usual.mode.family());
        if !info.takes_overrides {
            return Some((usual, seed.is_some() || info.resumes == Resumes::SameBoard));
        }
        let layout = usual.layout.clone().with_shift(shift.unwrap_or(usual.layout.shift())).ok()?;
        let mut setup = Setup { layout, ..usual.clone() };
        if let Some(seconds) = seconds {
            setup.rules.clock = Clock::Down { seconds };
        }
        // A level with other rules must not enter that level's records.
        if setup != usual && setup.mode != Mode::Typed {
            setup.mode = Mode::Custom;
        }
        Some((setup, seed.is_some()))
    }
}

pub(crate) fn open_challenge(token: &str) -> Result<Challenge, BadLink> {
    let challenge = Challenge::from_token(token).map_err(BadLink::Challenge)?;
    modes::check_known(&challenge.setup).map_err(BadLink::Challenge)?;
    Ok(challenge)
}

/// A link at the end of a sentence takes its full stop along.
pub(crate) fn without_punctuation(value: &str) -> &str {
    value
        .trim_end()
        .trim_end_matches(|symbol| ".,;:!?)'\"。，；：！？）」”".chars().any(|mark| mark == symbol))
}

fn typed_board(notation: &str, hash: Option<&str>) -> Result<Board, BadLink> {
    let board = notation.parse::<Board>();
    if let Some(hash) = hash {
        // Hosts add hashes of their own, such as `#/`, but those make no larger board of this one.
        let rest = hash.split('&').next().unwrap_or_default();
        let is_cut = board.is_err() || !hash.trim_matches('/').is_empty();
        if is_cut && format!("{notation}#{rest}").parse::<Board>().is_ok() {
            return Err(BadLink::UnescapedWall);
        }
    }
    let board = board.map_err(BadLink::Notation)?;
    match odd_kind(&board) {
        _ if board.tiles().any(|(_, kind)| kind > MAX_KINDS) => Err(BadLink::NoPicture),
        Some(kind) => Err(BadLink::OddKind(as_written(kind, notation))),
        None if board.tile_count() == 0 => Err(BadLink::NoTiles),
        None => Ok(board),
    }
}

fn as_written(kind: u8, notation: &str) -> String {
    let is_letter = |symbol| matches!(symbol, 'A'..='Z' | 'a'..='z' | 'Ａ'..='ｚ');
    match kind {
        _ if !notation.contains(is_letter) => kind.to_string(),
        ..=26 => char::from(b'A' + kind - 1).into(),
        _ => char::from(b'a' + kind - 27).into(),
    }
}
