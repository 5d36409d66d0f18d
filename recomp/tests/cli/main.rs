//! The `ferric64` command, as a user or a script drives it.

mod edits;
mod export;
mod extras;
mod look;
mod names;
#[cfg(target_os = "linux")]
mod play;
mod profiles;
mod recompile;
mod rip;
mod run;
mod saves;
mod upgrade;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// Plays a tone, copies $02 to the border, and writes $04 to $D7FF once $03 is not zero.
#[rustfmt::skip]
const PRG: [u8; 41] = [
    0x00, 0x10,                   // load at $1000
    0xA9, 0x0F, 0x8D, 0x18, 0xD4, // lda #$0F, sta $D418
    0x8D, 0x01, 0xD4,             // sta $D401
    0xA9, 0xF0, 0x8D, 0x06, 0xD4, // lda #$F0, sta $D406
    0xA9, 0x21, 0x8D, 0x04, 0xD4, // lda #$21, sta $D404
    0xA9, 0x00, 0x85, 0x03,       // lda #0, sta $03
    0xA5, 0x02, 0x8D, 0x20, 0xD0, // lda $02, sta $D020
    0xA5, 0x03, 0xF0, 0xF7,       // lda $03, beq *-7
    0xA5, 0x04, 0x8D, 0xFF, 0xD7, // lda $04, sta $D7FF
    0xEA, 0xEA, 0x02,             // nop, nop, jam
];

/// A working folder that holds `tone.prg` and the script `in`.
struct Folder(tempfile::TempDir);

struct Ending {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn with_script(script: &str) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        folder.write("tone.prg", &PRG);
        folder.write("in", script.as_bytes());
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ferric64"));
        command.args(arguments.split_whitespace());
        command.current_dir(self.0.path());
        command.env("XDG_CACHE_HOME", self.path("cache"));
        command
    }

    fn tool(&self, arguments: &str) -> Ending {
        let output = self.command(arguments).output().unwrap();
        Ending {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

#[test]
fn the_tool_describes_itself() {
    let folder = Folder::with_script("");
    for (arguments, text) in [
        ("--help", "Examples:\n  ferric64 play"),
        ("recompile --help", "Examples:\n  ferric64 recompile"),
        ("--version", env!("CARGO_PKG_VERSION")),
        ("completions bash", "--symbols"),
        ("completions zsh", "--symbols"),
        ("info tone.prg", "$1000-$1026"),
    ] {
        let ending = folder.tool(arguments);
        assert_eq!(ending.status, 0, "{arguments}: {}", ending.stderr);
        assert!(
            ending.stdout.contains(text),
            "{arguments}: {}",
            ending.stdout
        );
    }
}
