//! The board, and the bars round it.

use super::bounds::Bounds;
use super::coach_line::CoachLine;
use super::combo::Meter;
use super::goal::Goal;
use super::race::Rivals;
use super::title::Title;
use crate::own_boards::{OwnBoards, word_board};
use crate::state::State;
use linkcore::{Board, Move, Pos, Seed};
use linkgame::game::playback::{Kind, Playback};
use linkgame::game::{Game, Status, pointers};
use linkgame::look::Look;
use linkgame::words::Side;
use linkrules::marks::Marks;
use linkrules::play::Play;
use linkrules::tools::Tool;
use strum::IntoEnumIterator;

#[derive(Debug)]
pub struct Table<'a> {
    pub title: Title<'a>,
    pub seed: Seed,
    /// With its ring.
    pub board: &'a Board,
    /// The rows and columns to show, without a shape's empty margins.
    pub bounds: Bounds,
    /// The cells that were dealt into, where the table should follow their shape.
    pub shape: Option<&'a Board>,
    pub marks: &'a Marks,
    /// On a word board, the sides of each kind, from 1.
    pub sides: Option<Vec<&'a [Side; 2]>>,
    pub look: Look,
    pub atlases: Vec<&'static str>,
    pub has_pictures: bool,
    pub pointers: Pointers,
    pub combo: Option<Meter>,
    pub goal: Option<Goal>,
    pub score: u32,
    pub pairs_left: usize,
    pub pairs: usize,
    pub lives: Option<u8>,
    /// The score and the clock are kept, but not shown.
    pub is_calm: bool,
    /// Whether a match shows the points that it scores.
    pub shows_points: bool,
    pub clock: ClockFace,
    pub ghost: Option<GhostRace>,
    pub rivals: Rivals,
    pub tools: Vec<ToolButton>,
    pub has_redo_and_rewind: bool,
    pub coach: Option<CoachLine>,
    pub is_playback: bool,
    /// It is a board of a run that was just cleared.
    pub is_interlude: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointers {
    pub selected: Option<Pos>,
    pub hint: Option<Move>,
    pub guide: Option<Move>,
    pub wrong_turn: Option<Move>,
    pub stirring: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockFace {
    /// Seconds left or, without a limit, seconds played.
    pub seconds: u32,
    pub limit: Option<u32>,
    pub is_urgent: bool,
}

/// Pairs cleared in a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GhostRace {
    pub ours: usize,
    pub theirs: usize,
    pub total: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToolButton {
    pub tool: Tool,
    /// `None` for no limit.
    pub left: Option<u8>,
    pub is_shown: bool,
}

impl<'a> Table<'a> {
    pub(super) fn of(state: &'a State, game: &'a Game) -> Self {
        let playback = state.screen.playback();
        let play = playback.map_or(game.play(), |playback| &playback.play);
        let button = |tool| ToolButton {
            tool,
            left: game.tools_left(tool, state.visit.profile.inventory.counts),
            is_shown: play.setup().rules.has_tool(tool),
        };
        Self {
            title: Title::of(state, game),
            seed: game.first_seed(),
            board: play.board(),
            bounds: Bounds::of(play.setup(), play.board()),
            shape: word_board(game)
                .is_none()
                .then_some(&play.setup().layout)
                .filter(|_| play.setup().kinds.is_some()),
            marks: play.marks(),
            sides: OwnBoards(&state.visit).sides_on(game),
            look: state.visit.look_of(game.setup()),
            atlases: state.visit.atlases_of(game.setup()),
            has_pictures: !state.visit.lacks_pictures(game.setup()),
            pointers: Pointers::of(game, playback),
            combo: meter(game),
            goal: Goal::of(state, game),
            // A solution is not the player's doing.
            score: game.run().score.plus(replay_or(game, playback).score()).total(),
            pairs_left: play.pairs_left(),
            pairs: game.setup().pairs(),
            lives: replay_or(game, playback).lives(),
            is_calm: game.is_calm(),
            shows_points: !game.is_calm() && playback.is_none_or(|it| it.kind == Kind::Replay),
            clock: ClockFace::of(game, playback),
            ghost: GhostRace::of(game, playback),
            rivals: if playback.is_some() { Rivals::default() } else { Rivals::of(game) },
            tools: Tool::iter().map(button).collect(),
            has_redo_and_rewind: game.setup().rules.has_rewind(),
            coach: CoachLine::of(state, game),
            is_playback: playback.is_some(),
            is_interlude: state.screen.interlude().is_some(),
        }
    }
}

impl Pointers {
    fn of(game: &Game, playback: Option<&Playback>) -> Self {
        match playback {
            Some(playback) => Self { hint: playback.hint, ..Self::default() },
            None => Self {
                selected: game.selected(),
                guide: game.guide(),
                stirring: game.stirring(),
                hint: game.hint(),
                wrong_turn: pointers::wrong_turn(game.play()),
            },
        }
    }
}

impl ClockFace {
    pub(super) fn of(game: &Game, playback: Option<&Playback>) -> Self {
        let (play, elapsed) = (replay_or(game, playback), time_shown(game, playback));
        let (left, limit) = (play.millis_left(elapsed), play.setup().rules.clock.limit());
        // The last fifth of the time, and at most the last half minute.
        let is_late = |(left, seconds): (u32, u32)| left <= (seconds * 1000 / 5).min(30_000);
        Self {
            seconds: play.seconds_left(elapsed).unwrap_or(elapsed / 1000),
            limit,
            is_urgent: !game.is_over() && left.zip(limit).is_some_and(is_late),
        }
    }
}

impl GhostRace {
    fn of(game: &Game, playback: Option<&Playback>) -> Option<Self> {
        let total = game.setup().pairs();
        let theirs = total - game.challenge()?.pairs_left_at(time_shown(game, playback));
        Some(Self { ours: total - replay_or(game, playback).pairs_left(), theirs, total })
    }
}

fn meter(game: &Game) -> Option<Meter> {
    let now = game.elapsed_ms();
    let combo =
        game.play().combo(now).filter(|_| game.status() == Status::Playing && !game.is_calm())?;
    Some(Meter { combo, age: now - combo.since })
}

fn replay(playback: Option<&Playback>) -> Option<&Play> {
    playback.filter(|playback| playback.kind == Kind::Replay).map(|playback| &playback.play)
}

/// The player's own game, as far as a replay has got with it.
fn replay_or<'a>(game: &'a Game, playback: Option<&'a Playback>) -> &'a Play {
    replay(playback).unwrap_or(game.play())
}

fn time_shown(game: &Game, playback: Option<&Playback>) -> u32 {
    replay(playback).map_or(game.elapsed_ms(), Play::last_step_at)
}
