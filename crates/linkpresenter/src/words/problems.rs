//! Why something did not work.

use super::games;
use crate::presenter::{Presenter, say};
use linkcore::{Error, MAX_SIDE};
use linkgame::event::Reason;
use linkrules::setup::MAX_KINDS;
use linkrules::token::TokenError;
use linksession::backup::{ImportError, Imported};
use linksession::notice::Notice;
use linksession::request::BadLink;
use linksession::room_client::Connection;
use linksession::storage::key::Key;
use linksession::storage::store::Trouble;

const LONGEST_QUOTE: usize = 40;

pub fn connection(p: &Presenter, connection: Connection) -> String {
    match connection {
        Connection::Connecting | Connection::Open => p.say("room.connecting"),
        Connection::Lost => p.say("room.lost"),
        Connection::Unreachable => p.say("room.unreachable"),
        Connection::Shut(cause) => p.named("refusal", cause.into()),
    }
}

pub fn declined(p: &Presenter, reason: Reason) -> String {
    match reason {
        Reason::NoneLeft(tool) => say!(p, "notice.none-left", tool = p.named("tool", tool.into())),
        Reason::NoUse(tool) => p.named("no-use", tool.into()),
        Reason::NotInThisMode(tool) => {
            say!(p, "notice.not-in-mode", tool = p.named("tool", tool.into()))
        }
        Reason::NoTimeToUndo => p.say("notice.no-time-to-undo"),
        Reason::NothingToRedo => p.say("notice.nothing-to-redo"),
        Reason::StillClearable => p.say("notice.still-clearable"),
        Reason::NoSolution => p.say("notice.no-solution"),
        Reason::BoardLost => p.say("coach.lost"),
        Reason::TooMuchWork => p.say("notice.too-much-work"),
    }
}

pub fn notice(p: &Presenter, notice: &Notice) -> String {
    match notice {
        Notice::Achieved(it) => say!(p, "album.new", name = p.named("feat", it.into())),
        Notice::Earned(tool) => games::reward(p, *tool),
        Notice::UnknownTiles(id) => bad_value(p, "tiles", id),
        Notice::Storage(Trouble::CannotSave) => p.say("notice.cannot-save"),
        Notice::Storage(Trouble::DamagedSetAside) => p.say("notice.damaged"),
        Notice::Storage(Trouble::NewerLeftAlone) => p.say("notice.newer"),
    }
}

pub fn bad_link(p: &Presenter, problem: &BadLink) -> String {
    let cause = match problem {
        BadLink::Room(cause) => return p.named("refusal", cause.into()),
        BadLink::NoRoom(code) => return say!(p, "room.unknown", code = code),
        BadLink::RoomCode(text) if text.is_empty() => return p.say("room.no-code"),
        BadLink::RoomCode(text) => return say!(p, "room.bad-code", code = quoted(text)),
        BadLink::NoRooms => return p.say("room.no-server"),
        BadLink::Value(name, value) => bad_value(p, name, value),
        BadLink::FutureDay => p.say("link.future-day"),
        BadLink::NoTiles => p.say("link.no-tiles"),
        BadLink::OddKind(kind) => say!(p, "link.odd", kind = kind),
        BadLink::Notation(error) => notation(p, error),
        BadLink::NoPicture => say!(p, "link.no-picture", most = MAX_KINDS),
        BadLink::UnescapedWall => p.say("link.hash"),
        BadLink::TooMuchWork | BadLink::Challenge(TokenError::TooMuchWork) => {
            p.say("link.too-much-work")
        }
        BadLink::Challenge(TokenError::Damaged | TokenError::Illegal(_)) => {
            p.say("link.challenge-damaged")
        }
        BadLink::Challenge(TokenError::Newer) => p.say("link.challenge-newer"),
        BadLink::Challenge(TokenError::TooLarge) => p.say("link.challenge-large"),
    };
    say!(p, "link.refused", cause = cause)
}

pub fn import(p: &Presenter, result: &Result<Imported, ImportError>) -> String {
    let cause = match result {
        Ok(imported) if imported.unsaved.is_empty() => return p.say("import.done"),
        Ok(imported) => {
            return say!(
                p,
                "import.unsaved",
                parts = p.list(imported.unsaved.iter().map(|&key| part(p, key)))
            );
        }
        Err(ImportError::Damaged(key)) => say!(p, "import.damaged", part = part(p, *key)),
        Err(ImportError::OverLimit(key)) => say!(p, "import.over-limit", part = part(p, *key)),
        Err(ImportError::Empty) => p.say("import.empty"),
        Err(ImportError::TooLarge) => p.say("import.too-large"),
        Err(ImportError::TooDeep) => p.say("import.too-deep"),
        Err(ImportError::Several) => p.say("import.several"),
        Err(ImportError::NotJson) => p.say("import.not-json"),
        Err(ImportError::NotAnExport) => p.say("import.not-export"),
        Err(ImportError::Newer) => p.say("import.newer"),
    };
    say!(p, "import.refused", cause = cause)
}

fn notation(p: &Presenter, error: &Error) -> String {
    match error {
        Error::NoCells => p.say("link.no-tiles"),
        Error::TooLarge { .. } => say!(p, "link.too-large", most = MAX_SIDE),
        Error::Ragged { row, found, expected } => {
            say!(p, "link.ragged", row = row, found = found, expected = expected)
        }
        Error::BadSymbol { row, col, found } => {
            say!(p, "link.symbol", row = row, col = col, found = symbol(*found))
        }
        Error::UnevenIndent { line } => say!(p, "link.indent", line = line),
        Error::BadCell { row, col } => say!(p, "link.cell", row = row, col = col),
        Error::LettersAndNumbers => p.say("link.mixed"),
        _ => p.say("link.undealable"),
    }
}

fn bad_value(p: &Presenter, parameter: &str, value: &str) -> String {
    say!(p, "link.value", parameter = p.named("parameter", parameter), value = quoted(value))
}

fn quoted(value: &str) -> String {
    value.chars().take(LONGEST_QUOTE).collect()
}

/// A quoted character shows nothing if it is blank.
fn symbol(found: char) -> String {
    match found {
        '!'..='~' => format!("“{found}”"),
        _ => format!("“{found}” (U+{:04X})", u32::from(found)),
    }
}

fn part(p: &Presenter, key: Key) -> String {
    match key {
        Key::Game(slot) => say!(p, "part.game", game = games::slot(p, slot.name())),
        single => p.named("part", &single.name()),
    }
}
