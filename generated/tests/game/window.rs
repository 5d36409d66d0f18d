//! The window, with real key events. It waits for what each key does, and never for a set time.

use std::fs;
use std::process::{Child, Command};
use std::time::Duration;

use crate::{Home, stdout};

const POLL: Duration = Duration::from_millis(50);
const PATIENCE: u32 = 1200;

/// Ends the game even if the test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
}

fn xdotool(arguments: &str) {
    stdout(Command::new("xdotool").args(arguments.split_whitespace()));
}

fn wait_until(what: &str, mut is_done: impl FnMut() -> bool) {
    let done = (0..PATIENCE).any(|_| {
        std::thread::sleep(POLL);
        is_done()
    });
    assert!(done, "gave up waiting for {what}");
}

#[test]
#[ignore = "needs xdotool and an X display to itself; .ci/run gives it Xvfb"]
fn what_is_played_in_the_window_replays_to_the_same_state() {
    let home = Home::new();
    let data = |name: &str| home.path("ferric64/suds").join(name);
    fs::write(home.path("keys.toml"), "[keys]\nz = 'joy2 right'").unwrap();
    let mut game = Running(home.game("--record in --config keys.toml").spawn().unwrap());
    wait_until("the window", || {
        let mut focus = Command::new("xdotool");
        let focus = focus.args(["search", "--onlyvisible", "--name", "^suds$", "windowfocus"]);
        focus.status().unwrap().success()
    });

    // A recording is written every few seconds, which tells that a key has had its frames.
    let recording = || fs::read_to_string(home.path("in")).unwrap_or_default();
    xdotool("keydown space");
    wait_until("fire", || recording().contains("joy2 fire"));
    xdotool("keyup space keydown z key alt+s alt+e keydown End sleep 0.2 keyup End key alt+c");
    wait_until("the rebound key", || recording().contains("joy2 right"));
    xdotool("keyup z key alt+q");
    wait_until("the end", || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success());

    let replay = home.json("run --input in");
    let heading = format!(
        "# frames {}\n# state {}\n",
        replay["frames"], replay["state"]
    );
    assert!(
        recording().starts_with(&heading.replace('"', "")),
        "{replay}\n{}",
        recording()
    );
    assert!(!recording().contains("keys"), "{}", recording());
    assert!(data("screenshot-1.png").exists());
    let mut games = home.path("ferric64/slots").read_dir().unwrap();
    let slot = games.next().unwrap().unwrap().path().join("slot-1.state");
    stdout(home.game("run --frames 1 --load-state").arg(slot));
}
