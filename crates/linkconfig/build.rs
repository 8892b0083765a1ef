//! Lists the catalogs in www/lang, so that a new language needs no code.

use std::{fs, io};

const CATALOGS: &str = "../../www/lang";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={CATALOGS}");
    let mut ids = Vec::new();
    for entry in fs::read_dir(CATALOGS)? {
        ids.extend(entry?.file_name().to_string_lossy().strip_suffix(".json").map(String::from));
    }
    ids.sort();
    println!("cargo::rustc-env=LANGUAGES={}", ids.join(", "));
    Ok(())
}
