//! Addressing modes, as values: `5`, `Zp(0xFB).at_y()`, `Abs(0x0400).x()`, `Abs(Patched)`.

use std::ops::Add;

use super::{Bus, Core, word};

/// Operand bytes that are read from memory as the instruction runs.
#[derive(Debug, Clone, Copy)]
pub struct Patched;

/// The accumulator, as the operand of a shift.
#[derive(Debug, Clone, Copy)]
pub struct A;

/// An address in the zero page: `$12`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Zp<T = u8>(pub T);

/// A full address: `$1234`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Abs<T = u16>(pub T);

/// An address plus X, or plus Y.
#[derive(Debug, Clone, Copy)]
pub struct Indexed<T, const BY_Y: bool>(T);

/// `($12),Y`
#[derive(Debug, Clone, Copy)]
pub struct AtY<T>(T);

/// `($12,X)`
#[derive(Debug, Clone, Copy)]
pub struct AtX<T>(T);

impl<T> Zp<T> {
    /// `$12,X`
    #[inline(always)]
    pub fn x(self) -> Indexed<Self, false> {
        Indexed(self)
    }

    /// `$12,Y`
    #[inline(always)]
    pub fn y(self) -> Indexed<Self, true> {
        Indexed(self)
    }

    /// `($12),Y`: Y bytes past where this pointer points.
    #[inline(always)]
    pub fn at_y(self) -> AtY<T> {
        AtY(self.0)
    }

    /// `($12,X)`: where the pointer X bytes past this one points.
    #[inline(always)]
    pub fn at_x(self) -> AtX<T> {
        AtX(self.0)
    }
}

impl Zp {
    /// The same place by its full address, which takes a cycle more and does not wrap.
    #[inline(always)]
    pub const fn abs(self) -> Abs {
        Abs(self.0 as u16)
    }
}

impl<T> Abs<T> {
    /// `$1234,X`
    #[inline(always)]
    pub fn x(self) -> Indexed<Self, false> {
        Indexed(self)
    }

    /// `$1234,Y`
    #[inline(always)]
    pub fn y(self) -> Indexed<Self, true> {
        Indexed(self)
    }
}

impl Add<u8> for Zp {
    type Output = Zp;

    #[inline(always)]
    fn add(self, offset: u8) -> Zp {
        Zp(self.0.wrapping_add(offset))
    }
}

impl Add<u16> for Abs {
    type Output = Abs;

    #[inline(always)]
    fn add(self, offset: u16) -> Abs {
        Abs(self.0.wrapping_add(offset))
    }
}

/// The byte after an opcode.
pub trait Byte: Copy {
    fn fetch<B: Bus>(self, cpu: &mut Core<B>) -> u8;
}

impl Byte for u8 {
    #[inline(always)]
    fn fetch<B: Bus>(self, cpu: &mut Core<B>) -> u8 {
        cpu.bus.idle(cpu.pc);
        cpu.pc = cpu.pc.wrapping_add(1);
        self
    }
}

impl Byte for Patched {
    #[inline(always)]
    fn fetch<B: Bus>(self, cpu: &mut Core<B>) -> u8 {
        let value = cpu.bus.read(cpu.pc);
        cpu.pc = cpu.pc.wrapping_add(1);
        value
    }
}

/// The two bytes after an opcode.
pub trait Word: Copy {
    type Half: Byte;

    fn halves(self) -> [Self::Half; 2];
    fn fetch_word<B: Bus>(self, cpu: &mut Core<B>) -> u16;
}

impl Word for u16 {
    type Half = u8;

    #[inline(always)]
    fn halves(self) -> [u8; 2] {
        [self as u8, (self >> 8) as u8]
    }

    #[inline(always)]
    fn fetch_word<B: Bus>(self, cpu: &mut Core<B>) -> u16 {
        let [low, high] = self.halves();
        word(low.fetch(cpu), high.fetch(cpu))
    }
}

impl Word for Patched {
    type Half = Patched;

    #[inline(always)]
    fn halves(self) -> [Patched; 2] {
        [Patched; 2]
    }

    #[inline(always)]
    fn fetch_word<B: Bus>(self, cpu: &mut Core<B>) -> u16 {
        let value = cpu.bus.read_word(cpu.pc);
        cpu.pc = cpu.pc.wrapping_add(2);
        value
    }
}

/// An operand that names a place in memory.
pub trait Place: Copy {
    const IS_POINTED: bool = false;

    /// Makes the cycles from the opcode up to the access. A write always waits for the index's
    /// carry; a read only when there is one.
    fn locate<B: Bus>(self, cpu: &mut Core<B>, writing: bool) -> u16;
}

/// A place whose address is a base plus an index, added a byte at a time.
pub trait Offset: Copy {
    fn base_and_index<B: Bus>(self, cpu: &mut Core<B>) -> (u16, u8);
}

impl<T: Byte> Place for Zp<T> {
    #[inline(always)]
    fn locate<B: Bus>(self, cpu: &mut Core<B>, _: bool) -> u16 {
        cpu.begin();
        cpu.bus.expect_low_pages();
        self.0.fetch(cpu) as u16
    }
}

