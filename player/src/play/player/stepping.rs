//! Moving about in a game's time by hand, and copies of its past.

use ferric64_runtime::{Controls, Session};

use super::Player;
use crate::play::host::Storage;

impl<S: Storage> Player<S> {
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Pauses at a frame, or as near to it as is kept. What was stepped back over is played again
    /// as it was.
    pub fn go_to(&mut self, frame: u64) {
        self.paused = true;
        let now = self.session.machine.frame();
        let moved = frame > now
            || self
                .rewind
                .step_back_in_line(&mut self.session, now - frame);
        self.replay_end = self.replay_end.max(now);
        for _ in now..frame {
            self.run_frame(Controls::default());
            self.session.machine.take_samples();
        }
        if moved {
            self.picture = self.session.machine.picture().into();
        }
    }

    /// Holds a byte at a value from the next frame on, or with none lets it go.
    pub fn freeze(&mut self, address: u16, value: Option<u8>) {
        let mut runs = self.session.frozen();
        let has_it = |(first, bytes): &(u16, &[u8])| {
            address >= *first && usize::from(address - first) < bytes.len()
        };
        // A script may have frozen it among others, which stay so.
        let run = runs
            .find(has_it)
            .map(|(first, bytes)| (first, bytes.to_vec()));
        drop(runs);
        if let Some((first, bytes)) = run {
            let (before, rest) = bytes.split_at(usize::from(address - first));
            self.session.freeze(first, before);
            if rest.len() > 1 {
                self.session.freeze(address + 1, &rest[1..]);
            }
        }
        if let Some(value) = value {
            self.session.freeze(address, &[value]);
        }
    }

    /// The first frame of this time line that can be run again.
    pub fn earliest_frame(&self) -> u64 {
        (self.rewind.earliest_frame()).unwrap_or(self.session.machine.frame())
    }

    /// A copy of the session from `frame` or a little earlier, or else from the earliest frame.
    /// Its input leads here.
    pub fn session_before(&self, frame: u64) -> Session {
        let mut copy = self.session.clone();
        if let Some(moment) = self.rewind.moment_before(frame) {
            (copy.load_moment(moment)).expect("a session accepts its own state");
        }
        copy
    }

    /// A copy of the session as a reset would leave it.
    pub fn session_at_reset(&self) -> Session {
        let mut fresh = self.session.clone();
        let restored = fresh.restart(&self.start.snapshot());
        restored.expect("a machine accepts its own state");
        fresh
    }
}
