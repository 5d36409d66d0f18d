//! Sound, on whatever device there is.

use std::time::{Duration, Instant};

use super::stream::{Feed, stream};

// Cargo.toml has the same condition.
std::cfg_select! {
    any(
        all(
            target_pointer_width = "64",
            any(target_arch = "x86_64", target_arch = "aarch64"),
            any(all(target_os = "linux", target_env = "gnu"), target_os = "macos", target_env = "msvc")
        ),
        all(
            target_arch = "x86_64",
            target_abi = "",
            any(windows, target_os = "freebsd", target_os = "netbsd", target_os = "openbsd")
        )
    ) => {
        use self::miniaudio::{Device, open};
        mod miniaudio;
    }
    _ => {
        enum Device {}

        fn open(_: u32, _: super::stream::Playback, _: Instant) -> Option<Device> {
            None
        }
    }
}

/// A device that fails this soon after it was opened is not opened again.
const PROBATION: Duration = Duration::from_secs(5);

/// Plays what it is fed until it is dropped.
pub(super) struct Speaker {
    feed: Feed,
    _device: Device,
    sample_rate: u32,
    epoch: Instant,
    opened: Instant,
}

impl Speaker {
    /// Opens the default device. Times given to `play` count from `epoch`.
    pub fn open(sample_rate: u32, epoch: Instant) -> Option<Speaker> {
        let (feed, playback) = stream(sample_rate);
        Some(Speaker {
            feed,
            _device: open(sample_rate, playback, epoch)?,
            sample_rate,
            epoch,
            opened: Instant::now(),
        })
    }

    /// Plays the frame that fell due at `due`. If the device has gone, the new default takes its
    /// place, if there is one.
    pub fn play(mut self, samples: &[i16], due: Duration) -> Option<Speaker> {
        if self.feed.push(samples, due) {
            return Some(self);
        }
        let (sample_rate, epoch, age) = (self.sample_rate, self.epoch, self.opened.elapsed());
        drop(self);
        (age > PROBATION).then(|| Speaker::open(sample_rate, epoch))?
    }
}
