//! Crossing the deadline: the instruction that an interrupt may follow, and the way into its handler.

use crate::board::Tick;
use crate::cpu::isa::{Access, Instruction, Mnemonic, Mode};
use crate::cpu::{STACK_PAGE, State};
use crate::exec::C64;

const INTERRUPT_SEQUENCE: Tick = 7;
/// The cycles of a branch that is taken within its page. It does not poll in the last.
const SHORT_BRANCH: Tick = 3;

/// Where to find the page of the one access by which an instruction might reach a chip.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Nowhere,
    Branch,
    Operand,
    Pointer,
    Return,
    /// It changes I, depends on a stall, or is too rare to be worth telling.
    Unknown,
}

const REACHES: [Reach; 256] = {
    use Mnemonic::*;
    let mut reaches = [Reach::Unknown; 256];
    let mut opcode = 0;
    while opcode < reaches.len() {
        let instruction = Instruction::of(opcode as u8);
        reaches[opcode] = match (instruction.mnemonic(), instruction.mode()) {
            (Brk | Cli | Sei | Plp | Rti | Jam | Ane | Sha | Shx | Shy | Tas, _) => Reach::Unknown,
            (_, Mode::AtX) => Reach::Unknown,
            (Rts, _) => Reach::Return,
            (_, Mode::Relative) => Reach::Branch,
            (_, Mode::AtY) => Reach::Pointer,
            _ if matches!(instruction.access(), Access::None) => Reach::Nowhere,
            (_, Mode::Zp | Mode::ZpX | Mode::ZpY) => Reach::Nowhere,
            _ => Reach::Operand,
        };
        opcode += 1;
    }
    reaches
};

impl C64 {
    /// Takes a step, after which an interrupt may be due. No hook or edit may be in force.
    #[inline(always)]
    pub(super) fn cross_deadline(&mut self) {
        if !self.must_stop() && !self.step_plainly() {
            if self.board.cpu.jammed_at.is_some() {
                self.board.wait_out_frame();
            }
            self.step_exactly::<false>();
        }
    }

    /// As [`C64::plan_ahead`], but it goes into the handler of an interrupt that is due.
    #[inline(always)]
    pub(super) fn plan_through_interrupt(&mut self) -> bool {
        let cpu = &self.board.cpu;
        let is_due = cpu.interrupt_due && cpu.jammed_at.is_none();
        self.plan_ahead() || is_due && self.enter_handler_unwatched()
    }

    /// An instruction that touches no chip leaves the interrupt lines alone, so they need only be
    /// looked at once, afterwards. Does nothing and returns false for any other.
    #[inline(never)]
    fn step_plainly(&mut self) -> bool {
        let (State { pc, .. }, start) = (self.board.cpu, self.board.clock.ticks);
        let is_free = self.board.cpu.is_free() && self.has_fast_bus();
        let Some(bytes) = self.board.memory.fetch(pc).filter(|_| is_free) else {
            return false;
        };
        let reach = REACHES[usize::from(bytes as u8)];
        if self.may_reach_chip(reach, bytes) {
            return false;
        }
        let operand = bytes >> 8;
        (self.fast_cpu()).execute(bytes as u8, operand as u8, operand as u16, |_| false);

        let board = &mut self.board;
        let is_short_branch = reach == Reach::Branch && board.clock.ticks == start + SHORT_BRANCH;
        let polled = board.time_read(board.clock.ticks - 1 - Tick::from(is_short_branch));
        board.cpu.interrupt_due = board.finds_interrupt(polled) && board.cpu.jammed_at.is_none();
        true
    }

    #[inline(always)]
    fn may_reach_chip(&self, reach: Reach, bytes: u32) -> bool {
        let [_, low, high, _] = bytes.to_le_bytes();
        let page = match reach {
            Reach::Nowhere | Reach::Branch => return false,
            Reach::Unknown => return true,
            Reach::Operand => high,
            Reach::Pointer => self.ram(low.wrapping_add(1).into()),
            Reach::Return => self.ram(STACK_PAGE | u16::from(self.s().wrapping_add(2))),
        };
        // An index may carry from the page before.
        matches!(page, 0xCF..=0xDF)
    }

    /// Runs the interrupt sequence that is due, unless a new NMI or the frame's end may come in it.
    /// Returns whether it did. The deadline then holds for the handler.
    #[inline(never)]
    fn enter_handler_unwatched(&mut self) -> bool {
        let is_nmi = std::mem::take(&mut self.board.interrupts.lines.nmi);
        self.board.plan(self.board.clock.ticks, true);
        self.board.interrupts.lines.nmi |= is_nmi;
        let fits = self.board.clock.ticks + INTERRUPT_SEQUENCE <= self.board.clock.deadline;
        if fits {
            self.board.cpu.interrupt_due = false;
            self.fast_cpu().hardware_interrupt();
        }
        fits
    }
}
