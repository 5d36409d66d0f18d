//! The input that leads through a copy's depacker and intros to the game itself.

use ferric64_runtime::{Script, parse_number};

/// Empty for a game that starts where its file does.
#[derive(Clone, Default)]
pub struct WayIn {
    pub script: Script,
    /// The game's own frame 0.
    pub frames: u64,
}

impl WayIn {
    /// Turns a script that counts from the game's entry into one that counts from the file's.
    /// It works on text, since a profile's scripts may have blanks that are filled in later.
    pub fn then(&self, script: &str) -> String {
        if self.frames == 0 {
            return script.to_owned();
        }
        let events = script.lines().filter_map(|line| {
            let (frame, event) = line.trim_start().split_once(char::is_whitespace)?;
            let frame = parse_number::<u64>(frame).ok()?.saturating_add(self.frames);
            Some(format!("{frame} {event}\n"))
        });
        self.script.to_string() + &String::from_iter(events)
    }
}
