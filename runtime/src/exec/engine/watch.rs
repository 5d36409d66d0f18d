//! Watching a run, with [`Machine::watch_frame`](crate::Machine::watch_frame). It changes nothing.

use std::ops::ControlFlow;

use super::View;
use super::probe::Probe;
use super::trace::{Tracer, Tracing, Trail};
use crate::board::Board;
use crate::cpu::isa::{Access, Instruction, LONGEST_INSTRUCTION, Mnemonic, Mode};
use crate::cpu::{Act, Core, Registers};
use crate::exec::C64;
use crate::exec::fast::Fast;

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
    /// [`Machine::cycles`](crate::Machine::cycles) at its end.
    pub cycle: u64,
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
    /// What was read; or for a store, what it replaced, in the RAM if that lies beneath a ROM.
    pub old: u8,
    /// What was written, or else `old`.
    pub new: u8,
}

type Observe<'a> = &'a mut dyn FnMut(&Step, View) -> ControlFlow<()>;

/// For each opcode, its access, its mode, and the bits of the next two bytes that belong to it.
static SHAPES: [(Access, Mode, u16); 256] = {
    let mut shapes = [(Access::None, Mode::Implied, 0); 256];
    let mut opcode = 0;
    while opcode < shapes.len() {
        let instruction = Instruction {
            address: 0,
            opcode: opcode as u8,
            operand: 0,
        };
        let mask = [0, 0xFF, 0xFFFF][instruction.size() as usize - 1];
        shapes[opcode] = (instruction.access(), instruction.mode(), mask);
        opcode += 1;
    }
    shapes
};

struct Stepping<'a>(Observe<'a>);

impl Probe for Stepping<'_> {
    const NEEDS_EVERY_STEP: bool = true;

    fn step(&mut self, c64: &mut C64) -> ControlFlow<()> {
        if !c64.board.is_lent && c64.plan_ahead() {
            c64.take_quick_steps(self.0)?;
        }
        if c64.must_stop() {
            return ControlFlow::Continue(());
        }
        let step = c64.take_exact_step();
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

    /// Interprets on the fast bus, up to the deadline, a hook, or what that bus cannot do.
    #[inline(never)]
    fn take_quick_steps(&mut self, observe: Observe) -> ControlFlow<()> {
        if self.board.memory.is_ultimax() || self.board.memory.is_listened_to() {
            return ControlFlow::Continue(());
        }
        let mut cpu = self.fast_cpu();
        let mut before = registers(&mut cpu);
        while cpu.bus.ticks + u64::from(LONGEST_INSTRUCTION) <= cpu.bus.c64.board.clock.deadline
            && !cpu.bus.c64.is_hooked(cpu.pc)
            && let Some(bytes) = cpu.bus.c64.board.memory.fetch(cpu.pc)
        {
            let (opcode, word) = (bytes as u8, (bytes >> 8) as u16);
            let instruction = Instruction {
                address: cpu.pc,
                opcode,
                operand: word & SHAPES[usize::from(opcode)].2,
            };
            let mut operand = cpu.bus.c64.board.operand(instruction, before);
            if !cpu.execute(opcode, word as u8, word, |cpu| {
                cpu.bus.c64.board.may_unmask(cpu.bus.ticks)
            }) {
                break;
            }
            let after = registers(&mut cpu);
            let board = &mut cpu.bus.c64.board;
            if let Some(operand) = &mut operand {
                board.complete(operand, instruction, after, Some(cpu.bus.chip_gave));
            }
            board.settle_stalls(cpu.bus.ticks);
            let step = Step {
                action: Action::Instruction(instruction, operand),
                before: std::mem::replace(&mut before, after),
                after,
                cycle: board.clock.cycle_of(cpu.bus.ticks).0,
                hooks_said: None,
            };
            observe(&step, View(&board.memory))?;
        }
        ControlFlow::Continue(())
    }

    fn take_exact_step(&mut self) -> Step {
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
        let after = self.board.cpu.into();
        if let Action::Instruction(instruction, Some(operand)) = &mut action {
            self.board.complete(operand, *instruction, after, None);
        }
        self.board.settle_stalls(self.board.clock.ticks);
        Step {
            action,
            before,
            after,
            cycle: self.board.clock.now().0,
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
                let board = &mut self.board;
                let instruction = Instruction::decode(registers.pc, |at| board.peek(at));
                let mut operand = board.operand(instruction, registers);
                if let Some(operand) = &mut operand
                    && board.memory.is_io(operand.address)
                {
                    board.advance_chips();
                    operand.old = board.peek(operand.address);
                }
                Action::Instruction(instruction, operand)
            }
        }
    }
}

