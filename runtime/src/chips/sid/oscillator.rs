//! One voice's phase accumulator and waveform selector.

use serde::{Deserialize, Serialize};

use super::leaks::leaks;
use super::noise::Noise;
use super::{FOREVER, combined, require, write_back};
use crate::InvalidState;
use crate::hardware::SidModel;

pub(super) const GATE: u8 = 0x01;
pub(super) const SYNC: u8 = 0x02;
pub(super) const RING: u8 = 0x04;
pub(super) const TEST: u8 = 0x08;
pub(super) const TRIANGLE: u8 = 0x10;
pub(super) const SAWTOOTH: u8 = 0x20;
pub(super) const PULSE: u8 = 0x40;
pub(super) const NOISE: u8 = 0x80;
pub(super) const WAVEFORMS: u8 = TRIANGLE | SAWTOOTH | PULSE | NOISE;

/// One turn of the accumulator.
pub(super) const TURN: u32 = 1 << 24;
const TOP_BIT: u32 = TURN / 2;
/// A waveform has 12 bits, and leaves out this many of the accumulator's.
const FINE_BITS: u32 = 12;
const FULL_SCALE: u16 = 0xFFF;
/// The noise shifts [`NOISE_DELAY`] cycles after this bit of the accumulator rises.
const NOISE_CLOCK: u32 = 1 << 19;
const NOISE_DELAY: u8 = 2;
/// A combined waveform sounds as a staircase whose steps last at least this many cycles.
const SHORTEST_STAIR: u32 = 12;

/// A straight piece of a waveform, on a scale from zero to [`TURN`].
#[derive(Debug, Clone, Copy)]
pub(super) struct Stretch {
    pub level: i32,
    /// The change in each cycle.
    pub slope: i32,
    /// How long it lasts at least; never zero.
    pub cycles: u64,
}

