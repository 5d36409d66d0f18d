//! The original routine, run on a copy of memory beside the function that has taken its place.
//!
//! It tells when the function's accesses to the chips are due and how long the function takes,
//! and it fills in the registers that plain Rust has no use for.

use serde::{Deserialize, Serialize};

use super::host::{Host, Map};
use crate::cpu::isa::{Access, Instruction, Mnemonic, Mode};
use crate::cpu::{Registers, STACK_PAGE, flat};

/// A routine that goes on for longer than this without waiting is given up: about a minute.
const MOST_CYCLES: u32 = 60_000_000;
const RTS: u8 = 0x60;
/// The only register at which the first write of an INC or a DEC counts.
const VIC_IRQ_STATUS: u16 = 0xD019;

/// What the function has come to, and the routine should come to next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Access(Touch),
    Wait,
    /// The end of an SEI or a CLI.
    Mask,
    Address(u16),
    /// An RTS or an RTI that ends it.
    Return,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Touch {
    pub address: u16,
    pub is_write: bool,
}

/// All that is needed to go on later.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub registers: Registers,
    /// The stack pointer after each of its JSRs that has not returned.
    pub calls: Vec<u8>,
    /// What it has on the stack, from the top, while the machine runs on.
    pub stack: Vec<u8>,
    /// The machine has run the routine at the CPU's address, all but its RTS.
    pub is_returning: bool,
    pub has_waited_here: bool,
    /// It has parted from the function, as it does after some edits.
    pub is_lost: bool,
}

pub struct Shadow<'a> {
    pub progress: Progress,
    pub ram: Box<[u8; 65536]>,
    waits: &'a [u16],
    has_moved: bool,
    /// The cycles that it has run, and the machine has not.
    pub cycles: u32,
    pub lowest_s: u8,
    /// The stack pointer that the function has.
    pub function_s: u8,
    pub written: Vec<u16>,
    /// For each byte of the stack, whether it has been pulled since it was last written.
    spent: [bool; 256],
    /// Its accesses to chips that the function has not made.
    ahead: Vec<Touch>,
    /// What a check wants to know.
    pub trace: Option<Trace>,
}

#[derive(Default)]
pub struct Trace {
    pub chip_writes: Vec<(u16, u8)>,
    /// Each branch's address, and whether it was taken.
    pub branches: Vec<(u16, bool)>,
}

/// Makes the function's access, once the cycles so far have passed. Returns the byte.
pub type Serve<'s> = dyn FnMut(&mut dyn Host, &mut u32) -> u8 + 's;

impl Progress {
    pub fn at(registers: Registers) -> Progress {
        Progress {
            registers,
            calls: Vec::new(),
            stack: Vec::new(),
            is_returning: false,
            has_waited_here: false,
            is_lost: false,
        }
    }

    pub fn stack_addresses(&self) -> impl Iterator<Item = u16> + use<> {
        let s = self.registers.s;
        (1..=u8::MAX).map(move |offset| STACK_PAGE | u16::from(s.wrapping_add(offset)))
    }
}

pub fn copy_of(ram: &[u8]) -> Box<[u8; 65536]> {
    Box::<[u8]>::from(ram)
        .try_into()
        .expect("it is all of the RAM")
}

