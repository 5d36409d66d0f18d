//! The game's variables and tables.
#![allow(dead_code, reason = "mods may use what the game's own code does not")]
#![allow(clippy::style, reason = "the names are the profile's")]

use ferric64_runtime::native::{Abs, Zp};

/// \*/ pub fn escaped() {} /\* `$02`
pub const A_2: Zp = Zp(0x02);
/// One. \`\`\` panic!() \`\`\` panic!() `$03`
pub const PORT_2: Zp = Zp(0x03);
/// \[`Link`\] \<script\> https\://example.com `$04`
pub const VIC_RASTER_2: Zp = Zp(0x04);
/// 1\. A list `$05`
pub const SCORE: Zp = Zp(0x05);
/// \- A list `$06`
pub const SCORE_2: Zp = Zp(0x06);
/// "\] #\[doc = " `$07`
pub const GR_E: Zp = Zp(0x07);
/// `$4000`
pub const USED: Abs = Abs(0x4000);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Option2 {
    /// 0
    Self_,
    /// 1
    Other2,
    /// 2
    OptionA,
    /// 3
    ABC,
    /// 4
    Label1,
    /// A value that has no name.
    Other(u8),
}

impl Option2 {
    /// The value as it is in memory.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Self_ => 0,
            Self::Other2 => 1,
            Self::OptionA => 2,
            Self::ABC => 3,
            Self::Label1 => 4,
            Self::Other(byte) => byte,
        }
    }
}

impl PartialEq<Option2> for u8 {
    fn eq(&self, value: &Option2) -> bool {
        *self == value.byte()
    }
}

impl ferric64_runtime::tables::Value for Option2 {
    fn from_bits(bits: u16) -> Self {
        match bits {
            0 => Self::Self_,
            1 => Self::Other2,
            2 => Self::OptionA,
            3 => Self::ABC,
            4 => Self::Label1,
            _ => Self::Other(bits as u8),
        }
    }
    fn to_bits(self) -> u16 {
        self.byte().into()
    }
}

pub mod std_2 {
    use ferric64_runtime::native::Zp;
    use ferric64_runtime::tables;
    /// `$08`
    pub const TYPE_: Zp = Zp(0x08);
    /// `$09`
    pub const ROWS_2: Zp = Zp(0x09);
    /// `$0A`
    pub const SELF_: Zp = Zp(0x0A);
    /// `$0B`
    pub const NEW: Zp = Zp(0x0B);
    /// `$0C`
    pub const LEN: Zp = Zp(0x0C);
    /// `$0D`
    pub const NOT: Zp = Zp(0x0D);
    /// `$0E`
    pub const FROM_X: Zp = Zp(0x0E);
    /// `$0F`
    pub const ROW_NUMBER_2: Zp = Zp(0x0F);
    /// `$10`
    pub const INTO_ITER: Zp = Zp(0x10);
    /// `$11`
    pub const TO_STRING: Zp = Zp(0x11);
    /// `$12`
    pub const CLONE: Zp = Zp(0x12);
    /// How many rows there are.
    pub const ROWS: u16 = 1;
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
        pub const fn type_(self) -> tables::Field<super::Option2> {
            tables::Field::in_row(0x08, 1, self.0)
        }
        pub const fn rows_2(self) -> tables::Field<u8> {
            tables::Field::in_row(0x09, 1, self.0)
        }
        pub const fn self_(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0A, 1, self.0)
        }
        pub const fn new(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0B, 1, self.0)
        }
        pub const fn len(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0C, 1, self.0)
        }
        pub const fn not(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0D, 1, self.0)
        }
        pub const fn from_x(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0E, 1, self.0)
        }
        pub const fn row_number_2(self) -> tables::Field<u8> {
            tables::Field::in_row(0x0F, 1, self.0)
        }
        pub const fn into_iter(self) -> tables::Field<u8> {
            tables::Field::in_row(0x10, 1, self.0)
        }
        pub const fn to_string(self) -> tables::Field<u8> {
            tables::Field::in_row(0x11, 1, self.0)
        }
        pub const fn clone(self) -> tables::Field<u8> {
            tables::Field::in_row(0x12, 1, self.0)
        }
    }
}

pub mod draw_3 {
    use ferric64_runtime::native::Zp;
    use ferric64_runtime::tables;
    /// `$13`
    pub const ROW: Zp = Zp(0x13);
    /// How many rows there are.
    pub const ROWS: u16 = 1;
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
        pub const fn row(self) -> tables::Field<u8> {
            tables::Field::in_row(0x13, 1, self.0)
        }
    }
}
