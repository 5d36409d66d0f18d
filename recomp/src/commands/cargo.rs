//! Building a game's crate, and running what was built.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode, Stdio};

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

pub(super) fn check_cargo() -> Result<(), Failure> {
    let cause = "recompiling needs cargo, which was not found; install Rust from https://rustup.rs";
    match cargo(Path::new(".")).arg("--version").output() {
        Ok(output) if output.status.success() => Ok(()),
        _ => Err(cause.into()),
    }
}

/// How a build runs.
#[derive(Clone, Copy)]
pub enum Job {
    Foreground,
    /// At a low priority, in the process group of a tether.
    Tethered(u32),
}

/// A process group that ends when this is dropped, or this process ends in any way. Killing
/// Cargo alone would leave its compilers running. Where there are no groups, a build runs on.
pub(super) struct Tether(Option<Child>);

impl Tether {
    pub fn new() -> Tether {
        // The read ends when our end of the pipe is closed.
        let mut watcher = Command::new("sh");
        watcher
            .args(["-c", "read line; kill 0"])
            .stdin(Stdio::piped());
        join_group(&mut watcher, 0);
        Tether(cfg!(unix).then(|| watcher.spawn().ok()).flatten())
    }

    pub fn job(&self) -> Job {
        (self.0.as_ref()).map_or(Job::Foreground, |watcher| Job::Tethered(watcher.id()))
    }
}

/// Group 0 is a new one.
#[cfg(unix)]
fn join_group(command: &mut Command, group: u32) {
    std::os::unix::process::CommandExt::process_group(command, group.cast_signed());
}

#[cfg(not(unix))]
fn join_group(_: &mut Command, _: u32) {}

/// Builds the binary `name` of the crate in `folder` for release, under Cargo's own progress bar.
pub fn build_game(folder: &Path, name: &str, job: Job) -> Result<PathBuf, Failure> {
    let mut build = cargo(folder);
    if let Job::Tethered(group) = job {
        let cargo = std::mem::replace(&mut build, Command::new("nice"));
        build.arg(cargo.get_program()).current_dir(folder);
        join_group(&mut build, group);
    }
    build.args(["build", "--release", "--bin", name]);
    build.arg("--message-format=json-render-diagnostics");
    if can_build_gamepads() {
        build.arg("--features=gamepad");
    }
    executable_of(build)?.ok_or_else(|| {
        let needs = "it needs Rust, a C compiler and, the first time, the network";
        format!("{}: the build failed; {needs}", folder.display()).into()
    })
}

/// Runs a build whose messages are JSON. Returns what it made, unless it failed.
pub(super) fn executable_of(mut build: Command) -> Result<Option<PathBuf>, Failure> {
    let output = build.stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| format!("cargo: {error}"))?;
    let messages = serde_json::Deserializer::from_slice(&output.stdout);
    let binary = messages
        .into_iter::<serde_json::Value>()
        .map_while(Result::ok)
        .find_map(|message| message["executable"].as_str().map(PathBuf::from));
    Ok(binary.filter(|_| output.status.success()))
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
