use crate::game::Game;
use linkrules::mode::Mode;

/// What a game is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Title<'a> {
    pub mode: &'a Mode,
    pub is_challenge: bool,
}

impl<'a> Title<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        Self { mode: &game.setup().mode, is_challenge: game.challenge().is_some() }
    }
}
