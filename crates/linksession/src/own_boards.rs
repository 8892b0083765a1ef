//! How far the player has got with the config's own word boards and levels.

use crate::visit::Visit;
use linkconfig::OwnLevel;
use linkgame::game::Game;
use linkgame::words::Side;
use linkrules::mode::{Mode, WordBoard};

pub(crate) struct OwnBoards<'a>(pub(crate) &'a Visit);

impl<'a> OwnBoards<'a> {
    /// The word boards that are cleared, and all of them.
    pub(crate) fn words(&self) -> (usize, usize) {
        let (course, list) = (&self.0.profile.course, &self.0.env.config.words);
        let cleared = course.boards_of(list).len();
        (cleared, cleared + course.boards_left(list).len())
    }

    /// The same, with the levels.
    pub(crate) fn progress(&self) -> (usize, usize) {
        let ((cleared, total), levels) = (self.words(), self.levels());
        (cleared + levels.iter().filter(|level| self.is_won(level)).count(), total + levels.len())
    }

    pub(crate) fn is_won(&self, level: &OwnLevel) -> bool {
        self.0.profile.records.known_leaderboard(&level.id).is_some_and(|board| board.won > 0)
    }

    pub(crate) fn is_locked(&self, mode: &Mode) -> bool {
        let place = self.place_of(mode).filter(|&place| place > 0 && self.0.env.config.in_order);
        place.is_some_and(|place| {
            !self.levels()[place - 1..=place].iter().any(|level| self.is_won(level))
        })
    }

    /// Where Play leads: the words and then the first level that is not won. `None` once all are done.
    pub(crate) fn first_undone(&self) -> Option<Mode> {
        let (cleared, total) = self.words();
        let board =
            WordBoard { number: cleared as u16, total: total as u16, ..WordBoard::default() };
        let level = self.levels().iter().find(|level| !self.is_won(level));
        (cleared < total)
            .then_some(Mode::WordPairs(board))
            .or(level.map(|level| level.setup.mode.clone()))
    }

    /// What a win of this game offers next.
    pub(crate) fn after(&self, won: &Mode) -> Option<Mode> {
        match self.place_of(won) {
            Some(place) => Some(self.levels().get(place + 1)?.setup.mode.clone()),
            None => self.first_undone().filter(|_| matches!(won, Mode::WordPairs(_))),
        }
    }

    /// Whether there is a result to send: of all the words or, in a pack without any, of all the levels.
    pub(crate) fn has_result(&self) -> bool {
        let has_words = !self.0.env.config.words.is_empty();
        let (done, total) = if has_words { self.words() } else { self.progress() };
        done == total && total > 0 && (has_words || self.0.env.is_pack)
    }

    /// The sides of each kind, from 1. A board of a list that has since been edited shows pictures instead.
    pub(crate) fn sides_on(&self, game: &Game) -> Option<Vec<&'a [Side; 2]>> {
        let list = &self.0.env.config.words;
        let board = word_board(game).filter(|board| board.list == list.fingerprint)?;
        let sides = board.pairs.iter().map(|&pair| list.pairs.get(usize::from(pair)));
        sides
            .collect::<Option<Vec<_>>>()
            .filter(|sides| game.setup().kinds == Some(sides.len() as u8))
    }

    fn place_of(&self, mode: &Mode) -> Option<usize> {
        self.levels().iter().position(|level| level.setup.mode == *mode)
    }

    fn levels(&self) -> &'a [OwnLevel] {
        &self.0.env.config.levels
    }
}

pub(crate) fn word_board(game: &Game) -> Option<&WordBoard> {
    if let Mode::WordPairs(board) = game.own_mode()? { Some(board) } else { None }
}
