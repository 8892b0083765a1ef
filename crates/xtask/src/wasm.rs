//! From a crate to an optimised wasm module and its JavaScript glue.

use crate::setup::{WASM_TARGET, node_tool};
use anyhow::{Result, ensure};
use std::path::Path;
use std::process::{Child, Command};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

/// What iOS 15.1 and Chrome 96 run. The module's own list is removed below.
const FEATURES: [&str; 4] = [
    "--enable-bulk-memory",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
];

pub struct Module {
    pub package: &'static str,
    pub features: &'static str,
    pub profile: &'static str,
    /// wasm-opt's passes.
    pub wasm_opt: &'static [&'static str],
    /// Gets `<package>.js`, `<package>.d.ts` and `<package>_bg.wasm`.
    pub out_dir: &'static str,
}

impl Module {
    /// Each is optimised while the next is compiled.
    pub fn build_all(sh: &Shell, modules: &[Self]) -> Result<()> {
        let mut optimisers = Vec::new();
        for module in modules {
            optimisers.push(module.build(sh)?);
        }
        for mut optimiser in optimisers {
            ensure!(optimiser.wait()?.success(), "wasm-opt failed");
        }
        Ok(())
    }

    /// Returns the optimiser, which is still running.
    fn build(&self, sh: &Shell) -> Result<Child> {
        // Half of what keeps out externref, whose glue crashes iOS 15 to 16.3.
        let mut flags = vec!["-Ctarget-feature=-reference-types".to_owned()];
        // A panic names its file, and a dependency's lies in the builder's home folder.
        if let Some(home) = std::env::home_dir() {
            flags.push(format!("--remap-path-prefix={}=~", home.display()));
        }
        self.compile_and_bind(sh, self.profile, &flags)?;

        let wasm = Path::new(self.out_dir).join(format!("{}_bg.wasm", self.file_name()));
        let optimise = node_tool(sh, "wasm-opt").args(self.wasm_opt).args(FEATURES);
        let optimise = optimise.arg("--strip-debug");
        Ok(Command::from(optimise.arg(&wasm).arg("-o").arg(&wasm)).spawn()?)
    }

    /// Unoptimised and with its names, for a desktop browser.
    pub fn build_for_debugging(&self, sh: &Shell) -> Result<()> {
        self.compile_and_bind(sh, "dev", &[])
    }

    fn file_name(&self) -> String {
        self.package.replace('-', "_")
    }

    /// One cargo run for each module: in a shared run, one's exports would leak into the other.
    fn compile_and_bind(&self, sh: &Shell, profile: &str, flags: &[String]) -> Result<()> {
        let target_dir =
            sh.current_dir().join(sh.var("CARGO_TARGET_DIR").unwrap_or("target".into()));
        cmd!(sh, "cargo rustc --locked --lib --crate-type cdylib --target {WASM_TARGET} --target-dir {target_dir}")
            .args(["--package", self.package, "--features", self.features, "--profile", profile])
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .run()?;

        let built =
            target_dir.join(WASM_TARGET).join(if profile == "dev" { "debug" } else { profile });
        let mut module =
            walrus::Module::from_file(built.join(self.file_name()).with_extension("wasm"))?;
        // The other half: the standard library lists it here, and the bindings would follow.
        module.customs.remove_raw("target_features");
        Bindgen::new()
            .input_module(&self.file_name(), module)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_producers_section(true)
            .generate(sh.current_dir().join(self.out_dir))
    }
}
