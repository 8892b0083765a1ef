//! The sheet at the end of a game, and what is told to others about it.

use super::album::{self, Album, Postcard};
use super::race::Finish;
use super::title::Title;
use crate::achievements;
use crate::attempt::Attempt;
use crate::own_boards::{OwnBoards, word_board};
use crate::screen::Gains;
use crate::state::State;
use crate::storage::saved_game::Outcome;
use linkcore::Seed;
use linkgame::game::{Game, Status};
use linkgame::look::Place;
use linkgame::modes::campaign::{self, Road};
use linkgame::modes::{self};
use linkgame::words::Side;
use linkrules::challenge::Standing;
use linkrules::mode::{Family, Mode};
use linkrules::play::Ending;
use linkrules::rules::Ranking;
use linkrules::score::Score;
use linkrules::setup::Setup;
use linkrules::tools::Tool;
use std::cmp::Ordering;
use strum::IntoStaticStr;

#[derive(Debug)]
pub struct ResultSheet<'a> {
    pub title: Title<'a>,
    pub seed: Seed,
    pub ending: Ending,
    /// A fuse took the last of the time.
    pub is_lost_to_a_fuse: bool,
    pub score: Score,
    pub seconds: u32,
    pub pairs_left: usize,
    /// How many the board began with.
    pub kinds: u8,
    /// For a game that ran out of time.
    pub cheer: Option<Cheer>,
    /// What the game is ranked by.
    pub merit: Merit,
    pub stars: Option<[bool; 3]>,
    /// Without one, the star for speed is given to all.
    pub has_time_limit: bool,
    pub notes: Vec<Note>,
    pub duel: Option<Duel>,
    /// Against the computer.
    pub finish: Option<Finish>,
    pub next: Option<Mode>,
    /// After the last word board, the pairs that were missed on any.
    pub missed: Vec<&'a [Side; 2]>,
    pub can_send_result: bool,
    pub finale: Option<Finale>,
    /// After a win in the campaign.
    pub postcard: Option<Postcard>,
    /// The achievements that this game earned or else, without a postcard, the one that is nearest.
    pub achievements: Vec<achievements::Standing>,
    pub is_daily_won: bool,
    /// After a loss by the clock or of the last life.
    pub has_solution: bool,
    /// The size of a puzzle, from which another can be chosen.
    pub puzzle: Option<Family>,
    /// Challenges a friend to the same game.
    pub token: Option<String>,
    pub can_claim: bool,
    pub pause_offer: Option<u32>,
}

