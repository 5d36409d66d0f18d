//! The registers that only hold what was written, and the names of them all.

use serde::{Deserialize, Serialize};

pub(super) const SPRITE_7_Y: u8 = 0x0F;
pub(super) const SPRITE_X_HIGH: u8 = 0x10;
pub(super) const CONTROL_1: u8 = 0x11;
pub(super) const RASTER: u8 = 0x12;
pub(super) const LIGHT_PEN_X: u8 = 0x13;
pub(super) const LIGHT_PEN_Y: u8 = 0x14;
pub(super) const SPRITE_ENABLE: u8 = 0x15;
pub(super) const CONTROL_2: u8 = 0x16;
pub(super) const SPRITE_EXPAND_Y: u8 = 0x17;
pub(super) const MEMORY_POINTERS: u8 = 0x18;
pub(super) const IRQ_FLAGS: u8 = 0x19;
pub(super) const IRQ_MASK: u8 = 0x1A;
pub(super) const SPRITE_PRIORITY: u8 = 0x1B;
pub(super) const SPRITE_MULTICOLOUR: u8 = 0x1C;
pub(super) const SPRITE_EXPAND_X: u8 = 0x1D;
pub(super) const SPRITE_COLLISIONS: u8 = 0x1E;
pub(super) const BACKGROUND_COLLISIONS: u8 = 0x1F;
pub(super) const FIRST_COLOUR: u8 = 0x20;
pub(super) const BACKGROUND_0: u8 = 0x21;
pub(super) const SHARED_SPRITE_COLOURS: u8 = 0x25;
pub(super) const SPRITE_COLOURS: u8 = 0x27;
pub(super) const LAST_COLOUR: u8 = 0x2E;

/// Where the sprites' pointers lie in the screen's KiB.
pub(super) const SPRITE_POINTERS: u16 = 0x3F8;

// $D011
pub(super) const RASTER_BIT_8: u8 = 0x80;
pub(super) const ECM: u8 = 0x40;
pub(super) const BMM: u8 = 0x20;
pub(super) const DEN: u8 = 0x10;
const RSEL: u8 = 0x08;
// $D016
pub(super) const MCM: u8 = 0x10;
const CSEL: u8 = 0x08;
// Both
pub(super) const SCROLL: u8 = 0x07;

/// $D020 to $D02E.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Colours(pub [u8; 15]);

impl Colours {
    #[inline(always)]
    pub fn border(&self) -> u8 {
        self.0[0]
    }

    #[inline(always)]
    pub fn background(&self, index: u8) -> u8 {
        self.0[1 + usize::from(index & 3)]
    }

    /// The colour of a sprite's pixel with the value 1, 2 or 3.
    #[inline(always)]
    pub fn sprite(&self, sprite: usize, pixel: u8) -> u8 {
        match pixel {
            1 => self.0[5],
            3 => self.0[6],
            _ => self.0[7 + sprite],
        }
    }
}

/// The registers that the sprites' sequencers follow, most of a cycle late.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SpriteLook {
    pub x: [u16; 8],
    pub behind: u8,
    pub multicolour: u8,
    pub expand_x: u8,
}

impl SpriteLook {
    #[inline(always)]
    pub fn width(&self, sprite: usize) -> u32 {
        24 << (self.expand_x >> sprite & 1)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Registers {
    pub look: SpriteLook,
    pub sprite_y: [u8; 8],
    pub sprite_enable: u8,
    pub expand_y: u8,
    /// Without the raster bit.
    pub control_1: u8,
    pub control_2: u8,
    pub pointers: u8,
    pub colours: Colours,
}

impl Registers {
    #[inline(always)]
    pub fn display_enabled(&self) -> bool {
        self.control_1 & DEN != 0
    }

    #[inline(always)]
    pub fn has_25_rows(&self) -> bool {
        self.control_1 & RSEL != 0
    }

    #[inline(always)]
    pub fn has_40_columns(&self) -> bool {
        self.control_2 & CSEL != 0
    }

    #[inline(always)]
    pub fn y_scroll(&self) -> u32 {
        u32::from(self.control_1 & SCROLL)
    }

    #[inline(always)]
    pub fn x_scroll(&self) -> u8 {
        self.control_2 & SCROLL
    }

    /// ECM, BMM and MCM, each in its own place.
    #[inline(always)]
    pub fn mode(&self) -> u8 {
        self.control_1 & (ECM | BMM) | self.control_2 & MCM
    }

    #[inline(always)]
    pub fn matrix_base(&self) -> u16 {
        u16::from(self.pointers & 0xF0) << 6
    }

    #[inline(always)]
    pub fn sprite_pointers(&self) -> u16 {
        self.matrix_base() | SPRITE_POINTERS
    }

    #[inline(always)]
    pub fn charset_base(&self) -> u16 {
        u16::from(self.pointers & 0x0E) << 10
    }

    #[inline(always)]
    pub fn bitmap_base(&self) -> u16 {
        u16::from(self.pointers & 0x08) << 10
    }
}
