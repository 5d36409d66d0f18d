//! The three ways to run the one machine.
//!
//! The reference steps every chip on every cycle. The other two run unwatched up to the clock's
//! deadline, and take the instruction that crosses it through `exact`, cycle by cycle.

mod exact;
mod interpreter;
mod modded;
pub mod trace;
pub mod watch;

pub use interpreter::View;

use crate::board::{C64, LONGEST_BLOCK, Tick};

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
        self.settle_stalls(self.clock.ticks);
        self.clock.now() >= self.clock.frame_end || self.debug_exit.written.is_some()
    }

    /// Runs to the first instruction boundary of the next frame.
    pub(crate) fn run(&mut self, engine: Engine) {
        match engine {
            Engine::Reference => self.run_reference(),
            _ if self.mods.is_some() => self.run_modded(engine == Engine::Recompiled),
            Engine::Interpreter => self.run_interpreter(),
            Engine::Recompiled => self.run_recompiled(),
        }
    }

    /// Runs one instruction, or one block of generated code.
    pub(crate) fn step(&mut self, engine: Engine) {
        if engine == Engine::Reference {
            self.step_exactly::<true>();
            self.forecast_stalls(self.clock.now());
        } else if engine == Engine::Interpreter || !self.step_block() {
            self.step_exactly::<false>();
        }
    }

    fn run_reference(&mut self) {
        while self.clock.now() < self.clock.frame_end && self.debug_exit.written.is_none() {
            self.step_exactly::<true>();
        }
        self.forecast_stalls(self.clock.now());
    }

    fn run_interpreter(&mut self) {
        while !self.must_stop() {
            if self.plan_ahead() {
                self.interpret(|_, _, _| true);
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
                if self.clock.plans_changed() {
                    continue;
                }
            }
            self.cross_deadline();
        }
    }

    /// Takes an exact step, and the interrupt that it may bring.
    fn cross_deadline(&mut self) {
        if !self.must_stop() {
            self.step_exactly::<false>();
            if self.interrupts.due && !self.must_stop() {
                self.enter_irq_unwatched();
            }
        }
    }

    /// Sets the deadline. Returns false if the CPU cannot run unwatched at all.
    fn plan_ahead(&mut self) -> bool {
        let free = !self.interrupts.due && self.jammed_at.is_none();
        if free {
            self.plan(self.clock.ticks, self.cpu.resident.irq_masked);
        }
        free
    }

    /// Interprets at least one instruction, and on until generated code can take over.
    /// Returns false if the deadline came first.
    fn interpret_to_native(&mut self) -> bool {
        let (address, start) = (self.cpu.pc, self.clock.ticks);
        let had_room = start + Tick::from(LONGEST_BLOCK) <= self.clock.deadline;
        let found = self.interpret_to_handover(true);
        if had_room && self.clock.ticks > start {
            self.note_miss(address, self.clock.ticks - start);
        }
        found
    }

    fn step_block(&mut self) -> bool {
        !self.hook_is_pending() && self.plan_ahead() && self.run_one_block()
    }
}
