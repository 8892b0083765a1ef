//! What the end of a game earns, and what giving one up costs. Nothing here reads or writes storage.

use crate::achievements::{self, Achievement};
use crate::attempt::Attempt;
use crate::slot::Slot;
use crate::storage::inventory::Inventory;
use crate::storage::leaderboard::{Entry, Variant};
use crate::storage::progress::Progress;
use crate::storage::records::Records;
use crate::storage::saved_game::Outcome;
use linkgame::game::{Game, Status};
use linkgame::modes::{self, Reward, Scoring, campaign, daily};
use linkrules::day::Day;
use linkrules::marks::Mark;
use linkrules::mode::{Family, Mode};
use linkrules::play::Ending;
use linkrules::rules::Ranking;
use linkrules::setup::ToolSource;
use linkrules::tools::Tool;
use std::cmp::Ordering;
use strum::IntoEnumIterator;

/// A game that is given up sooner, and without a move, was only looked at.
const LONGEST_GLANCE_MS: u32 = 10_000;

/// All that a game can change in a profile.
pub(crate) struct Ledger {
    pub(crate) records: Records,
    pub(crate) progress: Progress,
    pub(crate) inventory: Inventory,
}

impl Ledger {
    /// Returns those that are new.
    pub(crate) fn keep_achievements(&mut self, relax_boards: u32) -> Vec<Achievement> {
        achievements::keep_earned(&mut self.records, &self.progress, relax_boards)
    }

    /// For a game that has just ended. `is_locked` is for a level of the config that a link opened too soon.
    pub(crate) fn settle(&mut self, game: &Attempt, is_locked: bool, today: Day) -> Outcome {
        let ranked = self.is_ranked(game) && !is_locked;
        let mut outcome = Outcome { ranked, place: self.record(game, ranked, today), reward: None };
        if ranked && game.status() == Status::Over(Ending::Won) {
            let stars_before = self.progress.total_stars();
            if let Some(&Mode::Campaign(level)) = game.own_mode() {
                let stars = campaign::stars(game.play());
                self.progress.win_level(level, stars.into_iter().map(u8::from).sum());
            }
            if let Some(day) = daily_won(game, today) {
                self.progress.win_daily(day);
            } else if let Some(day) =
                daily::day_of(game.setup()).filter(|&day| day < today && game.play().is_cleared())
            {
                self.records.win_late(day);
            }
            if let Some(result) = game.daily_result().filter(|result| result.day == today) {
                self.records.keep_daily(result);
            }
            outcome.reward = self.reward(game, self.progress.total_stars() > stars_before);
        }
        outcome
    }

    /// It counts as a game played and lost, and no tab plays it on. A run enters the records as far as it got.
    pub(crate) fn give_up(&mut self, game: &Attempt, today: Day) {
        self.record(game, self.was_played(game), today);
    }

    /// Undoes the counting of [`Self::give_up`].
    pub(crate) fn take_back(&mut self, given_up: &Attempt) {
        if self.was_played(given_up) {
            let leaderboard = self.records.leaderboard_mut(leaderboard_of(given_up));
            leaderboard.take_back_loss(given_up.origin.id);
        }
    }

    pub(crate) fn reward(&mut self, won: &Game, has_new_stars: bool) -> Option<Tool> {
        let is_earned = match modes::info(won.setup().mode.family()).reward {
            _ if won.setup().tool_source == ToolSource::Allowance => false,
            Reward::Always => true,
            Reward::WithNewStars => has_new_stars,
            Reward::FromPairs(pairs) => won.setup().pairs() >= pairs,
        };
        is_earned.then(|| self.inventory.reward()).flatten()
    }

    fn was_played(&self, game: &Game) -> bool {
        self.is_ranked(game) && (game.is_touched() || game.elapsed_ms() > LONGEST_GLANCE_MS)
    }

