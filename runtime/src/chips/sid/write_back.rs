//! What the other waveforms do to the noise register, whose cells are on the same output lines.
//!
//! A triangle's or sawtooth's low line is a strong pull, which clears its cell at once. A high
//! pulse only joins each line to the rest, and through them to the four lines below the noise's,
//! which are grounded. That is a weak pull: it shows on the output, but a cell may stand it.
//! Which pull wins is analogue, so these rules follow what was measured on real chips.

use super::oscillator::{NOISE, PULSE, SAWTOOTH, TRIANGLE, WAVEFORMS};
use crate::hardware::SidModel;

const RAMPS: u8 = TRIANGLE | SAWTOOTH;

/// Takes the lines that no selected waveform holds low, here and below. Gives the eight that go
/// to the converter.
pub(super) fn output(model: SidModel, control: u8, lines: u8, is_testing: bool) -> u8 {
    match model {
        _ if control & PULSE == 0 => lines,
        // Each low line drags down the two above it. Only the test bit keeps that from spreading.
        SidModel::Mos6581 if is_testing => lines & lines << 1 & lines << 2,
        SidModel::Mos6581 => 0,
        SidModel::Mos8580 => lines & lines << 1 & but_lowest(2),
    }
}

/// The cells that keep their ones through a cycle without the test bit.
pub(super) fn kept_running(model: SidModel, control: u8, lines: u8, is_shifting: bool) -> u8 {
    match model {
        _ if control & PULSE == 0 => lines,
        SidModel::Mos6581 if is_shifting => 0,
        SidModel::Mos6581 => lines,
        SidModel::Mos8580 => lines & but_lowest(2),
    }
}

/// The test bit holds a shift half done, with each cell's bit in passage to the next. These are
/// the bits that arrive as it falls, when the control register goes from `held` to `released`.
/// The accumulator is zero then, so a ramp holds every line low.
pub(super) fn kept_in_passage(model: SidModel, held: u8, released: u8, noise: u8) -> u8 {
    let both = held & released;
    if held & NOISE == 0 {
        return u8::MAX;
    }
    // Drained by all three, the lines recover only if every cell drives them high.
    if held & WAVEFORMS == WAVEFORMS && noise != u8::MAX {
        return 0;
    }
    match model {
        _ if released & NOISE == 0 => u8::MAX,
        _ if both & RAMPS != 0 => 0,
        // The lines recover as their ramp lets go, but for those that the pulse ties to ground.
        SidModel::Mos6581 if held & RAMPS != 0 && both & PULSE != 0 => but_lowest(3),
        SidModel::Mos6581 => u8::MAX,
        // The 8580's lines are slower to recover, so that one ramp can take over from the other.
        SidModel::Mos8580 if held & RAMPS != 0 && released & RAMPS != 0 => 0,
        SidModel::Mos8580 if held & PULSE != 0 => match strength(released) {
            0..=1 => u8::MAX,
            2 => but_lowest(2),
            _ => 0,
        },
        SidModel::Mos8580 => u8::MAX,
    }
}

/// How hard the waveforms other than noise pull on an 8580's lines.
fn strength(control: u8) -> u32 {
    (control & (RAMPS | PULSE)).count_ones() + u32::from(control & TRIANGLE != 0)
}

const fn but_lowest(lines: u32) -> u8 {
    u8::MAX << lines
}
