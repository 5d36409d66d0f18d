//! What the C64 connects to the two CIAs' ports.

use super::{Cia, Pins};
use crate::controls::Controls;

const CLOCK_OUT: u8 = 0x10;
const DATA_OUT: u8 = 0x20;
/// CLOCK IN and DATA IN lie this many bits above their outputs.
const OUT_TO_IN: u32 = 2;

/// The levels on CIA 1's ports. A key joins a line of port A to one of port B, so a low level
/// spreads either way, and on through other keys.
#[inline]
pub(crate) fn keyboard_pins(cia: &Cia, controls: &Controls) -> Pins {
    let driven = cia.driven();
    let mut low_a = !driven.a | controls.joy2.0;
    let mut low_b = !driven.b | controls.joy1.0;
    if controls.keys.0 != 0 {
        loop {
            let before = (low_a, low_b);
            for (line, joined) in controls.keys.0.to_le_bytes().into_iter().enumerate() {
                if low_a >> line & 1 != 0 || low_b & joined != 0 {
                    low_a |= 1 << line;
                    low_b |= joined;
                }
            }
            if (low_a, low_b) == before {
                break;
            }
        }
    }
    Pins {
        a: !low_a,
        b: !low_b,
    }
}

/// The levels on CIA 2's ports. The serial bus is empty, so its inputs see only the machine's own
/// outputs, through their inverters.
#[inline]
pub(crate) fn serial_pins(cia: &Cia) -> Pins {
    let driven = cia.driven();
    let pulled_low = (driven.a & (CLOCK_OUT | DATA_OUT)) << OUT_TO_IN;
    Pins {
        a: driven.a & !pulled_low,
        b: driven.b,
    }
}
