//! `config.json` as owners write it.

mod claim;
mod file;
mod languages;
mod members;
mod shapes;

use linkconfig::{Cause, Config};
use serde_json::Value;

/// The config, and each mistake with its member.
fn read_bytes(file: impl AsRef<[u8]>) -> (Config, Vec<(String, Cause)>) {
    let (config, mistakes) = linkconfig::read(file.as_ref());
    (config, mistakes.into_iter().map(|it| (it.member, it.cause)).collect())
}

fn read(written: Value) -> (Config, Vec<(String, Cause)>) {
    read_bytes(written.to_string())
}

#[track_caller]
fn read_clean(written: Value) -> Config {
    let (config, mistakes) = read(written.clone());
    assert_eq!(mistakes, [], "{written}");
    config
}

fn at(member: &str, cause: Cause) -> (String, Cause) {
    (member.into(), cause)
}
