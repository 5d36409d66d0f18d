//! The three voices: all of the chip that keeps time and that the 6510 can observe.
//!
//! Each oscillator and each envelope has its own clock, and catches up only when a write is about
//! to change its course or someone looks at it.

use std::array::from_fn;

use super::envelope::Envelope;
use super::oscillator::{GATE, Oscillator, RING, SYNC, TRIANGLE};
use crate::Cycle;
use crate::hardware::SidModel;

pub(super) const VOICES: usize = 3;

pub(super) const FREQUENCY_LOW: u8 = 0;
pub(super) const FREQUENCY_HIGH: u8 = 1;
pub(super) const PULSE_WIDTH_LOW: u8 = 2;
pub(super) const PULSE_WIDTH_HIGH: u8 = 3;
pub(super) const CONTROL: u8 = 4;
pub(super) const ATTACK_DECAY: u8 = 5;
pub(super) const SUSTAIN_RELEASE: u8 = 6;
pub(super) const VOICE_REGISTERS: u8 = 7;

/// The voice that syncs and ring-modulates this one.
fn source_of(voice: usize) -> usize {
    (voice + VOICES - 1) % VOICES
}

fn follows_source(control: u8) -> bool {
    control & SYNC != 0 || control & (RING | TRIANGLE) == RING | TRIANGLE
}

#[derive(Clone)]
pub(super) struct Voices {
    pub oscillators: [Oscillator; VOICES],
    pub envelopes: [Envelope; VOICES],
    pub oscillator_clocks: [Cycle; VOICES],
    pub envelope_clocks: [Cycle; VOICES],
    /// An oscillator depends on another, so all three keep the same time.
    linked: bool,
}

impl Voices {
    pub fn new(
        model: SidModel,
        oscillators: [Oscillator; VOICES],
        envelopes: [Envelope; VOICES],
        now: Cycle,
    ) -> Voices {
        Voices {
            linked: oscillators.iter().any(|o| follows_source(o.control())),
            oscillators: oscillators.map(|oscillator| oscillator.of_model(model)),
            envelopes,
            oscillator_clocks: [now; VOICES],
            envelope_clocks: [now; VOICES],
        }
    }

    pub fn linked(&self) -> bool {
        self.linked
    }

    pub fn source_top(&self, voice: usize) -> bool {
        self.oscillators[source_of(voice)].top_bit()
    }

    /// Runs the cycle that starts at `now`.
    pub fn tick(&mut self, now: Cycle) {
        if self.oscillator_clocks != [now; VOICES] || self.envelope_clocks != [now; VOICES] {
            self.catch_up(now);
        }
        self.tick_oscillators();
        self.envelopes.iter_mut().for_each(Envelope::tick);
        self.oscillator_clocks = [now + 1; VOICES];
        self.envelope_clocks = [now + 1; VOICES];
    }

    fn tick_oscillators(&mut self) {
        let risen = self.oscillators.each_mut().map(Oscillator::tick);
        self.strike(from_fn(|voice| {
            risen[source_of(voice)] && self.is_synced(voice)
        }));
    }

    fn is_synced(&self, voice: usize) -> bool {
        self.oscillators[voice].control() & SYNC != 0
    }

    /// Takes the synced oscillators whose source's top bit has just risen.
    #[inline(always)]
    fn strike(&mut self, struck: [bool; VOICES]) {
        for (voice, oscillator) in self.oscillators.iter_mut().enumerate() {
            // A source that is itself restarted in this cycle never shows its top bit.
            if struck[voice] && !struck[source_of(voice)] {
                oscillator.restart();
            }
        }
    }

    /// Cycles until a voice's source may disturb it, if it follows one.
    pub fn cycles_undisturbed(&self, voice: usize) -> Option<u64> {
        let (control, source) = (
            self.oscillators[voice].control(),
            &self.oscillators[source_of(voice)],
        );
        follows_source(control).then(|| match follows_source(control & !SYNC) {
            true => source.cycles_to_top_bit_change(),
            false => source.cycles_to_top_bit_rise().0,
        })
    }

    pub fn catch_up(&mut self, now: Cycle) {
        for voice in 0..VOICES {
            self.catch_up_oscillator(voice, now);
            self.catch_up_envelope(voice, now);
        }
    }

