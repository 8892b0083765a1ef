//! A player's way through a config's own word boards and levels. It is stored, and is what a result link holds.

use crate::words::WordList;
use linkcore::Seed;
use linkrules::mode::{Mode, WordBoard};
use linkrules::setup::Setup;
use linkrules::token;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    /// The fingerprint of the word list that the next two are about.
    pub list: u32,
    /// The token of each word board that was cleared, in order.
    pub boards: Vec<String>,
    /// Each is a board's number, from 0, and the two pairs that were confused on it.
    pub mistakes: Vec<Vec<u32>>,
    /// The token of each level's first win.
    pub levels: Vec<String>,
}

impl Course {
    /// The word boards that are left, if no more pairs are missed.
    pub fn boards_left(&self, list: &WordList) -> Vec<Vec<u16>> {
        let outcome = |board: WordBoard| {
            let was_missed = |pair: u16| self.confused_on(board.number).any(|other| other == pair);
            board.pairs.iter().map(|&pair| (pair, was_missed(pair))).collect()
        };
        let cleared =
            self.boards_of(list).iter().filter_map(|text| match token::read(text).ok()?.0.mode {
                Mode::WordPairs(board) => Some(outcome(board)),
                _ => None,
            });
        list.boards_left(&cleared.collect::<Vec<_>>())
    }

    /// Those that were cleared of this list. An edit of the list begins it again.
    pub fn boards_of(&self, list: &WordList) -> &[String] {
        if self.list == list.fingerprint { &self.boards } else { &[] }
    }

    /// After the last board, the first again.
    pub fn next_board(&self, list: &WordList, seed: Seed) -> Option<Setup> {
        let (number, left) = match self.boards_left(list) {
            left if left.is_empty() => (0, list.boards_left(&[])),
            left => (self.boards_of(list).len() as u16, left),
        };
        let total = number + left.len() as u16;
        list.setup(
            WordBoard { list: list.fingerprint, number, total, pairs: left.into_iter().next()? },
            seed,
        )
    }

    /// By the two kinds that were offered as a pair.
    pub fn note_mistake(&mut self, list: &WordList, board: &WordBoard, kinds: [u8; 2]) {
        if self.turn_to(list, board) {
            let [first, second] = kinds.map(|kind| board.pair_of(kind).unwrap_or(0).into());
            self.mistakes.push(vec![board.number.into(), first, second]);
        }
    }

    pub fn clear_board(&mut self, list: &WordList, board: &WordBoard, token: String) {
        if self.turn_to(list, board) {
            self.boards.push(token);
        }
    }

    /// For a level's win. It replaces that of a level whose id the config has given to another board.
    pub fn win_level(&mut self, won: &Setup, token: String) {
        let earlier = |text: &String| {
            token::read(text).ok().map(|(setup, _)| setup).filter(|it| it.mode == won.mode)
        };
        self.levels.retain(|text| {
            earlier(text).is_none_or(|it| (&it.layout, it.kinds) == (&won.layout, won.kinds))
        });
        if self.levels.iter().all(|text| earlier(text).is_none()) {
            self.levels.push(token);
        }
    }

    /// Each pair that was missed, once.
    pub fn missed(&self) -> Vec<u16> {
        let mut missed = Vec::new();
        for &pair in self.mistakes.iter().flat_map(|mistake| mistake.iter().skip(1)) {
            if !missed.contains(&(pair as u16)) {
                missed.push(pair as u16);
            }
        }
        missed
    }

    fn confused_on(&self, board: u16) -> impl Iterator<Item = u16> {
        let mistakes = self.mistakes.iter().filter_map(move |it| it.strip_prefix(&[board.into()]));
        mistakes.flatten().map(|&pair| pair as u16)
    }

    /// Whether this is the board that counts next. The last result stands until a new round has something to record.
    fn turn_to(&mut self, list: &WordList, board: &WordBoard) -> bool {
        let is_this_lists = board.list == list.fingerprint;
        if is_this_lists
            && board.number == 0
            && (self.list != board.list || self.boards_left(list).is_empty())
        {
            (self.list, self.boards, self.mistakes) = (board.list, Vec::new(), Vec::new());
        }
        is_this_lists && self.list == board.list && self.boards.len() == usize::from(board.number)
    }
}
