//! What a call brought about. The comments on these types are the package's documentation.

use crate::state::{Mark, Move, Position, Tool};
use linkcore::Pos;
use linkgame::event::{Event, Reason};
use linkgame::game::{Game, Status};
use linkgame::near_miss::NearMiss;
use linkrules::marks;
use linkrules::play::Ending;
use linkrules::step::Removal;
use serde::Serialize;
use tsify::Tsify;

/// One thing to animate or sound. The state has all of it already.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum GameEvent {
    Selected { position: Position },
    Deselected,
    Matched(Match),
    MarkEnded(MarkEnd),
    Refused(Refused),
    Peeked { a: Position, b: Position },
    Reshuffled { free: bool },
    Undone { moves: usize },
    Hinted { a: Position, b: Position, safe: bool },
    Spent { tool: Tool },
    Stuck,
    Countdown { seconds: u32 },
    Paused,
    Resumed,
    Ended { won: bool, cause: EndCause },
}

#[derive(Serialize, Tsify)]
pub struct Match {
    pub a: Position,
    pub b: Position,
    pub kind: u8,
    /// The ends and corners of the line, from `a` to `b`.
    pub path: Vec<Position>,
    /// Each tile that slid, once. They all move at the same time.
    pub slides: Vec<Slide>,
    pub points: u32,
    /// The combo's length with this match, or 0 for a bomb.
    pub combo: u32,
}

#[derive(Serialize, Tsify)]
pub struct Slide {
    pub from: Position,
    pub to: Position,
}

#[derive(Serialize, Tsify)]
pub struct MarkEnd {
    /// Where its tile is now, or was removed from.
    pub position: Position,
    pub mark: Mark,
    /// What it did to the time left: more for a clock, less for a fuse that burnt down, or else 0.
    pub seconds: i32,
}

#[derive(Serialize, Tsify)]
pub struct Refused {
    pub reason: RefusalReason,
    /// The tiles that it is about, if any.
    pub tiles: Vec<Position>,
    /// With `no-path`: the route that comes nearest to being a path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<Vec<Position>>,
    /// With `no-path`: the cells in that route's way, or its third turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blockers: Option<Vec<Position>>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum RefusalReason {
    Mismatch,
    NoPath,
    NoTile,
    Iced,
    Locked,
    NoneLeft,
    NotInLevel,
    NoUse,
    BoardLost,
    TooMuchWork,
    Paused,
    Over,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum EndCause {
    Cleared,
    TimeUp,
    NoMoves,
}

impl GameEvent {
    pub(crate) fn refused(reason: RefusalReason, tiles: &[Pos]) -> Self {
        Self::Refused(Refused { reason, tiles: positions(tiles), route: None, blockers: None })
    }

    /// `game` has had the event already.
    pub(crate) fn of(event: Event, game: &Game) -> Vec<Self> {
        let hinted = |pair, safe| {
            let Move { a, b } = Move::from(pair);
            Self::Hinted { a, b, safe }
        };
        vec![match event {
            Event::Selected(pos) => Self::Selected { position: pos.into() },
            Event::Deselected => Self::Deselected,
            Event::Removed(removal) => return removed(&removal),
            Event::Mismatch(pair) => Self::refused(RefusalReason::Mismatch, &[pair.a, pair.b]),
            Event::Blocked(pair, miss) => blocked(pair, &miss),
            Event::Held(pos, marks::Mark::Lock) => Self::refused(RefusalReason::Locked, &[pos]),
            Event::Held(pos, _) => Self::refused(RefusalReason::Iced, &[pos]),
            Event::Peeked(pair, miss) => {
                let mismatch = || Self::refused(RefusalReason::Mismatch, &[pair.a, pair.b]);
                let refusal = miss.map_or_else(mismatch, |miss| blocked(pair, &miss));
                return vec![refusal, Self::Peeked { a: pair.a.into(), b: pair.b.into() }];
            }
            Event::Reshuffled { free, .. } => Self::Reshuffled { free },
            Event::Undone { .. } => Self::Undone { moves: 1 },
            Event::Rewound { moves, .. } => Self::Undone { moves },
            Event::Hinted { pair, safe } => hinted(pair, safe),
            Event::Reminded(pair) => hinted(pair, false),
            Event::Spent(tool) => Self::Spent { tool: tool.into() },
            Event::Stuck => Self::Stuck,
            Event::Countdown(seconds) => Self::Countdown { seconds },
            Event::Declined(reason) => Self::refused(reason.into(), &[]),
            Event::Ended => ended(game.status()),
            // These belong to runs, races and fingers.
            Event::LostLife
            | Event::TrickComing
            | Event::TrickSent(_)
            | Event::RivalEnded(_)
            | Event::TakenBack => return Vec::new(),
        }]
    }
}

fn removed(removal: &Removal) -> Vec<GameEvent> {
    let Removal { pair, kind, points, combo, .. } = *removal;
    let slide = |&(from, to): &(Pos, Pos)| Slide { from: from.into(), to: to.into() };
    let (path, slides) = (positions(&removal.path), removal.slides.iter().map(slide).collect());
    let matched = Match { a: pair.a.into(), b: pair.b.into(), kind, path, slides, points, combo };
    let ends = removal.broken.iter().map(|broken| MarkEnd {
        position: broken.pos.into(),
        mark: broken.mark.into(),
        seconds: broken.millis() / 1000,
    });
    [GameEvent::Matched(matched)].into_iter().chain(ends.map(GameEvent::MarkEnded)).collect()
}

fn blocked(pair: linkcore::Move, miss: &NearMiss) -> GameEvent {
    GameEvent::Refused(Refused {
        reason: RefusalReason::NoPath,
        tiles: positions(&[pair.a, pair.b]),
        route: Some(positions(&miss.route)),
        blockers: Some(positions(&miss.faults)),
    })
}

fn ended(status: Status) -> GameEvent {
    let cause = match status {
        Status::Over(Ending::Won) => EndCause::Cleared,
        Status::Over(Ending::TimeUp) => EndCause::TimeUp,
        _ => EndCause::NoMoves,
    };
    GameEvent::Ended { won: matches!(cause, EndCause::Cleared), cause }
}

fn positions(cells: &[Pos]) -> Vec<Position> {
    cells.iter().map(|&pos| pos.into()).collect()
}

impl From<Reason> for RefusalReason {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::NoneLeft(_) => Self::NoneLeft,
            Reason::NotInThisMode(_) => Self::NotInLevel,
            Reason::BoardLost => Self::BoardLost,
            Reason::TooMuchWork => Self::TooMuchWork,
            Reason::NoUse(_)
            | Reason::NoTimeToUndo
            | Reason::NothingToRedo
            | Reason::StillClearable
            | Reason::NoSolution => Self::NoUse,
        }
    }
}
