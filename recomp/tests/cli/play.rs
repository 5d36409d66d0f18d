//! `ferric64 play`, with scripts in place of Cargo and of the game that it builds.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::{Folder, PRG};

/// Builds a game that prints which build it was.
const QUICK_CARGO: &str = r#"echo build >> "$HOME/builds"
printf '#!/bin/sh\necho build %s "$@"\n' $(wc -l < "$HOME/builds") > "$HOME/built"
chmod +x "$HOME/built"
echo "{\"executable\": \"$HOME/built\"}""#;

impl Folder {
    fn with_cargo(build: &str) -> Folder {
        let folder = Folder::with_script("");
        let script = format!("#!/bin/sh\n[ $1 = --version ] && exit\n{build}\n");
        // A jam cuts the trial runs short.
        folder.write("tone.prg", &[PRG[0], PRG[1], 0x02]);
        folder.write("cargo", script.as_bytes());
        fs::set_permissions(folder.path("cargo"), fs::Permissions::from_mode(0o755)).unwrap();
        folder
    }

    fn play(&self, file: &str, arguments: &str) -> Command {
        let mut play = self.command(&format!("play {file} --entry $1000 -- {arguments}"));
        for name in ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
            play.env(name, self.path(""));
        }
        play.env("CARGO", self.path("cargo"));
        play.env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        play
    }

    fn play_without_display(&self, file: &str, arguments: &str) -> String {
        let output = self
            .play(file, arguments)
            .env_remove("DISPLAY")
            .output()
            .unwrap();
        let told = if output.status.success() {
            output.stdout
        } else {
            output.stderr
        };
        String::from_utf8(told).unwrap()
    }

    /// Plays until `is_enough`, saves a slot, quits, and returns what was told.
    fn play_in_window(&self, is_enough: impl Fn() -> bool) -> String {
        let mut play = self.play("tone.prg", "--record played");
        let game = play.stderr(Stdio::piped()).spawn().unwrap();
        let xdotool = |arguments: &str| {
            let status = Command::new("xdotool").args(arguments.split(' ')).status();
            status.unwrap().success()
        };
        let has_played = wait_until(|| xdotool("search --onlyvisible --name ^tone$ windowfocus"))
            && wait_until(|| self.path("played").exists() && is_enough());
        assert!(xdotool("key alt+s alt+q") && has_played);
        // This waits for every process that has the pipe, Cargo's too.
        let output = game.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    }
}

fn wait_until(is_done: impl Fn() -> bool) -> bool {
    (0..2400).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        is_done()
    })
}

#[test]
fn games_of_one_name_each_keep_their_build() {
    let folder = Folder::with_cargo(QUICK_CARGO);
    for (place, byte) in [("a", 1), ("b", 2)] {
        fs::create_dir(folder.path(place)).unwrap();
        folder.write(&format!("{place}/disk1.prg"), &[PRG[0], PRG[1], 0x02, byte]);
    }
    for (file, arguments, told) in [
        ("a/disk1.prg", "verify", "build 1 verify\n"),
        ("b/disk1.prg", "", "build 2\n"),
        ("a/disk1.prg", "--mod calm", "build 1 --mod calm\n"),
    ] {
        assert_eq!(folder.play_without_display(file, arguments), told);
    }
}

#[test]
fn help_and_mistakes_wait_for_no_build() {
    let folder = Folder::with_script("");
    for (arguments, cause) in [
        ("--help", "--record <FILE>"),
        ("--recrod x", "unexpected argument"),
        ("--record tone.prg", "overwrite the input"),
        ("--input absent", "absent: "),
        ("verify", "recompiling needs cargo"),
    ] {
        let told = folder.play_without_display("tone.prg", arguments);
        assert!(told.contains(cause), "{arguments}: {told}");
    }
}

#[test]
#[ignore = "needs xdotool and an X display to itself; .ci/run gives it Xvfb"]
fn the_window_opens_whatever_becomes_of_the_build() {
    let without_cargo = Folder::with_script("");
    let told = without_cargo.play_in_window(|| true);
    assert_eq!(told.matches("needs cargo").count(), 1, "{told}");
    let replay = without_cargo.tool("run tone.prg --entry $1000 --input played");
    assert_eq!(replay.status, 0, "{}", replay.stderr);
    assert!(without_cargo.path("ferric64/slots").exists());

    let endless =
        Folder::with_cargo("touch \"$HOME/begun\"; (sleep 300; touch \"$HOME/ended\") & wait");
    let told = endless.play_in_window(|| endless.path("begun").exists());
    assert!(told.contains("will go on at the next start"), "{told}");
    assert!(!endless.path("ended").exists());

    let quick = Folder::with_cargo(QUICK_CARGO);
    let is_kept = || {
        let mut find = Command::new("find");
        let found = find
            .arg(quick.path("ferric64/games"))
            .args(["-name", "tone"]);
        !found.output().unwrap().stdout.is_empty()
    };
    quick.play_in_window(is_kept);
    assert_eq!(
        quick.play("tone.prg", "").output().unwrap().stdout,
        b"build 1\n"
    );
}
