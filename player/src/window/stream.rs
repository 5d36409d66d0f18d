//! Carries sound from the machine's clock to the sound device's.
//!
//! The two clocks drift, so the device's side resamples at a ratio that it keeps adjusting.
//! Steering by the queue's length would make the pitch waver, for that saws up and down by a
//! frame and a period. Each sample therefore bears the time at which it fell due, and the ratio
//! steers the age of the sample being played, which changes smoothly.

use std::time::Duration;

use ferric64_runtime::SAMPLE_RATE;
use rtrb::{Consumer, Producer, RingBuffer};

/// How often the device is told to ask for samples. It may choose otherwise.
pub(super) const PERIOD: Duration = Duration::from_millis(20);

// In seconds.
const SAMPLE: f64 = 1.0 / SAMPLE_RATE as f64;
/// The latency is a period and this: a frame held up by a slow display, and a margin.
const HEADROOM: f64 = 0.040;
/// Sound that is this much too old is dropped: the device must have stalled.
const STALE: f64 = 0.040;
/// An error in the latency is worked off over this long.
const SETTLING: f64 = 1.2;
/// Averaging over this long keeps the device's jitter out of the pitch.
const SMOOTHING: f64 = 0.3;
/// The time constant of the fades that keep a start or a stop from clicking.
const FADE: f64 = 0.003;

#[derive(Clone, Copy)]
struct Stamped {
    value: i16,
    due: f64,
}

pub(super) struct Feed {
    queue: Producer<Stamped>,
}

pub(super) struct Playback {
    queue: Consumer<Stamped>,
    device_rate: f64,
    playing: bool,
    /// How long the latest requests were, in seconds.
    periods: [f64; 16],
    /// The smoothed excess of the latency over what it should be.
    error: f64,
    /// The output lies `phase` of the way from the second of these to the third.
    recent: [f32; 4],
    phase: f64,
    /// The output's last value, and a decaying offset that bridges any jump from it.
    level: f32,
    bridge: f32,
}

pub(super) fn stream(device_rate: u32) -> (Feed, Playback) {
    let (producer, queue) = RingBuffer::new(SAMPLE_RATE as usize);
    let playback = Playback {
        queue,
        device_rate: f64::from(device_rate),
        playing: false,
        periods: [PERIOD.as_secs_f64(); _],
        error: 0.0,
        recent: [0.0; 4],
        phase: 0.0,
        level: 0.0,
        bridge: 0.0,
    };
    (Feed { queue: producer }, playback)
}

impl Feed {
    /// Queues the samples of the frame that fell due at `due`. Returns false if the device has
    /// left a second of sound untouched, and so must have gone.
    pub fn push(&mut self, samples: &[i16], due: Duration) -> bool {
        let start = due.as_secs_f64();
        let stamped = samples.iter().enumerate().map(|(index, &value)| Stamped {
            value,
            due: start + index as f64 * SAMPLE,
        });
        let room = self.queue.write_chunk_uninit(samples.len());
        room.map(|room| room.fill_from_iter(stamped)).is_ok()
    }
}

impl Playback {
    /// Fills the device's buffer. It neither blocks nor allocates.
    pub fn fill(&mut self, output: &mut [f32], now: Duration) {
        let period = output.len() as f64 / self.device_rate;
        self.periods.rotate_right(1);
        self.periods[0] = period;
        let longest = self
            .periods
            .into_iter()
            .fold(PERIOD.as_secs_f64(), f64::max);
        self.steer(now.as_secs_f64() - longest - HEADROOM, period);
        let step = (1.0 + self.error / SETTLING) / (SAMPLE * self.device_rate);
        let decay = (1.0 - 1.0 / (FADE * self.device_rate)) as f32;
        for sample in output {
            let next = self.playing.then(|| self.resample(step)).flatten();
            if self.playing && next.is_none() {
                (self.playing, self.bridge) = (false, self.level);
            }
            // Flushed to zero, since arithmetic on subnormal numbers is slow.
            self.bridge = if self.bridge.abs() < 1e-6 {
                0.0
            } else {
                self.bridge * decay
            };
            self.level = next.unwrap_or(0.0) + self.bridge;
            *sample = self.level;
        }
    }

    /// `wanted` is the time of the sample that should be played now.
    fn steer(&mut self, wanted: f64, period: f64) {
        let Ok(oldest) = self.queue.peek() else {
            return;
        };
        let error = wanted - oldest.due;
        if self.playing && error.abs() < STALE {
            self.error += (error - self.error) * (period / SMOOTHING).min(1.0);
            return;
        }
        while self.queue.peek().is_ok_and(|sample| sample.due < wanted) {
            let _ = self.queue.pop();
        }
        let first = self
            .queue
            .peek()
            .ok()
            .filter(|sample| sample.due < wanted + SAMPLE * 2.0);
        self.playing = first.is_some();
        self.recent = [first.map_or(0.0, |sample| to_float(sample.value)); 4];
        self.bridge = self.level - self.recent[0];
    }

    fn resample(&mut self, step: f64) -> Option<f32> {
        while self.phase >= 1.0 {
            let [_, b, c, d] = self.recent;
            self.recent = [b, c, d, to_float(self.queue.pop().ok()?.value)];
            self.phase -= 1.0;
        }
        let ([a, b, c, d], t) = (self.recent, self.phase as f32);
        self.phase += step;
        // Catmull-Rom.
        let cubic = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
        Some(b + 0.5 * t * (c - a + t * cubic))
    }
}

fn to_float(sample: i16) -> f32 {
    f32::from(sample) / 32768.0
}

#[cfg(test)]
mod tests;
