//! Pushes and pulls, on the terms of [`super::access`].

use std::hint::black_box;

use super::{C64, Tick};
use crate::cpu::{STACK_PAGE, word};

impl C64 {
    #[inline(always)]
    pub fn push(&mut self, value: u8, tick: Tick) -> bool {
        let s = self.s();
        self.set_s(s.wrapping_sub(1));
        self.store_low(STACK_PAGE | s as u16, value, tick)
    }

    #[inline(always)]
    pub fn pull(&mut self) -> u8 {
        let s = self.s().wrapping_add(1);
        self.set_s(s);
        self.ram(STACK_PAGE | s as u16)
    }

    /// The two pushes of a JSR, of which the second is at `tick`.
    #[inline(always)]
    pub fn push_return(&mut self, next: u16, tick: Tick) {
        if !self.push_at_once(next.wrapping_sub(1), tick) {
            self.push_slowly(next.wrapping_sub(1), tick);
        }
    }

    /// Returns false if a stall, a watcher or the end of the page is in the way.
    #[inline(always)]
    fn push_at_once(&mut self, word: u16, tick: Tick) -> bool {
        if !self.board.watch.spares_low_pages(STACK_PAGE, tick) {
            return false;
        }
        let s = self.s();
        if s == 0 {
            // Or else the compiler joins the two tests into something longer.
            black_box(());
            return false;
        }
        let low = STACK_PAGE as usize + s as usize - 1;
        let ram = self.board.memory.ram_mut();
        [ram[low], ram[low + 1]] = word.to_le_bytes();
        self.set_s(s.wrapping_sub(2));
        true
    }

    #[cold]
    #[inline(never)]
    fn push_slowly(&mut self, word: u16, tick: Tick) {
        if !(self.board.pass_only_stall(tick - 1, tick) && self.push_at_once(word, tick)) {
            self.push_bytes(word, tick);
        }
    }

    #[inline(never)]
    fn push_bytes(&mut self, word: u16, tick: Tick) {
        self.push((word >> 8) as u8, tick - 1);
        self.push(word as u8, tick);
    }

    /// The two pulls of an RTS.
    #[inline(always)]
    pub(super) fn pull_word(&mut self) -> u16 {
        let s = self.s();
        let Some(after) = s.checked_add(2) else {
            return self.pull_round_page();
        };
        self.set_s(after);
        let low = STACK_PAGE as usize + s as usize + 1;
        let ram = self.board.memory.ram();
        u16::from_le_bytes([ram[low], ram[low + 1]])
    }

    #[cold]
    #[inline(always)]
    fn pull_round_page(&mut self) -> u16 {
        word(self.pull(), self.pull())
    }
}
