//! The analogue end: the filter, the volume control and the C64's output capacitor.

use std::f64::consts::PI;

use serde::{Deserialize, Serialize};

use super::kernel::sine;
use super::linear::Linear;
use super::{CUTOFF_HIGH, CUTOFF_LOW, MODE_VOLUME, RESONANCE_ROUTING, SAMPLE_RATE};
use super::{THIRD_VOICE, require};
use crate::InvalidState;
use crate::hardware::SidModel;

pub(super) const LOW_PASS: u8 = 0x10;
pub(super) const BAND_PASS: u8 = 0x20;
pub(super) const HIGH_PASS: u8 = 0x40;
pub(super) const THIRD_VOICE_OFF: u8 = 0x80;
const VOLUME: u8 = 0x0F;
const FILTERED_VOICES: u8 = 0x07;
const CUTOFFS: usize = 0x800;
const RESONANCES: usize = 16;

/// The sample for a signal of one.
const OUTPUT_SCALE: f32 = 10_000.0;
/// The share of the output that the coupling capacitor takes up in a sample: a 16 Hz high-pass.
const COUPLING: f32 = (2.0 * PI * 16.0 / SAMPLE_RATE as f64) as f32;
/// Far below hearing; keeps decaying values out of the slow subnormal range.
pub(super) const HUM: f32 = 1e-9;

/// What sets one model's sound apart.
pub(super) struct Circuit {
    /// The integrators' gain for each cutoff, warped so that the sampled filter peaks in the same place.
    gains: [f32; CUTOFFS],
    /// The reciprocal of Q for each resonance.
    dampings: [f32; RESONANCES],
    /// The mixer's standing voltage, where a voice swings by one. The volume control scales it with
    /// the rest, which is how $D418 plays samples.
    offset: f32,
    /// The waveform level, out of one, that an envelope does not move. The further that is from the
    /// middle, the more an envelope alone makes a thump.
    pub wave_zero: f32,
}

impl Circuit {
    pub fn of(model: SidModel) -> &'static Circuit {
        static CIRCUITS: [Circuit; 2] = [
            Circuit::new(SidModel::Mos6581, 1.0, 0x380),
            Circuit::new(SidModel::Mos8580, 0.0, 0x800),
        ];
        &CIRCUITS[model as usize]
    }

    const fn new(model: SidModel, offset: f32, wave_zero: u16) -> Circuit {
        let (mut gains, mut register) = ([0.0; CUTOFFS], 0);
        while register < CUTOFFS {
            let angle = PI * cutoff_hz(model, register) / SAMPLE_RATE as f64;
            gains[register] = (sine(angle) / sine(angle + PI / 2.0)) as f32;
            register += 1;
        }
        let (mut dampings, mut resonance) = ([0.0; RESONANCES], 0);
        while resonance < RESONANCES {
            dampings[resonance] = 1.0 / quality(model, resonance);
            resonance += 1;
        }
        Circuit {
            gains,
            dampings,
            offset,
            wave_zero: wave_zero as f32 / 0x1000 as f32,
        }
    }
}

pub(super) const fn cutoff_hz(model: SidModel, register: usize) -> f64 {
    match model {
        // It stays near a floor, climbs steeply in the middle of the register's range, and flattens
        // again. Real chips differ by an octave or more; this is a smooth curve of that shape.
        SidModel::Mos6581 => {
            const FLOOR: f64 = 220.0;
            const SPAN: f64 = 14_000.0;
            const STEEPEST: f64 = 1280.0;
            let x = register as f64 / STEEPEST;
            let fourth = x * x * x * x;
            FLOOR + SPAN * fourth / (1.0 + fourth)
        }
        // Each bit switches in a transistor twice as wide as the last one's, so the curve is straight.
        SidModel::Mos8580 => {
            const HZ_PER_STEP: f64 = 6.9;
            HZ_PER_STEP * (register as f64 + 0.5)
        }
    }
}

