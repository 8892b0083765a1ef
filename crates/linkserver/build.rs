fn main() {
    // The site is embedded, and each build of it has files with new names.
    println!("cargo::rerun-if-changed=../../dist/site");
}
