//! The start, the main loop, and what they call in turn.

use super::prelude::*;

/// Where the program starts. `$1000`
///
/// `$100F` is patched here.
pub fn start(g: &mut Game, mut carry: bool) -> Flow {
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
            0x1078 => copy_memory(g),
            0x1097 => carry = delay(g),
            0x10BA => carry = add_score(g),
            0x10D5 => carry = random(g, carry),
            _ => carry = g.run(target, regs()).carry,
        }
        g[BYTE_03] += 1;
    }
}
