//! Running the drive's CPU up to the computer's time, and skipping the rounds of a loop that only waits.

use super::circuit::{ROM_START, Running};
use super::counted::Counter;
use crate::cpu::isa::{Access, Instruction, LONGEST_INSTRUCTION, Mnemonic, Mode};
use crate::cpu::operand::Patched;
use crate::cpu::{self, Act, Bus, Core, Lines, Registers, State, Wiring};

/// A loop may jump back this often in a round, and still be seen to only wait.
const JUMPS_IN_ROUND: u8 = 6;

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

/// Where a round of what may be a wait loop began.
struct Round {
    registers: Registers,
    start: u64,
    jumps: u8,
}

impl Running<'_> {
    /// Runs each instruction whose access falls in cycle `limit` or before.
    ///
    /// So the drive is never ahead of the computer in anything that the computer can see or change.
    pub fn run(&mut self, limit: u64, until: Until) {
        let mut round: Option<Round> = None;
        loop {
            let pc = self.cpu.pc;
            if self.cpu.jammed_at.is_some() {
                self.circuit.now = self.circuit.now.max(limit);
                return;
            }
            if self.is_asleep() {
                self.sleep(limit);
                if self.is_asleep() {
                    return;
                }
            } else if pc >= ROM_START && self.rom.is_none() && !self.cpu.interrupt_due {
                if self.circuit.now >= limit {
                    return;
                }
                self.serve_entry();
                self.is_steady = false;
            } else {
                let opcode = self.peek(pc);
                if !self.is_due(opcode, limit, until) {
                    return;
                }
                let last = match self.is_calm(opcode) {
                    true => self.run_calmly(limit, until),
                    false => {
                        self.heeds_disk = true;
                        cpu::step(&mut *self, Act::Instruction);
                        pc
                    }
                };
                if self.cpu.pc <= last {
                    self.end_round(&mut round, last, limit);
                }
            }
        }
    }

    #[inline(always)]
    fn is_due(&self, opcode: u8, limit: u64, until: Until) -> bool {
        self.circuit.now + u64::from(ACCESS_CYCLES[usize::from(opcode)][until as usize]) <= limit
    }

    /// Whether no interrupt can follow an instruction.
    #[inline(always)]
    fn is_calm(&self, opcode: u8) -> bool {
        use Mnemonic::{Cli, Plp, Rti};
        let end = self.circuit.now + u64::from(LONGEST_INSTRUCTION);
        let may_fall = || self.circuit.next_flag <= end || self.circuit.disk_via.heeds_ca1();
        !matches!(Instruction::of(opcode).mnemonic(), Cli | Plp | Rti)
            && !self.cpu.interrupt_due
            && (self.cpu.resident.irq_masked || !self.lines.irq && !may_fall())
    }

    /// Runs a calm instruction, and those after it in RAM up to a jump back. Returns the address
    /// of the last.
    #[inline(never)]
    fn run_calmly(&mut self, limit: u64, until: Until) -> u16 {
        let mut cpu = Core::new(Unwatched(self));
        loop {
            let pc = cpu.pc;
            let opcode = cpu.bus.read(pc);
            let is_jam = !cpu.execute(opcode, Patched, Patched, |_| true);
            let drive = &mut *cpu.bus.0;
            if is_jam {
                drive.cpu.jammed_at = Some(cpu.pc);
                return pc;
            }
            // Each byte from the disk sets V.
            drive.heeds_disk |= drive.cpu.resident.v & 0x80 == 0;
            let next = drive.circuit.ram.get(usize::from(cpu.pc));
            let goes_on = |&opcode| drive.is_due(opcode, limit, until) && drive.is_calm(opcode);
            if cpu.pc <= pc || !next.is_some_and(goes_on) {
                return pc;
            }
        }
    }

    /// After the jump back at `end`. If the last round changed nothing but its count, skips those
    /// that fit before anything can.
    #[inline]
    fn end_round(&mut self, round: &mut Option<Round>, end: u16, limit: u64) {
        let (registers, now) = (self.cpu.into(), self.circuit.now);
        let is_steady = self.is_steady && !(self.heeds_disk && self.has_disk_moved);
        if let Some(round) = round
            .as_mut()
            .filter(|_| is_steady && !self.cpu.interrupt_due)
        {
            let circuit = &*self.circuit;
            let next_event = match self.heeds_disk {
                true => circuit.next_event,
                false => circuit.next_flag.min(circuit.head.coasts_until(now)),
            };
            let last = limit.min(next_event.saturating_sub(1));
            let (room, length) = (last.saturating_sub(now), now - round.start);
            let is_one_way = round.jumps == 0 && room >= length;
            if round.registers == registers {
                self.skip(room - room % length);
            } else if is_one_way
                && let Some(counter) = Counter::of(registers.pc, end, |at| self.peek(at))
                && counter.after(1, round.registers) == registers
            {
                let rounds = (room / length).min(counter.rounds_left(registers).into());
                self.cpu = counter.after(rounds as u8, registers).into();
                self.skip(rounds * length);
            } else if round.jumps < JUMPS_IN_ROUND {
                round.jumps += 1;
                return;
            }
        }
        (self.is_steady, self.restarted) = (true, [false; 2]);
        (self.has_disk_moved, self.heeds_disk) = (false, self.cpu.resident.v & 0x80 == 0);
        *round = Some(Round {
            registers: self.cpu.into(),
            start: self.circuit.now,
            jumps: 0,
        });
    }

    /// A watchdog that each round restarts is as far from its end after any number of them.
    fn skip(&mut self, cycles: u64) {
        let circuit = &mut *self.circuit;
        let vias = [&mut circuit.bus_via, &mut circuit.disk_via].into_iter();
        for (via, _) in vias
            .zip(self.restarted)
            .filter(|&(_, is_restarted)| is_restarted)
        {
            via.hold_timer_1(circuit.now, cycles);
        }
        circuit.now += cycles;
        if self.restarted != [false; 2] {
            self.plan();
        }
        if self.circuit.next_event <= self.circuit.now {
            self.meet_event();
        }
    }
}

impl Wiring for &mut Running<'_> {
    #[inline(always)]
    fn begin_cycle(&mut self, _: bool) -> Option<Lines> {
        self.circuit.now += 1;
        if self.circuit.now >= self.circuit.next_event {
            self.meet_event();
        }
        None
    }

    #[inline]
    fn read(&mut self, address: u16) -> u8 {
        self.load(address)
    }

    #[inline]
    fn write(&mut self, address: u16, value: u8, _: u16) {
        self.store(address, value);
    }

    fn lines(&mut self) -> &mut Lines {
        &mut self.lines
    }

    fn state(&mut self) -> &mut State {
        &mut self.cpu
    }
}

/// The bus for an instruction that no interrupt can follow, which need not look for one.
struct Unwatched<'a, 'b>(&'a mut Running<'b>);

impl Bus for Unwatched<'_, '_> {
    fn opcode_cycle(&mut self) {}

    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.0.begin_cycle(true);
        self.0.load(address)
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
        self.0.begin_cycle(false);
        self.0.store(address, value);
    }

    fn was_stalled(&mut self) -> bool {
        false
    }

    fn take_nmi(&mut self) -> bool {
        false
    }

    #[inline(always)]
    fn state(&mut self) -> &mut State {
        &mut self.0.cpu
    }
}
