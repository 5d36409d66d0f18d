//! The machine as a hook sees it.

use std::collections::VecDeque;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::exec::C64;
use crate::exec::port::{Game, Manner, OnBoard, run_at_once};
use crate::exec::tables::Ram;

/// The CPU's time that a hook has asked for, and that is still to pass.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Work {
    pub cycles: u32,
    pub stores: VecDeque<(u16, u8)>,
}

/// One run of a hook: the registers, the memory and the time.
pub struct Call<'a> {
    pub(super) c64: &'a mut C64,
    pub(super) step: u32,
    pub(super) work: Work,
    pub(super) reasons: Option<&'a mut Vec<String>>,
}

impl Call<'_> {
    /// How many of its requests have been served in this call of the routine: 0 at first.
    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn a(&self) -> u8 {
        self.c64.board.cpu.r.a
    }

    pub fn x(&self) -> u8 {
        self.c64.board.cpu.r.x
    }

    pub fn y(&self) -> u8 {
        self.c64.board.cpu.r.y
    }

    pub fn carry(&self) -> bool {
        self.c64.board.cpu.r.c
    }

    pub fn zero(&self) -> bool {
        self.c64.board.cpu.r.is_zero()
    }

    pub fn negative(&self) -> bool {
        self.c64.board.cpu.r.is_negative()
    }

    /// Leaves the flags alone, as do the other two.
    pub fn set_a(&mut self, value: u8) {
        self.c64.board.cpu.r.a = value;
    }

    pub fn set_x(&mut self, value: u8) {
        self.c64.board.cpu.r.x = value;
    }

    pub fn set_y(&mut self, value: u8) {
        self.c64.board.cpu.r.y = value;
    }

    pub fn set_carry(&mut self, carry: bool) {
        self.c64.board.cpu.r.c = carry;
    }

    /// Sets the zero and negative flags as loading `value` would.
    pub fn set_result(&mut self, value: u8) {
        self.c64.board.cpu.r.result(value);
    }

    /// The RAM, whatever is banked over it.
    pub fn ram(&self) -> &[u8; 65536] {
        self.c64.board.memory.ram()
    }

    /// Puts bytes into RAM at once, whatever is banked over it.
    pub fn poke(&mut self, address: u16, bytes: &[u8]) {
        self.c64.board.poke(address, bytes);
    }

    /// The byte that the CPU sees at an address, without disturbing a chip there.
    pub fn peek(&mut self, address: u16) -> u8 {
        if self.c64.board.memory.is_io(address) {
            self.c64.board.advance_chips();
        }
        self.c64.board.peek(address)
    }

    /// Has the CPU store a byte once the hook is done, in four cycles. This reaches the chips.
    pub fn store(&mut self, address: u16, value: u8) {
        self.work.stores.push_back((address, value));
    }

    /// Runs functions of the port, such as `call.port(|g| chase(g, enemy))`, at once and in no
    /// time. Their writes to chips go as with [`Call::store`]. They must not wait.
    pub fn port<T>(&mut self, work: impl FnOnce(&mut Game) -> T) -> T {
        let (board, manner) = (&mut self.c64.board, Manner::Queued(&mut self.work.stores));
        run_at_once(&mut OnBoard { board, manner }, work)
    }

    /// Keeps the CPU busy once the hook is done. Interrupts and stalls go on as usual.
    pub fn spend(&mut self, cycles: u32) {
        self.work.cycles = self.work.cycles.saturating_add(cycles);
    }

    /// Gives `explain` a reason for what the mod does. At other times it is not even formatted.
    pub fn say(&mut self, reason: impl Display) {
        if let Some(reasons) = &mut self.reasons {
            reasons.push(reason.to_string());
        }
    }
}

impl Ram for Call<'_> {
    fn byte(&self, address: u16) -> u8 {
        self.ram().byte(address)
    }

    fn set_byte(&mut self, address: u16, value: u8) {
        self.poke(address, &[value]);
    }
}
