//! The one sheet that is on top.

use super::records::RecordsSheet;
use super::result::{Merit, ResultSheet};
use super::table::ClockFace;
use super::title::Title;
use crate::backup::ImportError;
use crate::game::{Game, Status};
use crate::modes::campaign::{CHAPTER_LEVELS, LEVELS};
use crate::modes::custom::Custom;
use crate::screen::{Panel, Screen};
use crate::state::State;
use crate::storage::progress::Progress;
use linkrules::challenge::Challenge;
use strum::IntoStaticStr;

/// Its name is that of its template.
#[derive(Debug, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Sheet<'a> {
    Pause {
        title: Title<'a>,
        pairs_left: usize,
        seconds: u32,
    },
    Replace {
        old: Title<'a>,
        pairs_left: usize,
        new: Title<'a>,
    },
    /// A challenge's starting line.
    Challenge {
        title: Title<'a>,
        target: Merit,
    },
    Result(Box<ResultSheet<'a>>),
    Help,
    Map(Vec<Chapter>),
    Custom(Custom),
    Records(RecordsSheet<'a>),
    Settings,
    Transfer {
        import: Option<&'a Result<(), ImportError>>,
    },
    Link {
        token: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub number: u8,
    pub stops: Vec<Stop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub level: u8,
    pub stars: u8,
    pub is_locked: bool,
    pub is_next: bool,
}

impl<'a> Sheet<'a> {
    pub(super) fn of(state: &'a State) -> Option<Self> {
        match state.panels.last() {
            Some(panel) => Some(Self::of_panel(state, panel)),
            None => Self::of_screen(state),
        }
    }

    fn of_panel(state: &'a State, panel: &'a Panel) -> Self {
        match panel {
            Panel::Help => Self::Help,
            Panel::Map => Self::Map(chapters(&state.profile.progress)),
            Panel::Custom => Self::Custom(state.custom),
            Panel::Records { picked } => Self::Records(RecordsSheet::of(state, picked.as_deref())),
            Panel::Settings => Self::Settings,
            Panel::Transfer { import } => Self::Transfer { import: import.as_ref() },
            Panel::Link => {
                let token = state.screen.game().and_then(|game| Challenge::token_for(game.play()));
                Self::Link { token }
            }
        }
    }

    fn of_screen(state: &'a State) -> Option<Self> {
        match &state.screen {
            Screen::Game(game) if game.status() == Status::Paused => Some(Self::of_paused(game)),
            Screen::Replace { old, new } => Some(Self::Replace {
                old: Title::of(old),
                pairs_left: old.play().pairs_left(),
                new: Title::of(new),
            }),
            Screen::Result { game, outcome, playback: None } => {
                Some(Self::Result(Box::new(ResultSheet::of(state, game, outcome)?)))
            }
            Screen::Menu { .. } | Screen::Game(_) | Screen::Result { .. } => None,
        }
    }

    fn of_paused(game: &'a Game) -> Self {
        let title = Title::of(game);
        match game.challenge() {
            Some(challenge) if game.elapsed_ms() == 0 => {
                Self::Challenge { title, target: Merit::of(challenge.standing, game.setup()) }
            }
            _ => {
                let seconds = ClockFace::of(game, None).seconds;
                Self::Pause { title, pairs_left: game.play().pairs_left(), seconds }
            }
        }
    }
}

fn chapters(progress: &Progress) -> Vec<Chapter> {
    let stop = |level| Stop {
        level,
        stars: progress.stars(level),
        is_locked: !progress.is_unlocked(level),
        is_next: level == progress.next_level(),
    };
    let stops: Vec<Stop> = (1..=LEVELS).map(stop).collect();
    let numbered = (1..).zip(stops.chunks(CHAPTER_LEVELS.into()));
    numbered.map(|(number, stops)| Chapter { number, stops: stops.to_vec() }).collect()
}
