//! Building a game's crate, and running what was built.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use ferric64_player::system::files::SOURCES_VARIABLE;

use super::Failure;

/// Cargo, at work in `folder`.
pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(folder);
    command
}

/// On Linux, gamepads need libudev's headers.
pub(super) fn can_build_gamepads() -> bool {
    let mut search = Command::new("pkg-config");
    search.args(["--exists", "libudev"]).stderr(Stdio::null());
    !cfg!(target_os = "linux") || search.status().is_ok_and(|status| status.success())
}

/// Builds the crate in `folder` for release, under Cargo's own progress bar, and finds its binary.
pub fn build_game(folder: &Path) -> Result<PathBuf, Failure> {
    let mut build = cargo(folder);
    build.args([
        "build",
        "--release",
        "--message-format=json-render-diagnostics",
    ]);
    if can_build_gamepads() {
        build.arg("--features=gamepad");
    }
    let output = build.stderr(Stdio::inherit()).output().map_err(|error| {
        format!("cargo: {error}; install Rust from https://rustup.rs, or try `ferric64 run`")
    })?;
    let messages = serde_json::Deserializer::from_slice(&output.stdout);
    let binary = messages
        .into_iter::<serde_json::Value>()
        .map_while(Result::ok)
        .find_map(|message| message["executable"].as_str().map(PathBuf::from));
    binary.filter(|_| output.status.success()).ok_or_else(|| {
        let needs = "it needs Rust, a C compiler and, the first time, the network";
        format!("{}: the build failed; {needs}", folder.display()).into()
    })
}

/// Runs a game to its end, and passes on its exit status. It will not write over its `sources`.
pub fn launch(
    binary: &Path,
    arguments: &[OsString],
    sources: &[PathBuf],
) -> Result<ExitCode, Failure> {
    let sources = Vec::from_iter(sources.iter().map(|path| path.as_os_str()));
    let mut game = Command::new(binary);
    game.env(SOURCES_VARIABLE, serde_json::to_string(&sources)?);
    let status = game.args(arguments).status();
    let status = status.map_err(|error| format!("{}: {error}", binary.display()))?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}