/// The filter's Q. The 6581's grows by even steps, and the 8580's doubles in every eight.
const fn quality(model: SidModel, resonance: usize) -> f32 {
    const EIGHTH_ROOT_OF_TWO: f32 = 1.090_507_7;
    match (model, resonance) {
        (SidModel::Mos6581, _) | (_, 0) => 0.707 + resonance as f32 * 0.1,
        (SidModel::Mos8580, _) => quality(model, resonance - 1) * EIGHTH_ROOT_OF_TWO,
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct MixerRegisters {
    cutoff: u16,
    resonance_routing: u8,
    mode_volume: u8,
}

pub(super) enum Route {
    Direct,
    Filtered,
    Off,
}

impl MixerRegisters {
    pub fn write(&mut self, register: u8, value: u8) {
        match register {
            CUTOFF_LOW => self.cutoff = self.cutoff & !7 | u16::from(value & 7),
            CUTOFF_HIGH => self.cutoff = self.cutoff & 7 | u16::from(value) << 3,
            RESONANCE_ROUTING => self.resonance_routing = value,
            MODE_VOLUME => self.mode_volume = value,
            _ => {}
        }
    }

    pub fn bytes(self) -> [u8; 4] {
        let (low, high) = (self.cutoff as u8 & 7, (self.cutoff >> 3) as u8);
        [low, high, self.resonance_routing, self.mode_volume]
    }

    pub fn check(self) -> Result<(), InvalidState> {
        require(usize::from(self.cutoff) < CUTOFFS, "the SID's cutoff")
    }

    pub fn volume(self) -> u8 {
        self.mode_volume & VOLUME
    }

    pub fn without_volume(mut self) -> MixerRegisters {
        self.mode_volume &= !VOLUME;
        self
    }

    pub fn route(self, voice: usize) -> Route {
        if self.resonance_routing & 1 << voice != 0 {
            Route::Filtered
        } else if voice == THIRD_VOICE && self.mode_volume & THIRD_VOICE_OFF != 0 {
            Route::Off
        } else {
            Route::Direct
        }
    }
}

/// The charge on the filter's two capacitors, and on the output's.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Mixer {
    filter: [f32; 2],
    coupling: [f32; 1],
}

impl Mixer {
    /// At rest under a volume from zero to one.
    pub fn new(circuit: &Circuit, volume: f32) -> Mixer {
        Mixer {
            filter: [0.0; 2],
            coupling: [circuit.offset * volume],
        }
    }

    pub fn check(&self) -> Result<(), InvalidState> {
        let mut charges = self.filter.iter().chain(&self.coupling);
        require(charges.all(|c| c.abs() < 1e6), "the SID's filter")
    }

    /// Mixes the voices that bypass the filter, in `signal`, with those that go through it, and
    /// leaves the output there on the scale of a 16-bit sample. Both hold whole groups.
    #[inline(always)]
    pub fn mix(
        &mut self,
        circuit: &Circuit,
        registers: MixerRegisters,
        signal: &mut [f32],
        filtered: &mut [f32],
        volume: impl Iterator<Item = f32>,
    ) {
        if registers.resonance_routing & FILTERED_VOICES != 0 {
            filter(circuit, registers).run(&mut self.filter, filtered);
        } else if !signal.is_empty() {
            // With no input it would ring for a few milliseconds at most.
            self.filter = [0.0; 2];
        }
        for ((signal, filtered), volume) in signal.iter_mut().zip(filtered).zip(volume) {
            // The filter inverts.
            *signal = (*signal - *filtered + circuit.offset) * volume + HUM;
        }
        output_capacitor().run(&mut self.coupling, signal);
    }
}

/// The chip's loop of two integrators, integrated by the trapezoidal rule.
fn filter(circuit: &Circuit, registers: MixerRegisters) -> Linear<2> {
    let gain = circuit.gains[usize::from(registers.cutoff)];
    let damping = circuit.dampings[usize::from(registers.resonance_routing >> 4)];
    let feedback = 1.0 / (1.0 + gain * (gain + damping));
    let selected = |mode, output| match registers.mode_volume & mode {
        0 => 0.0,
        _ => output,
    };
    Linear::new(|[first, second], input| {
        let high = (input - (damping + gain) * *first - *second) * feedback;
        let band = *first + gain * high;
        let low = *second + gain * band;
        (*first, *second) = (band + gain * high, low + gain * band);
        selected(LOW_PASS, low) + selected(BAND_PASS, band) + selected(HIGH_PASS, high)
    })
}

fn output_capacitor() -> Linear<1> {
    Linear::new(|[charge], input| {
        let output = input - *charge;
        *charge += output * COUPLING;
        output * OUTPUT_SCALE
    })
}
