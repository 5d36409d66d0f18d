//! The CPU's wiring for a step in which every cycle is accounted for as it runs.

use super::{Board, Tick};
use crate::cpu::{self, Act, Lines, State, Way, Wiring};

/// With `STEPPED` every chip is ticked in every cycle; without, they catch up when needed.
struct Exact<'a, const STEPPED: bool>(&'a mut Board);

impl<const STEPPED: bool> Wiring for Exact<'_, STEPPED> {
    #[inline]
    fn begin_cycle(&mut self, reading: bool) -> Option<Lines> {
        let board = &mut *self.0;
        let tick = board.clock.ticks;
        let waited = if STEPPED {
            board.step_chips(reading)
        } else if tick >= board.clock.stall_at {
            board.meet_stall(tick, reading)
        } else {
            board.update_interrupts(board.clock.cycle_of(tick) + 1);
            None
        };
        board.clock.ticks += 1;
        waited
    }

    #[inline]
    fn read(&mut self, address: u16) -> u8 {
        match self.0.memory.read_by_map(address) {
            Some(value) => value,
            None => self.0.read_io(address, self.0.clock.ticks - 1),
        }
    }

    #[inline]
    fn write(&mut self, address: u16, value: u8, next_pc: u16) {
        self.0
            .write(address, value, self.0.clock.ticks - 1, next_pc);
    }

    fn lines(&mut self) -> &mut Lines {
        &mut self.0.interrupts.lines
    }

    fn state(&mut self) -> &mut State {
        &mut self.0.cpu
    }

    fn jumped(&mut self, from: u16, to: u16) {
        self.0.guard_jump(from, to);
    }

    fn arrived(&mut self, way: Way, to: u16) {
        self.0.guard(way, to);
    }
}

impl Board {
    /// Takes one step of the CPU. Unless the chips are `STEPPED`, the stalls must be settled.
    pub(crate) fn act_exactly<const STEPPED: bool>(&mut self, act: Act) {
        cpu::step(Exact::<STEPPED>(self), act);
    }

    /// Runs a cycle that is no part of an instruction, on the same terms.
    pub(crate) fn pass_cycle<const STEPPED: bool>(&mut self, reading: bool) {
        Exact::<STEPPED>(self).begin_cycle(reading);
    }

    /// Makes the access of the cycle that has just been passed.
    pub(crate) fn access_in_last_cycle(&mut self, address: u16, value: &mut u8, is_write: bool) {
        let next_pc = self.cpu.pc;
        match is_write {
            true => Exact::<false>(self).write(address, *value, next_pc),
            false => *value = Exact::<false>(self).read(address),
        }
    }

    /// Stores to the processor port, the colour RAM or a cartridge between two cycles.
    pub(crate) fn store_at_once(&mut self, address: u16, value: u8) {
        match address {
            0 | 1 => self.poke(address, &[value]),
            _ => self.write(
                address,
                value,
                self.clock.ticks.saturating_sub(1),
                self.cpu.pc,
            ),
        }
    }

    fn step_chips(&mut self, reading: bool) -> Option<Lines> {
        let mut waited = None;
        loop {
            self.with_vic(|vic, video| vic.tick(video));
            self.sid.tick();
            if self.interrupts.next_edge <= self.clock.now() {
                self.play_tape(self.clock.now() + 1);
            }
            self.cia1.tick();
            self.cia2.tick();
            self.interrupts.lines.irq = self.vic.irq() || self.cia1.irq();
            self.interrupts.set_nmi_line(self.cia2.irq());
            if !(reading && self.vic.ba_low()) {
                return waited;
            }
            waited = Some(self.interrupts.lines);
            self.clock.lose_cycle();
        }
    }

    #[inline(never)]
    fn meet_stall(&mut self, tick: Tick, reading: bool) -> Option<Lines> {
        let due = self.clock.cycle_of(tick);
        let cycle = if reading {
            self.time_read(tick)
        } else {
            self.time_write(tick)
        };
        let waited = (cycle != due).then(|| {
            self.update_interrupts(cycle);
            self.interrupts.lines
        });
        self.update_interrupts(cycle + 1);
        waited
    }
}
