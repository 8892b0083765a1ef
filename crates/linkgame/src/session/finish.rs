//! What the end of a game earns.

use super::Session;
use crate::game::Game;
use crate::modes::campaign;
use crate::modes::slot::Slot;
use crate::platform::Platform;
use crate::screen::{Outcome, Screen};
use crate::storage::progress::Progress;
use crate::storage::records::{Entry, Records};
use crate::storage::stock::Stock;
use linkrules::day::Day;
use linkrules::mode::{Family, Mode};
use linkrules::setup::ToolSource;
use linkrules::tools::Tool;

/// A custom board smaller than `easy` earns no tool.
const PAIRS_FOR_A_REWARD: usize = 18;

impl<P: Platform> Session<P> {
    /// Turns the game on screen, which has just ended, into its result.
    pub(super) fn finish(&mut self) {
        self.free_slot();
        let Screen::Game(game) = self.state.screen.take() else {
            unreachable!("only a game that has the screen to itself can end");
        };
        let ranked = self.is_ranked(&game);
        let mut outcome = Outcome { ranked, place: self.record(&game, ranked), reward: None };
        if ranked && game.play().is_cleared() {
            self.advance(&game);
            outcome.reward = self.reward(&game);
        }
        self.state.panels.clear();
        self.state.screen = Screen::Result { game, outcome, playback: None };
    }

    fn is_ranked(&mut self, game: &Game) -> bool {
        let profile = &mut self.state.profile;
        (profile.progress, profile.records) = (self.vault.load(), self.vault.load());
        match game.own_mode() {
            _ if profile.records.has_ended(game.origin.id) => false,
            Some(Mode::Typed) => false,
            Some(&Mode::Campaign(level)) => profile.progress.is_unlocked(level),
            _ => true,
        }
    }

    /// Returns a win's place among the best.
    fn record(&mut self, game: &Game, ranked: bool) -> Option<usize> {
        let win = game.play().is_cleared().then(|| entry(game, self.now().today()));
        let mut place = None;
        self.state.profile.records = self.vault.update(|records: &mut Records| {
            records.mark_ended(game.origin.id);
            if ranked {
                place = records.add(table_of(game), game.play().score().longest_combo, win);
            }
        });
        place
    }

    /// Stars, and the daily's streak.
    fn advance(&mut self, won: &Game) {
        let today = self.now().today();
        let progress = self.vault.update(|progress: &mut Progress| match won.own_mode() {
            Some(&Mode::Campaign(level)) => {
                let stars = campaign::stars(won.play(), won.is_assisted());
                progress.win_level(level, stars.into_iter().map(u8::from).sum());
            }
            Some(&Mode::Daily(day)) => progress.win_daily(day, today),
            _ => {}
        });
        self.state.profile.progress = progress;
    }

    fn reward(&mut self, won: &Game) -> Option<Tool> {
        let setup = won.setup();
        let is_trivial =
            won.slot() == Slot::Own(Family::Custom) && setup.pairs() < PAIRS_FOR_A_REWARD;
        if is_trivial || setup.tool_source == ToolSource::Allowance {
            return None;
        }
        let mut reward = None;
        self.state.profile.stock = self.vault.update(|stock: &mut Stock| reward = stock.reward());
        reward
    }
}

fn table_of(game: &Game) -> &str {
    match game.own_mode() {
        Some(Mode::Classic(id)) => id,
        _ => game.slot().name(),
    }
}

fn entry(won: &Game, today: Day) -> Entry {
    let (rows, cols) = won.setup().size();
    Entry {
        id: won.origin.id,
        score: won.play().score().total(),
        millis: won.elapsed_ms(),
        day: if let Some(&Mode::Daily(day)) = won.own_mode() { day } else { today },
        assisted: won.is_assisted(),
        detail: match won.own_mode() {
            Some(Mode::Campaign(level)) => level.to_string(),
            Some(Mode::Custom) | None => format!("{rows}×{cols}"),
            _ => String::new(),
        },
    }
}
