//! Seats, and one race after another. Its times are milliseconds on any clock that only goes on.

use super::arena::Arena;
use super::contest::{Contest, Entrant};
use super::message::{
    Choices, RaceState, Refusal, Reply, Request, SECRET_LENGTH, SeatState, SentStep, Snapshot,
};
use super::standings::FACES;
use crate::lineup::{Lineup, Strength};
use crate::play::Play;
use crate::token;
use linkcore::Seed;
use linkcore::internal::Rng;
use subtle::ConstantTimeEq;

pub const SEATS: usize = 6;
pub const COUNTDOWN_MS: u64 = 3000;
/// A player who has been away for longer holds up no start.
pub const WAITED_FOR_MS: u64 = 45_000;
/// After so long away a seat is given up. A room closes with its last.
pub const SEAT_KEPT_MS: u64 = 600_000;
/// A room closes after so long without a request, whoever is in it.
pub const ROOM_IDLE_MS: u64 = 1_800_000;

pub struct Room {
    /// In the order of arrival.
    seats: Vec<Seat>,
    choices: Choices,
    round: u32,
    race: Option<Race>,
    now: u64,
    last_request_at: u64,
    connections: u32,
    is_winding_down: bool,
    rng: Rng,
}

/// One connection's right to a seat. A later connection takes it over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    face: u8,
    connection: u32,
}

struct Seat {
    face: u8,
    computer: Option<Strength>,
    secret: String,
    connection: u32,
    is_ready: bool,
    away_since: Option<u64>,
}

struct Race {
    arena: Arena,
    seed: Seed,
    starts_at: u64,
    contest: Contest,
}

impl Room {
    /// Its maker has to [`join`](Self::join) at once.
    pub fn new(entropy: u32, now: u64) -> Self {
        Self {
            seats: Vec::new(),
            choices: Choices::default(),
            round: 0,
            race: None,
            now,
            last_request_at: now,
            connections: 0,
            is_winding_down: false,
            rng: Rng::new(Seed(entropy)),
        }
    }

    /// Comes before each of the other calls.
    pub fn advance(&mut self, now: u64) {
        self.now = self.now.max(now);
        if let Some(race) = &mut self.race {
            race.contest.advance(self.now.saturating_sub(race.starts_at) as u32);
        }
        self.seats
            .retain(|seat| seat.away_since.is_none_or(|since| self.now < since + SEAT_KEPT_MS));
        self.start_if_all_are_ready();
    }

    /// When it has to be advanced, if nothing comes sooner.
    pub fn next_due(&self) -> u64 {
        let race = self
            .race
            .iter()
            .filter_map(|race| Some(race.starts_at + u64::from(race.contest.next_due()?)));
        let absences = self.seats.iter().filter_map(|seat| seat.away_since);
        let absences = absences.flat_map(|since| [since + WAITED_FOR_MS, since + SEAT_KEPT_MS]);
        race.chain(absences)
            .filter(|&due| due > self.now)
            .fold(self.last_request_at + ROOM_IDLE_MS, u64::min)
    }

    pub fn knows(&self, secret: &str) -> bool {
        self.seat_with(secret).is_some()
    }

    /// Back to the seat with this secret, or else to a new one.
    pub fn join(&mut self, secret: &str) -> Result<(Pass, Reply), Refusal> {
        if secret.len() != SECRET_LENGTH || !secret.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(Refusal::BadMessage);
        }
        let index = self.seat_with(secret).map_or_else(|| self.add_seat(None, secret), Ok)?;
        self.connections += 1;
        self.last_request_at = self.now;
        let seat = &mut self.seats[index];
        (seat.connection, seat.away_since) = (self.connections, None);

