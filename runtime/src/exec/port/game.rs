//! The machine as a function of the port sees it: its memory.

use std::cell::{Cell, RefCell};
use std::ops::{Index, IndexMut};

use super::host::Map;
use super::link::{Link, Memory};
use super::registers::Cpu;
use super::{high, low, word};
use crate::cpu::operand::{Abs, Zp};
use crate::cpu::{Registers, STACK_PAGE};

/// No routine comes near this many accesses between two waits.
pub(super) const MOST_ACCESSES: u32 = 30_000_000;

/// Indexing must lend a byte, also where a ROM or a chip gives one.
static BYTES: [u8; 256] = {
    let (mut bytes, mut byte) = ([0; 256], 0);
    while byte < bytes.len() {
        bytes[byte] = byte as u8;
        byte += 1;
    }
    bytes
};

/// A name from `data.rs`, such as `LIVES` or `actors::X[3]`, or a number.
pub trait Address: Copy {
    fn number(self) -> u16;
    /// The address after it. One in the zero page stays there.
    fn next(self) -> u16 {
        self.number().wrapping_add(1)
    }
}

impl Address for u16 {
    fn number(self) -> u16 {
        self
    }
}

impl Address for Abs {
    fn number(self) -> u16 {
        self.0
    }
}

impl Address for Zp {
    fn number(self) -> u16 {
        self.0.into()
    }

    fn next(self) -> u16 {
        (self + 1).number()
    }
}

/// The machine, for a function of the port: `g[LIVES] -= 1`, `g.poke(VIC_BORDER_COLOUR, 0)`.
///
/// Every access is the CPU's, so it reaches a ROM or a chip where that is banked in.
pub struct Game<'a> {
    pub(super) memory: Memory,
    pub(super) map: Cell<Map>,
    /// As the routine found them. S and I follow the function.
    pub(super) registers: Registers,
    pub(super) fuel: Cell<u32>,
    /// The chip that `g[..] =` has been lent `lent` for.
    lent_for: Cell<Option<u16>>,
    lent: u8,
    pub(super) link: RefCell<Link<'a>>,
}