    fn is_ranked(&self, game: &Game) -> bool {
        match game.own_mode() {
            Some(&Mode::Campaign(level)) => self.progress.is_unlocked(level),
            Some(mode) => modes::info(mode.family()).scoring != Scoring::Unranked,
            // The friend who typed a board may have typed an easy one.
            None => game.setup().mode != Mode::Typed,
        }
    }

    /// Returns its place among the best.
    fn record(&mut self, game: &Attempt, counts: bool, today: Day) -> Option<usize> {
        let (records, combo) = (&mut self.records, game.whole_score().longest_combo);
        let mut place = None;
        if counts && !records.has_ended(game.origin.id) {
            let is_ended_run = game.own_mode().and_then(Mode::run).is_some()
                && (game.is_over() || game.whole_score().total() > 0);
            let own_entry = (is_won(game) || is_ended_run).then(|| entry(game, game.slot(), today));
            place =
                records.leaderboard_mut(leaderboard_of(game)).add(combo, is_won(game), own_entry);
            records.latest = Some(leaderboard_of(game).into());
            if game.challenge().is_some() && daily_won(game, today).is_some() {
                let slot = Slot::Own(Family::Daily);
                records.leaderboard_mut(slot.name()).add(
                    combo,
                    true,
                    Some(entry(game, slot, today)),
                );
            }
        }
        records.mark_ended(game.origin.id);
        // A game that came from a backup or an earlier release has not noted its board here.
        if let Some(board) = game.board_fingerprint().filter(|_| !game.play().steps().is_empty()) {
            records.mark_seen(board);
        }
        place
    }
}

/// A day counts when its game was begun on that day and won by the next, so no later try mends a
/// gap in a streak.
fn daily_won(game: &Attempt, today: Day) -> Option<Day> {
    let day = daily::day_of(game.setup()).filter(|_| game.play().is_cleared())?;
    (today.days_since(day) <= 1 && game.origin.begun_on.unwrap_or(day) == day).then_some(day)
}

/// A challenge is won by beating the friend, whether or not the board was cleared.
fn is_won(game: &Game) -> bool {
    match game.challenge() {
        Some(challenge) => game.is_over() && challenge.judge(game.play()) == Ordering::Greater,
        None => game.status() == Status::Over(Ending::Won),
    }
}

pub(crate) fn leaderboard_of(game: &Game) -> &str {
    match game.own_mode() {
        Some(Mode::Classic(id)) => id,
        _ => Slot::of_game(game).name(),
    }
}

/// For the leaderboard of `slot`.
fn entry(game: &Attempt, slot: Slot, today: Day) -> Entry {
    let setup = game.setup();
    let (rows, cols) = setup.size();
    let is_mixed = slot.scoring() == Scoring::BestBySettings;
    let marks = Mark::iter().filter(|&mark| mark != Mark::Key && setup.rules.marks.of(mark) > 0);
    Entry {
        id: game.origin.id,
        score: game.whole_score().total(),
        millis: game.whole_millis(),
        day: match setup.mode {
            Mode::Daily(day) if !is_mixed => day,
            _ => today,
        },
        assisted: game.is_assisted(),
        help: Some(game.help()),
        detail: match setup.mode {
            _ if is_mixed => format!("{rows}×{cols}"),
            Mode::Campaign(level) => level.to_string(),
            _ => String::new(),
        },
        variant: is_mixed.then(|| Variant {
            kinds: setup.kinds.unwrap_or(0),
            seconds: setup.rules.clock.limit(),
            shift: setup.layout.shift().name().into(),
            marks: marks.map(|mark| <&str>::from(mark).into()).collect(),
            by_time: setup.rules.ranking == Ranking::Time,
        }),
        boards: game
            .own_mode()
            .and_then(Mode::run)
            .map(|run| run.cleared + u32::from(game.play().is_cleared()) - game.stages_skipped()),
        continued: game.stages_skipped() > 0,
    }
}
