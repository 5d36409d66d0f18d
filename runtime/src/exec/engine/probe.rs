//! The one loop for a run that something looks in on: a mod, a tracer or a watcher of steps.
//!
//! It is apart from the engines' own loops, so that those cost nothing more for it. Hooks run only
//! in exact steps: generated code that holds a hooked address is barred, the interpreter stops at
//! one, and while a hook is pending every step is exact.

use std::ops::ControlFlow;

use super::View;
use crate::exec::C64;

/// What looks in on a run. `()` sees nothing.
pub(super) trait Probe {
    /// Whether every step must be an exact one.
    const NEEDS_EVERY_STEP: bool = false;

    /// The interpreter is about to try an instruction, of which it has these bytes.
    #[inline(always)]
    fn before_instruction(&mut self, _pc: u16, _bytes: u32, _: View) {}

    /// Takes an exact step, and says whether to go on.
    fn step(&mut self, c64: &mut C64) -> ControlFlow<()> {
        c64.step_exactly::<false>();
        ControlFlow::Continue(())
    }
}

impl Probe for () {}

impl C64 {
    /// Runs as [`C64::run`] does, unless the probe breaks off. It sees nothing of `native` code.
    pub(super) fn run_probed<P: Probe>(&mut self, native: bool, mut probe: P) -> ControlFlow<()> {
        self.run_covered(&mut |c64| c64.run_stage(native, &mut probe))
    }

    pub(super) fn run_stage<P: Probe>(&mut self, native: bool, probe: &mut P) -> ControlFlow<()> {
        while !self.must_stop() {
            if !P::NEEDS_EVERY_STEP && !self.board.is_lent && self.plan_ahead() {
                self.run_to_hook(native, probe);
            }
            if !self.must_stop() {
                probe.step(self)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Runs up to a hooked address or the deadline.
    fn run_to_hook(&mut self, native: bool, probe: &mut impl Probe) {
        loop {
            if native {
                self.run_native();
            }
            if !self.interpret_to_handover(native, probe) || self.is_hooked(self.board.cpu.pc) {
                return;
            }
        }
    }
}
