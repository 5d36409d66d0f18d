//! Calls that go through the machine: of the ROMs, and of routines that need the real stack.

use ferric64_runtime::port::{Flow, Game, regs};

/// `$080D`
pub fn start(g: &mut Game) -> Flow {
    g.call(0x080D, regs()).map(drop)
}

/// `$237E`
pub fn ignore_restore(g: &mut Game) -> Flow {
    g.call(0x237E, regs()).map(drop)
}

/// `$237F`
pub fn frame_irq(g: &mut Game) -> Flow {
    g.call(0x237F, regs()).map(drop)
}

/// `$2398`
pub fn multiplex_irq(g: &mut Game) -> Flow {
    g.call(0x2398, regs()).map(drop)
}
