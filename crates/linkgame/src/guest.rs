//! The page's side of a live room: what it has been told, and what it has still to say.
//!
//! The game is played here and never waits. Its steps are numbered, so after any break the page
//! sends the room those that it lacks.

use crate::event::Event;
use crate::game::Game;
use crate::storage::seats::Seat;
use crate::time::Now;
use linkcore::Seed;
use linkrules::lineup::Lineup;
use linkrules::setup::Setup;
use linkrules::step::{Act, Step};
use linkrules::token;
use linkrules::versus::code::Code;
use linkrules::versus::message::{MOST_STEPS, Refusal, Request, SentStep, Snapshot, VERSION};

pub struct Guest {
    pub code: Code,
    secret: String,
    /// While the room has yet to be made: how many more codes may be tried.
    pub(crate) codes_left: Option<u8>,
    pub link: Link,
    pub face: Option<u8>,
    pub room: Option<Snapshot>,
    round: Option<Round>,
    /// What the player last said of being ready, and after which round, until the room shows it.
    ready: Option<(u32, bool)>,
    outbox: Vec<Request>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Connecting,
    Open,
    /// The page is trying again.
    Lost,
    Shut(Refusal),
}

struct Round {
    number: u32,
    game: Box<Game>,
    /// When it starts, on the session's timeline.
    start: i64,
    /// Whether the room has given the time on this connection.
    is_timed: bool,
    /// How many of its steps the room has, or are on their way.
    sent: usize,
    /// The player has gone on from its places to the lobby.
    is_left: bool,
}

impl Guest {
    pub(crate) fn new(code: Code, secret: String) -> Self {
        Self {
            code,
            secret,
            codes_left: None,
            link: Link::Connecting,
            face: None,
            room: None,
            round: None,
            ready: None,
            outbox: Vec::new(),
        }
    }

    /// With the board as it was, which can be played before the room answers.
    pub(crate) fn returning(code: Code, seat: Seat, now: Now, instant: i64) -> Self {
        let start = instant - i64::from(seat.elapsed) - seat.age(now);
        let token = seat.token.as_deref().filter(|_| seat.is_recent(now));
        let round = token.and_then(|token| Round::of_token(token, seat.round, start));
        Self { round, ..Self::new(code, seat.secret) }
    }

    /// `None` until the room has given a seat.
    pub(crate) fn to_seat(&self, now: Now, instant: i64) -> Option<Seat> {
        let unsettled = self.round.as_ref().filter(|round| !round.is_settled());
        (self.face.is_some() || self.round.is_some()).then(|| Seat {
            code: self.code.to_string(),
            secret: self.secret.clone(),
            round: self.round.as_ref().map_or(0, |round| round.number),
            token: unsettled
                .map(|round| token::write(round.game.setup(), round.game.play().steps())),
            elapsed: unsettled
                .map_or(0, |round| (instant - round.start - now.wall % 1000).max(0) as u32),
            saved_at: (now.wall / 1000) as u32,
        })
    }

    pub fn game(&self) -> Option<&Game> {
        self.round.as_ref().filter(|round| !round.is_left).map(|round| &*round.game)
    }

    pub(crate) fn game_mut(&mut self) -> Option<&mut Game> {
        self.round.as_mut().filter(|round| !round.is_left).map(|round| &mut *round.game)
    }

