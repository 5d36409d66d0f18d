//! Jumps that go through the machine. The function that makes one has ended.

use ferric64_runtime::port::{Flow, Game, regs};

/// `$080D`
pub fn start<T>(g: &mut Game) -> Flow<T> {
    g.jump(0x080D, regs())
}

/// `$237E`
pub fn ignore_restore<T>(g: &mut Game) -> Flow<T> {
    g.jump(0x237E, regs())
}

/// `$237F`
pub fn frame_irq<T>(g: &mut Game) -> Flow<T> {
    g.jump(0x237F, regs())
}

/// `$2398`
pub fn multiplex_irq<T>(g: &mut Game) -> Flow<T> {
    g.jump(0x2398, regs())
}
