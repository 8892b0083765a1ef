//! Building and packing the npm package.

use crate::setup::npm;
use crate::site;
use crate::wasm::Module;
use anyhow::Result;
use xshell::{Shell, cmd};

const ENGINE: Module = Module {
    package: "linkcore",
    features: "js",
    profile: "release",
    wasm_opt: &["-O3"],
    out_dir: "pkg/bindings",
};

const VERIFIER: Module = Module { package: "linkverify", features: "", ..ENGINE };

const GAME: Module = Module { package: "linkgame-js", ..VERIFIER };

/// It builds the site too, which the package holds.
pub fn build(sh: &Shell) -> Result<()> {
    site::build(sh)?;
    sh.remove_path("pkg")?;
    Module::build_all(sh, &[ENGINE, VERIFIER, GAME])?;
    Ok(cmd!(sh, "node scripts/build-package.js").run()?)
}

/// Writes `dist/linkcore-<version>.tgz`. It is packed from a copy, so that its README can be the
/// package's manual and not the game's.
pub fn pack(sh: &Shell) -> Result<()> {
    build(sh)?;
    let dist = sh.create_dir("dist")?;
    let stage = sh.create_temp_dir()?;
    for folder in ["bin", "pkg", "pkg/miniprogram", "pkg/site", "pkg/site/assets"] {
        let copy = sh.create_dir(stage.path().join(folder))?;
        for file in sh.read_dir(folder)?.iter().filter(|path| path.is_file()) {
            sh.copy_file(file, &copy)?;
        }
    }
    for file in ["package.json", "LICENSE"] {
        sh.copy_file(file, stage.path())?;
    }
    for page in ["api.md", "api.zh.md", "game.md", "element.md", "engine-performance.md"] {
        let text = sh.read_file(format!("docs/{page}"))?.replace("(api.md", "(README.md");
        sh.write_file(stage.path().join(page.replace("api.md", "README.md")), text)?;
    }

    let _in_stage = sh.push_dir(stage.path());
    npm(sh).args(["pkg", "delete", "devDependencies", "files", "scripts"]).quiet().run()?;
    npm(sh).args(["pack", "--loglevel=warn", "--pack-destination"]).arg(dist).quiet().run()?;
    Ok(())
}