impl Stretch {
    pub fn flat(level: u32, cycles: u64) -> Stretch {
        Stretch {
            level: level as i32,
            slope: 0,
            cycles,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Oscillator {
    pub frequency: u16,
    pub pulse_width: u16,
    /// The control register, less the gate.
    control: u8,
    accumulator: u32,
    /// The pulse comparator, whose answer is a cycle old.
    pulse_high: bool,
    noise: Noise,
    /// Cycles until the noise shifts, or zero.
    shift_in: u8,
    /// Cycles until the test bit has filled the noise register, or zero.
    fill_in: u32,
    /// What the selector holds. With no waveform, that is its last output. With one, on the 8580,
    /// it is the phase of a cycle ago, from which that chip makes its triangle and sawtooth.
    held: u16,
    /// Cycles until the last output has drained away.
    drain_in: u32,
    #[serde(skip)]
    model: SidModel,
}

impl Oscillator {
    pub const POWER_ON: Oscillator = Oscillator {
        frequency: 0,
        pulse_width: 0,
        control: 0,
        // Every cell comes up high, and the odd ones are stored inverted.
        accumulator: 0x55_5555,
        pulse_high: true,
        noise: Noise::POWER_ON,
        shift_in: 0,
        fill_in: 0,
        held: 0,
        drain_in: 0,
        model: SidModel::Mos6581,
    };

    /// A state does not say which chip it is of.
    pub fn of_model(self, model: SidModel) -> Oscillator {
        Oscillator { model, ..self }
    }

    pub fn control(&self) -> u8 {
        self.control
    }

    pub fn top_bit(&self) -> bool {
        self.accumulator & TOP_BIT != 0
    }

    /// `source_top` is the top bit of the oscillator that modulates this one, here and below.
    pub fn set_control(&mut self, control: u8, source_top: bool) {
        if self.model == SidModel::Mos8580 && self.mixes(NOISE) && !self.has(TEST) {
            // Its ramps are only half a cycle late, so they have pulled by the end of this one.
            self.latch_phase(self.accumulator);
            self.write_back(false);
        }
        if control & WAVEFORMS != 0 {
            (self.held, self.drain_in) = (0, 0);
        } else if self.has(WAVEFORMS) {
            (self.held, self.drain_in) = (self.output(source_top), leaks(self.model).output);
        }
        if control & (NOISE | TEST) != 0 {
            self.noise.settle();
        }
        if control & TEST != 0 && !self.has(TEST) {
            (self.accumulator, self.shift_in, self.fill_in) = (0, 0, leaks(self.model).noise);
        } else if control & TEST == 0 && self.has(TEST) {
            let noise = self.noise.output();
            let kept = write_back::kept_in_passage(self.model, self.control, control, noise);
            self.noise.pull_down(kept);
            self.noise.shift_after_test();
            self.fill_in = 0;
        }
        self.control = control;
        self.latch_phase(self.accumulator);
    }

    /// Runs a cycle, and says whether the accumulator's top bit rose.
    #[inline(always)]
    pub fn tick(&mut self) -> bool {
        self.leak(1);
        self.pulse_high = self.compare(self.accumulator);
        self.latch_phase(self.accumulator);
        let is_unused = self.frequency == 0 && self.control | self.shift_in == 0;
        !is_unused && self.accumulate()
    }

    #[inline(never)]
    fn accumulate(&mut self) -> bool {
        if self.has(TEST) {
            return false;
        }
        let sum = self.accumulator + u32::from(self.frequency);
        let risen = sum & !self.accumulator;
        self.accumulator = sum & self.accumulator_mask();
        let is_shifting = self.shift_in == 1;
        if self.mixes(NOISE) {
            self.write_back(is_shifting);
        } else if is_shifting {
            self.noise.shift();
        }
        self.shift_in = match risen & NOISE_CLOCK {
            0 => self.shift_in.saturating_sub(1),
            _ => NOISE_DELAY,
        };
        risen & TOP_BIT != 0
    }

    /// Runs a cycle of the noise register while other waveforms pull on it.
    #[cold]
    fn write_back(&mut self, is_shifting: bool) {
        // Which way a ring modulator turns the triangle only changes how soon the bits are lost.
        let lines = (self.tone(false) >> 4) as u8;
        let kept = write_back::kept_running(self.model, self.control, lines, is_shifting);
        self.noise.pull_down(kept);
        if is_shifting {
            self.noise.shift();
            self.noise.pull_down(kept);
        }
    }

    #[inline(always)]
    fn latch_phase(&mut self, accumulator: u32) {
        if self.model == SidModel::Mos8580 && self.has(WAVEFORMS) {
            self.held = (accumulator >> FINE_BITS) as u16;
        }
    }

    /// Does the work of that many ticks.
    #[inline]
    pub fn run(&mut self, mut cycles: u64) {
        if self.mixes(NOISE) && !self.has(TEST) {
            cycles = self.run_until_noise_is_empty(cycles);
        }
        if cycles > 0 {
            self.glide(cycles);
        }
    }

    /// Returns the cycles left over.
    #[cold]
    fn run_until_noise_is_empty(&mut self, mut cycles: u64) -> u64 {
        while cycles > 0 && !self.noise.is_empty() {
            let quiet = cycles.min(self.cycles_to_shift() - 1);
            if quiet > 0 && self.noise.output() == 0 {
                self.glide(quiet);
                cycles -= quiet;
            } else {
                let before = self.clone();
                self.tick();
                // Only a stopped oscillator stays as it was, and it does so for good.
                cycles = if *self == before { 0 } else { cycles - 1 };
            }
        }
        cycles
    }

    /// One or more ticks in closed form, given that nothing is written back to the noise.
    #[inline]
    fn glide(&mut self, cycles: u64) {
        self.leak(cycles);
        let (start, speed) = (u64::from(self.accumulator), u64::from(self.speed()));
        let end = start + cycles * speed;
        let mask = self.accumulator_mask();
        let last = match cycles {
            1 => self.accumulator,
            _ => (end - speed) as u32 & mask,
        };
        self.pulse_high = self.compare(last);
        self.latch_phase(last);
        self.accumulator = end as u32 & mask;

        let rises_by = |cycles: u64| {
            let clock = u64::from(NOISE_CLOCK);
            (start + cycles * speed + clock) / (2 * clock)
        };
        let shifted = rises_by(cycles.saturating_sub(NOISE_DELAY.into()));
        let was_due = (1..=cycles).contains(&self.shift_in.into());
        self.noise.owe(shifted - rises_by(0) + u64::from(was_due));
        self.shift_in = if rises_by(cycles) == shifted {
            u64::from(self.shift_in).saturating_sub(cycles) as u8
        } else {
            NOISE_DELAY - u8::from(rises_by(cycles - 1) > shifted)
        };
        if self.has(NOISE) {
            self.noise.settle();
        }
    }

    /// Hard sync.
    pub fn restart(&mut self) {
        self.accumulator = 0;
    }

    /// Cycles until the top bit changes, if only to be dragged low again at once.
    pub fn cycles_to_top_bit_change(&self) -> u64 {
        if self.accumulator > self.accumulator_mask() {
            return 1;
        }
        self.cycles_to_cover(TOP_BIT - self.accumulator % TOP_BIT)
    }

    /// Cycles until the top bit rises, and true; or else fewer, and false.
    pub fn cycles_to_top_bit_rise(&self) -> (u64, bool) {
        if self.accumulator > self.accumulator_mask() {
            return (1, false);
        }
        let distance = (TURN + TOP_BIT - 1 - self.accumulator) % TURN + 1;
        (self.cycles_to_cover(distance), true)
    }

    /// The 12 bits that go to the converter; OSC3 shows the upper eight.
    pub fn output(&self, source_top: bool) -> u16 {
        match self.control & WAVEFORMS {
            0 => self.held,
            NOISE => u16::from(self.noise.output()) << 4,
            _ if self.has(NOISE) => u16::from(self.mixed_noise(source_top)) << 4,
            _ => self.tone(source_top),
        }
    }

    /// Gives the waveform of the next `cycles` to `draw`, without running them.
    #[inline(always)]
    pub fn trace(&self, mut cycles: u64, source_top: bool, mut draw: impl FnMut(Stretch)) {
        let mut ahead = self.clone();
        while cycles > 0 {
            let mut stretch = ahead.stretch(source_top);
            stretch.cycles = stretch.cycles.min(cycles);
            draw(stretch);
            cycles -= stretch.cycles;
            if cycles > 0 {
                ahead.pass_stretch(stretch.cycles);
            }
        }
    }

    /// Runs a whole stretch, as far as the next one depends on it.
    #[inline(always)]
    fn pass_stretch(&mut self, cycles: u64) {
        if self.has(TEST) || !self.has(WAVEFORMS) {
            return self.leak(cycles);
        }
        let end = self.accumulator + cycles as u32 * u32::from(self.frequency);
        self.accumulator = end & self.accumulator_mask();
        if self.has(NOISE) {
            self.noise.shift_settled();
            self.shift_in = 0;
        }
    }

    /// The waveform from now on, for the ear: without its 12-bit grain or the comparator's delay.
    #[inline(always)]
    fn stretch(&self, source_top: bool) -> Stretch {
        let scaled = |output: u16| u32::from(output) << FINE_BITS;
        let timer = |cycles: u32| if cycles > 0 { cycles.into() } else { FOREVER };
        let speed = self.speed() as i32;
        match self.control & WAVEFORMS {
            0 => Stretch::flat(scaled(self.held), timer(self.drain_in)),
            PULSE if self.compare(self.accumulator) => {
                let cycles = self.cycles_to_cover(TURN - self.accumulator);
                Stretch::flat(scaled(FULL_SCALE), cycles)
            }
            SAWTOOTH => Stretch {
                level: self.accumulator as i32,
                slope: speed,
                cycles: self.cycles_to_cover(TURN - self.accumulator),
            },
            TRIANGLE => {
                let falling = self.phase(source_top) & TOP_BIT != 0;
                let height = if falling {
                    !self.accumulator
                } else {
                    self.accumulator
                };
                Stretch {
                    level: (height % TOP_BIT * 2) as i32,
                    slope: if falling { -2 * speed } else { 2 * speed },
                    cycles: self.cycles_to_top_bit_change(),
                }
            }
            NOISE => {
                let cycles = self.cycles_to_shift().min(timer(self.fill_in));
                Stretch::flat(scaled(u16::from(self.noise.output()) << 4), cycles)
            }
            _ if self.has(NOISE) => Stretch::flat(0, FOREVER),
            _ if self.has(PULSE) && !self.compare(self.accumulator) => {
                let distance = scaled(self.pulse_width) - self.accumulator;
                let cycles = self.cycles_to_cover(distance);
                Stretch::flat(0, self.unless_held_low(cycles))
            }
            waveforms => {
                let stair = (self.speed() * SHORTEST_STAIR).next_power_of_two();
                let stair = stair.max(1 << FINE_BITS);
                let first = (self.phase(source_top) & !(stair - 1)) >> FINE_BITS;
                let mean = combined::mean(self.model, waveforms, first, stair >> FINE_BITS);
                let cycles = self.cycles_to_cover(stair - (self.accumulator & (stair - 1)));
                Stretch::flat(scaled(mean), self.unless_held_low(cycles))
            }
        }
    }

    /// The same state with no work put off.
    pub fn settled(mut self) -> Oscillator {
        self.noise.settle();
        self
    }

    pub fn check(&self) -> Result<(), InvalidState> {
        let testing = self.has(TEST);
        let highest = if testing { 0 } else { TURN - 1 };
        require(self.accumulator <= highest, "a SID accumulator")?;
        require(self.pulse_width <= FULL_SCALE, "a SID pulse width")?;
        require(!self.has(GATE), "a SID control register")?;
        let (shift_in, fill_in) = match testing {
            true => (0, leaks(self.model).noise),
            false => (NOISE_DELAY, 0),
        };
        let timed = self.shift_in <= shift_in && self.fill_in <= fill_in;
        require(timed && self.noise.is_valid(), "a SID noise register")?;
        let floats = self.held <= FULL_SCALE && self.drain_in <= leaks(self.model).output;
        require(floats, "a SID waveform's charge")
    }

    fn has(&self, bits: u8) -> bool {
        self.control & bits != 0
    }

    /// Whether `waveform` is selected along with another.
    fn mixes(&self, waveform: u8) -> bool {
        self.has(waveform) && self.control & WAVEFORMS != waveform
    }

    fn speed(&self) -> u32 {
        if self.has(TEST) {
            0
        } else {
            self.frequency.into()
        }
    }

    /// On the 6581 the sawtooth's top line has no buffer, so a waveform mixed with it drags the
    /// accumulator's own top bit low.
    fn drags_top_bit(&self) -> bool {
        self.mixes(SAWTOOTH) && self.model == SidModel::Mos6581
    }

    fn accumulator_mask(&self) -> u32 {
        if self.drags_top_bit() {
            TOP_BIT - 1
        } else {
            TURN - 1
        }
    }

    /// Cuts a stretch short where the top bit is dragged low.
    fn unless_held_low(&self, cycles: u64) -> u64 {
        match self.drags_top_bit() {
            true => cycles.min(self.cycles_to_top_bit_change()),
            false => cycles,
        }
    }

    fn compare(&self, accumulator: u32) -> bool {
        self.has(TEST) || accumulator >> FINE_BITS >= u32::from(self.pulse_width)
    }

    fn cycles_to_cover(&self, distance: u32) -> u64 {
        let whole = (distance - 1).checked_div(self.speed());
        whole.map_or(FOREVER, |cycles| u64::from(cycles) + 1)
    }

    fn cycles_to_shift(&self) -> u64 {
        if self.shift_in > 0 {
            return self.shift_in.into();
        }
        let since_rise = (self.accumulator + NOISE_CLOCK) % (2 * NOISE_CLOCK);
        self.cycles_to_cover(2 * NOISE_CLOCK - since_rise) + u64::from(NOISE_DELAY)
    }

    #[inline]
    fn leak(&mut self, cycles: u64) {
        if runs_out(&mut self.fill_in, cycles) {
            self.noise = Noise::FULL;
        }
        if runs_out(&mut self.drain_in, cycles) {
            self.held = 0;
        }
    }

    /// The accumulator as the triangle sees it.
    fn phase(&self, source_top: bool) -> u32 {
        self.accumulator ^ self.ring_flip(source_top)
    }

    /// Ring modulation flips the top bit while the source's is low.
    fn ring_flip(&self, source_top: bool) -> u32 {
        let flipped = self.control & (RING | SAWTOOTH) == RING && !source_top;
        if flipped { TOP_BIT } else { 0 }
    }

    /// The output of the selected waveforms other than noise.
    fn tone(&self, source_top: bool) -> u16 {
        let phase = match self.model {
            SidModel::Mos6581 => self.phase(source_top) >> FINE_BITS,
            SidModel::Mos8580 => u32::from(self.held) ^ self.ring_flip(source_top) >> FINE_BITS,
        };
        match self.control & WAVEFORMS & !NOISE {
            _ if self.has(PULSE) && !self.pulse_high => 0,
            PULSE => FULL_SCALE,
            single @ (TRIANGLE | SAWTOOTH) => combined::driven_lines(single, phase),
            waveforms => combined::mean(self.model, waveforms, phase, 1),
        }
    }

    fn mixed_noise(&self, source_top: bool) -> u8 {
        let lines = self.noise.output() & (self.tone(source_top) >> 4) as u8;
        write_back::output(self.model, self.control, lines, self.has(TEST))
    }
}

/// Counts a timer down, and says whether that brought it to zero.
fn runs_out(timer: &mut u32, cycles: u64) -> bool {
    if *timer == 0 {
        return false;
    }
    *timer = u64::from(*timer).saturating_sub(cycles) as u32;
    *timer == 0
}
