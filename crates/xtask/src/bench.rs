//! The speed and size tables.

use crate::{package, site};
use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use xshell::{Shell, cmd};

/// A name, what has to be built first, and the command that prints the tables.
type Part = (&'static str, fn(&Shell) -> Result<()>, &'static str);

const PARTS: &[Part] = &[
    // For a command that builds what it needs, the second is `|_| Ok(())`.
    ("engine", package::build, "node bench/engine.js"),
    ("site", site::build, "node bench/site.js"),
    ("campaign", |_| Ok(()), "cargo run --quiet --release -p linkgame --example campaign"),
    ("latency", |_| Ok(()), "cargo run --quiet --release -p linkgame --example latency"),
];

pub fn part_names() -> PossibleValuesParser {
    PossibleValuesParser::new(PARTS.iter().map(|&(name, ..)| name))
}

/// Measures one part, or all of them.
pub fn run(sh: &Shell, only: Option<&str>) -> Result<()> {
    for (_, build, command) in PARTS.iter().filter(|part| only.is_none_or(|name| name == part.0)) {
        build(sh)?;
        let mut words = command.split(' ');
        sh.cmd(words.next().unwrap_or_default()).args(words).run()?;
    }
    Ok(())
}

/// Builds the site of another commit too, by that commit's own command, and compares the two.
pub fn run_against(sh: &Shell, commit: &str) -> Result<()> {
    let name = format!("{commit}^{{commit}}");
    let hash = cmd!(sh, "git rev-parse --verify --quiet --short --end-of-options {name}")
        .read()
        .with_context(|| format!("{commit} is not a commit of this repository"))?;
    let checkout = format!("target/against/{hash}");
    if !sh.path_exists(&checkout) {
        cmd!(sh, "git clone --quiet --shared --no-checkout . {checkout}").run()?;
    }
    {
        let _in_checkout = sh.push_dir(&checkout);
        cmd!(sh, "git checkout --quiet --detach {hash}").run()?;
        cmd!(sh, "cargo xtask site").env_remove("CARGO_TARGET_DIR").run()?;
    }
    site::build(sh)?;
    Ok(cmd!(sh, "node bench/against.js {checkout}/dist/site {hash}").run()?)
}
