//! The figures in which one model of the C64 differs from another. All other timing follows from them.

/// A model of the C64. Cycles within a line count from 0.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// Bus cycles in a second.
    pub clock_hz: u64,
    /// What drives the CIAs' time of day.
    pub mains_hz: u64,
    pub line_cycles: u32,
    pub frame_lines: u32,
    /// The raster line and the cycle at which the picture starts.
    pub first_visible_line: u32,
    pub first_visible_cycle: u32,
    /// The picture's size in pixels.
    pub width: usize,
    pub height: usize,
    /// A pixel's width over its height.
    pub pixel_aspect: f64,
    /// The cycle in which sprite 0's pointer is fetched. The other sprites follow, two cycles each.
    pub sprite_cycle: u32,
    /// Where a light pen that is still low is latched as a frame starts.
    pub light_pen_x: u8,
    /// The timer period that gives the KERNAL 60 interrupts a second.
    pub jiffy_cycles: u16,
    /// What the KERNAL notes at $02A6.
    pub kernal_flag: u8,
}

/// The model that this machine is: PAL, with the 6569.
pub const MODEL: Model = Model {
    clock_hz: 985_248,
    mains_hz: 50,
    line_cycles: 63,
    frame_lines: 312,
    first_visible_line: 16,
    first_visible_cycle: 13,
    width: 384,
    height: 272,
    pixel_aspect: 0.9365,
    sprite_cycle: 57,
    light_pen_x: 0xD1,
    jiffy_cycles: 0x4025,
    kernal_flag: 1,
};
