//! The three ways to run the one machine.
//!
//! The reference steps every chip on every cycle. The other two run unwatched up to the clock's
//! deadline, and look for an interrupt after the instruction that crosses it.

mod crossing;
mod interpreter;
mod ported;
mod probe;
pub mod scan;
pub mod trace;
pub mod watch;

pub use interpreter::View;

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
    #[inline(always)]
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
            if self.plan_through_interrupt() {
                self.interpret(|_, _, _, _| true);
            }
            self.cross_deadline();
        }
    }

    fn run_recompiled(&mut self) {
        'plan: while !self.must_stop() {
            let mut has_room = self.plan_through_interrupt();
            while has_room {
                self.run_native();
                has_room = !self.board.clock.needs_new_plan() && self.interpret_to_native();
                if self.board.clock.needs_new_plan() {
                    continue 'plan;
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

    /// Sets the deadline. Returns false if the CPU cannot run unwatched at all.
    #[inline(always)]
    fn plan_ahead(&mut self) -> bool {
        let board = &mut self.board;
        if !board.code_changes.is_empty() {
            self.natives.take_changes(&mut board.code_changes);
        }
        board.cpu.is_free() && {
            board.plan(board.clock.ticks, board.cpu.resident.irq_masked);
            board.clock.ticks < board.clock.deadline
        }
    }

    fn step_region(&mut self) -> bool {
        !self.board.is_lent && self.plan_ahead() && self.run_one_region()
    }
}
