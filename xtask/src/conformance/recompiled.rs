//! The recompiled engine: all the chosen programs become modules of one crate, which is built once.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use ferric64_runtime::{CYCLES_PER_FRAME, Program, Script};

use super::run::{Plan, Run};

/// A test program takes no input, so one trial run is enough. What it first runs later than this is
/// left to analysis or to the interpreter, as in any game.
const LONGEST_TRIAL: u64 = 750;

const MANIFEST: &str = r#"[package]
name = "conformance"
edition = "2024"

[dependencies]
ferric64-runtime = { path = "../../runtime" }
serde = { version = "1", features = ["derive"] }
serde_json = "1"

[profile.dev]
opt-level = 1
debug = false
incremental = false

[workspace]
"#;

const MAIN: &str = r#"#![allow(dead_code, unused_imports)]

use ferric64_runtime::Machine;

mod run;
@MODULES@
fn main() {
    let arguments = Vec::from_iter(std::env::args());
    let (program, translation) = match arguments[1].as_str() {
@ARMS@        _ => unreachable!(),
    };
    let plan = serde_json::from_str(&arguments[2]).unwrap();
    let run = run::run(&mut Machine::with_translation(&program, translation), plan);
    println!("{}", serde_json::to_string(&run).unwrap());
}
"#;

/// The files of one program's module.
pub type Module = BTreeMap<String, Vec<u8>>;

pub fn recompile(program: &Program, plan: Plan) -> Result<Module> {
    let frames = (plan.cycles / CYCLES_PER_FRAME).min(LONGEST_TRIAL);
    let mut options = ferric64::Options::default();
    options.scripts = vec![Script::parse(&format!("{frames} keys none"))?];
    options.scripts_only = true;
    Ok(ferric64::recompile(program, &options, &mut |_| {}).files)
}

pub struct Batch {
    binary: PathBuf,
}

impl Batch {
    /// Each module comes with the number by which [`Batch::run`] knows it.
    pub fn build(modules: &[(usize, Module)]) -> Result<Batch> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let folder = root.join("target/conformance");
        write_crate(&root, &folder, modules)
            .with_context(|| format!("cannot write {}", folder.display()))?;
        let status = Command::new(env!("CARGO"))
            .args(["build", "--target-dir", "target"])
            .current_dir(&folder)
            .status()
            .context("cannot run cargo")?;
        ensure!(status.success(), "{} does not build", folder.display());
        let binary = folder.join("target/debug/conformance");
        Ok(Batch { binary })
    }

    /// Each run is a process, so that a panic fails one program and not all.
    pub fn run(&self, number: usize, plan: Plan) -> Result<Run> {
        let output = Command::new(&self.binary)
            .args([number.to_string(), serde_json::to_string(&plan)?])
            .output()?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{}: {complaint}", output.status);
        Ok(serde_json::from_slice(&output.stdout)?)
    }
}

fn write_crate(root: &Path, folder: &Path, modules: &[(usize, Module)]) -> std::io::Result<()> {
    let source = folder.join("src");
    if source.exists() {
        fs::remove_dir_all(&source)?;
    }
    fs::create_dir_all(&source)?;
    let (mut declarations, mut arms) = (String::new(), String::new());
    for (number, files) in modules {
        let name = format!("program_{number}");
        declarations += &format!("pub mod {name} {{ pub mod game; pub mod timed; }}\n");
        arms += &format!(
            "        \"{number}\" => ({name}::timed::program(), &{name}::timed::TRANSLATION),\n"
        );
        for (path, bytes) in files {
            let path = source.join(&name).join(path);
            fs::create_dir_all(path.parent().unwrap_or(&source))?;
            fs::write(path, bytes)?;
        }
    }
    let main = MAIN.replace("@MODULES@", &declarations);
    fs::write(source.join("main.rs"), main.replace("@ARMS@", &arms))?;
    fs::write(source.join("run.rs"), include_str!("run.rs"))?;
    fs::copy(root.join("Cargo.lock"), folder.join("Cargo.lock"))?;
    fs::write(folder.join("Cargo.toml"), MANIFEST)
}
