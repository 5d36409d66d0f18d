//! The game's variables and tables.
#![allow(dead_code, reason = "mods may use what the game's own code does not")]
#![allow(clippy::style, reason = "the names are the profile's")]

use ferric64_runtime::native::{Abs, Zp};

/// For anyone. `$02-$05`
pub const SCRATCH: Zp = Zp(0x02);
/// `$03`
pub const LEDGE: Zp = Zp(0x03);
/// `$04-$05`
pub const POINTER: Zp = Zp(0x04);
/// `$FF-$0100`
pub const STRADDLER: Zp = Zp(0xFF);
/// `$4000`
pub const USED: Abs = Abs(0x4000);

/// How far it sees.
pub const RANGE: u8 = 0x28;

pub const BELOW: u8 = 0x28;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// 0
    Walker,
    /// 3
    Flyer,
    /// A value that has no name.
    Other(u8),
}

impl Kind {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Walker => 0,
            Self::Flyer => 3,
            Self::Other(byte) => byte,
        }
    }
}

impl PartialEq<Kind> for u8 {
    fn eq(&self, value: &Kind) -> bool {
        *self == value.byte()
    }
}

impl ferric64_runtime::tables::Value for Kind {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::Walker,
            3 => Self::Flyer,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

/// Parallel arrays.
pub mod actors {
    use ferric64_runtime::native::{Abs, Zp};
    use ferric64_runtime::tables;
    /// `$10-$13`
    pub const X: Zp = Zp(0x10);
    /// `$20-$23`
    pub const KIND: Zp = Zp(0x20);
    /// `$0300-$0303`
    pub const ANGRY: Abs = Abs(0x0300);
    /// `$0310-$0317`
    pub const SCORE: Abs = Abs(0x0310);
    /// How many rows there are.
    pub const ROWS: u16 = 4;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn x(self) -> tables::Field<u8> {
            tables::Field::in_row(0x10, 1, self.0)
        }
        pub const fn kind(self) -> tables::Field<super::Kind> {
            tables::Field::in_row(0x20, 1, self.0)
        }
        pub const fn angry(self) -> tables::Field<bool> {
            tables::Field::in_row(0x0300, 1, self.0)
        }
        pub const fn score(self) -> tables::Field<u16> {
            tables::Field::in_row(0x0310, 2, self.0)
        }
    }
}

/// Rows with a stride.
pub mod records {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// `$2001-$200B`
    pub const DX: Abs = Abs(0x2001);
    /// `$2002-$200C`
    pub const LOOK: Abs = Abs(0x2002);
    /// How many rows there are.
    pub const ROWS: u16 = 3;
    /// The row with this number, counted from 0, if there is one.
    pub fn row(number: impl TryInto<u16>) -> Option<Row> {
        let number = number.try_into().ok()?;
        (number < ROWS).then_some(Row(number))
    }
    /// Every row, in order.
    pub fn rows() -> impl DoubleEndedIterator<Item = Row> {
        (0..ROWS).map(Row)
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        /// Which row this is, counted from 0.
        pub const fn row_number(self) -> u16 {
            self.0
        }
        pub const fn dx(self) -> tables::Field<i8> {
            tables::Field::in_row(0x2001, 5, self.0)
        }
        pub const fn look(self) -> tables::Field<u8> {
            tables::Field::in_row(0x2002, 5, self.0)
        }
        pub const fn kind(self) -> tables::Field<super::Kind> {
            tables::Field::in_row(0x2002, 5, self.0).bits(0x07)
        }
        pub const fn colour(self) -> tables::Field<u8> {
            tables::Field::in_row(0x2002, 5, self.0).bits(0xF0)
        }
    }
}

pub mod rounds {
    use ferric64_runtime::native::Abs;
    use ferric64_runtime::tables;
    /// `$3000`
    pub const KIND: Abs = Abs(0x3000);
    /// `$3001`
    pub const COLUMN: Abs = Abs(0x3001);
    /// How many lists there are.
    pub const LISTS: u16 = 3;
    /// The rows of the list with this number, counted from 0, if there is one.
    pub fn list(ram: &impl tables::Ram, number: impl TryInto<u16>) -> Option<Vec<Row>> {
        let number = number.try_into().ok()?;
        let addresses = tables::Lists::new(0x3000, 2, 0xFF).rows(ram, number);
        (number < LISTS).then(|| addresses.into_iter().map(Row).collect())
    }
    /// One row of the table.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Row(u16);
    impl Row {
        pub const fn kind(self) -> tables::Field<super::Kind> {
            tables::Field::at(self.0)
        }
        pub const fn column(self) -> tables::Field<u8> {
            tables::Field::at(self.0.wrapping_add(1))
        }
    }
}