    /// Whether leaving now would cost the player a race.
    pub(crate) fn is_racing(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.is_settled()) && !self.is_shut()
    }

    pub fn is_shut(&self) -> bool {
        matches!(self.link, Link::Shut(_))
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.ready.map_or_else(|| self.room_has_as_ready(), |(_, yes)| yes)
    }

    pub(crate) fn millis_until_start(&self, instant: i64) -> Option<u32> {
        u32::try_from(self.round.as_ref()?.start - instant).ok().filter(|&millis| millis > 0)
    }

    pub(crate) fn keep_time(&mut self, instant: i64) {
        if let Some(round) = &mut self.round {
            round.game.keep_room_time(instant - round.start, instant);
        }
    }

    pub(crate) fn hello(&self) -> Request {
        let (secret, creates) = (self.secret.clone(), self.codes_left.is_some());
        Request::Hello { version: VERSION, secret, creates }
    }

    pub(crate) fn welcomed(
        &mut self,
        face: u8,
        number: u32,
        token: Option<&str>,
        instant: i64,
    ) -> Vec<Event> {
        (self.face, self.link, self.codes_left) = (Some(face), Link::Open, None);
        self.outbox.extend(self.ready.map(|(round, yes)| Request::Ready { round, yes }));
        let theirs = token.and_then(|token| Round::of_token(token, number, instant));
        if let (Some(ours), Some(theirs)) = (&mut self.round, &theirs)
            && ours.goes_on_from(theirs)
        {
            (ours.sent, ours.is_timed) = (theirs.sent, false);
            return Vec::new();
        }
        self.round = theirs;
        vec![Event::NewBoard]
    }

    pub(crate) fn hear(&mut self, room: Snapshot, instant: i64) -> Vec<Event> {
        let mut events = Vec::new();
        if self.room.as_ref().is_some_and(|before| before.seats.len() != room.seats.len()) {
            events.push(Event::SeatsChanged);
        }
        let own_race = room
            .race
            .as_ref()
            .zip(self.face)
            .filter(|(race, face)| race.standings.of(*face).is_some());
        if self.round.as_ref().map(|round| round.number) != own_race.map(|_| room.round) {
            self.round = own_race.and_then(|(race, _)| {
                let setup = race.arena.setup(Lineup::default(), Seed(race.seed));
                Round::new(setup, &[], room.round, instant)
            });
            events.push(Event::NewBoard);
        }
        if let Some((round, (race, face))) = self.round.as_mut().zip(own_race) {
            // Every report is late, so the earliest start is the truest.
            let start = instant - i64::from(race.clock);
            round.start = if round.is_timed { round.start.min(start) } else { start };
            round.is_timed = true;
            round.game.keep_room_time(instant - round.start, instant);
            events.extend(round.game.hear(face, race.standings.clone()));
        }
        let round = room.round;
        self.room = Some(room);
        let is_shown = self.room_has_as_ready();
        self.ready.take_if(|&mut (after, yes)| after != round || yes == is_shown);
        if is_shown {
            events.extend(self.go_to_lobby());
        }
        events
    }

    pub(crate) fn shut(&mut self, cause: Refusal) {
        self.link = Link::Shut(cause);
        if let Some(game) = self.game_mut() {
            game.lose_room();
        }
    }

    pub(crate) fn toggle_ready(&mut self) -> Option<Event> {
        let (round, yes) = (self.room.as_ref()?.round, !self.is_ready());
        self.ready = Some((round, yes));
        self.ask(Request::Ready { round, yes });
        self.go_to_lobby()
    }

    pub(crate) fn go_to_lobby(&mut self) -> Option<Event> {
        let round = self.round.as_mut().filter(|round| round.game.is_over() && !round.is_left)?;
        round.is_left = true;
        Some(Event::NewBoard)
    }

    /// It is dropped while the link is down, as the screen then says.
    pub(crate) fn ask(&mut self, request: Request) {
        if self.link == Link::Open {
            self.outbox.push(request);
        }
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        let mut requests = Vec::new();
        if let Some(round) =
            self.round.as_mut().filter(|round| self.link == Link::Open && round.is_timed)
        {
            for unsent in round.game.play().steps()[round.sent..].chunks(MOST_STEPS) {
                let steps = unsent.iter().copied().filter_map(SentStep::of).collect();
                requests.push(Request::Steps { round: round.number, first: round.sent, steps });
                round.sent += unsent.len();
            }
        }
        requests.append(&mut self.outbox);
        requests
    }

    fn room_has_as_ready(&self) -> bool {
        let mut seats = self.room.iter().flat_map(|room| &room.seats);
        seats.any(|seat| Some(seat.face) == self.face && seat.ready)
    }
}

impl Round {
    fn new(setup: Setup, steps: &[Step], number: u32, start: i64) -> Option<Self> {
        let game = Box::new(Game::in_room(setup, steps, number)?);
        Some(Self { number, game, start, is_timed: false, sent: steps.len(), is_left: false })
    }

    fn of_token(text: &str, number: u32, start: i64) -> Option<Self> {
        let (setup, steps) = token::read(text).ok()?;
        Self::new(setup, &steps, number, start)
    }

    fn goes_on_from(&self, earlier: &Self) -> bool {
        let acts = |round: &Self| -> Vec<Act> {
            round.game.play().steps().iter().map(|step: &Step| step.act).collect()
        };
        self.number == earlier.number
            && self.game.setup() == earlier.game.setup()
            && acts(self).starts_with(&acts(earlier))
    }

    /// Whether the room has said that the player's race has ended.
    fn is_settled(&self) -> bool {
        self.game
            .rivalry()
            .and_then(|rivalry| rivalry.mine())
            .is_some_and(|mine| mine.end.is_some())
    }
}