#[inline(always)]
fn registers(cpu: &mut Core<Fast>) -> Registers {
    Registers {
        a: cpu.r.a,
        x: cpu.r.x,
        y: cpu.r.y,
        s: cpu.bus.c64.board.cpu.resident.s,
        p: cpu.status(),
        pc: cpu.pc,
    }
}

impl Board {
    /// As far as it is known before the instruction runs.
    #[inline(always)]
    fn operand(&self, instruction: Instruction, registers: Registers) -> Option<Operand> {
        let (access, mode, _) = SHAPES[usize::from(instruction.opcode)];
        if access == Access::None {
            return None;
        }
        let (word, Registers { x, y, .. }) = (instruction.operand, registers);
        let ram = self.memory.ram();
        let pointer =
            |at: u8| u16::from_le_bytes([at, at.wrapping_add(1)].map(|at| ram[usize::from(at)]));
        let (base, address) = match mode {
            Mode::ZpX => (word, (word as u8).wrapping_add(x).into()),
            Mode::ZpY => (word, (word as u8).wrapping_add(y).into()),
            Mode::AbsX => (word, word.wrapping_add(x.into())),
            Mode::AbsY => (word, word.wrapping_add(y.into())),
            Mode::AtX => [pointer((word as u8).wrapping_add(x)); 2].into(),
            Mode::AtY => (
                pointer(word as u8),
                pointer(word as u8).wrapping_add(y.into()),
            ),
            _ => (word, word),
        };
        let old = match self.memory.read_by_map(address) {
            Some(_) if access == Access::Write => ram[usize::from(address)],
            Some(byte) => byte,
            None if access == Access::Write => self.peek(address),
            None => 0,
        };
        Some(Operand {
            address,
            base,
            old,
            new: old,
        })
    }

    /// Adds what is known afterwards. On the fast bus, that includes what a chip gave.
    #[inline(always)]
    fn complete(
        &self,
        operand: &mut Operand,
        instruction: Instruction,
        after: Registers,
        chip_gave: Option<u8>,
    ) {
        let (access, address) = (SHAPES[usize::from(instruction.opcode)].0, operand.address);
        if !self.memory.is_io(address) {
            if access != Access::Read {
                operand.new = self.memory.ram()[usize::from(address)];
            }
            return;
        }
        let register = match instruction.mnemonic() {
            Mnemonic::Lda | Mnemonic::Sta => Some(after.a),
            Mnemonic::Ldx | Mnemonic::Stx => Some(after.x),
            Mnemonic::Ldy | Mnemonic::Sty => Some(after.y),
            _ => None,
        };
        if access != Access::Write {
            operand.old = chip_gave.or(register).unwrap_or(operand.old);
        }
        operand.new = match (access, instruction.mnemonic()) {
            (Access::Read, _) => operand.old,
            (_, Mnemonic::Inc) => operand.old.wrapping_add(1),
            (_, Mnemonic::Dec) => operand.old.wrapping_sub(1),
            (_, Mnemonic::Asl) => operand.old << 1,
            (_, Mnemonic::Lsr) => operand.old >> 1,
            _ => register.unwrap_or_else(|| self.peek(address)),
        };
    }
}
