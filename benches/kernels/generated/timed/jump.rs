//! Jumps that go through the machine. The function that makes one has ended.

use ferric64_runtime::port::{Flow, Game, regs};

/// `$1000`
pub fn start<T>(g: &mut Game, carry: bool) -> Flow<T> {
    g.jump(0x1000, regs().carry(carry))
}
