mod laziness;
mod read_back;
mod sound;

use super::oscillator::*;
use super::voices::*;
use super::*;

const VOICE_2: u8 = VOICE_REGISTERS;
const VOICE_3: u8 = 2 * VOICE_REGISTERS;

const OLD: SidModel = SidModel::Mos6581;
const NEW: SidModel = SidModel::Mos8580;

impl Sid {
    fn of(sid: SidModel) -> Sid {
        Sid::new(Hardware {
            sid,
            ..Hardware::default()
        })
    }

    fn wait(&mut self, cycles: u64) {
        self.advance(self.now + cycles);
    }

    fn read_after(&mut self, cycles: u64, register: u8) -> u8 {
        self.wait(cycles);
        self.read(register)
    }

    fn write_word(&mut self, register: u8, value: u16) {
        self.write(register, value as u8);
        self.write(register + 1, (value >> 8) as u8);
    }

    /// Starts a voice from phase zero.
    fn start(&mut self, voice: u8, frequency: u16, control: u8) {
        self.write_word(voice + FREQUENCY_LOW, frequency);
        self.write(voice + CONTROL, TEST);
        self.wait(1);
        self.write(voice + CONTROL, control);
    }

    fn samples(&mut self) -> Vec<i16> {
        let mut samples = Vec::new();
        self.take_samples(&mut samples);
        samples
    }
}