impl<T: Byte, const BY_Y: bool> Place for Indexed<Zp<T>, BY_Y> {
    #[inline(always)]
    fn locate<B: Bus>(self, cpu: &mut Core<B>, writing: bool) -> u16 {
        let base = self.0.locate(cpu, writing);
        cpu.bus.idle(base);
        (base as u8).wrapping_add(if BY_Y { cpu.r.y } else { cpu.r.x }) as u16
    }
}

impl<T: Word> Place for Abs<T> {
    #[inline(always)]
    fn locate<B: Bus>(self, cpu: &mut Core<B>, _: bool) -> u16 {
        cpu.begin();
        self.0.fetch_word(cpu)
    }
}

impl<T: Word, const BY_Y: bool> Offset for Indexed<Abs<T>, BY_Y> {
    #[inline(always)]
    fn base_and_index<B: Bus>(self, cpu: &mut Core<B>) -> (u16, u8) {
        let base = self.0.locate(cpu, false);
        (base, if BY_Y { cpu.r.y } else { cpu.r.x })
    }
}

impl<T: Word, const BY_Y: bool> Place for Indexed<Abs<T>, BY_Y> {
    #[inline(always)]
    fn locate<B: Bus>(self, cpu: &mut Core<B>, writing: bool) -> u16 {
        let (base, index) = self.base_and_index(cpu);
        add_index(cpu, base, index, writing)
    }
}

impl<T: Byte> Offset for AtY<T> {
    #[inline(always)]
    fn base_and_index<B: Bus>(self, cpu: &mut Core<B>) -> (u16, u8) {
        cpu.begin();
        let pointer = self.0.fetch(cpu) as u16;
        (read_pointer(cpu, pointer), cpu.r.y)
    }
}

impl<T: Byte> Place for AtY<T> {
    const IS_POINTED: bool = true;

    #[inline(always)]
    fn locate<B: Bus>(self, cpu: &mut Core<B>, writing: bool) -> u16 {
        let (base, index) = self.base_and_index(cpu);
        add_index(cpu, base, index, writing)
    }
}

impl<T: Byte> Place for AtX<T> {
    const IS_POINTED: bool = true;

    #[inline(always)]
    fn locate<B: Bus>(self, cpu: &mut Core<B>, _: bool) -> u16 {
        cpu.begin();
        let base = self.0.fetch(cpu);
        cpu.bus.idle(base as u16);
        read_pointer(cpu, base.wrapping_add(cpu.r.x) as u16)
    }
}

/// The second byte comes from the same page: the increment does not carry.
#[inline(always)]
pub(super) fn read_pointer<B: Bus>(cpu: &mut Core<B>, at: u16) -> u16 {
    let low = cpu.bus.read(at);
    word(low, cpu.bus.read(within_page(at, at.wrapping_add(1))))
}

/// `address` as it is before the carry out of `base`'s page has been added.
#[inline(always)]
pub(crate) fn within_page(base: u16, address: u16) -> u16 {
    base & 0xFF00 | address & 0x00FF
}

#[inline(always)]
fn add_index<B: Bus>(cpu: &mut Core<B>, base: u16, index: u8, writing: bool) -> u16 {
    let address = base.wrapping_add(index as u16);
    let carries = index > !(base as u8);
    cpu.bus
        .wait_for_carry(writing, carries, within_page(base, address));
    address
}

/// An operand that gives a value: a place, or an immediate byte.
pub trait Source: Copy {
    fn load<B: Bus>(self, cpu: &mut Core<B>) -> u8;
}

macro_rules! immediate_source {
    ($($byte:ty),*) => {$(
        impl Source for $byte {
            #[inline(always)]
            fn load<B: Bus>(self, cpu: &mut Core<B>) -> u8 {
                cpu.begin();
                self.fetch(cpu)
            }
        }
    )*};
}

immediate_source!(u8, Patched);

impl<P: Place> Source for P {
    #[inline(always)]
    fn load<B: Bus>(self, cpu: &mut Core<B>) -> u8 {
        let address = self.locate(cpu, false);
        match P::IS_POINTED {
            true => cpu.bus.read_anywhere(address),
            false => cpu.bus.read(address),
        }
    }
}

/// An operand that is read, changed and written back: a place, or the accumulator.
pub trait Target: Copy {
    /// Returns the address and the value there.
    fn open<B: Bus>(self, cpu: &mut Core<B>) -> (u16, u8);
    fn close<B: Bus>(self, cpu: &mut Core<B>, address: u16, old: u8, new: u8);
}

impl Target for A {
    #[inline(always)]
    fn open<B: Bus>(self, cpu: &mut Core<B>) -> (u16, u8) {
        cpu.implied();
        (0, cpu.r.a)
    }

    #[inline(always)]
    fn close<B: Bus>(self, cpu: &mut Core<B>, _: u16, _: u8, new: u8) {
        cpu.r.a = new;
    }
}

impl<P: Place> Target for P {
    #[inline(always)]
    fn open<B: Bus>(self, cpu: &mut Core<B>) -> (u16, u8) {
        let address = self.locate(cpu, true);
        (address, cpu.bus.read(address))
    }

    #[inline(always)]
    fn close<B: Bus>(self, cpu: &mut Core<B>, address: u16, old: u8, new: u8) {
        cpu.bus.rewrite(address, old, new, cpu.pc);
    }
}
