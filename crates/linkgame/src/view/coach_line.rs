//! The line beside the board: one hint, question or state at a time.

use crate::game::playback::Kind;
use crate::game::{Game, Question, Status, marks};
use crate::modes::campaign::{self, Novelty};
use crate::state::State;
use linkcore::Shift;
use linkrules::mode::Mode;

/// Where several apply, the first wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachLine {
    Playback(Kind),
    Thinking(Question),
    Stuck,
    /// There are moves, but none of them can clear the board.
    Lost,
    WrongTurn,
    /// The two offers last until the next step, and then the lines below are back.
    OfferUndoRestart,
    /// With the seconds lost while away.
    OfferPause(u32),
    /// With the turns in the path that is being taught.
    Lesson(usize),
    Shift(Shift),
    Novelty(Novelty),
}

impl CoachLine {
    pub(super) fn of(state: &State, game: &Game) -> Option<Self> {
        let shift = game.play().board().shift();
        if let Some(playback) = state.screen.playback() {
            Some(Self::Playback(playback.kind))
        } else if let Some(question) = game.question() {
            Some(Self::Thinking(question))
        } else if game.status() == Status::Stuck {
            Some(Self::Stuck)
        } else if game.was_told_it_is_lost {
            Some(Self::Lost)
        } else if marks::wrong_turn(game.play()).is_some() {
            Some(Self::WrongTurn)
        } else if game.given_up.is_some() && !game.is_over() {
            Some(Self::OfferUndoRestart)
        } else if let Some(seconds) = state.pause_offer().filter(|_| !game.is_over()) {
            Some(Self::OfferPause(seconds))
        } else if let Some(lesson) = game.lesson() {
            Some(Self::Lesson(lesson.turns))
        } else if shift != Shift::None {
            Some(Self::Shift(shift))
        } else if let Mode::Campaign(level) = game.setup().mode {
            campaign::novelty(level).map(Self::Novelty)
        } else {
            None
        }
    }
}
