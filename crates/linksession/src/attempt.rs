//! One try at a board: a game, with what a profile needs to know about it, to and from its stored form.

use crate::claim::Ticket;
use crate::fingerprint::fingerprint;
use crate::slot::Slot;
use crate::storage::daily_result::DailyResult;
use crate::storage::format::Unreadable;
use crate::storage::leaderboard::Help;
use crate::storage::saved_game::{Outcome, SavedGame};
use linkcore::Pos;
use linkgame::game::Game;
use linkgame::modes::daily;
use linkgame::time::Clock;
use linkrules::challenge::Challenge;
use linkrules::day::Day;
use linkrules::mode::Mode;
use linkrules::setup::Setup;
use linkrules::step::without_detours;
use linkrules::token::{self, TokenError};
use std::ops::Deref;

/// Rules version 1 kept every undo. Steps beyond this many are shortened before they are replayed.
const MANY_STEPS: usize = 2000;

#[derive(Clone)]
pub struct Attempt {
    pub(crate) game: Game,
    pub(crate) origin: Origin,
    /// The player had made a move on this board before, or seen its solution.
    pub(crate) is_repeat: bool,
    /// The attempt that a restart gave up for this one. The player may go back to it until the first move.
    pub(crate) given_up: Option<Box<Attempt>>,
}

/// How an attempt was started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    /// Tells this attempt from any other, in any tab.
    pub(crate) id: u32,
    /// A fingerprint of the link that started it.
    pub(crate) link: Option<u32>,
    /// Whether a restart deals the same board.
    pub(crate) pinned: bool,
    pub(crate) ticket: Option<Ticket>,
    /// Earlier releases did not record it.
    pub(crate) begun_on: Option<Day>,
}

impl Deref for Attempt {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl Attempt {
    pub(crate) fn new(game: Game, origin: Origin) -> Self {
        Self { game, origin, is_repeat: false, given_up: None }
    }

    pub fn slot(&self) -> Slot {
        Slot::of_game(self)
    }

    pub fn help(&self) -> Help {
        Help { tools: self.has_used_tools(), repeat: self.is_repeat }
    }

    /// Whether there was help of either kind.
    pub fn is_assisted(&self) -> bool {
        self.help() != Help::default()
    }

    /// `None` unless it is a daily that has been cleared.
    pub(crate) fn daily_result(&self) -> Option<DailyResult> {
        let day = daily::day_of(self.setup()).filter(|_| self.play().is_cleared())?;
        Some(DailyResult {
            day,
            score: self.whole_score().total(),
            seconds: self.whole_millis() / 1000,
            longest_combo: self.whole_score().longest_combo,
            help: self.help(),
            paces: daily::paces(self.play().steps()),
        })
    }

    /// Whether it is a daily that was begun after its day.
    pub(crate) fn is_of_a_missed_day(&self) -> bool {
        matches!(self.own_mode(), Some(&Mode::Daily(day)) if self.origin.begun_on > Some(day))
    }

    /// The same for any two games that start with the same tiles. A calm game has no result, and needs none.
    pub(crate) fn board_fingerprint(&self) -> Option<u32> {
        let Setup { layout, kinds, seed, .. } = self.setup();
        let (cells, shift) = (layout.to_notation().ok()?, layout.shift().name());
        let deal = kinds.map_or(String::new(), |kinds| format!(" {kinds} {}", seed.0));
        (!self.is_calm()).then(|| fingerprint(&format!("{cells} {shift}{deal}")))
    }

    /// The caller says where and when.
    pub(crate) fn to_saved(&self, outcome: Option<Outcome>) -> SavedGame {
        SavedGame {
            id: self.origin.id,
            token: token::write(self.setup(), self.play().steps()),
            rival: self.challenge().map(|challenge| challenge.token.clone()),
            elapsed: self.elapsed_ms(),
            selected: self.selected().map_or(Vec::new(), |pos| vec![pos.row, pos.col]),
            link: self.origin.link,
            pinned: self.origin.pinned,
            is_repeat: self.is_repeat,
            ticket: self.origin.ticket.clone(),
            begun_on: self.origin.begun_on,
            given_up: self.given_up.as_ref().map(|attempt| Box::new(attempt.to_saved(None))),
            outcome,
            open: true,
            saved_at: 0,
            tab: 0,
        }
    }

    /// Paused, or over.
    pub(crate) fn restore(saved: &SavedGame, slot: Slot) -> Result<Box<Self>, Unreadable> {
        let (setup, mut steps) = saved.read(slot)?;
        let challenge = saved.rival.as_deref().map(Challenge::from_token).transpose()?;
        Unreadable::unless(challenge.as_ref().is_none_or(|challenge| challenge.setup == setup))?;
        if steps.len() > MANY_STEPS && setup.rules.undo_leaves_no_trace() {
            steps = without_detours(&steps);
        }
        // An earlier release let a clock without a limit run up against its end.
        let elapsed = if saved.elapsed == u32::MAX { Clock::ONE_DAY } else { saved.elapsed };
        let mut game =
            Game::replayed(setup, &steps, challenge, elapsed).map_err(TokenError::from)?;
        if let [row, col] = saved.selected[..] {
            game.restore_selection(Pos { row, col });
        }
        Unreadable::unless(game.is_over() == saved.outcome.is_some())?;
        let SavedGame { id, link, pinned, begun_on, is_repeat, .. } = *saved;
        let origin = Origin { id, link, pinned, ticket: saved.ticket.clone(), begun_on };
        let given_up = saved.given_up.as_ref().map(|it| Self::restore(it, slot)).transpose()?;
        Ok(Box::new(Self { game, origin, is_repeat, given_up }))
    }
}
