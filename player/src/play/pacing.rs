//! When frames run.
//!
//! The host's clock alone sets the pace. The display cannot, since few run at 50.125 or 59.826 Hz,
//! and the sound device cannot, since there may be none, or one that drains samples at any rate.

use std::time::Duration;

use ferric64_runtime::Model;

/// After a longer stall the game goes on from where it was, and does not race to catch up.
const MAX_LAG: Duration = Duration::from_millis(100);

/// Times are measured from the opening of the window.
#[derive(Debug, Default)]
pub struct Pacer {
    next: Duration,
}

impl Pacer {
    /// If a frame is due by `now`, counts it as run and returns the time at which it fell due.
    pub fn take_due(&mut self, now: Duration, model: &Model) -> Option<Duration> {
        if now.checked_sub(self.next)? > MAX_LAG {
            self.next = now;
        }
        let due = self.next;
        self.next += model.frame_time();
        Some(due)
    }

    pub fn next_due(&self) -> Duration {
        self.next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_stall_is_made_up_and_a_long_one_is_not() {
        for (stall, model, frames) in [
            (0, Model::PAL, 1),
            (70, Model::PAL, 4),
            (70, Model::NTSC, 5),
            (5000, Model::PAL, 1),
        ] {
            let mut pacer = Pacer::default();
            let due = std::iter::from_fn(|| pacer.take_due(Duration::from_millis(stall), &model));
            assert_eq!(due.count(), frames);
        }
    }
}
