//! The SID, as the 6581 and as the 8580.
//!
//! The part that the 6510 can observe is [`Voices`], exact to the cycle. Sound is made apart from
//! it, by a [`Synthesiser`] that follows the same writes with voices of its own. So listening
//! cannot change what a program sees, and the samples cannot depend on how the chip was stepped.

mod combined;
mod envelope;
mod kernel;
mod leaks;
mod linear;
mod mixer;
mod noise;
mod oscillator;
mod synthesiser;
#[cfg(test)]
mod tests;
mod track;
mod voices;
mod write_back;

use serde::{Deserialize, Serialize};

use self::envelope::Envelope;
use self::leaks::leaks;
use self::mixer::MixerRegisters;
use self::oscillator::Oscillator;
use self::synthesiser::{Synthesiser, SynthesiserState};
use self::track::Rate;
use self::voices::{VOICE_REGISTERS, VOICES, Voices};
use crate::hardware::{Hardware, SidModel};
use crate::{Cycle, InvalidState};

/// Samples in a second of sound.
pub const SAMPLE_RATE: u32 = 44_100;

const REGISTERS: u8 = 0x20;
const CUTOFF_LOW: u8 = 0x15;
const CUTOFF_HIGH: u8 = 0x16;
const RESONANCE_ROUTING: u8 = 0x17;
const MODE_VOLUME: u8 = 0x18;
const POT_X: u8 = 0x19;
const POT_Y: u8 = 0x1A;
const OSC3: u8 = 0x1B;
const ENV3: u8 = 0x1C;

const THIRD_VOICE: usize = 2;
const NO_PADDLE: u8 = 0xFF;
/// More cycles than anything is run for at once.
const FOREVER: u64 = Cycle::NEVER.0;

fn require(valid: bool, field: &'static str) -> Result<(), InvalidState> {
    valid.then_some(()).ok_or(InvalidState(field))
}

#[derive(Clone)]
pub(crate) struct Sid {
    model: SidModel,
    rate: Rate,
    now: Cycle,
    voices: Voices,
    mixer: MixerRegisters,
    bus: u8,
    bus_drains_at: Cycle,
    /// Music players rewrite every register in every frame, mostly with what it already holds.
    last_written: [Option<u8>; REGISTERS as usize],
    synthesiser: Option<Box<Synthesiser>>,
}

/// The registers, and all that the 6510 could come to observe.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SidState {
    oscillators: [Oscillator; VOICES],
    envelopes: [Envelope; VOICES],
    mixer: MixerRegisters,
    bus: u8,
    bus_drains_in: u32,
}

/// The filter and the samples still in the making; empty if the chip was silent.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SoundState(Option<SynthesiserState>);

impl Sid {
    pub(crate) fn new(hardware: Hardware) -> Sid {
        let state = SidState {
            oscillators: [Oscillator::POWER_ON; VOICES],
            envelopes: [Envelope::POWER_ON; VOICES],
            mixer: MixerRegisters::default(),
            bus: 0,
            bus_drains_in: 0,
        };
        Sid::from_state(hardware, state, Cycle(0))
    }

    fn from_state(hardware: Hardware, state: SidState, now: Cycle) -> Sid {
        Sid {
            model: hardware.sid,
            rate: Rate::new(hardware.standard.model().clock_hz),
            now,
            voices: Voices::new(hardware.sid, state.oscillators, state.envelopes, now),
            mixer: state.mixer,
            bus: state.bus,
            bus_drains_at: now + state.bus_drains_in.into(),
            last_written: [None; REGISTERS as usize],
            synthesiser: None,
        }
    }

    pub(crate) fn tick(&mut self) {
        self.voices.tick(self.now);
        self.now += 1;
    }

    /// Only notes the time: each part catches up when it is next touched.
    #[inline]
    pub(crate) fn advance(&mut self, to: Cycle) {
        self.now = self.now.max(to);
    }

    #[inline]
    pub(crate) fn read(&mut self, register: u8) -> u8 {
        let value = match register % REGISTERS {
            POT_X | POT_Y => NO_PADDLE,
            OSC3 => {
                self.voices.catch_up_oscillator(THIRD_VOICE, self.now);
                let source_top = self.voices.source_top(THIRD_VOICE);
                (self.voices.oscillators[THIRD_VOICE].output(source_top) >> 4) as u8
            }
            ENV3 => {
                self.voices.catch_up_envelope(THIRD_VOICE, self.now);
                self.voices.envelopes[THIRD_VOICE].read_back()
            }
            _ => return self.left_on_bus(),
        };
        self.drive_bus(value);
        value
    }

