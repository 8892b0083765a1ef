//! A race as the player sees it: the rivals beside the board, and the places at its end.

use crate::game::rivalry::Rivalry;
use crate::game::{Game, Status};
use linkrules::versus::standings::{End, IDLE_MS, Standing, Trick, TrickKind};

/// The player is warned this long before they would be out.
const WARNING_MS: u32 = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rivals {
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
    pub places: Vec<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    Won,
    Place(u8),
    Out,
    /// The room has not given a place, or has gone.
    Cleared,
}

impl Rivals {
    pub(super) fn of(game: &Game) -> Self {
        let Some(rivalry) = game.rivalry() else { return Self::default() };
        let others = rivalry.standings.runners.iter().filter(|runner| runner.face != rivalry.me);
        let showing = trick_on(game, rivalry).filter(|trick| trick.shows_at(game.elapsed_ms()));
        Self { lanes: others.copied().collect(), trick: showing.map(|trick| trick.kind) }
    }
}

impl Alert {
    pub(super) fn of(game: &Game, has_tricks: bool) -> Option<Self> {
        let (rivalry, now) = (game.rivalry().filter(|_| !game.is_over())?, game.elapsed_ms());
        let until_out = (rivalry.mine()?.at + IDLE_MS).saturating_sub(now);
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
    pub(super) fn of(game: &Game) -> Self {
        let Some(rivalry) = game.rivalry() else {
            return Self { headline: Headline::Cleared, me: 0, places: Vec::new() };
        };
        let runners = &rivalry.standings.runners;
        let in_place = |place| runners.iter().find(|runner| usize::from(runner.place) == place);
        let headline = match rivalry.mine().and_then(|mine| Some((mine.end?, mine.place))) {
            None => Headline::Cleared,
            Some((End::Out, _)) => Headline::Out,
            Some((End::Cleared, 1)) => Headline::Won,
            Some((_, place)) => Headline::Place(place),
        };
        Self {
            headline,
            me: rivalry.me,
            places: (1..=runners.len()).filter_map(in_place).copied().collect(),
        }
    }
}

/// One that is coming or showing.
fn trick_on(game: &Game, rivalry: &Rivalry) -> Option<Trick> {
    let trick = rivalry.mine()?.trick.filter(|trick| game.elapsed_ms() < trick.until);
    trick.filter(|_| game.status() == Status::Playing)
}
