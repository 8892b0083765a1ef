//! Building the WeChat mini-game.

use crate::wasm::Module;
use anyhow::Result;
use xshell::{Shell, cmd};

const GAME: Module = Module {
    package: "linkminigame",
    features: "",
    profile: "site",
    // Its size matters little, as it comes in the code package.
    wasm_opt: &["-O1"],
    out_dir: "minigame/generated",
};

pub fn build(sh: &Shell) -> Result<()> {
    Module::build_all(sh, &[GAME])?;
    Ok(cmd!(sh, "node scripts/build-minigame.js dist/minigame").run()?)
}