    #[inline]
    pub fn catch_up_oscillator(&mut self, voice: usize, now: Cycle) {
        if self.linked {
            return self.catch_up_linked(now);
        }
        self.oscillators[voice].run(now - self.oscillator_clocks[voice]);
        self.oscillator_clocks[voice] = now;
    }

    /// Goes in closed form from one sync to the next.
    fn catch_up_linked(&mut self, now: Cycle) {
        let mut cycles = now - self.oscillator_clocks[0];
        let synced: [bool; VOICES] = from_fn(|voice| self.is_synced(voice));
        let in_step: [bool; VOICES] =
            from_fn(|voice| synced[voice] || synced[(voice + 1) % VOICES]);
        for voice in (0..VOICES).filter(|&voice| !in_step[voice]) {
            self.oscillators[voice].run(cycles);
        }
        while cycles > 0 {
            let rises: [_; VOICES] = from_fn(|voice| match synced[voice] {
                true => self.oscillators[source_of(voice)].cycles_to_top_bit_rise(),
                false => (cycles, false),
            });
            let span = rises.iter().fold(cycles, |span, rise| span.min(rise.0));
            for voice in (0..VOICES).filter(|&voice| in_step[voice]) {
                self.oscillators[voice].run(span);
            }
            self.strike(rises.map(|rise| rise == (span, true)));
            cycles -= span;
        }
        self.oscillator_clocks = [now; VOICES];
    }

    #[inline]
    pub fn catch_up_envelope(&mut self, voice: usize, now: Cycle) {
        self.envelopes[voice].run(now - self.envelope_clocks[voice]);
        self.envelope_clocks[voice] = now;
    }

    /// What a voice's registers hold.
    pub fn registers(&self, voice: usize) -> [u8; VOICE_REGISTERS as usize] {
        let (oscillator, envelope) = (&self.oscillators[voice], &self.envelopes[voice]);
        let [frequency, width] =
            [oscillator.frequency, oscillator.pulse_width].map(u16::to_le_bytes);
        let control = oscillator.control() | u8::from(envelope.gate);
        [
            frequency[0],
            frequency[1],
            width[0],
            width[1],
            control,
            envelope.attack_decay,
            envelope.sustain_release,
        ]
    }

    pub fn write(&mut self, voice: usize, register: u8, value: u8, now: Cycle) {
        match register {
            CONTROL => self.write_control(voice, value, now),
            ATTACK_DECAY => {
                self.catch_up_envelope(voice, now);
                self.envelopes[voice].attack_decay = value;
            }
            SUSTAIN_RELEASE => {
                self.catch_up_envelope(voice, now);
                self.envelopes[voice].sustain_release = value;
            }
            _ => {
                self.catch_up_oscillator(voice, now);
                let oscillator = &mut self.oscillators[voice];
                let (frequency, width) = (oscillator.frequency, oscillator.pulse_width);
                let value = u16::from(value);
                match register {
                    FREQUENCY_LOW => oscillator.frequency = frequency & 0xFF00 | value,
                    FREQUENCY_HIGH => oscillator.frequency = frequency & 0x00FF | value << 8,
                    PULSE_WIDTH_LOW => oscillator.pulse_width = width & 0x0F00 | value,
                    PULSE_WIDTH_HIGH => oscillator.pulse_width = width & 0xFF | (value & 0xF) << 8,
                    _ => unreachable!("a voice has seven registers"),
                }
            }
        }
    }

    fn write_control(&mut self, voice: usize, value: u8, now: Cycle) {
        let (gate, control) = (value & GATE != 0, value & !GATE);
        if gate != self.envelopes[voice].gate {
            self.catch_up_envelope(voice, now);
            self.envelopes[voice].gate = gate;
        }
        if control != self.oscillators[voice].control() {
            for other in (0..VOICES).filter(|&other| other == voice || follows_source(control)) {
                self.catch_up_oscillator(other, now);
            }
            let source_top = self.source_top(voice);
            self.oscillators[voice].set_control(control, source_top);
            self.linked = self.oscillators.iter().any(|o| follows_source(o.control()));
        }
    }
}
