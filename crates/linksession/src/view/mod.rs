//! What is on screen, as plain data. A page draws it and decides nothing.

pub mod album;
pub mod bounds;
pub mod calendar;
pub mod coach_line;
pub mod combo;
pub mod daily_share;
pub mod goal;
pub mod lobby;
pub mod map;
pub mod media;
pub mod menu;
pub mod prompt;
pub mod race;
pub mod records;
pub mod result;
pub mod sheet;
pub mod table;
pub mod title;

use crate::nav_stack::NavStack;
use crate::own_boards::OwnBoards;
use crate::state::State;
use crate::storage::settings::{Switch, Theme};
use linkconfig::{Config, Lang};
use linkgame::game::Status;
use linkgame::look::{Place, TileSet};
use linkrules::play::Ending;
use media::{Audio, Summons};
use menu::Menu;
use result::ResultSheet;
use sheet::Sheet;
use strum::{Display, IntoEnumIterator};
use table::Table;

#[derive(Debug)]
pub struct View<'a> {
    pub config: &'a Config,
    pub lang: Lang,
    pub theme: Theme,
    pub tiles: TileSet,
    pub place: Place,
    pub atlases: Vec<&'static str>,
    pub audio: Audio,
    pub status: PageStatus,
    pub switched_on: Vec<Switch>,
    pub nav_stack: NavStack,
    /// The address that a socket should be open to.
    pub socket: Option<String>,
    /// Whether the screen should stay on, as a race can start at any time.
    pub stays_awake: bool,
    pub is_hidden: bool,
    /// For My packs: the pack's boards that are done, and all of them. It is not worked out during a game.
    pub pack_progress: Option<(usize, usize)>,
    /// What the title of a hidden tab has to say.
    pub summons: Option<Summons>,
    pub main: Main<'a>,
    pub sheet: Option<Sheet<'a>>,
}

#[derive(Debug)]
pub enum Main<'a> {
    Menu(Menu<'a>),
    Table(Box<Table<'a>>),
}

/// The values of the page's `data-status` hook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum PageStatus {
    /// A board waits for its pictures, a run is between two boards, or a room has yet to answer.
    Loading,
    Menu,
    /// In a live room, before the start.
    Lobby,
    Playing,
    Paused,
    Stuck,
    Won,
    Lost,
}

impl<'a> View<'a> {
    pub(crate) fn of(state: &'a State) -> Self {
        let cleared = state.screen.interlude().map(|interlude| &*interlude.cleared);
        let (game, client) = (cleared.or(state.screen.game()), state.screen.client());
        let server = state.visit.env.config.server.as_deref();
        Self {
            config: &state.visit.env.config,
            lang: state.visit.lang(),
            theme: state.visit.profile.settings.theme(),
            tiles: state.visit.tile_set(),
            place: match game {
                Some(game) => state.visit.look_of(game.setup()).place,
                None => Place::of_level(state.visit.profile.progress.next_level()),
            },
            atlases: media::atlases_shown(state),
            audio: Audio::of(state),
            status: match game.map(|game| game.status()) {
                Some(_)
                    if state.screen.in_play().is_some_and(|it| it.waits_for_pictures)
                        || cleared.is_some() =>
                {
                    PageStatus::Loading
                }
                None | Some(Status::Paused)
                    if client.is_some_and(|client| client.room.is_some()) =>
                {
                    PageStatus::Lobby
                }
                None if client.is_some() => PageStatus::Loading,
                None => PageStatus::Menu,
                Some(Status::Playing) => PageStatus::Playing,
                Some(Status::Paused) => PageStatus::Paused,
                Some(Status::Stuck) => PageStatus::Stuck,
                Some(Status::Over(Ending::Won)) => PageStatus::Won,
                Some(Status::Over(_)) => PageStatus::Lost,
            },
            switched_on: Switch::iter().filter(|&switch| state.visit.is_on(switch)).collect(),
            nav_stack: state.nav_stack(),
            socket: server.zip(client.filter(|client| !client.is_shut())).map(
                |(server, client)| format!("{}/{}", server.trim_end_matches('/'), client.code),
            ),
            stays_awake: client.is_some_and(|client| !client.is_shut()),
            pack_progress: (state.visit.env.is_pack && state.screen.in_play().is_none())
                .then(|| OwnBoards(&state.visit).progress()),
            is_hidden: state.visit.env.hidden,
            summons: Summons::of(state),
            main: match game {
                Some(game) => Main::Table(Box::new(Table::of(state, game))),
                None => Main::Menu(Menu::of(state).expect("a screen without a game has the menu")),
            },
            sheet: Sheet::of(state),
        }
    }

    pub fn result(&self) -> Option<&ResultSheet<'a>> {
        match &self.sheet {
            Some(Sheet::Result(result)) => Some(result),
            _ => None,
        }
    }

    pub fn table(&self) -> Option<&Table<'a>> {
        match &self.main {
            Main::Table(table) => Some(table),
            Main::Menu(_) => None,
        }
    }
}
