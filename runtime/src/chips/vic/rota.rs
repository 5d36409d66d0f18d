//! When each sprite will go on and off, if no register is written.
//!
//! The eight are worked on as lanes, without branches, so that the compiler makes one vector of them.

use std::array::from_fn;

use super::registers::Registers;
use super::sprite_dma::ROWS;
use super::timing::{Timing, each};

type Lanes = [i16; 8];

const BITS: Lanes = [1, 2, 4, 8, 16, 32, 64, 128];
/// When a sprite that is disabled is looked at again.
const LONGEST_WAIT: i16 = 0x3FFF;

#[derive(Debug, Clone, Default)]
pub(super) struct Rota {
    /// The rounds until each sprite next goes on or off.
    waits: Lanes,
    /// The sprite's bit, if it is on until then, and if it is enabled.
    on: Lanes,
    enabled: Lanes,
    y: Lanes,
    heights: Lanes,
}

impl Rota {
    /// Takes the sprites that are on, and the rounds that each has left.
    #[inline(always)]
    pub fn new(registers: &Registers, on: u8, rounds_left: impl Fn(usize) -> u32) -> Rota {
        let mut waits = Lanes::default();
        each(on).for_each(|sprite| waits[sprite] = rounds_left(sprite) as i16);
        Rota {
            waits,
            on: BITS.map(|bit| i16::from(on) & bit),
            enabled: BITS.map(|bit| i16::from(registers.sprite_enable) & bit),
            y: registers.sprite_y.map(i16::from),
            heights: BITS
                .map(|bit| pick(i16::from(registers.expand_y) & bit == 0, 1, 2) * ROWS as i16),
        }
    }

    /// The sprites that are off have their first chance after `rounds`, in `line`.
    #[inline(always)]
    pub fn start_waiting(&mut self, rounds: u32, line: u32, timing: &Timing) {
        let lines = self.lines_until_start(line, timing);
        self.waits = from_fn(|s| pick(self.on[s] == 0, rounds as i16 + lines[s], self.waits[s]));
    }

    /// From the round that begins in `line`: the sprites that are on, and for how many rounds up
    /// to `most` that stays so.
    #[inline(always)]
    pub fn next_stretch(&mut self, line: u32, most: u32, timing: &Timing) -> (u8, u32) {
        let lines = self.lines_until_start(line, timing);
        let (waits, heights) = (self.waits, self.heights);
        let on: Lanes = from_fn(|s| {
            pick(
                waits[s] == 0,
                pick(lines[s] == 0, self.enabled[s], 0),
                self.on[s],
            )
        });
        let waits: Lanes = from_fn(|s| {
            pick(
                waits[s] == 0,
                pick(lines[s] == 0, heights[s], lines[s]),
                waits[s],
            )
        });
        let rounds = waits.into_iter().fold(most as i16, i16::min);
        (self.on, self.waits) = (on, waits.map(|wait| wait - rounds));
        let sprites = on.into_iter().fold(0, |sprites, bit| sprites | bit);
        (sprites as u8, rounds as u32)
    }

    /// Y is compared with the low eight bits of the line.
    #[inline(always)]
    fn lines_until_start(&self, line: u32, timing: &Timing) -> Lanes {
        let (line, to_top) = (line as i16, (timing.frame_lines - line) as i16);
        from_fn(|s| {
            let wait = (self.y[s] - line) & 0xFF;
            let wait = pick(wait < to_top, wait, to_top + self.y[s]);
            pick(self.enabled[s] == 0, LONGEST_WAIT, wait)
        })
    }
}

#[inline(always)]
fn pick(condition: bool, then: i16, otherwise: i16) -> i16 {
    let mask = -i16::from(condition);
    then & mask | otherwise & !mask
}
