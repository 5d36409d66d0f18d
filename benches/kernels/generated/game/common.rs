//! Routines that belong to no one part.

use super::prelude::*;

/// Where the program starts. `$1000`
///
/// `$100F` is patched here.
pub fn start_1000(g: &mut Game, mut carry: bool) -> Flow {
    g.disable_interrupts()?;
    let index = g[BYTE_02];
    g.set_word(OPERAND_1010, g.word(TABLE_1017[index]));
    let mut laps = Laps::new();
    loop {
        g.lap_with(&mut laps, [&mut carry])?;
        let target = g.word(OPERAND_1010);
        match target {
            0x1021 => {
                sub_1021(g);
                carry = true;
            }
            0x1078 => sub_1078(g),
            0x1097 => carry = sub_1097(g),
            0x10BA => carry = sub_10ba(g),
            0x10D5 => carry = sub_10d5(g, carry),
            _ => carry = g.run(target, regs()).carry,
        }
        g[BYTE_03] += 1;
    }
}

/// `$1021`
///
/// Called by [`start_1000`].
pub fn sub_1021(g: &mut Game) {
    g.set_word(POINTER_10, 0x4000);
    g.set_word(POINTER_16, 0);
    g[POINTER_14 + 1] = 0;
    let mut count: u8 = 32;
    let mut offset: u8 = 0;
    loop {
        g.poke_at(POINTER_10, offset, 1);
        offset += 1;
        if offset == 0 {
            g[POINTER_10 + 1] += 1;
            count -= 1;
            if count == 0 {
                break;
            }
            offset = 0;
        }
    }
    g[POINTER_14] = 2;
    loop {
        g.set_word(POINTER_10, word(g[POINTER_14], g[POINTER_14 + 1] | 0x40));
        if g.peek_at(POINTER_10, 0) != 0 {
            g.set_word(POINTER_16, g.word(POINTER_16) + 1);
            loop {
                let sum = g.word(POINTER_10) + g.word(POINTER_14);
                g.set_word(POINTER_10, sum);
                if high(sum) >= 96 {
                    break;
                }
                g.poke_at(POINTER_10, 0, 0);
            }
        }
        g[POINTER_14] += 1;
        if g[POINTER_14] == 0 {
            g[POINTER_14 + 1] += 1;
            if g[POINTER_14 + 1] == 32 {
                break;
            }
        }
    }
}

/// `$1078`
///
/// Called by [`start_1000`].
pub fn sub_1078(g: &mut Game) {
    g.set_word(POINTER_10, 0x4000);
    g.set_word(POINTER_12, 0x6000);
    let mut count: u8 = 32;
    let mut offset: u8 = 0;
    loop {
        g.poke_at(POINTER_12, offset, g.peek_at(POINTER_10, offset));
        offset += 1;
        if offset == 0 {
            g[POINTER_10 + 1] += 1;
            g[POINTER_12 + 1] += 1;
            count -= 1;
            if count == 0 {
                break;
            }
            offset = 0;
        }
    }
}

/// `$1097`
///
/// Called by [`start_1000`].
pub fn sub_1097(g: &mut Game) -> bool {
    let mut carry = false;
    for i in 0..=0xFF {
        carry = sub_10a2(g, i);
    }
    carry
}

/// `$10A2`
///
/// Called by [`sub_1097`].
pub fn sub_10a2(g: &mut Game, value: u8) -> bool {
    let mut byte: u8 = 0;
    let mut shifted = value >> 1;
    let mut is_set = value & 1 != 0;
    for _ in 1..=8 {
        let value = shifted;
        let sum: u8;
        let carry = if is_set {
            let other_value = g[BYTE_03];
            sum = byte + other_value;
            overflows(byte, other_value)
        } else {
            sum = byte;
            false
        };
        shifted = (value >> 1) | (sum << 7);
        is_set = value & 1 != 0;
        byte = (sum >> 1) | (u8::from(carry) << 7);
    }
    g[BYTE_1A] = shifted;
    is_set
}

/// `$10BA`
///
/// Called by [`start_1000`].
pub fn sub_10ba(g: &mut Game) -> bool {
    let mut value: u8 = 0;
    let mut carry = false;
    for _ in 0..=0xFF {
        let byte = g[BYTE_1C];
        g[BYTE_1C] = bcd_sum(byte, 55);
        let other_value = g[BYTE_1D];
        g[BYTE_1D] = bcd_add(other_value, 1, bcd_overflows(byte, 55));
        value = g[BYTE_1E];
        carry = bcd_carries(other_value, 1, bcd_overflows(byte, 55));
        g[BYTE_1E] = bcd_add(value, 0, carry);
    }
    bcd_carries(value, 0, carry)
}

/// `$10D5`
///
/// Called by [`start_1000`].
///
/// `$10DC` and `$10DF` are patched here.
pub fn sub_10d5(g: &mut Game, mut carry: bool) -> bool {
    g[OPERAND_10DD + 1] = 64;
    let mut count: u8 = 32;
    loop {
        let value = g.peek(g.word(OPERAND_10DD));
        let sum: u8;
        if g[OPCODE_10DF] == OP_ADC_ZP {
            let byte = g[BYTE_1A];
            sum = value + byte + u8::from(carry);
            carry = carries(value, byte, carry);
        } else {
            let byte = g[BYTE_1A];
            sum = value - byte - u8::from(!carry);
            carry = !borrows(value, byte, !carry);
        }
        g[BYTE_1A] = sum;
        g[OPERAND_10DD] += 1;
        if g[OPERAND_10DD] == 0 {
            g[OPERAND_10DD + 1] += 1;
            g[OPCODE_10DF] ^= 0x80;
            count -= 1;
            if count == 0 {
                break;
            }
        }
    }
    carry
}
