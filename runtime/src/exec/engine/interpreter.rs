//! The interpreter's loop, and the view that a trial run has of it.

use super::probe::Probe;
use crate::board::{LONGEST_BLOCK, Memory, Tick};
use crate::cpu::isa::{Instruction, LONGEST_INSTRUCTION, Mode};
use crate::exec::C64;

/// The most cycles that each opcode takes.
const LONGEST: [u8; 256] = {
    let mut longest = [0; 256];
    let mut opcode = 0;
    while opcode < longest.len() {
        let instruction = Instruction::of(opcode as u8);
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
        if !self.has_fast_bus() {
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

    /// Interprets at least one instruction, and on until generated code can take over. Returns
    /// false if the deadline came first. No hook or edit may be in force.
    pub(super) fn interpret_to_native(&mut self) -> bool {
        let (address, start) = (self.board.cpu.pc, self.board.clock.ticks);
        let deadline = self.board.clock.deadline;
        let has_room = start + Tick::from(LONGEST_BLOCK) <= deadline;
        // So close to the deadline, a change of engine costs more than it saves.
        let seeks_from = if has_room { start + 1 } else { deadline };
        let found = self.interpret(|c64, pc, _, ticks| {
            let room = || c64.board.clock.deadline.saturating_sub(ticks);
            ticks < seeks_from || !c64.natives.may_enter(pc, room)
        });
        if has_room && self.board.clock.ticks > start {
            self.note_miss(address, self.board.clock.ticks - start);
        }
        found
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
