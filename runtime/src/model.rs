//! The figures in which a PAL machine and an NTSC one differ. All other timing follows from them.

use std::time::Duration;

use crate::hardware::Standard;

/// The figures of a video standard. Cycles within a line count from 0.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// Bus cycles in a second.
    pub clock_hz: u64,
    /// What drives the CIAs' time of day.
    pub mains_hz: u64,
    pub line_cycles: u32,
    pub frame_lines: u32,
    /// The raster line with which each frame begins. It lies between two pictures.
    pub first_line: u32,
    /// The raster line of the picture's top row. NTSC's picture goes on through line 0.
    pub first_visible_line: u32,
    /// The picture's size in pixels. All are as wide.
    pub width: usize,
    pub height: usize,
    /// A pixel's width over its height.
    pub pixel_aspect: f64,
    /// The cycle in which sprite 0's pointer is fetched. The other sprites follow, two cycles each.
    pub sprite_cycle: u32,
    /// The values that the X counter runs through. It spends any cycle that is left over on one
    /// of them again.
    pub x_coordinates: u32,
    /// The timer period that gives the KERNAL 60 interrupts a second.
    pub jiffy_cycles: u16,
    /// What the KERNAL notes at $02A6.
    pub kernal_flag: u8,
}

impl Model {
    /// With the 6569.
    pub const PAL: Model = Model {
        clock_hz: 985_248,
        mains_hz: 50,
        line_cycles: 63,
        frame_lines: 312,
        first_line: 0,
        first_visible_line: 16,
        width: 384,
        height: 272,
        pixel_aspect: 0.9365,
        sprite_cycle: 57,
        x_coordinates: 0x1F8,
        jiffy_cycles: 0x4025,
        kernal_flag: 1,
    };

    /// With the 6567R8.
    pub const NTSC: Model = Model {
        clock_hz: 1_022_727,
        mains_hz: 60,
        line_cycles: 65,
        frame_lines: 263,
        first_line: 12,
        first_visible_line: 28,
        width: Model::PAL.width,
        height: 247,
        pixel_aspect: 0.75,
        sprite_cycle: 58,
        x_coordinates: 0x200,
        jiffy_cycles: 0x4295,
        kernal_flag: 0,
    };

    /// Bus cycles in a frame.
    pub const fn frame_cycles(&self) -> u64 {
        self.line_cycles as u64 * self.frame_lines as u64
    }

    /// How long a frame lasts on a real machine.
    pub const fn frame_time(&self) -> Duration {
        Duration::from_nanos(self.frame_cycles() * 1_000_000_000 / self.clock_hz)
    }

    /// The raster line on which the beam is after so many cycles.
    pub const fn line_at(&self, cycles: u64) -> u32 {
        let lines = cycles / self.line_cycles as u64 + self.first_line as u64;
        (lines % self.frame_lines as u64) as u32
    }
}

impl Standard {
    pub const fn model(self) -> &'static Model {
        match self {
            Standard::Pal => &Model::PAL,
            Standard::Ntsc => &Model::NTSC,
        }
    }
}
