//! The CPU's accesses to the VIC-II and the colour RAM.
//!
//! Most are made ahead of the chip, which then needs no sight of the memory. Each starts on a path
//! for that case, and hands the others on in a tail call, so that it saves no registers for them.

use super::{Board, Tick};
use crate::chips::vic::{Changed, Vic, VideoMemory};
use crate::time::Cycle;

pub(super) const VIC_CONTROL: u8 = 0x11;
const VIC_SPRITE_COLLISIONS: u8 = 0x1E;
const VIC_BACKGROUND_COLLISIONS: u8 = 0x1F;

/// Takes a register, its value, the tick, and where the CPU will wait.
type Store = fn(&mut Board, u8, u8, Tick, u16);

/// The registers that programs write all through a frame have a path each.
static STORES: [Store; 64] = {
    let mut stores = [Board::store_in_step as Store; 64];
    let mut register = 0;
    while register < stores.len() {
        stores[register] = match register {
            0x00..0x10 if register % 2 == 0 => Board::store_ahead::<0x00, 0x0E>,
            0x00..0x10 => Board::store_ahead::<0x01, 0x0E>,
            0x10 => Board::store_ahead::<0x10, 0>,
            0x11 => Board::store_ahead::<0x11, 0>,
            0x12 => Board::store_ahead::<0x12, 0>,
            0x15 => Board::store_ahead::<0x15, 0>,
            0x16 => Board::store_ahead::<0x16, 0>,
            0x18 => Board::store_ahead::<0x18, 0>,
            0x19 => Board::store_ahead::<0x19, 0>,
            0x1A => Board::store_ahead::<0x1A, 0>,
            0x1B => Board::store_ahead::<0x1B, 0>,
            0x1C => Board::store_ahead::<0x1C, 0>,
            0x20..0x30 => Board::store_ahead::<0x20, 0x0F>,
            _ => Board::store_in_step,
        };
        register += 1;
    }
    stores
};

impl Board {
    #[inline(always)]
    pub(crate) fn with_vic<T>(&mut self, user: impl FnOnce(&mut Vic, &VideoMemory) -> T) -> T {
        self.memory.with_video(|video| user(&mut self.vic, video))
    }

    #[inline]
    pub(crate) fn video_bank(&self) -> u16 {
        self.memory.video_bank
    }

    pub(crate) fn colour_ram(&self) -> &[u8; 1024] {
        &self.memory.colour
    }

    pub(super) fn advance_vic(&mut self, to: Cycle) {
        self.with_vic(|vic, video| vic.advance(to, video));
    }

    /// What the VIC-II left on the data bus in the first half of this cycle.
    #[inline(never)]
    pub(super) fn open_bus(&mut self, cycle: Cycle) -> u8 {
        let fetch = |address| self.memory.video_fetch(address);
        match self.vic.foresee_open_bus(cycle + 1, fetch) {
            Some(byte) => byte,
            None => self.open_bus_in_step(cycle),
        }
    }

    #[inline(never)]
    fn open_bus_in_step(&mut self, cycle: Cycle) -> u8 {
        self.with_vic(|vic, video| vic.open_bus(cycle + 1, video))
    }

    #[inline(never)]
    pub(super) fn read_colour(&mut self, index: usize, tick: Tick) -> u8 {
        self.memory.colour[index % 1024] | self.open_bus(self.clock.cycle_of(tick)) & 0xF0
    }

    #[inline(always)]
    pub(super) fn write_colour(&mut self, index: usize, value: u8, at: Cycle) {
        let colour = value & 0x0F;
        if self.vic.ignores_colour_store(index as u16, at) {
            self.memory.colour[index] = colour;
        } else if self.memory.colour[index] != colour {
            self.write_colour_in_step(index, colour, at);
        }
    }

