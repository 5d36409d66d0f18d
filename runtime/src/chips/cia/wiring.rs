//! What the C64 connects to the two CIAs' ports.

use super::{Cia, Pins};
use crate::controls::Controls;

const CLOCK_OUT: u8 = 0x10;
const DATA_OUT: u8 = 0x20;
/// CLOCK IN and DATA IN lie this many bits above their outputs.
const OUT_TO_IN: u32 = 2;

/// The levels on CIA 1's ports, with the joysticks and the keyboard on them.
#[inline(always)]
pub(crate) fn keyboard_pins(cia: &Cia, controls: &Controls) -> Pins {
    let driven = cia.driven();
    let pins = Pins {
        a: driven.a & !controls.joy2.0,
        b: driven.b & !controls.joy1.0,
    };
    match controls.keys.0 {
        0 => pins,
        keys => through_keys(pins, keys.to_le_bytes(), cia.state.port_b.outputs),
    }
}

/// A key joins a line of port A to one of port B, so a low level spreads either way, and on
/// through other keys. Port B drives a high output harder than one key can pull it down.
#[inline(never)]
fn through_keys(mut pins: Pins, keys: [u8; 8], outputs_b: u8) -> Pins {
    let (mut pulled_once, mut pulled_twice) = (0, 0);
    for (line, joined) in keys.into_iter().enumerate() {
        if pins.a >> line & 1 == 0 {
            pulled_twice |= pulled_once & joined;
            pulled_once |= joined;
        }
    }
    let held_high = outputs_b & !pulled_twice;
    loop {
        let before = pins;
        for (line, joined) in keys.into_iter().enumerate() {
            if pins.a >> line & 1 == 0 || !pins.b & joined != 0 {
                pins.a &= !(1 << line);
                pins.b &= !joined | held_high;
            }
        }
        if pins == before {
            return pins;
        }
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
