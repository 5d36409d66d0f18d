//! Makes the sound, a block at a time and at the output rate.
//!
//! Each waveform, each envelope and the volume is drawn into a buffer of its own, up to the next
//! write that affects it. The buffers are mixed when samples are wanted or the filter changes.

use serde::{Deserialize, Serialize};

use super::linear::GROUP;
use super::mixer::{Circuit, HUM, Mixer, MixerRegisters, Route};
use super::oscillator::{Stretch, TURN};
use super::require;
use super::track::{
    BATCH, BLOCK, BUFFER, CARRIED, FULL_SCALE, LAG, Position, Rate, Track, TrackState,
};
use super::voices::{CONTROL, VOICES, Voices};
use crate::chips::kernels::Kernels;
use crate::hardware::SidModel;
use crate::{Cycle, InvalidState};

const VOLUME_STEP: u32 = TURN / 15;

#[derive(Clone)]
pub(super) struct Synthesiser {
    circuit: &'static Circuit,
    rate: Rate,
    voices: Voices,
    registers: MixerRegisters,
    /// When the block began, and where in its first group that was.
    start: Cycle,
    origin: Position,
    waves: [Track; VOICES],
    envelopes: [[u8; BUFFER]; VOICES],
    volume: Track,
    volume_clock: Cycle,
    mixer: Mixer,
    direct: [f32; BLOCK],
    filtered: [f32; BLOCK],
    finished: Vec<i16>,
    pub kernels: Kernels,
}

/// What is carried from one block to the next.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SynthesiserState {
    origin: Position,
    waves: [TrackState; VOICES],
    envelopes: [[u8; CARRIED]; VOICES],
    volume: TrackState,
    mixer: Mixer,
}

impl Synthesiser {
    /// Takes voices that have caught up to `now`.
    pub fn new(
        model: SidModel,
        rate: Rate,
        voices: Voices,
        registers: MixerRegisters,
        now: Cycle,
    ) -> Synthesiser {
        let volume = u32::from(registers.volume()) * VOLUME_STEP;
        let circuit = Circuit::of(model);
        Synthesiser {
            circuit,
            rate,
            voices,
            registers,
            start: now,
            origin: Position::START,
            waves: std::array::from_fn(|_| Track::new(0)),
            envelopes: [[0; BUFFER]; VOICES],
            volume: Track::new(volume as i32),
            volume_clock: now,
            mixer: Mixer::new(circuit, volume as f32 / TURN as f32),
            direct: [0.0; BLOCK],
            filtered: [0.0; BLOCK],
            finished: Vec::new(),
            kernels: Kernels::best(),
        }
    }

    pub fn write_voice(&mut self, voice: usize, register: u8, value: u8, now: Cycle) {
        self.make_room(now);
        if register >= CONTROL {
            self.draw_envelope(voice, now);
        }
        if register == CONTROL {
            // It may link the oscillators.
            (0..VOICES).for_each(|voice| self.draw_wave(voice, now));
        } else if register < CONTROL {
            self.draw_wave(voice, now);
        }
        self.voices.write(voice, register, value, now);
    }

    pub fn set_mixer(&mut self, registers: MixerRegisters, now: Cycle) {
        self.make_room(now);
        if registers.without_volume() == self.registers.without_volume() {
            self.draw_volume(now);
        } else {
            self.finish_block(now);
        }
        self.registers = registers;
    }

    pub fn take_samples(&mut self, now: Cycle, into: &mut Vec<i16>) {
        self.make_room(now);
        self.finish_block(now);
        into.append(&mut self.finished);
    }

    pub fn save(mut self: Box<Self>, now: Cycle) -> SynthesiserState {
        self.make_room(now);
        self.finish_block(now);
        let origin = self.origin;
        SynthesiserState {
            origin,
            waves: self.waves.each_ref().map(|track| track.save(origin)),
            envelopes: self.envelopes.map(|levels| origin.carried(&levels)),
            volume: self.volume.save(origin),
            mixer: self.mixer,
        }
    }

    /// Makes a new synthesiser carry on from a saved one.
    pub fn resume(&mut self, state: &SynthesiserState) -> Result<(), InvalidState> {
        state.mixer.check()?;
        require(state.origin.sample() < GROUP, "the SID's resampler")?;
        self.mixer = state.mixer;
        self.origin = state.origin;
        for voice in 0..VOICES {
            self.waves[voice].resume(&state.waves[voice])?;
            self.envelopes[voice][..CARRIED].copy_from_slice(&state.envelopes[voice]);
        }
        self.volume.resume(&state.volume)
    }

    fn position(&self, time: Cycle) -> Position {
        self.origin.after(time - self.start, self.rate)
    }

    /// Finishes blocks until `now` lies in the current one.
    fn make_room(&mut self, now: Cycle) {
        while now - self.start > self.rate.block_cycles {
            self.finish_block(self.start + self.rate.block_cycles);
        }
    }

    fn draw_wave(&mut self, voice: usize, to: Cycle) {
        if self.voices.linked() {
            return self.draw_linked_waves(to);
        }
        self.trace_wave(voice, to - self.voices.oscillator_clocks[voice]);
        self.voices.catch_up_oscillator(voice, to);
    }

