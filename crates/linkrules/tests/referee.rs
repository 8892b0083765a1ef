//! Each rule, and the reason for each refusal.

use linkcore::{Move, Pos, Seed};
use linkrules::mode::Mode;
use linkrules::play::{BadReplay, Ending, Play};
use linkrules::rules::{Clock, DeadEnd, Kit, Ranking, Rules, UndoCost};
use linkrules::setup::{Setup, ToolSource};
use linkrules::step::{Act, Effect, Illegal, Step};
use linkrules::tools::{Tool, ToolCounts};
use linkrules::{limits, token};

fn setup(board: &str, rules: Rules) -> Setup {
    Setup::new(Mode::Typed, board.parse().unwrap(), None, Seed(1), rules)
}

fn start(board: &str, rules: Rules) -> Play {
    Play::start(setup(board, rules)).unwrap().0
}

fn pair((a_row, a_col): (u8, u8), (b_row, b_col): (u8, u8)) -> Move {
    Move { a: Pos::new(a_row, a_col), b: Pos::new(b_row, b_col) }
}

fn first_two() -> Act {
    Act::Match(pair((1, 1), (1, 2)))
}

fn take(play: &mut Play, act: Act) -> Result<Vec<Effect>, Illegal> {
    play.apply(Step { at: play.last_step_at(), act })
}

#[test]
fn a_refused_step_gives_its_reason_and_changes_nothing() {
    let timed = Rules { clock: Clock::Down { seconds: 9 }, ..Rules::default() };
    let mut play = start("CCDD/ABEE/BAFF", timed);
    play.apply(Step { at: 500, act: Act::Hint(pair((1, 1), (1, 2))) }).unwrap();
    let before = format!("{play:?}");
    for (at, act, reason) in [
        (9000, first_two(), Illegal::TooLate),
        (499, first_two(), Illegal::OutOfOrder),
        (500, Act::Match(pair((1, 2), (1, 3))), Illegal::NoPair),
        (500, Act::Bomb(pair((1, 1), (1, 1))), Illegal::NoPair),
        (500, Act::Hint(pair((0, 0), (99, 0))), Illegal::NoPair),
        (500, Act::Match(pair((2, 1), (3, 2))), Illegal::NoPath),
        (500, Act::Undo, Illegal::NothingToUndo),
        (500, Act::Rewind, Illegal::NotInTheRules),
    ] {
        assert_eq!(play.apply(Step { at, act }), Err(reason));
        assert_eq!(format!("{play:?}"), before);
    }

    let mut last_pair = start("AA", timed);
    assert_eq!(take(&mut last_pair, Act::Refresh), Err(Illegal::NoArrangement));
    take(&mut last_pair, first_two()).unwrap();
    assert_eq!(take(&mut last_pair, Act::Undo), Err(Illegal::Cleared));
}

#[test]
fn an_allowance_is_kept_to() {
    let tools = ToolCounts { hint: 1, ..ToolCounts::default() };
    let allowed =
        Setup { tools, tool_source: ToolSource::Allowance, ..setup("AABB", Rules::default()) };
    let hint = Step { at: 0, act: Act::Hint(pair((1, 1), (1, 2))) };
    let refusal = BadReplay::Step { number: 2, reason: Illegal::NoneLeft(Tool::Hint) };
    assert_eq!(
        Play::replay(allowed, &[hint, hint], limits::GAME_WORK, |_, _| {}).err(),
        Some(refusal)
    );
}

#[test]
fn each_rule_acts_alone_and_survives_a_token() {
    for dead_end in [DeadEnd::Reshuffle, DeadEnd::Stand] {
        for undo in [UndoCost::OneTool, UndoCost::Free] {
            for ranking in [Ranking::Score, Ranking::Time] {
                let rules = Rules { dead_end, undo, ranking, ..Rules::default() };
                let mut play = start("CC/AB/BA", rules);
                take(&mut play, first_two()).unwrap();
                assert_eq!(
                    (play.is_dead_end(), play.ending(0)),
                    (dead_end == DeadEnd::Stand, None)
                );
                assert_eq!(take(&mut play, Act::Refresh).is_ok(), dead_end == DeadEnd::Reshuffle);
                take(&mut play, Act::Undo).unwrap();
                assert_eq!(play.used().undo, u8::from(undo == UndoCost::OneTool));

                let text = token::write(play.setup(), play.steps());
                assert_eq!(token::read(&text), Ok((play.setup().clone(), play.steps().to_vec())));
            }
        }
    }
}

#[test]
fn the_deadline_ends_a_game_and_scores_a_win() {
    let mut play = start("AA", Rules { clock: Clock::Down { seconds: 9 }, ..Rules::default() });
    assert_eq!([8999, 9000].map(|at| play.ending(at)), [None, Some(Ending::TimeUp)]);
    play.apply(Step { at: 1500, act: first_two() }).unwrap();
    assert_eq!((play.ending(9000), play.score().time), (Some(Ending::Won), 7));
    assert_eq!(start("AA", Rules::default()).ending(u32::MAX), None);
}

#[test]
fn a_dead_end_costs_a_life_which_undo_gives_back_and_the_last_one_ends_the_game() {
    let mut play = start("CC/AB/BA", Rules { lives: Some(2), ..Rules::default() });
    assert!(take(&mut play, first_two()).unwrap().contains(&Effect::LostLife));
    assert_eq!((play.lives(), play.is_dead_end()), (Some(1), false));
    take(&mut play, Act::Undo).unwrap();
    take(&mut play, Act::Refresh).unwrap();
    assert_eq!(play.lives(), Some(2));

    let mut last = start("CC/AB/BA", Rules { lives: Some(1), ..Rules::default() });
    take(&mut last, first_two()).unwrap();
    assert_eq!((last.ending(0), last.is_dead_end()), (Some(Ending::OutOfLives), true));
    assert_eq!(take(&mut last, Act::Undo), Err(Illegal::OutOfLives));
}

#[test]
fn with_free_hints_and_undo_a_detour_changes_no_later_reshuffle() {
    let rules = Rules { undo: UndoCost::Free, kit: Kit::FreeHints, ..Rules::default() };
    let mut play = start("CC/AB/BA", rules);
    take(&mut play, first_two()).unwrap();
    let shuffled = play.board().clone();
    for _ in 0..20 {
        for act in [Act::Undo, Act::Hint(pair((1, 1), (1, 2))), first_two()] {
            take(&mut play, act).unwrap();
        }
        assert_eq!(play.board(), &shuffled);
    }
    play.forget_detours();
    assert_eq!((play.steps().len(), play.used()), (1, ToolCounts::default()));
    assert_eq!(take(&mut play, Act::Refresh), Err(Illegal::NotInTheRules));
}
