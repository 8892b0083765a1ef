//! Building the site.

use crate::wasm::Module;
use anyhow::Result;
use xshell::{Shell, cmd};

pub const FOLDER: &str = "dist/site";

const GAME: Module = Module {
    package: "web",
    features: "",
    profile: "site",
    // The passes that are skipped shrink the file, and make it larger once it is compressed.
    wasm_opt: &[
        "--flatten",
        "--rereloop",
        "-Oz",
        "-Oz",
        "--skip-pass=code-folding",
        "--skip-pass=inlining-optimizing",
        "--skip-pass=local-cse",
        "--skip-pass=merge-similar-functions",
    ],
    out_dir: "www/generated",
};

const WORKSHOP: Module = Module { package: "linkworkshop", wasm_opt: &["-Oz"], ..GAME };

pub fn build(sh: &Shell) -> Result<()> {
    Module::build_all(sh, &[GAME, WORKSHOP])?;
    cmd!(sh, "node scripts/build-site.js {FOLDER}").run()?;
    Ok(())
}

pub fn screenshots(sh: &Shell, view: &[String]) -> Result<()> {
    Ok(cmd!(sh, "node scripts/screenshots.js {view...}").run()?)
}

/// Returns its folder, which is not in dist/, where it could be taken for a release.
pub fn build_for_debugging(sh: &Shell) -> Result<&'static str> {
    let folder = "target/dev-site";
    GAME.build_for_debugging(sh)?;
    WORKSHOP.build_for_debugging(sh)?;
    cmd!(sh, "node scripts/build-site.js {folder}").run()?;
    Ok(folder)
}
