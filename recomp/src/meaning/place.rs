//! Where a load or a store goes, and whether two may go to the same byte.

use std::ops::RangeInclusive;

use super::Value;

const CHIPS: RangeInclusive<u16> = 0xD000..=0xDFFF;
const PORT: RangeInclusive<u16> = 0..=1;
pub const BANKED: RangeInclusive<u16> = 0x8000..=0xFFFF;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place<T = Value> {
    Fixed(u16),
    Indexed {
        base: u16,
        index: T,
        /// Whether the sum stays in the zero page.
        wraps: bool,
    },
    /// An address that is a value, plus an index.
    Pointed(T, Option<T>),
}

impl<T> Place<T> {
    pub fn operands_mut(&mut self) -> Vec<&mut T> {
        match self {
            Place::Fixed(_) => Vec::new(),
            Place::Indexed { index, .. } => vec![index],
            Place::Pointed(pointer, index) => std::iter::once(pointer).chain(index).collect(),
        }
    }

    pub fn operands(&self) -> Vec<&T> {
        match self {
            Place::Fixed(_) => Vec::new(),
            Place::Indexed { index, .. } => vec![index],
            Place::Pointed(pointer, index) => std::iter::once(pointer).chain(index).collect(),
        }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Place<U> {
        match self {
            Place::Fixed(address) => Place::Fixed(address),
            Place::Indexed { base, index, wraps } => Place::Indexed {
                base,
                index: change(index),
                wraps,
            },
            Place::Pointed(pointer, index) => Place::Pointed(change(pointer), index.map(change)),
        }
    }

    /// The address that the instruction names.
    pub fn base(&self) -> Option<u16> {
        match *self {
            Place::Fixed(base) | Place::Indexed { base, .. } => Some(base),
            Place::Pointed(..) => None,
        }
    }

    /// The first address that it may be, and how many follow.
    fn reach(&self) -> (u16, u16) {
        match *self {
            Place::Fixed(address) => (address, 0),
            Place::Indexed { wraps: true, .. } => (0, 0xFF),
            Place::Indexed { base, .. } => (base, 0xFF),
            Place::Pointed(..) => (0, u16::MAX),
        }
    }

    pub fn may_be_in(&self, range: RangeInclusive<u16>) -> bool {
        let (first, more) = self.reach();
        range.contains(&first) || range.start().wrapping_sub(first) <= more
    }

    /// Whether its own address says that it is a chip's register, or the processor port.
    pub fn is_chip(&self) -> bool {
        (self.base()).is_some_and(|base| CHIPS.contains(&base))
            || matches!(self, Place::Fixed(address) if PORT.contains(address))
    }
}

impl<T: PartialEq> Place<T> {
    /// Whether a store here may change what is read at `other`, or where a store there goes.
    pub fn disturbs(&self, other: &Place<T>) -> bool {
        let is_shifted = match (self, other) {
            (
                Place::Indexed { base, index, wraps },
                Place::Indexed {
                    base: other_base,
                    index: other_index,
                    wraps: other_wraps,
                },
            ) => index == other_index && base != other_base && (wraps == other_wraps),
            _ => false,
        };
        let (first, more) = other.reach();
        let overlaps = match first.checked_add(more) {
            Some(last) => self.may_be_in(first..=last),
            None => self.may_be_in(first..=u16::MAX) || self.may_be_in(0..=0xFF),
        };
        let may_bank = |chip: &Self, other: &Self| chip.is_chip() && other.may_be_in(BANKED);
        (overlaps && !is_shifted)
            || (self.is_chip() && other.is_chip())
            || may_bank(self, other)
            || may_bank(other, self)
    }
}