        let pass = Pass { face: seat.face, connection: seat.connection };
        let play = self.race.as_ref().and_then(|race| race.contest.play_of(pass.face));
        let token = play.map(|play| token::write(play.setup(), play.steps()));
        let welcome = Reply::Welcome { face: pass.face, round: self.round, token };
        self.start_if_all_are_ready();
        Ok((pass, welcome))
    }

    pub fn disconnect(&mut self, pass: Pass) {
        if let Ok(index) = self.seat_of(pass) {
            self.seats[index].away_since = Some(self.now);
        }
    }

    /// Why the pass is no longer good, if it is not.
    pub fn check(&self, pass: Pass) -> Result<(), Refusal> {
        self.seat_of(pass)?;
        self.closed().map_or(Ok(()), Err)
    }

    pub fn handle(&mut self, pass: Pass, request: Request) -> Result<(), Refusal> {
        self.check(pass)?;
        let (index, is_host) = (self.seat_of(pass)?, self.host() == Some(pass.face));
        self.last_request_at = self.now;
        match request {
            Request::Hello { .. } => return Err(Refusal::BadMessage),
            Request::Ready { round, yes } if round == self.round => {
                self.seats[index].is_ready = yes
            }
            Request::Steps { round, first, steps } if round == self.round => {
                self.take_steps(pass.face, first, &steps)?
            }
            Request::Leave => self.remove(pass.face),
            Request::Choose(choices) if is_host && choices != self.choices => {
                // Nobody has agreed to the new game yet.
                self.seats.iter_mut().for_each(|seat| seat.is_ready = false);
                self.choices = choices;
            }
            Request::AddComputer(strength) if is_host => drop(self.add_seat(Some(strength), "")),
            Request::Remove(face)
                if is_host
                    && !self.is_racing()
                    && !self
                        .people()
                        .any(|seat| seat.face == face && seat.away_since.is_none()) =>
            {
                self.remove(face)
            }
            // The room has moved on since it was sent.
            _ => {}
        }
        self.start_if_all_are_ready();
        Ok(())
    }

    /// It closes as soon as no race is being run.
    pub fn wind_down(&mut self) {
        self.is_winding_down = true;
    }

    pub fn closed(&self) -> Option<Refusal> {
        if self.people().next().is_none() {
            Some(Refusal::NoRoom)
        } else if self.now >= self.last_request_at + ROOM_IDLE_MS {
            Some(Refusal::Expired)
        } else {
            (self.is_winding_down && !self.is_racing()).then_some(Refusal::Closing)
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let state = |seat: &Seat| SeatState {
            face: seat.face,
            computer: seat.computer,
            ready: seat.is_ready || seat.computer.is_some(),
            away: seat.away_since.is_some(),
        };
        let race = self.race.as_ref().map(|race| RaceState {
            arena: race.arena,
            seed: race.seed.0,
            clock: i32::try_from(self.now as i64 - race.starts_at as i64).unwrap_or(i32::MAX),
            standings: race.contest.standings(),
        });
        let seats = self.seats.iter().map(state).collect();
        Snapshot { seats, host: self.host(), choices: self.choices, round: self.round, race }
    }

    fn take_steps(&mut self, face: u8, first: usize, steps: &[SentStep]) -> Result<(), Refusal> {
        let race = self.race.as_mut().filter(|race| race.starts_at <= self.now);
        let contest = &mut race.ok_or(Refusal::IllegalStep)?.contest;
        let taken = contest.play_of(face).ok_or(Refusal::IllegalStep)?.steps().len();
        if !contest.is_running(face) {
            return Ok(());
        }
        for &step in steps.iter().skip(taken.checked_sub(first).ok_or(Refusal::IllegalStep)?) {
            contest.step(face, step.into()).map_err(|_| Refusal::IllegalStep)?;
        }
        Ok(())
    }

    fn start_if_all_are_ready(&mut self) {
        let counted = || self.seats.iter().filter(|seat| self.is_counted(seat));
        let is_set =
            |seat: &Seat| seat.computer.is_some() || (seat.is_ready && seat.away_since.is_none());
        let can_start = !self.is_racing() && self.closed().is_none() && self.host().is_some();
        if !can_start || counted().count() < 2 || !counted().all(is_set) {
            return;
        }
        let entrants: Vec<Entrant> =
            counted().map(|seat| Entrant { face: seat.face, computer: seat.computer }).collect();
        let (arena, seed) = (self.choices.arena, Seed(self.rng.below(u32::MAX as usize) as u32));
        let (dealt, _) =
            Play::start(arena.setup(Lineup::default(), seed)).expect("a rectangle can be dealt");
        let contest = Contest::new(&dealt, &entrants, self.choices.tricks);
        self.race = Some(Race { arena, seed, starts_at: self.now + COUNTDOWN_MS, contest });
        self.round += 1;
        self.seats.iter_mut().for_each(|seat| seat.is_ready = false);
    }

    fn add_seat(&mut self, computer: Option<Strength>, secret: &str) -> Result<usize, Refusal> {
        if self.seats.len() == SEATS {
            return Err(Refusal::Full);
        }
        // The last race's places still name its runners, even those who have left.
        let ran =
            |face| self.race.as_ref().is_some_and(|race| race.contest.play_of(face).is_some());
        let is_free = |&face: &u8| !ran(face) && self.seats.iter().all(|seat| seat.face != face);
        let free: Vec<u8> = (0..FACES).filter(is_free).collect();
        let face = free[self.rng.below(free.len())];
        self.seats.push(Seat {
            face,
            computer,
            secret: secret.into(),
            connection: 0,
            is_ready: false,
            away_since: None,
        });
        Ok(self.seats.len() - 1)
    }

    fn remove(&mut self, face: u8) {
        self.seats.retain(|seat| seat.face != face);
        if let Some(race) = &mut self.race {
            race.contest.withdraw(face);
        }
    }

    fn seat_with(&self, secret: &str) -> Option<usize> {
        let is_its = |seat: &Seat| bool::from(seat.secret.as_bytes().ct_eq(secret.as_bytes()));
        self.seats.iter().position(|seat| seat.computer.is_none() && is_its(seat))
    }

    fn seat_of(&self, pass: Pass) -> Result<usize, Refusal> {
        let index =
            self.seats.iter().position(|seat| seat.face == pass.face).ok_or(Refusal::NoSeat)?;
        (self.seats[index].connection == pass.connection).then_some(index).ok_or(Refusal::Replaced)
    }

    fn people(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.computer.is_none())
    }

    fn is_counted(&self, seat: &Seat) -> bool {
        seat.away_since.is_none_or(|since| self.now < since + WAITED_FOR_MS)
    }

    /// Of those who are here, whoever came first.
    fn host(&self) -> Option<u8> {
        self.people().find(|seat| seat.away_since.is_none()).map(|seat| seat.face)
    }

    fn is_racing(&self) -> bool {
        self.race.as_ref().is_some_and(|race| !race.contest.is_over())
    }
}
