//! The interpreter's loop, and the view that a trial run has of it.

use super::probe::Probe;
use crate::board::{Memory, Tick};
use crate::cpu::isa::{Instruction, LONGEST_INSTRUCTION, Mode};
use crate::exec::C64;

const INTERRUPT_SEQUENCE: Tick = 7;

/// The most cycles that each opcode takes.
const LONGEST: [u8; 256] = {
    let mut longest = [0; 256];
    let mut opcode = 0;
    while opcode < longest.len() {
        let instruction = Instruction {
            address: 0,
            opcode: opcode as u8,
            operand: 0,
        };
        longest[opcode] = match instruction.mode() {
            Mode::Relative => instruction.max_cycles() + 2,
            _ => instruction.max_cycles(),
        };
        opcode += 1;
    }
    longest
};

/// Memory as the CPU sees it.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(crate) &'a Memory);

impl<'a> View<'a> {
    /// Where chips answer, this is the RAM beneath them.
    #[inline]
    pub fn byte(self, address: u16) -> u8 {
        self.0.read_by_map(address).unwrap_or(self.ram(address))
    }

    /// The 256 bytes from an address whose low byte is zero.
    pub fn page(self, start: u16) -> [u8; 256] {
        let seen = self.0.rest_of_zone(start).first_chunk().copied();
        seen.unwrap_or_else(|| std::array::from_fn(|offset| self.byte(start | offset as u16)))
    }

    /// The RAM, whatever may hide it.
    #[inline]
    pub fn ram(self, address: u16) -> u8 {
        self.0.ram()[usize::from(address)]
    }

    #[inline]
    pub fn all_ram(self) -> &'a [u8; 65536] {
        self.0.ram()
    }

    /// The byte that the VIC-II sees, with the bank that holds this address.
    pub fn video_byte(self, address: u16) -> u8 {
        self.0.video_byte(address)
    }

    pub fn is_cartridge(self, address: u16) -> bool {
        self.0.is_cartridge(address)
    }

    /// Whether the KERNAL or BASIC is at this address.
    #[inline]
    pub fn is_firmware(self, address: u16) -> bool {
        self.0.is_firmware(address)
    }
}

impl C64 {
    /// Interprets while `wanted` agrees to each instruction, and returns true when it does not.
    /// Returns false at the deadline, or at an instruction that must be stepped exactly.
    #[inline(never)]
    pub(super) fn interpret(
        &mut self,
        mut wanted: impl FnMut(&C64, u16, u32, Tick) -> bool,
    ) -> bool {
        // The fast bus knows nothing of unconnected addresses.
        if self.board.memory.is_ultimax() || self.board.memory.is_listened_to() {
            return false;
        }
        let mut cpu = self.fast_cpu();
        while cpu.bus.ticks.wrapping_add(LONGEST_INSTRUCTION.into())
            <= cpu.bus.c64.board.clock.deadline
            || cpu.bus.c64.just_fits(cpu.pc, cpu.bus.ticks)
        {
            let Some(bytes) = cpu.bus.c64.board.memory.fetch(cpu.pc) else {
                break;
            };
            if !wanted(cpu.bus.c64, cpu.pc, bytes, cpu.bus.ticks) {
                return true;
            }
            let (opcode, operand) = (bytes as u8, bytes >> 8);
            if !cpu.execute(opcode, operand as u8, operand as u16, |cpu| {
                cpu.bus.c64.board.may_unmask(cpu.bus.ticks)
            }) {
                break;
            }
        }
        false
    }

    /// Whether the instruction at `pc` ends by the deadline, though a longer one would not.
    #[cold]
    #[inline(never)]
    fn just_fits(&self, pc: u16, ticks: Tick) -> bool {
        let fits =
            |opcode| ticks + Tick::from(LONGEST[usize::from(opcode)]) <= self.board.clock.deadline;
        self.board.memory.read(pc).is_some_and(fits)
    }

    /// Runs the interrupt sequence that is due, unless a new NMI or the frame's end may come in it.
    pub(super) fn enter_handler_unwatched(&mut self) {
        let is_nmi = std::mem::take(&mut self.board.interrupts.lines.nmi);
        self.board.plan(self.board.clock.ticks, true);
        self.board.interrupts.lines.nmi |= is_nmi;
        if self.board.clock.ticks + INTERRUPT_SEQUENCE <= self.board.clock.deadline {
            self.board.cpu.interrupt_due = false;
            self.fast_cpu().hardware_interrupt();
        }
    }

    /// Interprets up to a hooked address or, if `native`, to where generated code may take over
    /// after at least one instruction. Returns false if the deadline came first.
    pub(super) fn interpret_to_handover(&mut self, native: bool, probe: &mut impl Probe) -> bool {
        let mut first = true;
        self.interpret(|c64, pc, bytes, ticks| {
            let room = || c64.board.clock.deadline.saturating_sub(ticks);
            let is_first = std::mem::take(&mut first);
            let goes_on =
                !c64.is_hooked(pc) && (is_first || !native || !c64.natives.may_enter(pc, room));
            if goes_on {
                probe.before_instruction(pc, bytes, View(&c64.board.memory));
            }
            goes_on
        })
    }
}
