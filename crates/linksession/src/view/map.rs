//! The campaign's map, one road at a time.

use super::album::Postcard;
use crate::state::State;
use linkgame::look::Place;
use linkgame::modes::campaign::{self, CHAPTER_LEVELS, Novelty, Road};
use linkrules::marks::Mark;
use linkrules::tools::Tool;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub road: Road,
    /// The level whose win opens the road, while it is shut.
    pub opens_after: Option<u8>,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub postcard: Postcard,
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
    pub teaches: Option<Mark>,
}

impl Map {
    pub(super) fn of(state: &State, picked: Option<Road>) -> Self {
        let progress = &state.visit.profile.progress;
        let road = picked.unwrap_or(Road::of_level(progress.next_level()));
        let stops: Vec<Stop> = road.levels().map(|level| Stop::of(state, level)).collect();
        let chapter = |stops: &[Stop]| Chapter {
            postcard: Postcard::of(state, Place::of_level(stops[0].level)),
            stops: stops.to_vec(),
        };
        Self {
            road,
            opens_after: (!progress.is_open(road)).then_some(campaign::FORK),
            chapters: stops.chunks(CHAPTER_LEVELS.into()).map(chapter).collect(),
        }
    }
}

impl Stop {
    fn of(state: &State, level: u8) -> Self {
        let progress = &state.visit.profile.progress;
        let (stars, is_locked) = (progress.stars(level), !progress.is_unlocked(level));
        let is_next = !is_locked && level == progress.next_on(Road::of_level(level));
        let earns = is_next && stars == 0 && state.visit.env.config.tools.is_none();
        Self {
            level,
            stars,
            is_locked,
            is_next,
            reward: state.visit.profile.inventory.next_reward().filter(|_| earns),
            teaches: match campaign::novelty(level) {
                Some(Novelty::Mark(mark)) => Some(mark),
                _ => None,
            },
        }
    }
}
