//! A game that has ended, and playbacks of it.

use super::autosave::Autosave;
use super::game::GameScreen;
use crate::achievements::Achievement;
use crate::attempt::Attempt;
use crate::event::Event;
use crate::own_boards::OwnBoards;
use crate::storage::saved_game::Outcome;
use crate::storage::wins::{Win, Wins};
use crate::visit::Visit;
use linkgame::event::{Event as GameEvent, Reason};
use linkgame::game::playback::Playback;
use linkgame::game::{Command, Status};
use linkrules::mode::Mode;
use linkrules::play::Ending;
use linkrules::token;

pub struct ResultScreen {
    pub attempt: Box<Attempt>,
    pub outcome: Outcome,
    pub playback: Option<Box<Playback>>,
    /// What this game brought about. It is not celebrated again after a reload.
    pub gains: Gains,
    autosave: Autosave,
}

#[derive(Clone, Debug, Default)]
pub struct Gains {
    pub stars: u32,
    pub achievements: Vec<Achievement>,
}

impl ResultScreen {
    /// Settles a game that has just ended against the profile.
    pub(crate) fn settle(visit: &mut Visit, ended: GameScreen) -> Box<Self> {
        let (GameScreen { attempt, autosave, .. }, today) = (ended, visit.today());
        let is_locked = attempt.own_mode().is_some_and(|mode| OwnBoards(visit).is_locked(mode));
        let (outcome, gains) = visit.profile.change_ledger(|ledger| {
            // Those of an earlier release first: this game did not earn them, and may displace what did.
            ledger.keep_achievements(0);
            let stars_before = ledger.progress.total_stars();
            let outcome = ledger.settle(&attempt, is_locked, today);
            let stars = ledger.progress.total_stars() - stars_before;
            (outcome, Gains { stars, achievements: ledger.keep_achievements(0) })
        });
        if !is_locked {
            keep_for_result(visit, &attempt);
        }
        if outcome.ranked && attempt.status() == Status::Over(Ending::Won) {
            visit.emit(Event::WorthKeeping);
        }
        keep_claimable(visit, &attempt);
        Box::new(Self { attempt, outcome, playback: None, gains, autosave })
    }

    /// For one that was settled before.
    pub(crate) fn restored(
        visit: &mut Visit,
        attempt: Box<Attempt>,
        outcome: Outcome,
    ) -> Box<Self> {
        visit.emit(Event::NewBoard);
        Box::new(Self {
            attempt,
            outcome,
            playback: None,
            gains: Gains::default(),
            autosave: Autosave::default(),
        })
    }

    pub(crate) fn command(&mut self, visit: &mut Visit, command: Command) {
        if let Some(playback) = self.playback.as_mut().filter(|_| command == Command::Tick) {
            match playback.advance() {
                Some(events) => visit.events.extend(events.into_iter().map(Event::Game)),
                None => self.stop_playback(visit),
            }
        }
        // A game that ran out while the page was hidden still has to hear that the player is back.
        self.attempt.game.apply(command, &visit.game_context());
    }

    pub(crate) fn replay(&mut self, visit: &mut Visit) {
        self.watch(visit, Playback::of_game(self.attempt.play()));
    }

    pub(crate) fn show_solution(&mut self, visit: &mut Visit) {
        let solution = self.attempt.game.solution();
        if let Some(board) = self.attempt.board_fingerprint().filter(|_| solution.is_some()) {
            visit.profile.change_records(|records| records.mark_seen(board));
        }
        self.watch(visit, solution);
    }

    pub(crate) fn stop_playback(&mut self, visit: &mut Visit) {
        if self.playback.take().is_some() {
            visit.emit(Event::NewBoard);
        }
    }

    pub(crate) fn save(&mut self, visit: &mut Visit) {
        self.autosave.save(visit, &self.attempt, Some(&self.outcome));
    }

    pub(crate) fn close(&mut self, visit: &mut Visit) {
        self.autosave.close(visit, &self.attempt);
    }

    fn watch(&mut self, visit: &mut Visit, playback: Option<Playback>) {
        // The player is here, even if the word that they came back was lost.
        visit.env.hidden = false;
        self.playback = playback.map(Box::new);
        visit.emit(match self.playback {
            Some(_) => Event::NewBoard,
            None => Event::Game(GameEvent::Declined(Reason::NoSolution)),
        });
    }
}

/// A win on one of the config's own boards goes into the result that the player can send.
fn keep_for_result(Visit { profile, env, .. }: &mut Visit, attempt: &Attempt) {
    let (setup, token) =
        (attempt.setup(), || token::write(attempt.setup(), attempt.play().steps()));
    match attempt.own_mode().filter(|_| attempt.play().is_cleared()) {
        Some(Mode::WordPairs(board)) => {
            profile.change_course(|course| course.clear_board(&env.config.words, board, token()))
        }
        Some(Mode::Classic(id))
            if env.config.level(id).is_some() && (env.is_pack || !env.config.words.is_empty()) =>
        {
            profile.change_course(|course| course.win_level(setup, token()))
        }
        _ => {}
    }
}

/// So that leaving the result loses no reward.
fn keep_claimable(visit: &mut Visit, attempt: &Attempt) {
    let Some(claim) = visit.claim_of(attempt) else { return };
    let reward = Win::reward_of(attempt.setup(), attempt.origin.pinned, claim.ticket.as_ref());
    let (id, token, ticket) = (attempt.origin.id, claim.token, claim.ticket);
    visit.profile.change_list(|wins: &mut Wins| {
        wins.add(Win { id, reward, token, ticket, is_opened: false })
    });
}
