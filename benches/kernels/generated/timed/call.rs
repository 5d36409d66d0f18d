//! Calls that go through the machine: of the ROMs, and of routines that need the real stack.

use ferric64_runtime::port::{Flow, Game, regs};

/// `$1000`
pub fn start(g: &mut Game, carry: bool) -> Flow {
    g.call(0x1000, regs().carry(carry)).map(drop)
}
