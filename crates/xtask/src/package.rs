//! Building and packing the npm package.

use crate::setup::npm;
use crate::site;
use crate::wasm::Module;
use anyhow::Result;
use regex_lite::{Captures, Regex};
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

/// The pages of docs/ that the tarball holds. `api.md` becomes its README.
const MANUAL: [&str; 8] = [
    "api.md",
    "api.zh.md",
    "game.md",
    "element.md",
    "engine-performance.md",
    "branding.md",
    "branding.zh.md",
    "formats.md",
];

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
    for page in MANUAL {
        let text = unlink_missing(&sh.read_file(format!("docs/{page}"))?)?
            .replace("(api.md", "(README.md");
        sh.write_file(stage.path().join(page.replace("api.md", "README.md")), text)?;
    }

    let _in_stage = sh.push_dir(stage.path());
    npm(sh).args(["pkg", "delete", "devDependencies", "files", "scripts"]).quiet().run()?;
    npm(sh).args(["pack", "--loglevel=warn", "--pack-destination"]).arg(dist).quiet().run()?;
    Ok(())
}

/// A link to a file that the tarball lacks becomes that file's path in the repository.
fn unlink_missing(page: &str) -> Result<String> {
    let relative_link = Regex::new(r"\[([^\]]+)\]\(([\w./-]+)(#[^)]*)?\)")?;
    let rewrite = |link: &Captures| match link[2].strip_prefix("../") {
        _ if MANUAL.contains(&&link[2]) => link[0].to_owned(),
        Some(path) => format!("{} (`{path}`)", &link[1]),
        None => format!("{} (`docs/{}`)", &link[1], &link[2]),
    };
    Ok(relative_link.replace_all(page, rewrite).into_owned())
}