impl<'a> Game<'a> {
    pub(super) fn new(
        ram: Box<[u8; 65536]>,
        map: Map,
        registers: Registers,
        link: Link<'a>,
    ) -> Game<'a> {
        Game {
            memory: Memory {
                bytes: ram,
                journal: Vec::new(),
            },
            map: Cell::new(map),
            registers,
            fuel: Cell::new(MOST_ACCESSES),
            lent_for: Cell::new(None),
            lent: 0,
            link: RefCell::new(link),
        }
    }

    pub fn peek(&self, address: impl Address) -> u8 {
        *self.byte(address.number())
    }

    pub fn poke(&mut self, address: impl Address, value: u8) {
        let address = address.number();
        self.settle();
        match self.map.get().writes_ram(address) {
            true => self.memory.set(address, value),
            false => self.write_chip(address, value),
        }
    }

    /// Two bytes, of which the low one comes first.
    pub fn word(&self, address: impl Address) -> u16 {
        word(self.peek(address), self.peek(address.next()))
    }

    pub fn set_word(&mut self, address: impl Address, value: u16) {
        self.set_pair(address, address.next(), value);
    }

    /// Stores a word whose two bytes lie apart.
    pub fn set_pair(&mut self, low_byte: impl Address, high_byte: impl Address, value: u16) {
        self.poke(low_byte, low(value));
        self.poke(high_byte, high(value));
    }

    /// The byte that lies `offset` past where the word at `pointer` points.
    pub fn peek_at(&self, pointer: impl Address, offset: u8) -> u8 {
        self.peek(self.word(pointer).wrapping_add(offset.into()))
    }

    pub fn poke_at(&mut self, pointer: impl Address, offset: u8, value: u8) {
        self.poke(self.word(pointer).wrapping_add(offset.into()), value);
    }

    /// The registers with which the routine was entered.
    pub fn registers(&self) -> Cpu {
        self.registers.into()
    }

    pub fn interrupts_disabled(&self) -> bool {
        self.registers.p & Registers::INTERRUPT_DISABLE != 0
    }

    pub fn set_interrupts_disabled(&mut self, disabled: bool) {
        self.settle();
        self.registers = super::regs()
            .flag(Registers::INTERRUPT_DISABLE, disabled)
            .over(self.registers);
    }

    /// Puts a byte on the 6502's stack.
    pub fn push(&mut self, value: u8) {
        self.poke(STACK_PAGE | u16::from(self.registers.s), value);
        self.registers.s = self.registers.s.wrapping_sub(1);
    }

    pub fn pull(&mut self) -> u8 {
        self.registers.s = self.registers.s.wrapping_add(1);
        self.peek(STACK_PAGE | u16::from(self.registers.s))
    }

    pub fn stack_pointer(&self) -> u8 {
        self.registers.s
    }

    pub fn set_stack_pointer(&mut self, value: u8) {
        self.registers.s = value;
    }

    /// Comes before each access.
    #[inline]
    pub(super) fn settle(&self) {
        let fuel = self.fuel.get().checked_sub(1);
        self.fuel
            .set(fuel.expect("it loops for ever; a loop that waits needs `g.wait()?`"));
        if let Some(address) = self.lent_for.take() {
            self.write_chip(address, self.lent);
        }
    }

    #[inline]
    fn byte(&self, address: u16) -> &u8 {
        self.settle();
        match self.map.get().reads_ram(address) {
            true => &self.memory.bytes[usize::from(address)],
            false => &BYTES[usize::from(self.read_other(address, true))],
        }
    }

    fn byte_mut(&mut self, address: u16) -> &mut u8 {
        self.settle();
        let (map, index) = (self.map.get(), usize::from(address));
        // Nothing tells `=` from `+=`, so the byte starts as what a read would give.
        let old = if map.reads_ram(address) {
            self.memory.bytes[index]
        } else {
            self.read_other(address, false)
        };
        if map.writes_ram(address) {
            self.memory.set(address, old);
            return &mut self.memory.bytes[index];
        }
        self.lent_for.set(Some(address));
        self.lent = old;
        &mut self.lent
    }

    fn read_other(&self, address: u16, effect: bool) -> u8 {
        (self.link.borrow_mut()).read(address, effect, &self.memory, self.interrupts_disabled())
    }

    fn write_chip(&self, address: u16, value: u8) {
        let map = (self.link.borrow_mut()).write(
            address,
            value,
            &self.memory,
            self.interrupts_disabled(),
        );
        self.map.set(map.unwrap_or(self.map.get()));
    }
}

impl<A: Address> Index<A> for Game<'_> {
    type Output = u8;

    #[inline]
    fn index(&self, address: A) -> &u8 {
        self.byte(address.number())
    }
}

impl<A: Address> IndexMut<A> for Game<'_> {
    #[inline]
    fn index_mut(&mut self, address: A) -> &mut u8 {
        self.byte_mut(address.number())
    }
}

/// `TABLE[index]` is the address of an entry. Indexing must lend its result, so all are here.
macro_rules! entries {
    ($kind:ident, $number:ty) => {
        impl Index<u8> for $kind {
            type Output = $kind;

            #[inline]
            fn index(&self, index: u8) -> &$kind {
                static ALL: [$kind; 1 << <$number>::BITS] = {
                    let (mut all, mut address) = ([$kind(0); 1 << <$number>::BITS], 0);
                    while address < all.len() {
                        all[address].0 = address as $number;
                        address += 1;
                    }
                    all
                };
                &ALL[usize::from(self.0.wrapping_add(index.into()))]
            }
        }

        impl std::ops::Sub<$number> for $kind {
            type Output = $kind;

            fn sub(self, offset: $number) -> $kind {
                $kind(self.0.wrapping_sub(offset))
            }
        }
    };
}

entries!(Zp, u8);
entries!(Abs, u16);
