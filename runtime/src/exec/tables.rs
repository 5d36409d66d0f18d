//! Typed access to a game's data. The tables in a generated `data.rs` are made of these.
//!
//! ```
//! use ferric64_runtime::tables::Field;
//!
//! let mut ram = [0xFF; 65536];
//! let column: Field<u8> = Field::at(0x2000).bits(0b1111_1000);
//! column.set(&mut ram, 2);
//! assert_eq!((column.get(&ram), ram[0x2000]), (2, 0b0001_0111));
//! ```

use std::marker::PhantomData;

use crate::cpu::operand::{Abs, Zp};

/// The 64 KiB of RAM, whatever is banked in over it. Using it takes no time on the machine.
pub trait Ram {
    fn byte(&self, address: u16) -> u8;
    fn set_byte(&mut self, address: u16, value: u8);
}

impl Ram for [u8; 65536] {
    fn byte(&self, address: u16) -> u8 {
        self[usize::from(address)]
    }

    fn set_byte(&mut self, address: u16, value: u8) {
        self[usize::from(address)] = value;
    }
}

/// What a [`Field`] can hold.
pub trait Value: Copy {
    /// The bits that a whole value takes up, low byte first: `0xFF` or `0xFFFF`.
    const MASK: u16 = 0xFF;

    fn from_bits(bits: u16) -> Self;
    fn to_bits(self) -> u16;
}

macro_rules! integer_values {
    ($($integer:ty: $mask:literal),*) => {$(
        impl Value for $integer {
            const MASK: u16 = $mask;

            fn from_bits(bits: u16) -> Self {
                bits as Self
            }

            fn to_bits(self) -> u16 {
                self as u16
            }
        }
    )*};
}

integer_values!(u8: 0xFF, i8: 0xFF, u16: 0xFFFF);

/// Any value but 0 reads as true, and true is written as 1.
impl Value for bool {
    fn from_bits(bits: u16) -> bool {
        bits != 0
    }

    fn to_bits(self) -> u16 {
        self.into()
    }
}

/// A place in RAM that holds a `T`: a byte, a word, or some bits of a byte.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Field<T> {
    address: u16,
    mask: u16,
    holds: PhantomData<T>,
}

impl<T: Value> Field<T> {
    pub const fn at(address: u16) -> Self {
        Field {
            address,
            mask: T::MASK,
            holds: PhantomData,
        }
    }

    /// The field in `row` of a column that starts at `first`, with rows `stride` bytes apart.
    pub const fn in_row(first: u16, stride: u16, row: u16) -> Self {
        Field::at(first.wrapping_add(stride.wrapping_mul(row)))
    }

    /// Only the bits in `mask`, shifted down so that the lowest counts 1.
    pub const fn bits(mut self, mask: u8) -> Self {
        self.mask = mask as u16;
        self
    }

    pub const fn address(self) -> u16 {
        self.address
    }

    pub fn get(self, ram: &impl Ram) -> T {
        let bytes = [0, 1].map(|index| ram.byte(self.address.wrapping_add(index)));
        let bits = u16::from_le_bytes(bytes) & self.mask;
        T::from_bits(bits.unbounded_shr(self.mask.trailing_zeros()))
    }

    /// Writes as many of the value's low bits as fit, and leaves the field's neighbours alone.
    pub fn set(self, ram: &mut impl Ram, value: T) {
        let bits = value.to_bits().unbounded_shl(self.mask.trailing_zeros());
        let bytes = bits.to_le_bytes().into_iter().zip(self.mask.to_le_bytes());
        for (index, (byte, mask)) in (0..).zip(bytes).filter(|(_, (_, mask))| *mask != 0) {
            let address = self.address.wrapping_add(index);
            ram.set_byte(address, ram.byte(address) & !mask | byte & mask);
        }
    }
}

macro_rules! variables {
    ($($place:ty),*) => {$(
        impl $place {
            /// The byte that this variable holds.
            pub fn get(self, ram: &impl Ram) -> u8 {
                ram.byte(self.0.into())
            }

            /// Changes the variable at once.
            pub fn set(self, ram: &mut impl Ram, value: u8) {
                ram.set_byte(self.0.into(), value);
            }
        }
    )*};
}

variables!(Zp, Abs);

/// Lists that lie end to end, each some rows of one size and then a closing byte.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lists {
    first: u16,
    stride: u16,
    end: u8,
}

impl Lists {
    /// Lists that start at `first`, have rows of `stride` bytes, and are closed by `end`.
    pub const fn new(first: u16, stride: u16, end: u8) -> Lists {
        Lists { first, stride, end }
    }

    /// The address of each row of one list, counted from 0. The top of memory ends all lists.
    pub fn rows(self, ram: &impl Ram, list: u16) -> Vec<u16> {
        let mut rows = Vec::new();
        let (mut next, mut closed) = (Some(self.first), 0);
        while let Some(address) = next {
            let is_end = ram.byte(address) == self.end;
            match (is_end, closed == list) {
                (true, true) => break,
                (true, false) => closed += 1,
                (false, true) => rows.push(address),
                (false, false) => {}
            }
            next = address.checked_add(if is_end { 1 } else { self.stride.max(1) });
        }
        rows
    }
}
