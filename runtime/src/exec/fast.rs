//! The bus for instructions that end before the deadline: plain memory costs one move.

use std::hint::{black_box, cold_path};

use crate::board::Tick;
use crate::cpu::Way;
use crate::cpu::{Bus, Core, State, Working, word};
use crate::exec::C64;

/// The interpreter's bus.
pub(crate) struct Fast<'a> {
    pub(crate) c64: &'a mut C64,
    pub(crate) ticks: Tick,
    /// Where an indexed access makes its dummy read, or 0. A chip that would notice it is followed
    /// by another, so it is left to that access's slow path.
    uncarried: u16,
    /// Whether that read is made even if the index does not carry.
    always_waits: bool,
    /// Whether this instruction can only write to the zero page or the stack.
    in_low_pages: bool,
    /// What a chip last answered. Only a watcher asks; for all others it is compiled away.
    pub(crate) chip_gave: u8,
}

impl C64 {
    /// The fast bus knows nothing of unconnected addresses, or of a cartridge that listens.
    #[inline(always)]
    pub(crate) fn has_fast_bus(&self) -> bool {
        !self.board.memory.is_ultimax() && !self.board.memory.is_listened_to()
    }

    #[inline(always)]
    pub(crate) fn fast_cpu(&mut self) -> Core<Fast<'_>> {
        let bus = Fast {
            ticks: self.board.clock.ticks,
            uncarried: 0,
            always_waits: false,
            in_low_pages: false,
            chip_gave: 0,
            c64: self,
        };
        Core::new(bus)
    }

    #[inline(always)]
    pub(super) fn is_plain_store(&self, address: u16, tick: Tick) -> bool {
        if tick >= self.board.clock.stall_at {
            cold_path();
            // Or else the compiler joins the two tests into something twice as long.
            black_box(());
            return false;
        }
        if self.board.watch.covers(address) {
            cold_path();
            return false;
        }
        true
    }

    #[cold]
    #[inline(never)]
    pub(super) fn read_slowly(&mut self, address: u16, tick: Tick) -> u8 {
        let cycle = self.board.time_read(tick);
        self.note_chip_read(address, tick, cycle);
        self.board.read_io(address, tick)
    }

    #[cold]
    #[inline(never)]
    pub(super) fn dummy_read_slowly(&mut self, address: u16, tick: Tick) {
        if tick >= self.board.clock.stall_at || self.board.notices_read(address, tick) {
            self.read_slowly(address, tick);
        }
    }

    /// An indexed store whose dummy read, at `read`, reaches a chip.
    #[cold]
    #[inline(never)]
    pub(super) fn write_after_read(
        &mut self,
        address: u16,
        value: u8,
        tick: Tick,
        next_pc: u16,
        read: u16,
    ) {
        if read == address
            && tick < self.board.clock.stall_at
            && !self.board.notices_read(read, tick - 1)
        {
            self.board.write_io(address, value, tick, next_pc);
        } else {
            self.read_and_write(address, value, tick, next_pc, read);
        }
    }

    #[inline(never)]
    fn read_and_write(&mut self, address: u16, value: u8, tick: Tick, next_pc: u16, read: u16) {
        self.dummy_read_slowly(read, tick - 1);
        self.board.write_slowly(address, value, tick, next_pc);
    }
}

impl Fast<'_> {
    /// Counts a cycle, and returns its tick.
    #[inline(always)]
    fn tick(&mut self) -> Tick {
        let tick = self.ticks;
        self.ticks = tick.wrapping_add(1);
        tick
    }

    #[inline(always)]
    fn is_plain_store(&self, address: u16, tick: Tick) -> bool {
        if !self.in_low_pages {
            return self.c64.is_plain_store(address, tick);
        }
        if self.c64.board.watch.spares_low_pages(address, tick) {
            return true;
        }
        cold_path();
        false
    }

    #[inline(always)]
    fn read_chip(&mut self, address: u16, tick: Tick) -> u8 {
        if (self.always_waits || self.uncarried != address)
            && self.c64.board.memory.is_io(self.uncarried)
        {
            self.c64
                .dummy_read_slowly(self.uncarried, tick.wrapping_sub(1));
        }
        self.chip_gave = self.c64.read_slowly(address, tick);
        self.chip_gave
    }
}

impl Bus for Fast<'_> {
    #[inline(always)]
    fn opcode_cycle(&mut self) {
        self.uncarried = 0;
        self.in_low_pages = false;
        self.tick();
    }

    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        let tick = self.tick();
        match self.c64.board.memory.read(address) {
            Some(value) => value,
            None => self.read_chip(address, tick),
        }
    }

    #[inline(always)]
    fn read_anywhere(&mut self, address: u16) -> u8 {
        let tick = self.tick();
        match self.c64.board.memory.read_by_map(address) {
            Some(value) => value,
            None => self.read_chip(address, tick),
        }
    }

    #[inline(always)]
    fn read_word(&mut self, address: u16) -> u16 {
        match self.c64.board.memory.read_word(address) {
            Some(value) => {
                self.ticks = self.ticks.wrapping_add(2);
                value
            }
            None => word(self.read(address), self.read(address.wrapping_add(1))),
        }
    }

    #[inline(always)]
    fn expect_low_pages(&mut self) {
        self.in_low_pages = true;
    }

    #[inline(always)]
    fn dummy_read(&mut self, address: u16) {
        let tick = self.tick();
        if self.c64.board.memory.is_io(address) {
            self.c64.dummy_read_slowly(address, tick);
        }
    }

    #[inline(always)]
    fn wait_for_carry(&mut self, writing: bool, carries: bool, address: u16) {
        (self.uncarried, self.always_waits) = (address, writing);
        self.ticks = self.ticks.wrapping_add((writing || carries) as Tick);
    }

    #[inline(always)]
    fn idle(&mut self, _: u16) {
        self.tick();
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8, next_pc: u16) {
        let tick = self.tick();
        if self.is_plain_store(address, tick) {
            self.c64.board.memory.ram_mut()[address as usize] = value;
        } else if self.c64.board.memory.is_io(self.uncarried) {
            self.c64
                .write_after_read(address, value, tick, next_pc, self.uncarried);
        } else {
            self.c64.board.write_slowly(address, value, tick, next_pc);
        }
    }

    #[inline(always)]
    fn rewrite(&mut self, address: u16, old: u8, new: u8, next_pc: u16) {
        self.tick();
        let tick = self.tick();
        if self.is_plain_store(address, tick) {
            self.c64.board.memory.ram_mut()[address as usize] = new;
        } else {
            self.c64
                .board
                .rewrite_slowly(address, old, new, tick, next_pc);
        }
    }

    #[inline(always)]
    fn jumped(&mut self, from: u16, to: u16) {
        self.c64.board.guard_jump(from, to);
    }

    #[inline(always)]
    fn arrived(&mut self, way: Way, to: u16) {
        self.c64.board.guard(way, to);
    }

    #[inline(always)]
    fn was_stalled(&mut self) -> bool {
        self.c64.board.read_was_stalled(self.ticks.wrapping_sub(1))
    }

    #[inline(always)]
    fn take_nmi(&mut self) -> bool {
        std::mem::take(&mut self.c64.board.interrupts.lines.nmi)
    }

    #[inline(always)]
    fn release(&mut self, r: &Working, pc: u16) {
        self.c64.board.cpu.r.take_from(r);
        self.c64.board.cpu.pc = pc;
        self.c64.board.clock.ticks = self.ticks;
    }

    #[inline(always)]
    fn state(&mut self) -> &mut State {
        &mut self.c64.board.cpu
    }
}
