//! What a game's build script does.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::{Edit, find};

/// Writes the list of edits to `edits.rs` in `OUT_DIR`, or has Cargo fail the build.
pub fn build() -> io::Result<()> {
    let read = |path: &str| {
        let path = Path::new("src").join(path);
        let bytes = fs::read(&path).ok()?;
        let _ = writeln!(io::stdout(), "cargo::rerun-if-changed={}", path.display());
        Some(bytes)
    };
    let findings = find(&read);
    let mut cargo = io::stdout();
    writeln!(cargo, "cargo::rerun-if-changed=src/game")?;
    for problem in &findings.errors {
        writeln!(cargo, "cargo::error={problem}")?;
    }
    for problem in &findings.warnings {
        writeln!(cargo, "cargo::warning={problem}")?;
    }
    let text = match findings.broken.first() {
        // rustc says it better, and stops before it comes to this. If not, no edit may be ignored.
        Some(problem) => format!(
            "compile_error!({:?})",
            format!("edits cannot be found: {problem}")
        ),
        None => format!("&[{}]", String::from_iter(findings.edits.iter().map(spell))),
    };
    let folder =
        env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("this is for Cargo to run"))?;
    fs::write(PathBuf::from(folder).join("edits.rs"), text)
}

fn spell(Edit { name, hash, calls }: &Edit) -> String {
    format!(
        "ferric64_runtime::port::Edit {{ name: {name:?}, hash: {hash:#x}, calls: &{calls:?} }},\n"
    )
}
