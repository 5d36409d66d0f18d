//! What `cargo xtask` starts. The xtask holds the assembler and the recompiler, which take minutes
//! to build, and playing the bundled game as it was committed needs neither.

use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::process::{Command, ExitCode, Stdio};

use xtask_launcher::{is_fresh, root};

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo
        .args(["run", "--manifest-path"])
        .arg(root().join("Cargo.toml"));
    match arguments_for_suds(&arguments).filter(|_| is_fresh()) {
        Some(arguments) => {
            cargo.args(["--release", "--package", "recompiled-suds"]);
            cargo.args(can_build_gamepads().then_some("--features=gamepad"));
            cargo.arg("--").args(arguments)
        }
        None => (cargo.args(["--quiet", "--package", "xtask", "--"])).args(&arguments),
    };
    match cargo.status() {
        Ok(status) => {
            let code = status.code().and_then(|code| u8::try_from(code).ok());
            code.map_or(ExitCode::FAILURE, ExitCode::from)
        }
        Err(error) => {
            let _ = writeln!(std::io::stderr(), "error: cargo: {error}");
            ExitCode::FAILURE
        }
    }
}

/// What follows `play --`, if the task is to play the bundled game.
fn arguments_for_suds(arguments: &[OsString]) -> Option<&[OsString]> {
    match arguments {
        [task] if task == "play" => Some(&[]),
        [task, dashes, rest @ ..] if task == "play" && dashes == "--" => Some(rest),
        _ => None,
    }
}

/// As the tool decides it, so that Suds is built one way only.
fn can_build_gamepads() -> bool {
    let mut search = Command::new("pkg-config");
    search.args(["--exists", "libudev"]).stderr(Stdio::null());
    !cfg!(target_os = "linux") || search.status().is_ok_and(|status| status.success())
}
