//! Watching a run, with [`Machine::watch_frame`](crate::Machine::watch_frame). It changes nothing.

use std::ops::ControlFlow;

use super::View;
use super::probe::Probe;
use super::trace::{Tracer, Tracing, Trail};
use crate::cpu::Act;
use crate::cpu::Registers;
use crate::cpu::isa::{Access, Instruction, Mode};
use crate::exec::C64;

/// Who is told of a run, and how much.
#[non_exhaustive]
pub enum Watcher<'a> {
    /// Each step, with the memory after it. A `Break` stops the run there.
    Steps(&'a mut dyn FnMut(&Step, View) -> ControlFlow<()>),
    /// Only the instructions, and the ways between them, that are new to the trail. This is
    /// nearly as fast as the interpreter.
    Paths(&'a mut Trail, &'a mut dyn Tracer),
}

/// A step that the CPU has just taken.
pub struct Step {
    pub action: Action,
    pub before: Registers,
    pub after: Registers,
    /// What hooks said ahead of it, if any may have run.
    pub hooks_said: Option<Vec<String>>,
}

/// What a step was.
pub enum Action {
    Instruction(Instruction, Option<Operand>),
    Interrupt,
    /// A return that a hook asked for.
    Return,
    /// A hook's time, store or call, or a cycle of a jammed CPU.
    Other,
}

/// The memory that an instruction names.
#[derive(Clone, Copy)]
pub struct Operand {
    pub address: u16,
    /// The address before X or Y was added.
    pub base: u16,
    pub old: u8,
    pub new: u8,
}

struct Stepping<'a>(&'a mut dyn FnMut(&Step, View) -> ControlFlow<()>);

impl Probe for Stepping<'_> {
    const NEEDS_EVERY_STEP: bool = true;

    fn step(&mut self, c64: &mut C64) -> ControlFlow<()> {
        let step = c64.take_step();
        self.0(&step, View(&c64.board.memory))
    }
}

impl C64 {
    /// Interprets, as [`C64::run`] would, unless the watcher breaks off.
    pub(crate) fn run_watched(&mut self, watcher: Watcher) -> ControlFlow<()> {
        match watcher {
            Watcher::Steps(observe) => self.run_probed(false, Stepping(observe)),
            Watcher::Paths(trail, tracer) => self.run_probed(false, Tracing::new(trail, tracer)),
        }
    }

    fn take_step(&mut self) -> Step {
        self.board.clock.change_plans();
        let may_hook = self.board.is_lent || self.is_hooked(self.board.cpu.pc);
        if let Some(mods) = &mut self.mods {
            mods.reasons = may_hook.then(Vec::new);
        }
        let act = self.decide::<false>();
        let hooks_said = self.mods.as_mut().and_then(|mods| mods.reasons.take());
        let before = self.board.cpu.into();
        let mut action = self.action(act, before);
        self.board.act_exactly::<false>(act);
        if let Action::Instruction(_, Some(operand)) = &mut action {
            operand.new = self.board.peek(operand.address);
        }
        Step {
            action,
            before,
            after: self.board.cpu.into(),
            hooks_said,
        }
    }

    fn action(&mut self, act: Act, registers: Registers) -> Action {
        match act {
            _ if self.board.cpu.jammed_at.is_some() => Action::Other,
            _ if self.board.cpu.interrupt_due => Action::Interrupt,
            Act::Idle | Act::Store(..) | Act::Call(_) | Act::Jump(_) => Action::Other,
            Act::Return(_) | Act::ReturnFromInterrupt => Action::Return,
            Act::Instruction => {
                let instruction = Instruction::decode(registers.pc, |at| self.board.peek(at));
                Action::Instruction(instruction, self.operand(instruction, registers))
            }
        }
    }

    fn operand(&mut self, instruction: Instruction, registers: Registers) -> Option<Operand> {
        if instruction.access() == Access::None {
            return None;
        }
        let (word, Registers { x, y, .. }) = (instruction.operand, registers);
        let pointer = |at: u8| {
            u16::from_le_bytes([at, at.wrapping_add(1)].map(|at| self.board.peek(at.into())))
        };
        let base = match instruction.mode() {
            Mode::AtX => pointer((word as u8).wrapping_add(x)),
            Mode::AtY => pointer(word as u8),
            _ => word,
        };
        let address = match instruction.mode() {
            Mode::ZpX => (base as u8).wrapping_add(x).into(),
            Mode::ZpY => (base as u8).wrapping_add(y).into(),
            Mode::AbsX => base.wrapping_add(x.into()),
            Mode::AbsY | Mode::AtY => base.wrapping_add(y.into()),
            _ => base,
        };
        if self.board.memory.is_io(address) {
            self.board.advance_chips();
        }
        let old = self.board.peek(address);
        Some(Operand {
            address,
            base,
            old,
            new: old,
        })
    }
}
