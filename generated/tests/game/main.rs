//! A recompiled game's command line and window, as a user drives them.

mod commands;
mod explain;
mod look;
mod models;
mod mods;
mod page;
mod port;
mod readme;
mod replay;
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;

use std::path::PathBuf;
use std::process::Command;

/// A home and working folder of the game's own.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn game(&self, arguments: &str) -> Command {
        let mut game = Command::new(env!("CARGO_BIN_EXE_suds"));
        game.args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("XDG_DATA_HOME", self.0.path())
            .env("XDG_CONFIG_HOME", self.0.path())
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        game
    }

    fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&stdout(self.game(arguments).arg("--json"))).unwrap()
    }
}

/// What a command prints, given that it succeeds.
fn stdout(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {complaint}");
    String::from_utf8(output.stdout).unwrap()
}
