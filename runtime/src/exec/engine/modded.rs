//! The two fast engines with mods on. It is a loop of its own so that they cost nothing when off.
//!
//! Hooks run only in exact steps. Generated code that holds a hooked address is barred, the
//! interpreter stops at one, and while a hook is pending every step is exact.

use crate::exec::C64;

impl C64 {
    pub(super) fn run_modded(&mut self, native: bool) {
        while !self.must_stop() {
            if !self.board.is_lent && self.plan_ahead() {
                self.run_to_hook(native);
            }
            if !self.must_stop() {
                self.step_exactly::<false>();
            }
        }
    }

    /// Runs up to a hooked address or the deadline.
    fn run_to_hook(&mut self, native: bool) {
        loop {
            if native {
                self.run_native();
            }
            if !self.interpret_to_handover(native) || self.is_hooked(self.board.cpu.pc) {
                return;
            }
        }
    }
}