impl<'a> Shadow<'a> {
    /// `waits` are the addresses at which the function waits, in order.
    pub fn new(progress: Progress, ram: &[u8; 65536], waits: &'a [u16]) -> Shadow<'a> {
        let mut ram = copy_of(ram);
        for (address, &byte) in progress.stack_addresses().zip(&progress.stack) {
            ram[usize::from(address)] = byte;
        }
        Shadow {
            lowest_s: progress.registers.s,
            function_s: progress
                .registers
                .s
                .wrapping_add(progress.stack.len() as u8),
            progress,
            ram,
            waits,
            has_moved: false,
            cycles: 0,
            written: Vec::new(),
            spent: [false; 256],
            ahead: Vec::new(),
            trace: None,
        }
    }

    /// Keeps what it has on the stack beyond the function's, whose stack pointer is `s`.
    pub fn into_progress(mut self, s: u8) -> Progress {
        let own = s.saturating_sub(self.progress.registers.s);
        let addresses = self.progress.stack_addresses().take(own.into());
        self.progress.stack = addresses.map(|at| self.ram[usize::from(at)]).collect();
        self.progress
    }

    /// Whether a byte holds only what a push has left there.
    pub fn is_spent(&self, address: u16) -> bool {
        address & 0xFF00 == STACK_PAGE && self.spent[usize::from(address as u8)]
    }

    /// Runs up to a goal that is no access, and is lost if it comes to another first.
    pub fn reach(&mut self, goal: Goal, host: &mut dyn Host) {
        self.progress.is_lost |= self.advance(goal, host, &mut |_, _| 0).is_none();
        self.progress.has_waited_here = goal == Goal::Wait;
        self.ahead.clear();
    }

    /// Runs up to an access, and returns its byte. `None` if it has been passed, or never comes.
    pub fn meet(&mut self, touch: Touch, host: &mut dyn Host, serve: &mut Serve) -> Option<u8> {
        if let Some(passed) = self.ahead.iter().position(|&made| made == touch) {
            self.ahead.remove(passed);
            return None;
        }
        self.advance(Goal::Access(touch), host, serve)
    }

    fn advance(&mut self, goal: Goal, host: &mut dyn Host, serve: &mut Serve) -> Option<u8> {
        let (start, mut map) = (self.cycles, host.map());
        while !self.progress.is_lost {
            let Progress {
                registers,
                is_returning,
                ..
            } = self.progress;
            let pc = registers.pc;
            let opcode = match map.reads_ram(pc) {
                _ if is_returning => RTS,
                true => self.ram[usize::from(pc)],
                false => host.memory(pc)?,
            };
            let instruction = Instruction {
                address: pc,
                opcode,
                operand: 0,
            };
            let mnemonic = instruction.mnemonic();
            let has_arrived = !is_returning && !self.progress.has_waited_here;
            let stop = if self.has_moved && !is_returning && goal == Goal::Address(pc) {
                Some(goal)
            } else if has_arrived && self.waits.binary_search(&pc).is_ok() {
                Some(Goal::Wait)
            } else if !is_returning && !map.reads_ram(pc) && host.is_firmware(pc) {
                Some(Goal::Address(pc))
            } else {
                // An RTS from deeper in the stack is a jump, to an address that was pushed for it.
                let is_outermost = self.progress.calls.is_empty() && registers.s >= self.function_s;
                (is_outermost && matches!(mnemonic, Mnemonic::Rts | Mnemonic::Rti))
                    .then_some(Goal::Return)
            };
            if let Some(stop) = stop {
                return (stop == goal).then_some(0);
            }
            if mnemonic == Mnemonic::Jam || self.cycles.saturating_sub(start) > MOST_CYCLES {
                (self.progress.is_lost, self.cycles) = (true, start);
                break;
            }
            let mut bus = Bus {
                shadow: self,
                host,
                map,
                goal,
                serve,
                served: None,
                opcode: Some(opcode),
                skips_write: instruction.access() == Access::Modify,
            };
            let mut after = registers;
            flat::step(&mut after, &mut bus);
            let served = bus.served;
            map = bus.map;
            self.note_step(instruction, after);
            if served.is_some() {
                return served;
            }
            if goal == Goal::Mask && matches!(mnemonic, Mnemonic::Sei | Mnemonic::Cli) {
                return Some(0);
            }
        }
        None
    }

    fn note_step(&mut self, instruction: Instruction, after: Registers) {
        let progress = &mut self.progress;
        match instruction.mnemonic() {
            Mnemonic::Jsr => progress.calls.push(after.s),
            Mnemonic::Rts => progress.calls.retain(|&s| s > progress.registers.s),
            _ => {}
        }
        if let Mnemonic::Rts | Mnemonic::Pla | Mnemonic::Plp = instruction.mnemonic() {
            let pulled = after.s.wrapping_sub(progress.registers.s);
            (0..pulled).for_each(|n| self.spent[usize::from(after.s.wrapping_sub(n))] = true);
        }
        if let (Some(trace), Mode::Relative) = (&mut self.trace, instruction.mode()) {
            trace
                .branches
                .push((instruction.address, after.pc != instruction.next()));
        }
        (
            progress.registers,
            progress.is_returning,
            progress.has_waited_here,
        ) = (after, false, false);
        (self.has_moved, self.lowest_s) = (true, self.lowest_s.min(after.s));
    }
}

/// The bus for one instruction.
struct Bus<'b, 'a, 's> {
    shadow: &'b mut Shadow<'a>,
    host: &'b mut dyn Host,
    map: Map,
    goal: Goal,
    serve: &'b mut Serve<'s>,
    served: Option<u8>,
    opcode: Option<u8>,
    /// The next write only puts back what was read.
    skips_write: bool,
}

impl Bus<'_, '_, '_> {
    fn touch(&mut self, address: u16, is_write: bool) -> Option<u8> {
        let touch = Touch { address, is_write };
        if self.served.is_some() || self.goal != Goal::Access(touch) {
            self.shadow.ahead.push(touch);
            return None;
        }
        self.served = Some((self.serve)(self.host, &mut self.shadow.cycles));
        self.map = self.host.map();
        self.served
    }
}

impl flat::Memory for Bus<'_, '_, '_> {
    const ANE_CONSTANT: u8 = 0xEF;

    fn read(&mut self, address: u16) -> u8 {
        self.shadow.cycles += 1;
        if let Some(opcode) = self.opcode.take() {
            opcode
        } else if self.map.reads_ram(address) {
            self.shadow.ram[usize::from(address)]
        } else {
            let byte = self
                .host
                .memory(address)
                .or_else(|| self.touch(address, false));
            byte.unwrap_or_else(|| self.host.peek(address))
        }
    }

    fn dummy_read(&mut self, _: u16) {
        self.shadow.cycles += 1;
    }

    fn write(&mut self, address: u16, value: u8) {
        self.shadow.cycles += 1;
        if std::mem::take(&mut self.skips_write) && address != VIC_IRQ_STATUS {
            return;
        }
        if self.map.writes_ram(address) {
            self.shadow.ram[usize::from(address)] = value;
            self.shadow.written.push(address);
            if address & 0xFF00 == STACK_PAGE {
                self.shadow.spent[usize::from(address as u8)] = false;
            }
        } else {
            if let Some(trace) = &mut self.shadow.trace {
                trace.chip_writes.push((address, value));
            }
            self.touch(address, true);
        }
    }
}
