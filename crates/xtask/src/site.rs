//! Building and serving the game.

use crate::wasm::Module;
use anyhow::Result;
use xshell::{Shell, cmd};

const GAME: Module = Module {
    package: "web",
    features: "",
    profile: "site",
    // The passes that are skipped shrink the file, and make it larger once gzipped.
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

pub fn build(sh: &Shell) -> Result<()> {
    GAME.build(sh)?;
    cmd!(sh, "node scripts/build-site.js dist/site").run()?;
    Ok(())
}

pub fn screenshots(sh: &Shell, view: &[String]) -> Result<()> {
    build(sh)?;
    Ok(cmd!(sh, "node scripts/screenshots.js {view...}").run()?)
}

pub fn serve(sh: &Shell, host: &str, port: u16, dev: bool) -> Result<()> {
    // Not in dist/, where it could be taken for a release.
    let folder = if dev { "target/dev-site" } else { "dist/site" };
    if dev {
        GAME.build_for_debugging(sh)?;
        cmd!(sh, "node scripts/build-site.js {folder}").run()?;
    } else {
        build(sh)?;
    }
    let port = port.to_string();
    let server = cmd!(sh, "node scripts/serve.js {folder} {host} {port}").quiet();
    // The server takes this process's place, so that stopping the command stops it too.
    #[cfg(unix)]
    return Err(
        std::os::unix::process::CommandExt::exec(&mut std::process::Command::from(server)).into()
    );
    #[cfg(not(unix))]
    Ok(server.run()?)
}
