//! Running the drive's instructions that no interrupt can follow, and which need not look for one.

use super::circuit::Running;
use crate::cpu::isa::{Access, Instruction, LONGEST_INSTRUCTION, Mnemonic, Mode};
use crate::cpu::operand::Patched;
use crate::cpu::{Bus, Core, State};

/// For each opcode, the cycle of its instruction, from 1, in which it last writes and in which it
/// reads its operand, if its index does not carry.
const ACCESS_CYCLES: [[u8; 2]; 256] = {
    let mut cycles = [[0; 2]; 256];
    let mut opcode = 0;
    while opcode < cycles.len() {
        let instruction = Instruction::of(opcode as u8);
        let last = instruction.max_cycles();
        cycles[opcode] = match (instruction.access(), instruction.mode()) {
            (Access::Modify, _) => [last, last - 2],
            (Access::Read, Mode::AbsX | Mode::AbsY | Mode::AtY) => [last - 1; 2],
            _ => [last; 2],
        };
        opcode += 1;
    }
    cycles
};

/// Which of the drive's accesses must be done by the end of a run.
#[derive(Clone, Copy)]
pub(super) enum Until {
    /// The computer is about to read the lines.
    Written,
    /// It is about to change them.
    Read,
}

/// Whether an instruction that starts after cycle `now` makes its access in cycle `limit` or before.
#[inline(always)]
pub(super) fn ends_by(now: u64, opcode: u8, limit: u64, until: Until) -> bool {
    now + u64::from(ACCESS_CYCLES[usize::from(opcode)][until as usize]) <= limit
}

#[inline(always)]
fn may_unmask(opcode: u8) -> bool {
    use Mnemonic::{Cli, Plp, Rti};
    const TABLE: [bool; 256] = {
        let (mut table, mut opcode) = ([false; 256], 0);
        while opcode < table.len() {
            table[opcode] = matches!(Instruction::of(opcode as u8).mnemonic(), Cli | Plp | Rti);
            opcode += 1;
        }
        table
    };
    TABLE[usize::from(opcode)]
}

impl Running<'_> {
    /// Whether no interrupt can follow the next instruction.
    #[inline(always)]
    pub fn is_calm(&self, opcode: u8) -> bool {
        !self.cpu.interrupt_due && self.stays_calm(opcode)
    }

    #[inline(always)]
    fn stays_calm(&self, opcode: u8) -> bool {
        let end = self.circuit.now + u64::from(LONGEST_INSTRUCTION);
        let may_fall = || self.circuit.next_flag <= end || self.circuit.disk_via.heeds_ca1();
        !may_unmask(opcode) && (self.cpu.resident.irq_masked || !self.lines.irq && !may_fall())
    }

    /// Runs a calm instruction, and those after it in RAM up to a jump back. Returns the address
    /// of the last.
    #[inline(never)]
    pub fn run_calmly(&mut self, limit: u64, until: Until) -> u16 {
        let mut cpu = Core::new(Unwatched::new(self));
        loop {
            let pc = cpu.pc;
            let opcode = cpu.bus.read(pc);
            let is_jam = !cpu.execute(opcode, Patched, Patched, |_| true);
            let drive = cpu.bus.drive();
            if is_jam {
                drive.cpu.jammed_at = Some(cpu.pc);
                return pc;
            }
            // Each byte from the disk sets V.
            drive.heeds_disk |= drive.cpu.resident.v & 0x80 == 0;
            let goes_on = |&opcode| {
                ends_by(drive.circuit.now, opcode, limit, until) && drive.stays_calm(opcode)
            };
            let next = drive.circuit.ram.get(usize::from(cpu.pc));
            if cpu.pc <= pc || !next.is_some_and(goes_on) {
                return pc;
            }
        }
    }
}

/// It keeps copies of what each cycle changes, so that those can be in the host's registers.
struct Unwatched<'a, 'b> {
    drive: &'a mut Running<'b>,
    now: u64,
    floating: u8,
}

impl<'a, 'b> Unwatched<'a, 'b> {
    #[inline(always)]
    fn new(drive: &'a mut Running<'b>) -> Self {
        let (now, floating) = (drive.circuit.now, drive.circuit.floating);
        Unwatched {
            drive,
            now,
            floating,
        }
    }

    /// The drive, brought up to date.
    #[inline(always)]
    fn drive(&mut self) -> &mut Running<'b> {
        (self.drive.circuit.now, self.drive.circuit.floating) = (self.now, self.floating);
        self.drive
    }

    #[inline(always)]
    fn begin_cycle(&mut self) {
        self.now += 1;
        if self.now >= self.drive.circuit.next_event {
            std::hint::cold_path();
            self.drive().meet_event();
        }
    }
}

impl Bus for Unwatched<'_, '_> {
    fn opcode_cycle(&mut self) {}

    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.begin_cycle();
        self.floating = match self.drive.circuit.ram.get(usize::from(address)) {
            Some(&value) => value,
            None => self.drive().load(address),
        };
        self.floating
    }

    #[inline(always)]
    fn dummy_read(&mut self, address: u16) {
        self.read(address);
    }

    #[inline(always)]
    fn idle(&mut self, address: u16) {
        self.read(address);
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8, _: u16) {
        self.begin_cycle();
        self.floating = value;
        self.drive().store(address, value);
    }

    fn was_stalled(&mut self) -> bool {
        false
    }

    fn take_nmi(&mut self) -> bool {
        false
    }

    #[inline(always)]
    fn state(&mut self) -> &mut State {
        &mut self.drive.cpu
    }
}
