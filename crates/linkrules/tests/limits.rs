//! No token may ask for unbounded work.

use linkcore::{Board, Cell, Pos, Seed};
use linkrules::challenge::Challenge;
use linkrules::mode::Mode;
use linkrules::play::{BadReplay, Play};
use linkrules::rules::{Rules, Version};
use linkrules::setup::{Setup, ToolSource};
use linkrules::step::{Act, Illegal, Step};
use linkrules::token::TokenError;
use linkrules::tools::ToolCounts;
use linkrules::{limits, token};

fn maze(side: usize, version: Version) -> Setup {
    let mut tiles = 0;
    let cell_at = |pos: Pos| {
        if (pos.row + pos.col - 2).is_multiple_of(3) {
            return Cell::Wall;
        }
        tiles += 1;
        Cell::Tile(1 + ((tiles - 1) / 2 % 12) as u8)
    };
    let layout = Board::ringed(side, side, cell_at).unwrap();
    Setup::new(Mode::Typed, layout, None, Seed(1), Rules { version, ..Rules::default() })
}

const REFRESH: Step = Step { at: 0, act: Act::Refresh };

#[test]
fn rules_version_2_reshuffles_a_maze_that_version_1_gives_up_on() {
    let refresh = |version| Play::start(maze(42, version)).unwrap().0.apply(REFRESH).map(drop);
    assert_eq!([Version::V1, Version::V2].map(refresh), [Err(Illegal::NoArrangement), Ok(())]);
}

#[test]
fn a_game_stops_short_of_what_could_not_be_replayed_and_a_challenge_sooner() {
    let (mut play, _) = Play::start(maze(18, Version::V2)).unwrap();
    let mut last_token = None;
    let refusal = loop {
        last_token = Challenge::token_for(&play).or(last_token);
        if let Err(reason) = play.apply(REFRESH) {
            break reason;
        }
    };
    assert_eq!(refusal, Illegal::TooMuchWork);
    assert!(play.steps().len() > 50 && play.work() <= limits::GAME_WORK);
    assert!(Play::replay(play.setup().clone(), play.steps(), limits::GAME_WORK, |_, _| {}).is_ok());
    assert!(Challenge::from_token(&last_token.unwrap()).is_ok());

    let tools = ToolCounts { refresh: u8::MAX, ..ToolCounts::default() };
    let setup = Setup { tools, tool_source: ToolSource::Allowance, ..play.setup().clone() };
    assert_eq!(
        Challenge::from_token(&token::write(&setup, play.steps())),
        Err(TokenError::TooMuchWork)
    );
}

#[test]
fn the_steps_of_a_replay_are_limited() {
    let setup = Setup { rules: Rules::shisen_sho(), ..maze(6, Version::V2) };
    let steps = vec![Step { at: 0, act: Act::Rewind }; limits::STEPS + 1];
    assert_eq!(
        Play::replay(setup, &steps, limits::GAME_WORK, |_, _| {}).err(),
        Some(BadReplay::TooMuchWork)
    );
}