    /// The oscillators that follow another go in step, from one disturbance to the next.
    fn draw_linked_waves(&mut self, to: Cycle) {
        let left = |voices: &Voices| to - voices.oscillator_clocks[0];
        for voice in 0..VOICES {
            if self.voices.cycles_undisturbed(voice).is_none() {
                self.trace_wave(voice, left(&self.voices));
            }
        }
        while left(&self.voices) > 0 {
            let limits = [0, 1, 2].map(|voice| self.voices.cycles_undisturbed(voice));
            let cycles = limits
                .into_iter()
                .flatten()
                .fold(left(&self.voices), u64::min);
            for voice in (0..VOICES).filter(|&voice| limits[voice].is_some()) {
                self.trace_wave(voice, cycles);
            }
            (self.voices).catch_up_oscillator(0, self.voices.oscillator_clocks[0] + cycles);
        }
    }

    /// Draws an oscillator's next `cycles`, in which its source does nothing to it.
    fn trace_wave(&mut self, voice: usize, cycles: u64) {
        let mut position = self.position(self.voices.oscillator_clocks[voice]);
        let (source_top, rate) = (self.voices.source_top(voice), self.rate);
        let (oscillator, track) = (&self.voices.oscillators[voice], &mut self.waves[voice]);
        self.kernels.run(
            #[inline(always)]
            move || {
                oscillator.trace(
                    cycles,
                    source_top,
                    #[inline(always)]
                    |stretch| {
                        track.draw(position, stretch, rate);
                        position = position.after(stretch.cycles, rate);
                    },
                );
            },
        );
    }

    /// An envelope moves by a 255th at a time, which needs no band-limiting.
    fn draw_envelope(&mut self, voice: usize, to: Cycle) {
        let from = std::mem::replace(&mut self.voices.envelope_clocks[voice], to);
        let (mut position, mut left) = (self.position(from), to - from);
        let (envelope, levels) = (
            &mut self.voices.envelopes[voice],
            &mut self.envelopes[voice],
        );
        let rate = self.rate;
        let mut hold = |level: u8, cycles: u64| {
            let first = position.sample();
            position = position.after(cycles, rate);
            let samples = &mut levels[first + LAG..position.sample() + LAG + BATCH];
            // A single batch needs no call to `memset`.
            samples[..BATCH].fill(level);
            if samples.len() > 2 * BATCH {
                samples.fill(level);
            }
        };
        while left > 0 {
            let level = envelope.level();
            let cycles = envelope.run_to_step(left);
            hold(level, cycles);
            left -= cycles;
            if let Some(ramp) = envelope.run_ramp(left) {
                (0..ramp.steps).for_each(|step| hold(ramp.after(step), ramp.interval));
                left -= u64::from(ramp.steps) * ramp.interval;
            }
        }
    }

    fn draw_volume(&mut self, to: Cycle) {
        let from = std::mem::replace(&mut self.volume_clock, to);
        if from < to {
            let level = u32::from(self.registers.volume()) * VOLUME_STEP;
            self.volume.draw(
                self.position(from),
                Stretch::flat(level, to - from),
                self.rate,
            );
        }
    }

    fn finish_block(&mut self, end: Cycle) {
        let position = self.position(end);
        let count = position.sample() / GROUP * GROUP;
        for voice in 0..VOICES {
            self.draw_wave(voice, end);
            self.draw_envelope(voice, end);
        }
        self.draw_volume(end);
        self.kernels.run(
            #[inline(always)]
            || self.mix(count),
        );
        self.start = end;
        self.origin = position.within_group();
    }

    /// Finishes the first `count` samples of the buffers.
    #[inline(always)]
    fn mix(&mut self, count: usize) {
        self.direct[..count].fill(0.0);
        self.filtered[..count].fill(HUM);
        for voice in 0..VOICES {
            self.amplify(voice, count);
            self.waves[voice].discard(count);
            self.envelopes[voice].copy_within(count..count + CARRIED, 0);
        }
        let volume = self.volume.samples(count).map(|v| v * FULL_SCALE.recip());
        let (signal, filtered) = (&mut self.direct[..count], &mut self.filtered[..count]);
        (self.mixer).mix(self.circuit, self.registers, signal, filtered, volume);
        let first = self.finished.len();
        self.finished.resize(first + count, 0);
        for (finished, &sample) in self.finished[first..].iter_mut().zip(&*signal) {
            *finished = round_and_clip(sample);
        }
        self.volume.discard(count);
    }

    /// Adds a voice's waveform, times its envelope, to the input that it is routed to.
    #[inline(always)]
    fn amplify(&mut self, voice: usize, count: usize) {
        let input = match self.registers.route(voice) {
            Route::Direct => &mut self.direct,
            Route::Filtered => &mut self.filtered,
            Route::Off => return,
        };
        let levels = &self.envelopes[voice][..count];
        if levels.iter().fold(0, |any, level| any | level) == 0 {
            return;
        }
        let zero = FULL_SCALE * self.circuit.wave_zero;
        let parts = self.waves[voice].samples(count).zip(levels);
        for (sum, (wave, &level)) in input.iter_mut().zip(parts) {
            *sum += (wave - zero) * f32::from(level) * (FULL_SCALE * 255.0).recip();
        }
    }
}

/// Unlike `as`, this compiles to vector instructions: the sum's low bits are the nearest integer.
#[inline(always)]
fn round_and_clip(sample: f32) -> i16 {
    const UNIT_PRECISION: f32 = (3 << 22) as f32;
    (sample.clamp(i16::MIN.into(), i16::MAX.into()) + UNIT_PRECISION).to_bits() as i16
}
