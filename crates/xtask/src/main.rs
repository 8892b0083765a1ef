//! `cargo xtask`: every command sets up what it needs from locked versions.

mod bench;
mod checks;
mod dist;
mod minigame;
mod package;
mod server;
mod setup;
mod site;
mod wasm;

use anyhow::{Result, ensure};
use clap::Parser;
use std::path::Path;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, runs and checks the game")]
enum Task {
    /// Build the game and serve it, with live rooms
    Serve {
        /// The port to listen on; 0 picks a free one
        #[arg(long, default_value_t = 8080)]
        port: u16,
        /// The address to listen on; alone, every address, so that a phone can connect
        #[arg(long, default_value = "127.0.0.1", num_args = 0..=1, default_missing_value = "0.0.0.0")]
        host: String,
        /// Build quickly, with function names in stack traces
        #[arg(long)]
        dev: bool,
    },
    /// Run every test: Rust, package and browser
    Test,
    /// Run rustfmt, clippy, eslint and tsc, and check the languages
    Lint,
    /// List the messages that are missing, unused or malformed
    Languages {
        /// Check these alone, such as `ja`
        ids: Vec<String>,
    },
    /// Write dist/site/, dist/minigame/, dist/linkserver and the npm tarball
    Dist,
    /// Write dist/site/ alone
    Site,
    /// Write dist/minigame/ alone
    Minigame,
    /// Make the README's pictures again
    Screenshots {
        /// A size such as 390x844, a language, then `dark` or `large`: writes every screen instead
        view: Vec<String>,
    },
    /// Build the npm package's files in pkg/
    Package,
    /// Print the speed and size tables
    Bench {
        /// Measure this part alone
        #[arg(value_parser = bench::part_names())]
        part: Option<String>,
        /// For `site`: build this commit too, and print ratios from one interleaved run
        #[arg(long, value_name = "COMMIT")]
        against: Option<String>,
        /// For `rooms`: how many play at once, in rooms of four
        #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(4..=8000))]
        players: u32,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = Shell::new()?;
    // Read at run time: a compiled-in path goes stale when the checkout moves.
    sh.change_dir(Path::new(&sh.var("CARGO_MANIFEST_DIR")?).join("../.."));
    setup::toolchain(&sh)?;
    match task {
        Task::Serve { port, host, dev } => server::serve(&sh, &host, port, dev),
        Task::Test => checks::test(&sh),
        Task::Lint => checks::lint(&sh),
        Task::Languages { ids } => checks::languages(&sh, &ids),
        Task::Dist => dist::build(&sh),
        Task::Site => site::build(&sh),
        Task::Minigame => minigame::build(&sh),
        Task::Screenshots { view } => dist::build(&sh).and_then(|()| site::screenshots(&sh, &view)),
        Task::Package => package::build(&sh),
        Task::Bench { part, against: None, players } => bench::run(&sh, part.as_deref(), players),
        Task::Bench { part, against: Some(commit), .. } => {
            ensure!(part.as_deref() == Some("site"), "--against goes with `bench site`");
            bench::run_against(&sh, &commit)
        }
    }
}
