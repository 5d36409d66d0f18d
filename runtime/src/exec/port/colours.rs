//! The VIC-II's colours.

use std::ops::RangeInclusive;

/// Where a colour goes.
pub const REGISTERS: [RangeInclusive<u16>; 2] = [0xD020..=0xD02E, 0xD800..=0xDBFF];

macro_rules! colours {
    ($($number:literal $name:ident,)*) => {
        $(pub const $name: u8 = $number;)*

        pub const NAMES: [&str; 16] = [$(stringify!($name)),*];
    };
}

colours! {
    0 BLACK, 1 WHITE, 2 RED, 3 CYAN, 4 PURPLE, 5 GREEN, 6 BLUE, 7 YELLOW, 8 ORANGE, 9 BROWN,
    10 LIGHT_RED, 11 DARK_GREY, 12 GREY, 13 LIGHT_GREEN, 14 LIGHT_BLUE, 15 LIGHT_GREY,
}
