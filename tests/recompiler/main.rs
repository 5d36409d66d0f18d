//! Tests of the recompiler: what it finds, what it writes, and that what it writes is exact.

mod differential;
mod discovery;
mod guesses;
mod passes;
mod random;
mod snapshots;

use ferric64::profile::Profile;
use ferric64::{Options, Recompiled};
use ferric64_runtime::Program;
use xtask::Assembly;

/// Assembles a program that is entered at its first byte.
fn assemble(source: &str) -> (Program, Assembly) {
    let assembly = xtask::assemble(source).unwrap_or_else(|error| panic!("{error}"));
    let program = Program::new(assembly.origin, assembly.bytes.clone(), assembly.origin);
    (program, assembly)
}

fn by_analysis() -> Options {
    let mut options = Options::default();
    options.static_only = true;
    options
}

fn profile(text: &str) -> Profile {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("profile.toml");
    std::fs::write(&path, text).unwrap();
    Profile::load(&path).unwrap()
}

fn with_short_trial() -> Options {
    let mut options = Options::default();
    options.profile = Some(profile(
        "format = 1\ntitle = 'Test'\ntrials = [{ frames = 8 }]",
    ));
    options
}

fn recompile(program: &Program, options: &Options) -> Recompiled {
    ferric64::recompile(program, options, &mut |_| {})
}