/// The end of something longer than a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Finale {
    Chapter,
    /// This win brought its last piece.
    Postcard,
    Road,
    Campaign,
    Run,
    Words,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cheer {
    pub percent_cleared: usize,
    /// From 0, for a game hardly begun, to 2, for one that was nearly won.
    pub nearness: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Points(u32),
    Millis(u32),
    /// Where time ranks, for a board that was not cleared.
    PairsLeft(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Best,
    Place(usize),
    Streak(u32),
    Reward(Tool),
    SecondRoadOpen,
    ToolsUsed,
    RepeatTry,
    /// With its place among the continued runs.
    Continued(Option<usize>),
    Unranked,
    NotSaved,
    /// The win would have earned a reward, had the game been opened with a ticket.
    NoTicket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    pub ours: Merit,
    pub theirs: Merit,
    /// `Greater` when the player leads.
    pub verdict: Ordering,
    /// The scores are equal, and the time decided.
    pub is_by_time: bool,
}

impl<'a> ResultSheet<'a> {
    pub(super) fn of(
        state: &'a State,
        game: &'a Attempt,
        outcome: &Outcome,
        gains: &Gains,
    ) -> Option<Self> {
        let Status::Over(ending) = game.status() else { return None };
        let play = game.play();
        let standing = Standing { score: game.whole_score().total(), ..Standing::of(play) };
        let merit = Merit::of(standing, game.setup());
        let level_won = match game.own_mode() {
            Some(&Mode::Campaign(level)) if ending == Ending::Won => Some(level),
            _ => None,
        };
        let is_run = game.own_mode().and_then(Mode::run).is_some();
        let (boards, list) = (OwnBoards(&state.visit), &state.visit.env.config.words);
        let won = game.own_mode().filter(|_| ending == Ending::Won);
        let is_words = matches!(won, Some(Mode::WordPairs(_)));
        let (next, finale) = match level_won.filter(|_| outcome.ranked) {
            Some(level) => after_level(state, level),
            None if is_run => (None, won.map(|_| Finale::Run)),
            None => (
                won.filter(|_| outcome.ranked || is_words).and_then(|won| boards.after(won)),
                (is_words && boards.has_result()).then_some(Finale::Words),
            ),
        };
        let postcard = level_won.filter(|_| outcome.ranked).map(|level| Postcard {
            new_pieces: gains.stars,
            ..Postcard::of(state, Place::of_level(level))
        });
        let finale = match finale {
            None | Some(Finale::Chapter)
                if postcard.is_some_and(|it| it.is_finished() && it.new_pieces > 0) =>
            {
                Some(Finale::Postcard)
            }
            other => other,
        };
        let missed = if finale == Some(Finale::Words) {
            state.visit.profile.course.missed()
        } else {
            Vec::new()
        };
        Some(Self {
            seed: game.first_seed(),
            cheer: (ending == Ending::TimeUp).then(|| Cheer::of(game)),
            title: Title::of(state, game),
            ending,
            is_lost_to_a_fuse: play.is_lost_to_a_fuse(),
            score: game.whole_score(),
            seconds: game.whole_millis() / 1000,
            pairs_left: play.pairs_left(),
            kinds: game
                .setup()
                .kinds
                .or(game.setup().layout.tiles().map(|(_, kind)| kind).max())
                .unwrap_or(0),
            merit,
            stars: level_won.map(|_| campaign::stars(play)),
            has_time_limit: play.deadline().is_some(),
            notes: notes(state, game, outcome),
            duel: game.challenge().map(|challenge| Duel {
                ours: merit,
                theirs: Merit::of(challenge.standing, game.setup()),
                verdict: challenge.judge(play),
                is_by_time: merit == Merit::Points(challenge.standing.score)
                    && challenge.judge(play).is_ne(),
            }),
            finish: game.rivalry().map(|_| Finish::of(game, true)),
            missed: missed
                .into_iter()
                .filter_map(|pair| list.pairs.get(usize::from(pair)))
                .collect(),
            can_send_result: won.is_some() && (next.is_none() || is_words) && boards.has_result(),
            next,
            finale,
            postcard,
            achievements: achievements_shown(
                state,
                gains,
                ending == Ending::Won && outcome.ranked && postcard.is_none(),
            ),
            is_daily_won: modes::daily::day_of(game.setup()).is_some() && play.is_cleared(),
            has_solution: matches!(ending, Ending::TimeUp | Ending::OutOfLives),
            puzzle: game.own_mode().map(Mode::family).filter(|&it| modes::info(it).offers_sizes),
            can_claim: state.visit.claim_of(game).is_some(),
            // A challenge would arrive without the pack's pictures and names.
            token: game.token().filter(|_| !state.visit.env.is_pack),
            pause_offer: state.pause_offer(),
        })
    }
}

fn achievements_shown(
    state: &State,
    gains: &Gains,
    shows_nearest: bool,
) -> Vec<achievements::Standing> {
    let mut all = if Album::is_offered(state) { album::standings(state) } else { Vec::new() };
    let begun = all.iter().copied().filter(|it| it.count > 0 && !it.is_earned());
    let nearest = begun.max_by_key(|it| it.count * 1000 / it.goal).filter(|_| shows_nearest);
    all.retain(|it| gains.achievements.contains(&it.achievement));
    if all.is_empty() { Vec::from_iter(nearest) } else { all }
}

fn after_level(state: &State, level: u8) -> (Option<Mode>, Option<Finale>) {
    let (progress, road) = (&state.visit.profile.progress, Road::of_level(level));
    if level < road.last_level() {
        (
            Some(Mode::Campaign(level + 1)),
            level.is_multiple_of(campaign::CHAPTER_LEVELS).then_some(Finale::Chapter),
        )
    } else if progress.has_finished(road.other()) {
        (None, Some(Finale::Campaign))
    } else {
        (Some(Mode::Campaign(progress.next_on(road.other()))), Some(Finale::Road))
    }
}

impl Cheer {
    fn of(game: &Game) -> Self {
        let pairs = game.setup().pairs();
        let percent_cleared = (pairs - game.play().pairs_left()) * 100 / pairs.max(1);
        let nearness = u8::from(percent_cleared >= 40) + u8::from(percent_cleared >= 80);
        Self { percent_cleared, nearness }
    }
}

impl Merit {
    pub(super) fn of(standing: Standing, setup: &Setup) -> Self {
        match (setup.rules.ranking, standing.cleared_at) {
            (Ranking::Time, Some(millis)) => Self::Millis(millis),
            (Ranking::Time, None) => Self::PairsLeft(standing.pairs_left),
            (Ranking::Score, _) => Self::Points(standing.score),
        }
    }
}

fn notes(state: &State, game: &Attempt, outcome: &Outcome) -> Vec<Note> {
    let streak = state.visit.profile.progress.streak(state.visit.env.now.today());
    let won_daily = modes::daily::day_of(game.setup()).is_some_and(|day| {
        game.play().is_cleared() && state.visit.profile.progress.has_won_daily(day)
    });
    let progress = &state.visit.profile.progress;
    let won_fork = outcome.ranked
        && game.play().is_cleared()
        && game.own_mode() == Some(&Mode::Campaign(campaign::FORK));
    let notes = [
        match outcome.place {
            place if game.stages_skipped() > 0 => Some(Note::Continued(place)),
            Some(1) => Some(Note::Best),
            place => place.map(Note::Place),
        },
        (won_daily && streak > 0).then_some(Note::Streak(streak)),
        outcome.reward.map(Note::Reward),
        (won_fork
            && progress.stars(campaign::FORK + 1) == 0
            && progress.stars(Road::First.last_level() + 1) == 0)
            .then_some(Note::SecondRoadOpen),
        game.help().tools.then_some(Note::ToolsUsed),
        game.help().repeat.then_some(Note::RepeatTry),
        (!outcome.ranked && word_board(game).is_none()).then_some(Note::Unranked),
        (outcome.ranked && !state.visit.profile.is_saved).then_some(Note::NotSaved),
        state.visit.lacks_ticket(game).then_some(Note::NoTicket),
    ];
    notes.into_iter().flatten().collect()
}
