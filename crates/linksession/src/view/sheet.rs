//! The one sheet that is on top.

use super::album::Album;
use super::calendar::Calendar;
use super::daily_share::DailyShare;
use super::lobby::{Lobby, Places, WaysOn};
use super::map::Map;
use super::menu::{Menu, Resumable, Row};
use super::prompt::Prompt;
use super::records::RecordsSheet;
use super::result::{Merit, ResultSheet};
use super::table::ClockFace;
use super::title::Title;
use crate::backup::{Clash, ImportError, Imported};
use crate::panel::Panel;
use crate::request::BadLink;
use crate::screen::{Conflict, GameScreen, RoomScreen, Screen};
use crate::slot::Slot;
use crate::state::State;
use crate::visit::Host;
use linkcore::Shift;
use linkgame::game::{Game, Status};
use linkgame::modes::custom::Custom;
use linkgame::modes::versus::VersusForm;
use linkrules::day::Day;
use linkrules::mode::Mode;
use strum::IntoStaticStr;

/// Its name is that of its template.
#[derive(Debug, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Sheet<'a> {
    Pause {
        game: Resumable<'a>,
        /// `None` where time does not count.
        seconds: Option<u32>,
        /// Another tab has resumed it.
        is_owned_elsewhere: bool,
    },
    /// The clock waits for the tiles' pictures.
    Waiting,
    Replace {
        old: Resumable<'a>,
        new: Title<'a>,
        /// The old one is yesterday's daily, which can still count for the streak.
        costs_streak: bool,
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
    /// The starting line of a run's next stage.
    Stage {
        title: Title<'a>,
        shift: Shift,
        lives: u8,
        score: u32,
    },
    /// A room that has yet to answer.
    Connecting(Prompt, WaysOn),
    Lobby(Lobby),
    /// With the seconds until a room's race starts.
    Countdown(u32),
    Places(Places),
    RoomMenu,
    Versus {
        form: VersusForm,
        has_rooms: bool,
        /// Why the last room could not be entered.
        problem: Option<&'a BadLink>,
    },
    Result(Box<ResultSheet<'a>>),
    Help,
    Map(Map),
    More(Box<Menu<'a>>),
    Album(Album),
    Calendar(Calendar),
    ShareDaily(DailyShare),
    Custom(&'a Custom),
    Records(RecordsSheet<'a>),
    Settings,
    SendResult,
    Transfer(Transfer<'a>),
    Link {
        token: Option<String>,
    },
    /// `None` once another tab has taken it away.
    Dismiss(Option<Row<'a>>),
}

#[derive(Debug)]
pub struct Transfer<'a> {
    /// WeChat may ignore a download, so there the text comes first.
    pub leads_with_text: bool,
    pub import: Option<&'a Result<Imported, ImportError>>,
    /// The next choice to make: the game that is here, or the backup's.
    pub clash: Option<[Resumable<'a>; 2]>,
}

impl<'a> Sheet<'a> {
    pub(crate) fn of(state: &'a State) -> Option<Self> {
        let panel = state.panels.last().and_then(|panel| Self::of_panel(state, panel));
        panel.or_else(|| Self::of_screen(state))
    }

    /// `None` for one that does not belong over this screen.
    fn of_panel(state: &'a State, panel: &'a Panel) -> Option<Self> {
        Some(match panel {
            Panel::More => Self::More(Box::new(Menu::of(state)?)),
            Panel::Album => Self::Album(Album::of(state)),
            Panel::Calendar { month } => Self::Calendar(Calendar::of(state, *month)),
            Panel::ShareDaily => Self::ShareDaily(DailyShare::of(state)?),
            Panel::Help => Self::Help,
            Panel::RoomMenu => Self::RoomMenu,
            Panel::Versus => Self::Versus {
                form: state.visit.profile.settings.versus,
                has_rooms: state.visit.env.config.server.is_some(),
                problem: state
                    .screen
                    .menu()
                    .and_then(|menu| menu.bad_link.as_ref())
                    .filter(|problem| problem.is_about_a_room()),
            },
            Panel::Map { picked } => Self::Map(Map::of(state, *picked)),
            Panel::Custom => Self::Custom(&state.visit.profile.settings.custom),
            Panel::Records { picked } => Self::Records(RecordsSheet::of(state, picked.as_deref())),
            Panel::SendResult => Self::SendResult,
            Panel::Settings => Self::Settings,
            Panel::Transfer { import } => Self::Transfer(Transfer::of(state, import.as_ref())),
            Panel::Link => Self::Link { token: state.screen.game().and_then(Game::token) },
            Panel::Dismiss { item } => {
                let mut rows = Menu::of(state).into_iter().flat_map(|menu| menu.rows);
                Self::Dismiss(rows.find(|row| Some(row.item()) == *item))
            }
        })
    }

    fn of_screen(state: &'a State) -> Option<Self> {
        match &state.screen {
            Screen::Menu(_) => None,
            Screen::Game(screen) => Self::of_game(state, screen),
            Screen::Result(screen) if screen.playback.is_some() => None,
            Screen::Result(screen) => Some(Self::Result(Box::new(ResultSheet::of(
                state,
                &screen.attempt,
                &screen.outcome,
                &screen.gains,
            )?))),
            Screen::Room(screen) => Self::of_room(screen),
        }
    }

    fn of_game(state: &State, screen: &'a GameScreen) -> Option<Self> {
        let game = &screen.attempt;
        match &screen.conflict {
            Some(Conflict::Replace(new)) => {
                let yesterdays = Mode::Daily(Day(state.visit.today().0 - 1));
                let costs_streak =
                    game.own_mode() == Some(&yesterdays) && !game.is_of_a_missed_day();
                Some(Self::Replace {
                    old: resumable(state, game),
                    new: Title::of(state, new),
                    costs_streak,
                })
            }
            Some(Conflict::Clash(theirs)) => {
                Some(Self::Clash { ours: resumable(state, game), theirs: resumable(state, theirs) })
            }
            None if screen.interlude.is_some() => None,
            None if screen.waits_for_pictures => Some(Self::Waiting),
            None => (game.status() == Status::Paused).then(|| Self::of_paused(state, screen)),
        }
    }

    fn of_room(RoomScreen { client, countdown, .. }: &RoomScreen) -> Option<Self> {
        let connecting = || Self::Connecting(Prompt::of(client), WaysOn::of(client));
        match client.game() {
            None => Some(Lobby::of(client).map_or_else(connecting, Self::Lobby)),
            Some(game) if game.is_over() => Some(Self::Places(Places::of(client, game))),
            Some(_) => countdown.map(|millis| Self::Countdown(millis.div_ceil(1000))),
        }
    }

    fn of_paused(state: &State, screen: &'a GameScreen) -> Self {
        let GameScreen { attempt: game, is_owned_elsewhere, .. } = screen;
        match game.challenge() {
            Some(challenge) if game.is_at_starting_line() => Self::Challenge {
                title: Title::of(state, game),
                target: Merit::of(challenge.standing, game.setup()),
            },
            None if game.is_at_starting_line() && !is_owned_elsewhere => Self::Stage {
                title: Title::of(state, game),
                shift: game.play().board().shift(),
                lives: game.play().lives().unwrap_or(0),
                score: game.whole_score().total(),
            },
            _ => Self::Pause {
                game: resumable(state, game),
                seconds: (!game.is_calm()).then(|| ClockFace::of(game, None).seconds),
                is_owned_elsewhere: *is_owned_elsewhere,
            },
        }
    }
}

impl<'a> Transfer<'a> {
    fn of(state: &State, import: Option<&'a Result<Imported, ImportError>>) -> Self {
        let both =
            |clash: &'a Clash| [&clash.ours, &clash.theirs].map(|game| Resumable::of(state, game));
        Self {
            leads_with_text: state.visit.env.host != Host::Browser,
            clash: import.and_then(|import| import.as_ref().ok()?.clashes.first()).map(both),
            import,
        }
    }
}

fn resumable<'a>(state: &State, game: &'a Game) -> Resumable<'a> {
    Resumable {
        slot: Slot::of_game(game),
        title: Title::of(state, game),
        pairs_left: game.play().pairs_left(),
    }
}
