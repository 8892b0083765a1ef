//! The sheet at the end of a game, and what is told to others about it.

use super::title::Title;
use crate::game::{Game, Status};
use crate::modes::campaign;
use crate::screen::Outcome;
use crate::state::State;
use linkrules::challenge::{Challenge, Standing};
use linkrules::mode::Mode;
use linkrules::play::Ending;
use linkrules::rules::Ranking;
use linkrules::score::Score;
use linkrules::setup::Setup;
use linkrules::tools::Tool;
use std::cmp::Ordering;

#[derive(Debug)]
pub struct ResultSheet<'a> {
    pub title: Title<'a>,
    pub ending: Ending,
    pub score: Score,
    pub seconds: u32,
    pub pairs_left: usize,
    /// What the game is ranked by.
    pub merit: Merit,
    pub stars: Option<[bool; 3]>,
    pub notes: Vec<Note>,
    pub duel: Option<Duel>,
    pub next_level: Option<u8>,
    pub has_solution: bool,
    /// Challenges a friend to the same game.
    pub token: Option<String>,
    pub pause_offer: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Points(u32),
    Millis(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Best,
    Place(usize),
    Streak(u32),
    Reward(Tool),
    Assisted,
    Unranked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    pub ours: Merit,
    pub theirs: Merit,
    /// `Greater` when the player leads.
    pub verdict: Ordering,
}

impl<'a> ResultSheet<'a> {
    pub(super) fn of(state: &State, game: &'a Game, outcome: &Outcome) -> Option<Self> {
        let Status::Over(ending) = game.status() else { return None };
        let play = game.play();
        let merit = Merit::of(Standing::of(play), game.setup());
        let level_won = match game.own_mode() {
            Some(&Mode::Campaign(level)) if ending == Ending::Won => Some(level),
            _ => None,
        };
        Some(Self {
            title: Title::of(game),
            ending,
            score: play.score(),
            seconds: game.elapsed_ms() / 1000,
            pairs_left: play.pairs_left(),
            merit,
            stars: level_won.map(|_| campaign::stars(play, game.is_assisted())),
            notes: notes(state, game, outcome),
            duel: game.challenge().map(|challenge| Duel {
                ours: merit,
                theirs: Merit::of(challenge.standing, game.setup()),
                verdict: challenge.judge(play),
            }),
            next_level: level_won
                .filter(|&level| outcome.ranked && level < campaign::LEVELS)
                .map(|level| level + 1),
            has_solution: ending == Ending::TimeUp,
            token: Challenge::token_for(play),
            pause_offer: state.pause_offer(),
        })
    }
}

impl Merit {
    pub(super) fn of(standing: Standing, setup: &Setup) -> Self {
        match (setup.rules.ranking, standing.cleared_at) {
            (Ranking::Time, Some(millis)) => Self::Millis(millis),
            _ => Self::Points(standing.score),
        }
    }
}

fn notes(state: &State, game: &Game, outcome: &Outcome) -> Vec<Note> {
    let streak = state.profile.progress.streak(state.surroundings.now.today());
    let is_daily = matches!(game.own_mode(), Some(Mode::Daily(_)));
    let notes = [
        outcome.place.map(|place| if place == 1 { Note::Best } else { Note::Place(place) }),
        (is_daily && streak > 0).then_some(Note::Streak(streak)),
        outcome.reward.map(Note::Reward),
        game.is_assisted().then_some(Note::Assisted),
        (!outcome.ranked).then_some(Note::Unranked),
    ];
    notes.into_iter().flatten().collect()
}