    #[inline(never)]
    fn write_colour_in_step(&mut self, index: usize, colour: u8, at: Cycle) {
        self.with_vic(|vic, video| vic.before_colour_store(index as u16, at, video));
        self.memory.colour[index] = colour;
    }

    #[inline(never)]
    pub(super) fn read_vic(&mut self, register: u8, tick: Tick) -> u8 {
        let at = self.clock.cycle_of(tick) + 1;
        if self.vic.is_sprite_slot(at) {
            return self.read_in_slot(register, tick);
        }
        match self.vic.read_ahead(register, at) {
            Some(value) => value,
            None => self.read_in_step(register, tick),
        }
    }

    #[inline(never)]
    fn read_in_slot(&mut self, register: u8, tick: Tick) -> u8 {
        let at = self.clock.cycle_of(tick) + 1;
        match self.vic.read_ahead(register, at) {
            Some(value) if self.vic.drive_bus_ahead(value, at) => value,
            _ => self.read_in_step(register, tick),
        }
    }

    #[inline(never)]
    fn read_in_step(&mut self, register: u8, tick: Tick) -> u8 {
        let at = self.clock.cycle_of(tick) + 1;
        let value = self.with_vic(|vic, video| vic.read(register, at, video));
        if let VIC_SPRITE_COLLISIONS | VIC_BACKGROUND_COLLISIONS = register {
            self.watch_graphics_if_seen();
            self.vic_irq_changed(tick);
        }
        value
    }

    #[inline(always)]
    pub(super) fn write_vic(&mut self, register: u8, value: u8, tick: Tick, next_pc: u16) {
        if self.vic.is_sprite_slot(self.clock.cycle_of(tick) + 1) {
            self.store_in_slot(register, value, tick, next_pc);
        } else {
            self.store(register, value, tick, next_pc);
        }
    }

    #[inline(never)]
    fn store_in_slot(&mut self, register: u8, value: u8, tick: Tick, next_pc: u16) {
        if (self.vic).drive_bus_ahead(value, self.clock.cycle_of(tick) + 1) {
            self.store(register, value, tick, next_pc);
        } else {
            self.store_in_step(register, value, tick, next_pc);
        }
    }

    #[inline(always)]
    fn store(&mut self, register: u8, value: u8, tick: Tick, next_pc: u16) {
        if !self.vic.is_idle_write(register, value) {
            STORES[usize::from(register) % STORES.len()](self, register, value, tick, next_pc);
        }
    }

    /// For the registers that are `FIRST` but for the bits that `VARY`. Knowing that, the compiler
    /// keeps only their part of the chip's code.
    fn store_ahead<const FIRST: u8, const VARY: u8>(
        &mut self,
        register: u8,
        value: u8,
        tick: Tick,
        next_pc: u16,
    ) {
        let register = FIRST | register & VARY;
        match (self.vic).write_ahead(register, value, self.clock.cycle_of(tick) + 1) {
            Some(changed) => self.follow_vic(changed, tick),
            None => self.store_in_step(register, value, tick, next_pc),
        }
    }

    #[inline(never)]
    fn store_in_step(&mut self, register: u8, value: u8, tick: Tick, next_pc: u16) {
        let at = self.clock.cycle_of(tick) + 1;
        let next_opcode = match register {
            VIC_CONTROL => self.memory.read_by_map(next_pc).unwrap_or(0xFF),
            _ => 0,
        };
        let changed =
            self.with_vic(|vic, video| vic.write(register, value, at, next_opcode, video));
        self.follow_vic(changed, tick);
    }

    #[inline(always)]
    fn follow_vic(&mut self, changed: Changed, tick: Tick) {
        if changed.sight {
            self.watch_graphics_if_seen();
        }
        if changed.fetches {
            self.watch_video();
        }
        if changed.stalls_from != Cycle::NEVER {
            self.stalls_moved(changed.stalls_from, changed.bad_lines, tick);
        }
        if changed.irq {
            self.vic_irq_changed(tick);
        }
    }
}
