//! How a game stands. The comments on these types are the package's documentation.

use linkcore::{Board, Cell, Pos};
use linkgame::game::{self, Game};
use linkgame::modes::{self, Scoring, campaign, level_id};
use linkrules::marks::{self, Marked};
use linkrules::play::Ending;
use linkrules::tools::{self, ToolCounts};
use serde::Serialize;
use std::cmp::Ordering;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct StateData {
    pub status: Status,
    /// The id of the level, as the site's `level` parameter has it.
    pub level: String,
    pub seed: u32,
    /// How tiles slide after a match, such as `none` or `down`.
    #[tsify(type = "import('linkcore').Shift")]
    pub shift: &'static str,
    /// Rows of cells inside an empty ring: `0` is empty, `-1` a wall, and `1` to `36` a tile's kind.
    pub grid: Vec<Vec<i16>>,
    pub marks: Vec<MarkedTile>,
    pub selected: Option<Position>,
    /// The pair that the last hint pointed out, while it can be taken.
    pub hint: Option<Move>,
    pub score: u32,
    /// The matches in the combo that the next one would extend, or 0.
    pub combo: u32,
    pub pairs_left: usize,
    /// `null` without a time limit.
    pub seconds_left: Option<u32>,
    pub seconds_played: u32,
    /// The uses left of each tool. One that is free has `Infinity`.
    #[tsify(type = "Record<Tool, number>")]
    pub tools: Tools,
    /// On a campaign level, the stars that a win has earned or would earn now. Elsewhere `null`.
    pub stars: Option<u8>,
    /// In a challenge, the friend's game. Elsewhere `null`.
    pub friend: Option<Friend>,
}

/// `stuck` is a puzzle with no move left, from which to undo or rewind.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Playing,
    Paused,
    Stuck,
    Won,
    Lost,
}

/// Indices into the grid. The top-left tile is at row 1, col 1.
#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Position {
    pub row: u8,
    pub col: u8,
}

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Move {
    pub a: Position,
    pub b: Position,
}

/// `down` is a tile that lies face down. Show its kind only while it is selected or hinted.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Down,
    Ice,
    Lock,
    Key,
    Clock,
    Fuse,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MarkedTile {
    pub row: u8,
    pub col: u8,
    pub mark: Mark,
    /// For a fuse, the matches until it burns down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matches_left: Option<u8>,
}

/// `refresh` shuffles the tiles.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    Refresh,
    Bomb,
    Hint,
    Undo,
}

/// JSON has no infinity, so a free tool crosses as `null`.
#[derive(Serialize)]
pub struct Tools {
    refresh: Option<u8>,
    bomb: Option<u8>,
    hint: Option<u8>,
    undo: Option<u8>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Friend {
    /// Their final score.
    pub score: u32,
    /// The pairs that they had left at this time in their game.
    pub pairs_left: usize,
    /// How the player has done against them. `null` until the game is over.
    #[tsify(type = "'ahead' | 'level' | 'behind' | null")]
    pub verdict: Option<&'static str>,
}

impl StateData {
    pub(crate) fn of(game: &Game) -> Self {
        let (play, elapsed) = (game.play(), game.elapsed_ms());
        let left = |tool| game.tools_left(tool, ToolCounts::default());
        Self {
            status: game.status().into(),
            level: level_id(&game.setup().mode),
            seed: game.setup().seed.0,
            shift: play.board().shift().name(),
            grid: grid_of(play.board()),
            marks: play.marks().all().iter().map(MarkedTile::of).collect(),
            selected: game.selected().map(Into::into),
            hint: game.hint().map(Into::into),
            score: play.score().total(),
            combo: play.combo(elapsed).filter(|_| !game.is_over()).map_or(0, |combo| combo.length),
            pairs_left: play.pairs_left(),
            seconds_left: play.seconds_left(elapsed),
            seconds_played: elapsed / 1000,
            tools: Tools {
                refresh: left(tools::Tool::Refresh),
                bomb: left(tools::Tool::Bomb),
                hint: left(tools::Tool::Hint),
                undo: left(tools::Tool::Undo),
            },
            stars: stars_of(game),
            friend: game.challenge().map(|challenge| Friend {
                score: challenge.standing.score,
                pairs_left: challenge.pairs_left_at(elapsed),
                verdict: game.is_over().then(|| match challenge.judge(play) {
                    Ordering::Greater => "ahead",
                    Ordering::Equal => "level",
                    Ordering::Less => "behind",
                }),
            }),
        }
    }
}

fn grid_of(board: &Board) -> Vec<Vec<i16>> {
    let number = |row, col| match board.cell(Pos { row, col }) {
        Cell::Empty => 0,
        Cell::Wall => -1,
        Cell::Tile(kind) => kind.into(),
    };
    (0..board.height())
        .map(|row| (0..board.width()).map(|col| number(row, col)).collect())
        .collect()
}

fn stars_of(game: &Game) -> Option<u8> {
    let has_stars = modes::info(game.own_mode()?.family()).scoring == Scoring::Stars;
    let is_lost = matches!(Status::from(game.status()), Status::Lost);
    let stars = campaign::stars_at(game.play(), game.elapsed_ms());
    has_stars.then(|| stars.into_iter().map(|is_earned| u8::from(is_earned && !is_lost)).sum())
}

impl MarkedTile {
    fn of(&Marked { pos: Pos { row, col }, mark, matches_left }: &Marked) -> Self {
        let matches_left = (mark == marks::Mark::Fuse).then_some(matches_left);
        Self { row, col, mark: mark.into(), matches_left }
    }
}

impl From<game::Status> for Status {
    fn from(status: game::Status) -> Self {
        match status {
            game::Status::Playing => Self::Playing,
            game::Status::Paused => Self::Paused,
            game::Status::Stuck => Self::Stuck,
            game::Status::Over(Ending::Won) => Self::Won,
            game::Status::Over(_) => Self::Lost,
        }
    }
}

impl From<Pos> for Position {
    fn from(Pos { row, col }: Pos) -> Self {
        Self { row, col }
    }
}

impl From<linkcore::Move> for Move {
    fn from(linkcore::Move { a, b }: linkcore::Move) -> Self {
        Self { a: a.into(), b: b.into() }
    }
}

impl From<marks::Mark> for Mark {
    fn from(mark: marks::Mark) -> Self {
        match mark {
            marks::Mark::Down => Self::Down,
            marks::Mark::Ice => Self::Ice,
            marks::Mark::Lock => Self::Lock,
            marks::Mark::Key => Self::Key,
            marks::Mark::Clock => Self::Clock,
            marks::Mark::Fuse => Self::Fuse,
        }
    }
}

impl From<tools::Tool> for Tool {
    fn from(tool: tools::Tool) -> Self {
        match tool {
            tools::Tool::Refresh => Self::Refresh,
            tools::Tool::Bomb => Self::Bomb,
            tools::Tool::Hint => Self::Hint,
            tools::Tool::Undo => Self::Undo,
        }
    }
}
