//! A game to and from its stored form.

use super::coach::Coach;
use super::{Game, Origin};
use crate::modes::slot::Slot;
use crate::storage::format::Unreadable;
use crate::storage::saved_game::SavedGame;
use linkcore::{Cell, Pos};
use linkrules::challenge::Challenge;
use linkrules::play::Play;
use linkrules::token;

impl Game {
    pub(crate) fn to_saved(&self, open: bool, saved_at: u32) -> SavedGame {
        SavedGame {
            id: self.origin.id,
            token: token::write(self.setup(), self.play.steps()),
            rival: self.challenge().map(|challenge| challenge.token.clone()),
            elapsed: self.elapsed_ms(),
            selected: self.selected.map_or(Vec::new(), |pos| vec![pos.row, pos.col]),
            link: self.origin.link,
            pinned: self.origin.pinned,
            open,
            saved_at,
        }
    }

    /// Paused.
    pub(crate) fn restore(saved: &SavedGame, slot: Slot) -> Result<Self, Unreadable> {
        let (setup, steps) = saved.read(slot)?;
        let challenge = saved.rival.as_deref().map(Challenge::from_token).transpose()?;
        if challenge.as_ref().is_some_and(|challenge| challenge.setup != setup) {
            return Err(Unreadable::Damaged);
        }
        let mut coach = Coach::default();
        let play = Play::replay(setup, &steps, |play, effects| coach.observe(play, effects))
            .map_err(|_| Unreadable::Damaged)?;

        let origin = Origin { id: saved.id, link: saved.link, pinned: saved.pinned, challenge };
        let mut game = Self::paused(play, coach, origin, saved.elapsed);
        if let [row, col] = saved.selected[..]
            && let Cell::Tile(_) = game.play.board().cell(Pos { row, col })
        {
            game.selected = Some(Pos { row, col });
        }
        if game.is_over() { Err(Unreadable::Damaged) } else { Ok(game) }
    }
}
