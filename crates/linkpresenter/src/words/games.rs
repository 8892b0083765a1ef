//! The names of games, players and figures.

use crate::presenter::{Presenter, say};
use linkgame::look::{PLAYERS_ATLAS, Picture};
use linkgame::modes::runs::STAGES;
use linkrules::lineup::Strength;
use linkrules::mode::Mode;
use linkrules::tools::Tool;
use linksession::view::menu::{Resumable, Row};
use linksession::view::result::{Merit, ResultSheet};
use linksession::view::title::Title;

pub fn mode(p: &Presenter, mode: &Mode) -> String {
    match mode {
        Mode::Classic(id) => level(p, id),
        Mode::Campaign(number) => say!(p, "campaign.level", level = number),
        Mode::Daily(day) => say!(p, "daily.of", date = p.language.date(*day)),
        Mode::WordPairs(board) if board.total > 1 => {
            say!(p, "words.of", board = board.number + 1, boards = board.total)
        }
        Mode::Relax(run) => say!(p, "relax.of", board = run.board()),
        Mode::Arcade(run) | Mode::ArcadeWide(run) => {
            say!(p, "arcade.of", stage = run.board(), stages = STAGES.len())
        }
        _ => slot(p, mode.family().into()),
    }
}

/// By its name. The large puzzle has the name of the whole mode, and is told from it here.
pub fn slot(p: &Presenter, name: &str) -> String {
    p.named("mode", if name == "puzzle" { "puzzle-large" } else { name })
}

/// A classic level, or one of the site's own.
pub fn level(p: &Presenter, id: &str) -> String {
    let own = p.view.config.level(id).and_then(|level| level.name.as_ref());
    own.map_or_else(|| p.named("level", id), |name| p.own_words(name))
}

pub fn title(p: &Presenter, title: Title) -> String {
    let game = match title.mode {
        Mode::Daily(day) if title.is_old => say!(p, "daily.old", date = p.language.date(*day)),
        other => mode(p, other),
    };
    if title.is_challenge { say!(p, "challenge.of", game = game) } else { game }
}

/// From a message that takes the game's name and its pairs left.
pub fn resumable(p: &Presenter, key: &str, game: &Resumable) -> String {
    let name = match game.title.mode {
        // It may stand in a list beside the other Arcade.
        Mode::ArcadeWide(run) if !game.title.is_challenge => {
            say!(p, "arcade-wide.of", stage = run.board(), stages = STAGES.len())
        }
        _ => title(p, game.title),
    };
    say!(p, key, pairs = game.pairs_left, game = name)
}

pub fn row(p: &Presenter, row: Row) -> String {
    match row {
        Row::Win { title: won, is_opened: true, .. } => {
            say!(p, "menu.claimed", game = title(p, won))
        }
        Row::Win { title: won, .. } => {
            say!(p, "menu.claim", claim = p.say("claim"), game = title(p, won))
        }
        Row::Game(game) => resumable(p, "menu.continue", &game),
        Row::Invitation { title: sent, target: Some(target), .. } => {
            say!(p, "menu.invitation-target", game = title(p, sent), target = merit(p, target))
        }
        Row::Invitation { title: sent, .. } => say!(p, "menu.invitation", game = title(p, sent)),
    }
}

pub fn clock(seconds: u32) -> String {
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    }
}

pub fn merit(p: &Presenter, merit: Merit) -> String {
    match merit {
        Merit::Points(points) => points.to_string(),
        Merit::Millis(millis) => {
            say!(p, "time.tenths", time = clock(millis / 1000), tenths = millis / 100 % 10)
        }
        Merit::PairsLeft(pairs) => say!(p, "merit.pairs-left", pairs = pairs),
    }
}

pub fn avatar(avatar: u8) -> Picture {
    Picture { atlas: PLAYERS_ATLAS, index: avatar.into() }
}

/// A computer is always called one.
pub fn player(p: &Presenter, who: u8, computer: Option<Strength>) -> String {
    let name = p.language.picture_name(avatar(who));
    if computer.is_some() { say!(p, "player.computer", player = name) } else { name }
}

pub fn reward(p: &Presenter, tool: Tool) -> String {
    say!(p, "result.reward", tool = p.named("tool", tool.into()))
}

/// What goes with a challenge link.
pub fn boast(p: &Presenter, result: &ResultSheet) -> String {
    let (title, game, score) = (p.say("title"), mode(p, result.title.mode), result.score.total());
    match result.merit {
        Merit::Millis(_) => {
            say!(p, "share.time", time = merit(p, result.merit), title = title, game = game)
        }
        Merit::PairsLeft(pairs) => {
            say!(p, "share.unsolved", pairs = pairs, score = score, title = title)
        }
        Merit::Points(_) => say!(p, "share.score", score = score, game = game, title = title),
    }
}
