//! Building and packing the npm package.

use crate::setup::{node_tool, npm};
use crate::wasm::Module;
use anyhow::Result;
use xshell::Shell;

const ENGINE: Module = Module {
    package: "linkcore",
    features: "js",
    profile: "release",
    wasm_opt: "-O3",
    out_dir: "pkg/bindings",
};

/// What the package ships from `pkg/`.
const FILES: [&str; 4] = ["index.d.ts", "index.js", "linkcore_bg.wasm", "node.js"];

pub fn build(sh: &Shell) -> Result<()> {
    ENGINE.build(sh)?;
    // One file, so that a page without a bundler makes one request for it.
    node_tool(sh, "esbuild")
        .args(["crates/linkcore/js/index.js", "--outfile=pkg/index.js", "--bundle"])
        .args(["--format=esm", "--target=es2020", "--log-level=warning"])
        .quiet()
        .run()?;
    sh.copy_file("crates/linkcore/js/node.js", "pkg")?;
    sh.copy_file("crates/linkcore/js/api.d.ts", "pkg/index.d.ts")?;
    sh.copy_file("pkg/bindings/linkcore_bg.wasm", "pkg")?;
    Ok(())
}

/// Writes `dist/linkcore-<version>.tgz`. It is packed from a copy, so that its README can be the
/// package's manual and not the game's.
pub fn pack(sh: &Shell) -> Result<()> {
    build(sh)?;
    let dist = sh.create_dir("dist")?;
    let stage = sh.create_temp_dir()?;
    let pkg = sh.create_dir(stage.path().join("pkg"))?;
    for file in FILES {
        sh.copy_file(format!("pkg/{file}"), &pkg)?;
    }
    for file in ["package.json", "LICENSE", "docs/engine-performance.md"] {
        sh.copy_file(file, stage.path())?;
    }
    sh.copy_file("docs/api.md", stage.path().join("README.md"))?;

    let _in_stage = sh.push_dir(stage.path());
    npm(sh).args(["pkg", "delete", "devDependencies", "files", "scripts"]).quiet().run()?;
    npm(sh).args(["pack", "--loglevel=warn", "--pack-destination"]).arg(dist).quiet().run()?;
    Ok(())
}
