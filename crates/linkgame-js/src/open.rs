//! A new game, from a level or from a friend's token.

use crate::refusal::Refusal;
use linkconfig::Mistake;
use linkcore::Seed;
use linkgame::game::Game;
use linkgame::modes::{self, Choice, STARTING_TOOLS};
use linkrules::challenge::Challenge;
use linkrules::day::Day;
use linkrules::setup::{Setup, ToolSource};

/// `config` is JSON with the options' `tools`, and without an `id` the level too.
pub(crate) fn start(id: Option<&str>, config: &str, seed: Seed, day: Day) -> Result<Game, Refusal> {
    let (config, mistakes) = linkconfig::read(config.as_bytes());
    if let Some(Mistake { member, cause }) = mistakes.first() {
        let argument = member.replace("levels[0]", "level").replace("tools", "options.tools");
        return Err(Refusal::of_argument(&argument, cause));
    }
    let mut setup = match id {
        Some(id) => built_in(id, seed, day)?,
        None => Setup { seed, ..config.levels[0].setup.clone() },
    };
    // As on a site, the daily keeps the allowance that everyone has.
    if setup.tool_source == ToolSource::Inventory {
        (setup.tools, setup.tool_source) =
            (config.tools.unwrap_or(STARTING_TOOLS), ToolSource::Allowance);
    }
    Game::deal(setup, None).map_err(|cause| Refusal::of_argument("level", cause))
}

pub(crate) fn challenge(token: &str) -> Result<Game, Refusal> {
    let refuse = |cause: &dyn std::fmt::Display| Refusal::new("INVALID_TOKEN", "token", cause);
    let challenge = Challenge::from_token(token).map_err(|cause| refuse(&cause))?;
    Game::deal(challenge.setup.clone(), Some(challenge)).map_err(|cause| refuse(&cause))
}

fn built_in(id: &str, seed: Seed, day: Day) -> Result<Setup, Refusal> {
    const IDS: &str =
        "easy, normal, hard, grand, c1 to c100, daily, puzzle, puzzle-small or puzzle-medium";
    let setup = Choice::of_level(id.trim()).and_then(|choice| choice.setup(seed, day));
    setup.filter(|setup| modes::is_one_board(&setup.mode)).ok_or_else(|| {
        let quoted: String = id.chars().take(40).collect();
        Refusal::of_argument("level", format!("expected {IDS}, but got \"{quoted}\""))
    })
}
