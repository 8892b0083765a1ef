//! The race that a game is part of: run here against the computer, or reported by a room.

use crate::event::Event;
use linkrules::mode::Mode;
use linkrules::play::{Ending, Play};
use linkrules::step::Step;
use linkrules::versus::contest::Contest;
use linkrules::versus::standings::{End, Standing, Standings};

#[derive(Clone)]
pub struct Rivalry {
    /// The player's face.
    pub me: u8,
    pub standings: Standings,
    /// Against the computer. It is never stored: the player's steps and their times decide it.
    contest: Option<Contest>,
}

impl Rivalry {
    pub(super) fn against_computers(dealt: &Play) -> Option<Self> {
        let Mode::Versus(lineup) = dealt.setup().mode else { return None };
        let contest = (lineup.computers > 0).then(|| Contest::against_computers(dealt, lineup))?;
        Some(Self { me: 0, standings: contest.standings(), contest: Some(contest) })
    }

    pub(super) fn in_room(me: u8, standings: Standings) -> Self {
        Self { me, standings, contest: None }
    }

    pub fn mine(&self) -> Option<&Standing> {
        self.standings.of(self.me)
    }

    /// Brings the computers up to `now`, when the player may have taken a step.
    pub(super) fn follow(&mut self, now: u32, step: Option<Step>) -> Vec<Event> {
        let Some(contest) = &mut self.contest else { return Vec::new() };
        contest.advance(now);
        if let Some(step) = step {
            contest.step(self.me, step).expect("the game's own referee has taken it");
        }
        // Nobody wants to watch computers finish.
        if !contest.is_running(self.me) {
            contest.advance(u32::MAX);
        }
        let standings = contest.standings();
        self.hear(standings)
    }

    pub(super) fn hear(&mut self, standings: Standings) -> Vec<Event> {
        let before = std::mem::replace(&mut self.standings, standings);
        let mut events = Vec::new();
        for (now, then) in self.standings.runners.iter().zip(before.runners) {
            match now.trick.filter(|_| now.trick != then.trick) {
                Some(_) if now.face == self.me => events.push(Event::TrickComing),
                Some(trick) if trick.by == self.me => events.push(Event::TrickSent(*now)),
                _ => {}
            }
            if now.face != self.me && now.end != then.end {
                events.push(Event::RivalEnded(*now));
            }
        }
        events.retain(|_| self.mine().is_some_and(|mine| mine.end.is_none()));
        events
    }

    /// A cleared board is taken for a win until the room says otherwise, unless another has won.
    pub(super) fn ending(&self, is_cleared: bool) -> Option<Ending> {
        let mine = self.mine()?;
        let has_won = match mine.end {
            Some(_) => mine.has_won(),
            None if is_cleared => {
                !self.standings.runners.iter().any(|other| other.end == Some(End::Cleared))
            }
            None => return None,
        };
        Some(if has_won { Ending::Won } else { Ending::Beaten })
    }

    /// When the view next changes without a step or a word from the room.
    pub(super) fn next_due(&self, now: u32) -> Option<u32> {
        let trick = self.mine()?.trick.into_iter().flat_map(|trick| [trick.from, trick.until]);
        let computers = self.contest.as_ref().and_then(Contest::next_due);
        trick.chain(computers).filter(|&due| due > now).min()
    }
}
