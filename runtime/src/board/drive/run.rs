//! Running the drive's CPU up to the computer's time, and skipping the rounds of a loop that only waits.

use super::calm::{Until, ends_by};
use super::circuit::{ROM_START, Running};
use super::counted::Counter;
use crate::cpu::{self, Act, Lines, Registers, State, Wiring};

/// A loop may jump back this often in a round, and still be seen to only wait.
const JUMPS_IN_ROUND: u8 = 6;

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
                if !ends_by(self.circuit.now, opcode, limit, until) {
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

    /// After the jump back at `end`. If the last round changed nothing but its count, skips those
    /// that fit before anything can.
    #[inline]
    fn end_round(&mut self, round: &mut Option<Round>, end: u16, limit: u64) {
        let (mut registers, now) = (self.cpu.into(), self.circuit.now);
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
                registers = counter.after(rounds as u8, registers);
                self.cpu = registers.into();
                self.skip(rounds * length);
            } else if round.jumps < JUMPS_IN_ROUND {
                round.jumps += 1;
                return;
            }
        }
        (self.is_steady, self.restarted) = (true, [false; 2]);
        (self.has_disk_moved, self.heeds_disk) = (false, self.cpu.resident.v & 0x80 == 0);
        *round = Some(Round {
            registers,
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