    #[inline(always)]
    pub(crate) fn write(&mut self, register: u8, value: u8) {
        let register = register % REGISTERS;
        self.drive_bus(value);
        if self.last_written[usize::from(register)].replace(value) != Some(value) {
            self.change(register, value);
        }
    }

    /// What the registers that can only be written hold. The bits that they lack are zero.
    pub(crate) fn registers(&self) -> [u8; POT_X as usize] {
        let voices = (0..VOICES).flat_map(|voice| self.voices.registers(voice));
        let mut bytes = voices.chain(self.mixer.bytes());
        std::array::from_fn(|_| {
            bytes
                .next()
                .expect("each register is a voice's or the mixer's")
        })
    }

    /// Whether a register is past those that can only be written, whose reads change nothing.
    #[inline(always)]
    pub(crate) fn is_readable(register: u8) -> bool {
        register % REGISTERS >= POT_X
    }

    #[inline(never)]
    fn change(&mut self, register: u8, value: u8) {
        if register < CUTOFF_LOW {
            let voice = usize::from(register / VOICE_REGISTERS);
            let register = register % VOICE_REGISTERS;
            self.voices.write(voice, register, value, self.now);
            if let Some(synthesiser) = &mut self.synthesiser {
                synthesiser.write_voice(voice, register, value, self.now);
            }
        } else {
            self.mixer.write(register, value);
            if let Some(synthesiser) = &mut self.synthesiser {
                synthesiser.set_mixer(self.mixer, self.now);
            }
        }
    }

    fn drive_bus(&mut self, value: u8) {
        self.bus = value;
        self.bus_drains_at = self.now + leaks(self.model).bus.into();
    }

    fn left_on_bus(&self) -> u8 {
        if self.now < self.bus_drains_at {
            self.bus
        } else {
            0
        }
    }

    /// Turning sound off drops the samples not yet taken. Asking for no change changes nothing.
    pub(crate) fn set_sounding(&mut self, on: bool) {
        if !on {
            self.synthesiser = None;
        } else if self.synthesiser.is_none() {
            self.voices.catch_up(self.now);
            let synthesiser = Synthesiser::new(
                self.model,
                self.rate,
                self.voices.clone(),
                self.mixer,
                self.now,
            );
            self.synthesiser = Some(Box::new(synthesiser));
        }
    }

    /// Appends the sound made since the last call.
    pub(crate) fn take_samples(&mut self, into: &mut Vec<i16>) {
        if let Some(synthesiser) = &mut self.synthesiser {
            synthesiser.take_samples(self.now, into);
        }
    }

    pub(crate) fn save(&self) -> SidState {
        let mut voices = self.voices.clone();
        voices.catch_up(self.now);
        SidState {
            oscillators: voices.oscillators.map(Oscillator::settled),
            envelopes: voices.envelopes,
            mixer: self.mixer,
            bus: self.left_on_bus(),
            bus_drains_in: (self.bus_drains_at.max(self.now) - self.now) as u32,
        }
    }

    /// Finished samples are not part of it, taken or not.
    pub(crate) fn save_sound(&self) -> SoundState {
        SoundState(self.synthesiser.clone().map(|copy| copy.save(self.now)))
    }

    /// The chip comes back sounding if it was saved so.
    pub(crate) fn restore(
        hardware: Hardware,
        state: &SidState,
        sound: &SoundState,
        now: Cycle,
    ) -> Result<Sid, InvalidState> {
        let mut sid = Sid::from_state(hardware, state.clone(), now);
        sid.voices
            .oscillators
            .iter()
            .try_for_each(Oscillator::check)?;
        state.envelopes.iter().try_for_each(Envelope::check)?;
        state.mixer.check()?;
        require(
            state.bus_drains_in <= leaks(hardware.sid).bus,
            "the SID's data bus",
        )?;
        sid.set_sounding(sound.0.is_some());
        if let (Some(synthesiser), Some(stored)) = (&mut sid.synthesiser, &sound.0) {
            synthesiser.resume(stored)?;
        }
        Ok(sid)
    }
}
