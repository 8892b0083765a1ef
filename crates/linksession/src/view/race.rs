//! A race as the player sees it: the rivals beside the board, and the places at its end.

use linkgame::game::rivalry::Rivalry;
use linkgame::game::{Game, Status};
use linkgame::modes;
use linkrules::versus::standings::{End, Standing, Trick, TrickKind};

/// The player is warned this long before they would be out.
const WARNING_MS: u32 = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rivals {
    /// Their row keeps its place while a room has not named them, or has gone, so that no tile moves.
    pub has_row: bool,
    pub lanes: Vec<Standing>,
    /// What is being done to the player's board.
    pub trick: Option<TrickKind>,
}

/// What the coach has to say of a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alert {
    /// With the seconds until the player is out.
    Idle(u32),
    /// With the seconds in which to play for a place.
    Closing(u32),
    TrickComing(TrickKind, Standing),
    Tricked,
    /// Until the first match.
    Rules {
        has_tricks: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    pub headline: Headline,
    pub me: u8,
    /// The best first.
    pub rows: Vec<Row>,
    /// Whether a room may yet give the player a place.
    pub is_pending: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub standing: Standing,
    /// `None` until it is certain.
    pub place: Option<u8>,
    pub caveat: Option<Caveat>,
}

/// Why a rival's row is not simply what has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// A computer would have come to this after the player's race had ended.
    Projected,
    /// The rival may have got further since.
    LastHeard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    Won,
    Place(u8),
    Out,
    // These two stand until the room has given a place.
    Cleared,
    Stopped,
}

impl Rivals {
    pub(super) fn of(game: &Game) -> Self {
        let has_row = modes::info(game.setup().mode.family()).has_rivals;
        let Some(rivalry) = shared_race(game) else { return Self { has_row, ..Self::default() } };
        let others = rivalry.standings.runners.iter().filter(|runner| runner.avatar != rivalry.me);
        let showing = trick_on(game, rivalry).filter(|trick| trick.shows_at(game.elapsed_ms()));
        Self { has_row, lanes: others.copied().collect(), trick: showing.map(|trick| trick.kind) }
    }
}

impl Alert {
    pub(super) fn of(game: &Game, has_tricks: bool) -> Option<Self> {
        let (rivalry, now) = (shared_race(game).filter(|_| !game.is_over())?, game.elapsed_ms());
        let until_out = rivalry.out_at().map_or(u32::MAX, |at| at.saturating_sub(now));
        let until_close = rivalry.standings.closes_at.map(|close| close.saturating_sub(now));
        if until_out <= until_close.unwrap_or(u32::MAX).min(WARNING_MS) {
            Some(Self::Idle(until_out.div_ceil(1000)))
        } else if let Some(millis) = until_close {
            Some(Self::Closing(millis.div_ceil(1000)))
        } else if let Some(trick) = trick_on(game, rivalry) {
            let sender = *rivalry.standings.of(trick.by)?;
            Some(if now < trick.from {
                Self::TrickComing(trick.kind, sender)
            } else {
                Self::Tricked
            })
        } else {
            (!game.is_touched()).then_some(Self::Rules { has_tricks })
        }
    }
}

impl Finish {
    /// `is_current` unless the race is a room's, and the room cannot be heard.
    pub(super) fn of(game: &Game, is_current: bool) -> Self {
        let Some((rivalry, own)) = game.rivalry().zip(game.own_standing()) else {
            return Self {
                headline: Headline::Cleared,
                me: 0,
                rows: Vec::new(),
                is_pending: false,
            };
        };
        let (is_confirmed, is_orphaned) =
            (rivalry.is_confirmed(game.play()), rivalry.is_orphaned(game.play()));
        let row = |&standing: &Standing| Row {
            standing,
            // Until the room has the player's race, that may go before any of the others.
            place: (is_confirmed && rivalry.standings.is_final(&standing))
                .then_some(standing.place),
            caveat: if standing.avatar == own.avatar {
                None
            } else if !rivalry.is_in_a_room() {
                (standing.at > own.at).then_some(Caveat::Projected)
            } else {
                let is_stale = !is_current || standing.awaited_until.is_some();
                (standing.end.is_none() && is_stale).then_some(Caveat::LastHeard)
            },
        };
        let others =
            rivalry.standings.runners.iter().filter(|it| it.avatar != own.avatar && !is_orphaned);
        let mut rows: Vec<Row> = others.chain([&own]).map(row).collect();
        rows.sort_by_key(|Row { standing: it, .. }| {
            if is_confirmed { (it.place, 0, 0) } else { (End::class(it.end), it.pairs, it.at) }
        });
        let place = row(&own).place;
        let headline = match (own.end, place) {
            (Some(End::Out), _) => Headline::Out,
            (Some(End::Cleared), Some(1)) => Headline::Won,
            (_, Some(place)) => Headline::Place(place),
            (Some(End::Cleared), None) => Headline::Cleared,
            (_, None) => Headline::Stopped,
        };
        Self { headline, me: rivalry.me, rows, is_pending: place.is_none() && !is_orphaned }
    }
}

fn shared_race(game: &Game) -> Option<&Rivalry> {
    game.rivalry().filter(|rivalry| !rivalry.is_orphaned(game.play()))
}

/// One that is coming or showing.
fn trick_on(game: &Game, rivalry: &Rivalry) -> Option<Trick> {
    let trick = rivalry.heard()?.trick.filter(|trick| game.elapsed_ms() < trick.until);
    trick.filter(|_| game.status() == Status::Playing)
}
