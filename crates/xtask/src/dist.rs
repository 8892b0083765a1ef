//! Everything that is released.

use crate::{minigame, package, server};
use anyhow::Result;
use xshell::Shell;

pub fn build(sh: &Shell) -> Result<()> {
    package::pack(sh)?;
    minigame::build(sh)?;
    server::pack(sh)
}
