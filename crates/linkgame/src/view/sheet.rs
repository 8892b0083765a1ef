//! The one sheet that is on top.

use super::menu::Resumable;
use super::records::RecordsSheet;
use super::result::{Merit, ResultSheet};
use super::table::ClockFace;
use super::title::Title;
use crate::backup::{Clash, ImportError, Imported};
use crate::game::{Game, Status};
use crate::look::Place;
use crate::modes::campaign::{CHAPTER_LEVELS, LEVELS};
use crate::modes::custom::Custom;
use crate::notice::Elsewhere;
use crate::screen::{Panel, Screen};
use crate::state::{Host, State};
use linkrules::challenge::Challenge;
use linkrules::tools::Tool;
use strum::IntoStaticStr;

/// Its name is that of its template.
#[derive(Debug, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Sheet<'a> {
    Pause {
        game: Resumable<'a>,
        seconds: u32,
        elsewhere: Option<Elsewhere>,
    },
    /// The clock waits for the tiles' pictures.
    Waiting,
    Replace {
        old: Resumable<'a>,
        new: Title<'a>,
    },
    Clash {
        ours: Resumable<'a>,
        theirs: Resumable<'a>,
    },
    /// A challenge's starting line.
    Challenge {
        title: Title<'a>,
        target: Merit,
    },
    Result(Box<ResultSheet<'a>>),
    /// In place of a panel that has not arrived.
    Loading,
    Help,
    Map(Vec<Chapter>),
    Custom(&'a Custom),
    Records(RecordsSheet<'a>),
    Settings,
    Transfer(Transfer<'a>),
    Link {
        token: Option<String>,
    },
}

#[derive(Debug)]
pub struct Transfer<'a> {
    /// WeChat may ignore a download, so there the text comes first.
    pub leads_with_text: bool,
    pub import: Option<&'a Result<Imported, ImportError>>,
    /// The next choice to make: the game that is here, or the backup's.
    pub clash: Option<[Resumable<'a>; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub number: u8,
    pub place: Place,
    pub stops: Vec<Stop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub level: u8,
    pub stars: u8,
    pub is_locked: bool,
    pub is_next: bool,
    /// What its first win earns, on the next level alone.
    pub reward: Option<Tool>,
}

impl<'a> Sheet<'a> {
    pub(crate) fn of(state: &'a State) -> Option<Self> {
        match state.panels.last() {
            Some(panel) => Some(Self::of_panel(state, panel)),
            None => Self::of_screen(state),
        }
    }

    fn of_panel(state: &'a State, panel: &'a Panel) -> Self {
        match panel {
            _ if state.surroundings.lacks_panels && *panel != Panel::Link => Self::Loading,
            Panel::Help => Self::Help,
            Panel::Map => Self::Map(chapters(state)),
            Panel::Custom => Self::Custom(&state.profile.settings.custom),
            Panel::Records { picked } => Self::Records(RecordsSheet::of(state, picked.as_deref())),
            Panel::Settings => Self::Settings,
            Panel::Transfer { import } => Self::Transfer(Transfer::of(state, import.as_ref())),
            Panel::Link => {
                let token = state.screen.game().and_then(|game| Challenge::token_for(game.play()));
                Self::Link { token }
            }
        }
    }

    fn of_screen(state: &'a State) -> Option<Self> {
        match &state.screen {
            Screen::Game(_) if state.waits_for_pictures => Some(Self::Waiting),
            Screen::Game(game) if game.status() == Status::Paused => {
                Some(Self::of_paused(state, game))
            }
            Screen::Replace { old, new } => {
                Some(Self::Replace { old: resumable(state, old), new: Title::of(state, new) })
            }
            Screen::Clash { ours, theirs } => {
                Some(Self::Clash { ours: resumable(state, ours), theirs: resumable(state, theirs) })
            }
            Screen::Result { game, outcome, playback: None } => {
                Some(Self::Result(Box::new(ResultSheet::of(state, game, outcome)?)))
            }
            Screen::Menu { .. } | Screen::Game(_) | Screen::Result { .. } => None,
        }
    }

    fn of_paused(state: &State, game: &'a Game) -> Self {
        match game.challenge() {
            Some(challenge) if game.is_at_starting_line() => Self::Challenge {
                title: Title::of(state, game),
                target: Merit::of(challenge.standing, game.setup()),
            },
            _ => Self::Pause {
                game: resumable(state, game),
                seconds: ClockFace::of(game, None).seconds,
                elsewhere: state.elsewhere,
            },
        }
    }
}

impl<'a> Transfer<'a> {
    fn of(state: &State, import: Option<&'a Result<Imported, ImportError>>) -> Self {
        let both =
            |clash: &'a Clash| [&clash.ours, &clash.theirs].map(|game| Resumable::of(state, game));
        Self {
            leads_with_text: state.surroundings.host != Host::Browser,
            clash: import.and_then(|import| import.as_ref().ok()?.clashes.first()).map(both),
            import,
        }
    }
}

fn resumable<'a>(state: &State, game: &'a Game) -> Resumable<'a> {
    Resumable {
        slot: game.slot(),
        title: Title::of(state, game),
        pairs_left: game.play().pairs_left(),
    }
}

fn chapters(state: &State) -> Vec<Chapter> {
    let progress = &state.profile.progress;
    let reward = state.profile.stock.next_reward();
    let reward = reward.filter(|_| state.surroundings.config.tools.is_none());
    let stop = |level| Stop {
        level,
        stars: progress.stars(level),
        is_locked: !progress.is_unlocked(level),
        is_next: level == progress.next_level(),
        reward: reward.filter(|_| level == progress.next_level() && progress.stars(level) == 0),
    };
    let stops: Vec<Stop> = (1..=LEVELS).map(stop).collect();
    let numbered = (1..).zip(stops.chunks(CHAPTER_LEVELS.into()));
    let chapter = |(number, stops): (u8, &[Stop])| Chapter {
        number,
        place: Place::of_level(stops[0].level),
        stops: stops.to_vec(),
    };
    numbered.map(chapter).collect()
}
