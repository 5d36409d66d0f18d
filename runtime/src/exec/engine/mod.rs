//! The three ways to run the one machine.
//!
//! The reference steps every chip on every cycle. The other two run unwatched up to the clock's
//! deadline, and take the instruction that crosses it cycle by cycle.

mod interpreter;
mod ported;
mod probe;
pub mod scan;
pub mod trace;
pub mod watch;

pub use interpreter::View;

use crate::board::{LONGEST_BLOCK, Tick};
use crate::exec::C64;

/// How a machine is run. All three give the same result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    /// Interprets, and steps every chip on every bus cycle.
    Reference,
    /// Interprets; the chips catch up only when needed.
    Interpreter,
    /// Runs generated code where it can; the chips catch up only when needed.
    Recompiled,
}

impl C64 {
    /// Whether the frame is over, or the program has asked to stop.
    fn must_stop(&mut self) -> bool {
        self.board.settle_stalls(self.board.clock.ticks);
        self.board.clock.now() >= self.board.clock.frame_end
            || self.board.debug_exit.written.is_some()
    }

    /// Runs to the first instruction boundary of the next frame.
    pub(crate) fn run(&mut self, engine: Engine) {
        match engine {
            Engine::Reference => self.run_reference(),
            _ if self.mods.is_some() || self.port.is_some() => {
                _ = self.run_stage(engine == Engine::Recompiled, &mut ())
            }
            Engine::Interpreter => self.run_interpreter(),
            Engine::Recompiled => self.run_recompiled(),
        }
    }

    /// Runs one instruction, or one region of timed code.
    pub(crate) fn step(&mut self, engine: Engine) {
        if engine == Engine::Reference {
            self.step_exactly::<true>();
            self.board.forecast_stalls(self.board.clock.now());
        } else if engine == Engine::Interpreter || !self.step_region() {
            self.step_exactly::<false>();
        }
    }

    fn run_reference(&mut self) {
        while self.board.clock.now() < self.board.clock.frame_end
            && self.board.debug_exit.written.is_none()
        {
            self.step_exactly::<true>();
        }
        self.board.forecast_stalls(self.board.clock.now());
    }

    fn run_interpreter(&mut self) {
        while !self.must_stop() {
            if self.plan_ahead() {
                self.interpret(|_, _, _, _| true);
            }
            self.cross_deadline();
        }
    }

    fn run_recompiled(&mut self) {
        while !self.must_stop() {
            if self.plan_ahead() {
                self.run_native();
                while self.interpret_to_native() {
                    self.run_native();
                }
                if self.board.clock.plans_changed() {
                    continue;
                }
            }
            self.cross_deadline();
        }
    }

    /// Runs one instruction or interrupt sequence, or one cycle of a jammed CPU.
    fn step_exactly<const STEPPED: bool>(&mut self) {
        if !STEPPED {
            self.board.settle_stalls(self.board.clock.ticks);
        }
        // With no deadline in force, accesses to the chips do not work one out.
        self.board.clock.change_plans();
        let act = self.decide::<STEPPED>();
        self.board.act_exactly::<STEPPED>(act);
    }

    /// Takes an exact step, and the interrupt that it may bring.
    fn cross_deadline(&mut self) {
        if !self.must_stop() {
            if self.board.cpu.jammed_at.is_some() {
                self.board.wait_out_frame();
            }
            self.step_exactly::<false>();
            if self.board.cpu.interrupt_due && !self.must_stop() {
                self.enter_handler_unwatched();
            }
        }
    }

    /// Sets the deadline. Returns false if the CPU cannot run unwatched at all.
    fn plan_ahead(&mut self) -> bool {
        if !self.board.code_changes.is_empty() {
            self.natives.take_changes(&mut self.board.code_changes);
        }
        let free = !self.board.cpu.interrupt_due && self.board.cpu.jammed_at.is_none();
        if free {
            self.board
                .plan(self.board.clock.ticks, self.board.cpu.resident.irq_masked);
        }
        free
    }

    /// Interprets at least one instruction, and on until generated code can take over.
    /// Returns false if the deadline came first.
    fn interpret_to_native(&mut self) -> bool {
        let (address, start) = (self.board.cpu.pc, self.board.clock.ticks);
        let had_room = start + Tick::from(LONGEST_BLOCK) <= self.board.clock.deadline;
        let found = self.interpret_to_handover(true, &mut ());
        if had_room && self.board.clock.ticks > start {
            self.note_miss(address, self.board.clock.ticks - start);
        }
        found
    }

    fn step_region(&mut self) -> bool {
        !self.board.is_lent && self.plan_ahead() && self.run_one_region()
    }
}
