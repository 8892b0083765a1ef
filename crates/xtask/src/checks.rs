//! Tests and linters.

use crate::{dist, minigame, package, setup::WASM_TARGET, setup::node_tool};
use anyhow::Result;
use std::path::PathBuf;
use xshell::{Shell, cmd};

pub fn test(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo test --locked --workspace").run()?;
    dist::build(sh)?;
    // A browser test waits for about as long as it works.
    let at_once = (std::thread::available_parallelism()?.get() + 1).min(6).to_string();
    cmd!(sh, "node --test --test-reporter=spec --test-concurrency={at_once}")
        .args(test_files(sh)?)
        .quiet()
        .run()?;
    Ok(())
}

pub fn languages(sh: &Shell, ids: &[String]) -> Result<()> {
    Ok(cmd!(sh, "node scripts/check-languages.js {ids...}").run()?)
}

pub fn lint(sh: &Shell) -> Result<()> {
    languages(sh, &[])?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    // Apart, as linkcore's bindings bring an allocator.
    for modules in [
        "--package web --package linkverify --package linkgame-js --package linkminigame --package linkworkshop",
        "--package linkcore --features js",
    ] {
        let modules = modules.split(' ');
        cmd!(sh, "cargo clippy --locked {modules...} --target {WASM_TARGET} -- -D warnings")
            .run()?;
    }
    cmd!(sh, "cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    // Naming a library keeps libFuzzer from being compiled, which would need C++.
    cmd!(
        sh,
        "cargo clippy --locked --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings"
    )
    .env("CUSTOM_LIBFUZZER_PATH", "unused/libfuzzer.a")
    .run()?;
    // The JavaScript imports generated bindings, so they have to exist.
    package::build(sh)?;
    minigame::build(sh)?;
    node_tool(sh, "eslint").args(["--max-warnings", "0"]).run()?;
    // Several runs, because a page, a service worker and a mini-program each have their own globals.
    for project in [
        ".",
        "www/worker",
        "minigame",
        "examples/react",
        "miniprogram/jsconfig.json",
        "examples/native-miniprogram/jsconfig.json",
    ] {
        node_tool(sh, "tsc").args(["--project", project]).run()?;
    }
    Ok(())
}

/// Every `tests/*/*.test.js`.
fn test_files(sh: &Shell) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in sh.read_dir("tests")?.into_iter().filter(|path| path.is_dir()) {
        files.extend(
            sh.read_dir(folder)?
                .into_iter()
                .filter(|file| file.to_string_lossy().ends_with(".test.js")),
        );
    }
    Ok(files)
}
