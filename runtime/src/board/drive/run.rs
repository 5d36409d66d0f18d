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
        let instruction = Instruction {
            address: 0,
            opcode: opcode as u8,
            operand: 0,
        };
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
                let cycles = ACCESS_CYCLES[usize::from(opcode)][until as usize];
                if self.circuit.now + u64::from(cycles) > limit {
                    return;
                }
                self.step(opcode);
                if self.cpu.pc <= pc {
                    self.end_round(&mut round, pc, limit);
                }
            }
        }
    }

    #[inline]
    fn step(&mut self, opcode: u8) {
        use Mnemonic::{Cli, Plp, Rti};
        let is_special = matches!(
            Instruction::decode(0, |_| opcode).mnemonic(),
            Cli | Plp | Rti
        );
        let end = self.circuit.now + u64::from(LONGEST_INSTRUCTION);
        let is_calm =
            self.cpu.resident.irq_masked || !self.lines.irq && end < self.circuit.next_flag;
        if is_calm && !is_special && !self.cpu.interrupt_due && !self.circuit.disk_via.heeds_ca1() {
            let mut cpu = Core::new(Unwatched(self));
            let opcode = cpu.bus.read(cpu.pc);
            if !cpu.execute(opcode, Patched, Patched, |_| true) {
                cpu.bus.state().jammed_at = Some(cpu.pc);
            }
        } else {
            cpu::step(self, Act::Instruction);
        }
    }

    /// After the jump back at `end`. If the last round changed nothing but its count, skips those
    /// that fit before anything can.
    #[inline]
    fn end_round(&mut self, round: &mut Option<Round>, end: u16, limit: u64) {
        let (registers, now) = (self.cpu.into(), self.circuit.now);
        if let Some(round) = round
            .as_mut()
            .filter(|_| self.is_steady && !self.cpu.interrupt_due)
        {
            let last = limit.min(self.circuit.next_event.saturating_sub(1));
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
