//! A live room between its races.

use super::race::Finish;
use crate::game::Game;
use crate::guest::{Guest, Link};
use linkrules::versus::code::Code;
use linkrules::versus::message::{Choices, SeatState};
use linkrules::versus::room::SEATS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lobby {
    pub code: Code,
    pub seats: Vec<SeatRow>,
    pub choices: Choices,
    /// Whether the player may change the choices and the seats.
    pub is_host: bool,
    pub has_free_seat: bool,
    pub is_ready: bool,
    pub prompt: Prompt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatRow {
    pub state: SeatState,
    pub is_me: bool,
    pub is_host: bool,
    pub can_be_removed: bool,
}

/// What the room is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Anything but an open one.
    Link(Link),
    Race,
    Company,
    Player,
    Others,
}

/// The places of the race that the player has just run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Places {
    pub finish: Finish,
    /// How many others want a rematch.
    pub eager: usize,
    pub prompt: Prompt,
    pub can_go_on: bool,
}

impl Lobby {
    /// `None` until the room has answered.
    pub(super) fn of(guest: &Guest) -> Option<Self> {
        let (room, prompt) = (guest.room.as_ref()?, Prompt::of(guest));
        let is_host = room.host == guest.face && guest.link == Link::Open;
        let row = |&state: &SeatState| SeatRow {
            state,
            is_me: Some(state.face) == guest.face,
            is_host: Some(state.face) == room.host,
            can_be_removed: is_host
                && prompt != Prompt::Race
                && (state.computer.is_some() || state.away),
        };
        Some(Self {
            code: guest.code,
            seats: room.seats.iter().map(row).collect(),
            choices: room.choices,
            is_host,
            has_free_seat: room.seats.len() < SEATS,
            is_ready: guest.is_ready(),
            prompt,
        })
    }
}

impl Places {
    pub(super) fn of(guest: &Guest, ended: &Game) -> Self {
        let seats = guest.room.iter().flat_map(|room| &room.seats);
        Self {
            finish: Finish::of(ended),
            eager: seats.filter(|seat| seat.ready && seat.computer.is_none()).count(),
            prompt: Prompt::of(guest),
            can_go_on: guest.room.is_some() && !guest.is_shut(),
        }
    }
}

impl Prompt {
    pub(super) fn of(guest: &Guest) -> Self {
        match guest.room.as_ref().filter(|_| guest.link == Link::Open) {
            None if guest.link == Link::Open => Self::Link(Link::Connecting),
            None => Self::Link(guest.link),
            Some(room) if room.race.as_ref().is_some_and(|race| !race.standings.is_over()) => {
                Self::Race
            }
            Some(room) if room.seats.len() < 2 => Self::Company,
            Some(_) if guest.is_ready() => Self::Others,
            Some(_) => Self::Player,
        }
    }
}
