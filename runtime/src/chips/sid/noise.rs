//! The 23-bit shift register behind the noise waveform.
//!
//! It shifts whether or not anyone listens, so shifts are only counted until its bits are needed.

use serde::{Deserialize, Serialize};

const WIDTH: usize = 23;
const ALL_ONES: u32 = (1 << WIDTH) - 1;
/// Feedback comes from the top bit and from this one, counting from one.
const FEEDBACK_TAP: u32 = 18;
/// The bits that make the waveform, from its lowest to its highest.
const OUTPUT_TAPS: [u32; 8] = [0, 2, 5, 9, 11, 14, 18, 20];
/// Counts below two to this power are cheaper to shift than to jump.
const SHORT_COUNT_BITS: usize = 7;

/// `JUMPS[n][bit]` is what that bit alone turns into after 2^n shifts.
static JUMPS: [[u32; WIDTH]; WIDTH] = {
    let mut jumps = [[0; WIDTH]; WIDTH];
    let mut entry = 0;
    while entry < WIDTH * WIDTH {
        let (n, bit) = (entry / WIDTH, entry % WIDTH);
        jumps[n][bit] = match n {
            0 => shifted(1 << bit, 1),
            _ => jumped(jumps[n - 1][bit], &jumps[n - 1]),
        };
        entry += 1;
    }
    jumps
};

/// Up to [`FEEDBACK_TAP`] shifts at once: until then no new bit is fed back.
const fn shifted(bits: u32, count: u32) -> u32 {
    let feedback = (bits >> (WIDTH as u32 - count)) ^ (bits >> (FEEDBACK_TAP - count));
    ((bits << count) | (feedback & ((1 << count) - 1))) & ALL_ONES
}

const fn jumped(bits: u32, jump: &[u32; WIDTH]) -> u32 {
    let (mut result, mut bit) = (0, 0);
    while bit < WIDTH {
        result ^= jump[bit] * ((bits >> bit) & 1);
        bit += 1;
    }
    result
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Noise {
    bits: u32,
    /// Shifts not yet made. All that looks at `bits` comes after [`Noise::settle`].
    #[serde(skip)]
    owed: u64,
}

impl Noise {
    pub const FULL: Noise = Noise {
        bits: ALL_ONES,
        owed: 0,
    };
    /// Reset acts as the test bit does, and its end shifts once.
    pub const POWER_ON: Noise = Noise {
        bits: ALL_ONES - 1,
        owed: 0,
    };

    pub fn shift(&mut self) {
        self.settle();
        self.shift_settled();
    }

    #[inline(always)]
    pub fn shift_settled(&mut self) {
        self.bits = shifted(self.bits, 1);
    }

    /// The shift made as the test bit falls, in which the top bit counts as set.
    pub fn shift_after_test(&mut self) {
        self.bits = shifted(self.bits | 1 << (WIDTH - 1), 1);
    }

    pub fn owe(&mut self, shifts: u64) {
        self.owed += shifts;
    }

    #[inline]
    pub fn settle(&mut self) {
        if self.owed >> SHORT_COUNT_BITS != 0 {
            self.jump();
        }
        while self.owed > 0 {
            let count = self.owed.min(FEEDBACK_TAP.into());
            self.bits = shifted(self.bits, count as u32);
            self.owed -= count;
        }
    }

    fn jump(&mut self) {
        // The register goes through every value but zero before it repeats.
        let count = self.owed % u64::from(ALL_ONES);
        for (n, jump) in JUMPS.iter().enumerate().skip(SHORT_COUNT_BITS) {
            if count & (1 << n) != 0 {
                self.bits = jumped(self.bits, jump);
            }
        }
        self.owed = count % (1 << SHORT_COUNT_BITS);
    }

    #[inline(always)]
    pub fn output(&self) -> u8 {
        /// The lines that each value of each of the register's bytes sets.
        static LINES: [[u8; 256]; 3] = {
            let (mut lines, mut entry) = ([[0; 256]; 3], 0);
            while entry < 256 * OUTPUT_TAPS.len() {
                let (line, value) = (entry / 256, entry % 256);
                let tap = OUTPUT_TAPS[line] as usize;
                lines[tap / 8][value] |= (value as u8 >> (tap % 8) & 1) << line;
                entry += 1;
            }
            lines
        };
        let [low, middle, high, _] = self.bits.to_le_bytes().map(usize::from);
        LINES[0][low] | LINES[1][middle] | LINES[2][high]
    }

    /// Clears the bits whose output lines another waveform holds low.
    pub fn pull_down(&mut self, lines: u8) {
        for (n, tap) in OUTPUT_TAPS.iter().enumerate() {
            self.bits &= !(u32::from(!lines >> n & 1) << tap);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.bits == 0
    }

    pub fn is_valid(&self) -> bool {
        self.bits <= ALL_ONES
    }
}
