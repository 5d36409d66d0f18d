//! The pacer and the stream together, against simulated displays and sound devices.

use std::f64::consts::TAU;

use ferric64_runtime::{CLOCK_HZ, CYCLES_PER_FRAME, Model};

use super::*;
use crate::play::Pacer;

/// Samples in one cycle of the test tone.
const WAVELENGTH: u64 = 100;
const AMPLITUDE: f64 = 0.5;
/// The most that the tone moves from one sample to the next; anything well above is a click.
const SLOPE: f32 = (AMPLITUDE * TAU / WAVELENGTH as f64) as f32;

/// A host that can run frames only when its display refreshes, and is up to 3 ms late for
/// both those and the device's requests.
struct Host {
    pacer: Pacer,
    feed: Feed,
    playback: Playback,
    refresh: f64,
    period: f64,
    refreshes: u32,
    periods: u32,
    frames: u64,
    tone: Vec<i16>,
    buffer: Vec<f32>,
    paused: bool,
    unplugged: bool,
    refused: bool,
}

#[derive(Debug, Default)]
struct Heard {
    silent_periods: u32,
    most_queued: f64,
    largest_step: f32,
    /// The worst ratio of a period's pitch to the true one, less 1.
    pitch_error: f64,
}

fn late(event: u32, interval: f64) -> f64 {
    let noise =
        f64::from(event.wrapping_mul(event).wrapping_mul(0x9E37_79B9)) / f64::from(u32::MAX);
    f64::from(event) * interval + 0.003 * noise
}

impl Host {
    fn new(display_hz: f64, device_rate: u32, drift: f64) -> Host {
        let (feed, playback) = stream(device_rate);
        let sine = |n: u64| AMPLITUDE * 32767.0 * (TAU * n as f64 / WAVELENGTH as f64).sin();
        Host {
            pacer: Pacer::default(),
            feed,
            playback,
            refresh: 1.0 / display_hz,
            period: PERIOD.as_secs_f64() / (1.0 + drift),
            refreshes: 0,
            periods: 0,
            frames: 0,
            tone: (0..1000).map(|n| sine(n) as i16).collect(),
            buffer: vec![0.0; (f64::from(device_rate) * PERIOD.as_secs_f64()) as usize],
            paused: false,
            unplugged: false,
            refused: false,
        }
    }

    fn run_until(&mut self, end: f64) -> Heard {
        let mut heard = Heard::default();
        loop {
            let (refresh, request) = (
                late(self.refreshes, self.refresh),
                late(self.periods, self.period),
            );
            if refresh.min(request) >= end {
                return heard;
            } else if refresh < request {
                self.refreshes += 1;
                self.run_frames(Duration::from_secs_f64(refresh));
            } else {
                self.periods += 1;
                if !self.unplugged {
                    self.listen(Duration::from_secs_f64(request), &mut heard);
                }
            }
        }
    }

    fn run_frames(&mut self, now: Duration) {
        let samples_before = |frame| frame * CYCLES_PER_FRAME * SAMPLE_RATE as u64 / CLOCK_HZ;
        while let Some(due) = self.pacer.take_due(now, &Model::PAL) {
            if !self.paused {
                let (start, end) = (samples_before(self.frames), samples_before(self.frames + 1));
                let tone = &self.tone[(start % WAVELENGTH) as usize..];
                self.refused |= !self.feed.push(&tone[..(end - start) as usize], due);
                self.frames += 1;
            }
        }
    }

    fn listen(&mut self, now: Duration, heard: &mut Heard) {
        let (queued, level) = (self.playback.queue.slots(), self.playback.level);
        self.playback.fill(&mut self.buffer, now);
        let played = (queued - self.playback.queue.slots()) as f64 * SAMPLE;
        // Sizes order as their bits do, and the largest of some integers is found much sooner.
        let pairs = self.buffer.iter().zip(&self.buffer[1..]);
        let steps = pairs.map(|(a, b)| (b - a).abs().to_bits());
        let first = heard.largest_step.max((self.buffer[0] - level).abs());
        heard.largest_step = f32::from_bits(steps.fold(first.to_bits(), u32::max));
        heard.silent_periods += u32::from(!self.playback.playing);
        heard.most_queued = heard.most_queued.max(queued as f64 * SAMPLE);
        heard.pitch_error = heard.pitch_error.max((played / self.period - 1.0).abs());
    }
}

#[test]
fn ten_minutes_have_no_underrun_and_little_queued() {
    for (display, rate, drift) in [
        (50.0, 44_100, 0.005),
        (50.0, 48_000, -0.005),
        (60.0, 48_000, 0.005),
        (60.0, 96_000, -0.005),
        (144.0, 96_000, 0.005),
        (144.0, 44_100, -0.005),
    ] {
        let mut host = Host::new(display, rate, drift);
        host.run_until(0.1);
        let (settling, heard) = (host.run_until(5.0), host.run_until(600.0));
        let case = format!("{display} Hz, {rate} Hz, {drift:+}: {heard:?}");
        println!("{case}");
        for part in [&settling, &heard] {
            assert_eq!(part.silent_periods, 0, "{case}");
            assert!(part.most_queued <= 0.1, "{case}");
            assert!(part.largest_step < SLOPE * 1.05, "{case}");
        }
        // One sample more or less in a period is already 0.11%.
        assert!(heard.pitch_error < 0.002, "{case}");
        assert!(
            (30_074..=30_076).contains(&host.frames),
            "{case}: {}",
            host.frames
        );
    }
}

#[test]
fn a_pause_or_a_stalled_device_leaves_no_click_and_no_lag() {
    for (paused, unplugged, gap) in [(true, false, 1.0), (true, false, 0.03), (false, true, 1.0)] {
        let mut host = Host::new(60.0, 48_000, 0.0);
        host.run_until(1.0);
        (host.paused, host.unplugged) = (paused, unplugged);
        let during = host.run_until(1.0 + gap);
        (host.paused, host.unplugged) = (false, false);
        let (resuming, after) = (host.run_until(1.15 + gap), host.run_until(10.0));
        for part in [&during, &resuming, &after] {
            assert!(part.largest_step < SLOPE * 1.3, "{gap}: {part:?}");
        }
        assert_eq!(after.silent_periods, 0, "{gap}: {after:?}");
        assert!(after.most_queued <= 0.1, "{gap}: {after:?}");
    }
}

#[test]
fn a_device_that_chooses_a_long_period_does_not_run_dry() {
    let mut host = Host::new(60.0, 48_000, 0.001);
    host.buffer = vec![0.0; 4096];
    host.period *= 4096.0 / 960.0;
    host.run_until(0.5);
    let heard = host.run_until(60.0);
    assert_eq!(heard.silent_periods, 0, "{heard:?}");
    assert!(heard.largest_step < SLOPE * 1.05, "{heard:?}");
}

#[test]
fn a_device_that_has_gone_is_noticed() {
    let mut host = Host::new(60.0, 48_000, 0.0);
    host.run_until(5.0);
    assert!(!host.refused);
    host.unplugged = true;
    host.run_until(6.1);
    assert!(host.refused);
}
