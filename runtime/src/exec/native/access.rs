//! Reads and stores, each for what the recompiler knows of an address.
//!
//! `tick` is that of the access itself, and `next` the address of the next instruction. A flag
//! that is returned says that the plans have changed, so that the region must not go on. It is a
//! constant on the quick paths, where testing it costs nothing.

use std::hint::cold_path;

use super::{C64, Tick};
use crate::cpu::operand::within_page;

#[inline(always)]
pub(super) fn indexed(base: u16, index: u8) -> u16 {
    base.wrapping_add(index as u16)
}

impl C64 {
    /// A byte that no bank can hide.
    #[inline(always)]
    pub fn ram(&self, address: u16) -> u8 {
        self.board.memory.ram()[address as usize]
    }

    /// A byte that may be in a ROM, but not in a chip.
    #[inline(always)]
    pub fn banked(&self, address: u16) -> u8 {
        self.board.memory.read(address).unwrap_or(0)
    }

    /// A read that could go anywhere.
    #[inline(always)]
    pub fn load(&mut self, base: u16, index: u8, tick: Tick) -> (u8, bool) {
        if self.board.memory.is_open_page(base) {
            return (self.board.memory.in_open_page(base, index), false);
        }
        cold_path();
        self.read_chip(base, index, tick)
    }

    /// The read of an indexed read-modify-write, which makes a dummy read whether it carries or not.
    #[inline(always)]
    pub fn load_to_modify(&mut self, base: u16, index: u8, tick: Tick) -> (u8, bool) {
        if self.board.memory.is_open_page(base) {
            return (self.board.memory.in_open_page(base, index), false);
        }
        cold_path();
        (
            self.read_after_dummy(base, index, tick),
            self.is_disturbed(),
        )
    }

    /// A read among the chips' addresses.
    #[inline(always)]
    pub fn read_chip(&mut self, base: u16, index: u8, tick: Tick) -> (u8, bool) {
        (self.read_hidden(base, index, tick), self.is_disturbed())
    }

    #[inline(always)]
    pub(super) fn is_disturbed(&self) -> bool {
        self.board.clock.plans_changed()
    }

    #[inline(never)]
    fn read_hidden(&mut self, base: u16, index: u8, tick: Tick) -> u8 {
        let address = indexed(base, index);
        if let Some(value) = self.board.memory.read_by_map(address) {
            value
        } else if within_page(base, address) == address {
            self.read_slowly(address, tick)
        } else {
            self.read_after_dummy(base, index, tick)
        }
    }

    #[inline(never)]
    fn read_after_dummy(&mut self, base: u16, index: u8, tick: Tick) -> u8 {
        let address = indexed(base, index);
        if let Some(value) = self.board.memory.read_by_map(address) {
            return value;
        }
        if self.board.memory.is_io(within_page(base, address)) {
            self.dummy_read_slowly(within_page(base, address), tick - 1);
        }
        self.read_slowly(address, tick)
    }

    /// A store to the zero page or the stack.
    #[inline(always)]
    pub fn store_low(&mut self, address: u16, value: u8, tick: Tick) -> bool {
        if self.board.watch.spares_low_pages(address, tick) {
            self.board.memory.ram_mut()[address as usize] = value;
            return false;
        }
        self.board.write_slowly(address, value, tick, 0);
        self.is_disturbed()
    }

    /// A store that cannot reach a chip.
    #[inline(always)]
    pub fn store(&mut self, address: u16, value: u8, tick: Tick) -> bool {
        self.store_anywhere(address, value, tick, 0)
    }

    /// A store that could go anywhere.
    #[inline(always)]
    pub fn store_anywhere(&mut self, address: u16, value: u8, tick: Tick, next: u16) -> bool {
        if self.is_plain_store(address, tick) {
            self.board.memory.ram_mut()[address as usize] = value;
            return false;
        }
        self.board.write_slowly(address, value, tick, next);
        self.is_disturbed()
    }

    /// The same, after the dummy read of an indexed store.
    #[inline(always)]
    pub fn store_indexed(
        &mut self,
        base: u16,
        index: u8,
        value: u8,
        tick: Tick,
        next: u16,
    ) -> bool {
        if self.is_plain_store(indexed(base, index), tick) {
            self.board.memory.ram_mut()[indexed(base, index) as usize] = value;
            return false;
        }
        cold_path();
        self.write_indexed(indexed(base, index), value, tick, next, base);
        self.is_disturbed()
    }

    /// The two writes that end a read-modify-write in the zero page or the stack.
    #[inline(always)]
    pub fn rewrite_low(&mut self, address: u16, old: u8, new: u8, tick: Tick) -> bool {
        if self.board.watch.spares_low_pages(address, tick) {
            self.board.memory.ram_mut()[address as usize] = new;
            return false;
        }
        self.board.rewrite_slowly(address, old, new, tick, 0);
        self.is_disturbed()
    }

    /// Those two writes, anywhere.
    #[inline(always)]
    pub fn rewrite(&mut self, address: u16, old: u8, new: u8, tick: Tick, next: u16) -> bool {
        if self.is_plain_store(address, tick) {
            self.board.memory.ram_mut()[address as usize] = new;
            return false;
        }
        self.board.rewrite_slowly(address, old, new, tick, next);
        self.is_disturbed()
    }
}
