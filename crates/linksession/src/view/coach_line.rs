//! The line beside the board: one hint, question or state at a time.

use super::race::Alert;
use crate::room_client::{Connection, RoomClient};
use crate::state::State;
use linkcore::Shift;
use linkgame::game::playback::Kind;
use linkgame::game::{Game, Question, Status, pointers};
use linkgame::modes;
use linkgame::modes::campaign::{self, Novelty};
use linkrules::marks::Mark;
use linkrules::mode::{Family, Mode};

/// Where several apply, the first wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachLine {
    Playback(Kind),
    /// To a live room, unless it is open.
    Connection(Connection),
    /// The room has begun another race.
    MovedOn,
    Thinking(Question),
    Stuck,
    /// There are moves, but none of them can clear the board.
    Lost,
    WrongTurn,
    /// The two offers last until the next step, and then the lines below are back.
    OfferUndoRestart,
    /// With the seconds lost while away.
    OfferPause(u32),
    Race(Alert),
    /// With the turns in the path that is being taught.
    Lesson(usize),
    /// The sizes of Puzzle, with the present one, until its first move.
    PuzzleSizes(Family),
    /// The clock waits for it to be dismissed.
    NewMark(Mark),
    Novelty(Novelty),
    Shift(Shift),
    Lives,
    WordPairs,
    /// The mark on the board that there is most reason to remember.
    Reminder(Mark),
}

impl CoachLine {
    pub(super) fn of(state: &State, game: &Game) -> Option<Self> {
        // Once the game is over, the sheet of places says how the room is.
        let client = state.screen.client().filter(|_| !game.is_over());
        if let Some(playback) = state.screen.playback() {
            Some(Self::Playback(playback.kind))
        } else if let Some(client) = client.filter(|client| client.connection != Connection::Open) {
            Some(Self::Connection(client.connection))
        } else if client.is_some_and(RoomClient::is_playing_alone) {
            Some(Self::MovedOn)
        } else if let Some(question) = game.question() {
            Some(Self::Thinking(question))
        } else if game.status() == Status::Stuck {
            Some(Self::Stuck)
        } else if game.was_told_it_is_lost {
            Some(Self::Lost)
        } else if pointers::wrong_turn(game.play()).is_some() {
            Some(Self::WrongTurn)
        } else if state.screen.in_play().is_some_and(|screen| screen.attempt.given_up.is_some()) {
            Some(Self::OfferUndoRestart)
        } else if let Some(seconds) = state.pause_offer().filter(|_| !game.is_over()) {
            Some(Self::OfferPause(seconds))
        } else if let Some(alert) = Alert::of(game, has_tricks(state, game)) {
            Some(Self::Race(alert))
        } else if let Some(lesson) = game.lesson() {
            Some(Self::Lesson(lesson.turns))
        } else {
            let waits = state.screen.in_play().is_some_and(|screen| screen.waits_for_lesson());
            match Self::about_the_board(game)? {
                Self::Novelty(Novelty::Mark(mark)) if waits => Some(Self::NewMark(mark)),
                line => Some(line),
            }
        }
    }

    fn about_the_board(game: &Game) -> Option<Self> {
        let (play, family) = (game.play(), game.own_mode().map(Mode::family));
        if let Some(size) = family.filter(|&it| modes::info(it).offers_sizes && !game.is_touched())
        {
            Some(Self::PuzzleSizes(size))
        } else if let Mode::Campaign(level) = game.setup().mode
            && let Some(novelty) = campaign::novelty(level)
        {
            Some(Self::Novelty(novelty))
        } else if play.board().shift() != Shift::None {
            Some(Self::Shift(play.board().shift()))
        } else if family == Some(Family::WordPairs) {
            Some(Self::WordPairs)
        } else if play.lives().is_some() {
            Some(Self::Lives)
        } else {
            let by_need = [Mark::Fuse, Mark::Lock, Mark::Ice, Mark::Down, Mark::Clock];
            by_need.into_iter().find(|&mark| play.marks().count(mark) > 0).map(Self::Reminder)
        }
    }
}

fn has_tricks(state: &State, game: &Game) -> bool {
    match state.screen.client().and_then(|client| client.room.as_ref()) {
        Some(room) => room.choices.tricks,
        None => matches!(game.setup().mode, Mode::Versus(lineup) if lineup.has_tricks),
    }
}
