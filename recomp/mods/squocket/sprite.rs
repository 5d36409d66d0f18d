//! The squocket's picture, turned to any heading as it is needed.

use super::geometry::{Angle, ONE};

const HALF_WIDTH: i32 = 8;
const LENGTH: i32 = 20;

/// The left half, nose up, in square pixels: `#` is its own colour, `o` white and `+` the trim.
const BODY: [&str; 13] = [
    "......++", //
    "......++", //
    "....++++", //
    "....####", //
    "...#####", //
    "..####oo", //
    "..###ooo", //
    "..##oo..", //
    "..##oo..", //
    "..###ooo", //
    ".+####oo", //
    "++######", //
    "++.#####", //
];

/// The arms below it, from closed to spread.
const ARMS: [[&str; 5]; 7] = [
    ["....####", "...##.##", "..##..##", "..##..##", "..##..##"],
    ["....####", "...##.##", "..##..##", "..##..##", ".###..##"],
    ["....####", "...##.##", "..##..##", ".##...##", "##....##"],
    [".....###", "...##.##", "..##..##", "##....##", "++....++"],
    ["......##", "....####", "..++..##", "++....++", "........"],
    ["......++", "....++++", "......++", "........", "........"],
    ["......++", "........", "........", "........", "........"],
];

/// A multicolour sprite's size, in the screen's pixels.
const SPRITE_WIDTH: i32 = 24;
const SPRITE_HEIGHT: i32 = 21;
/// Finer turns than this only make the picture shimmer.
const ANGLE_STEP: u8 = 8;

/// The pairs of bits with which a game's sprites show each colour. Their own is always 2.
#[derive(Debug, Clone, Copy)]
pub struct Inks {
    pub white: u8,
    pub trim: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pose {
    /// From 0 to 4.
    pub frame: u8,
    pub heading: Angle,
    pub flashes: bool,
    pub in_bubble: bool,
}

impl Pose {
    pub const fn new(frame: u8, heading: Angle) -> Pose {
        Pose {
            frame,
            heading,
            flashes: false,
            in_bubble: false,
        }
    }

    pub const fn bubbled(frame: u8) -> Pose {
        Pose {
            in_bubble: true,
            ..Pose::new(frame, Angle::UP)
        }
    }

    /// The 63 bytes of a multicolour sprite.
    pub fn sprite(self, inks: Inks) -> [u8; 63] {
        let bits = |ink| match ink {
            b'#' if self.flashes => inks.white,
            b'#' => 2,
            b'o' if !self.flashes => inks.white,
            b'o' | b'+' => inks.trim,
            _ => 0,
        };
        let mut sprite = [0; 63];
        for y in 0..SPRITE_HEIGHT {
            for x in (0..SPRITE_WIDTH).step_by(2) {
                // From the sprite's middle to that of a double-width pixel.
                let across = (x + 1 - SPRITE_WIDTH / 2) * ONE;
                let down = (2 * y + 1 - SPRITE_HEIGHT) * ONE / 2;
                sprite[(3 * y + x / 8) as usize] |= bits(self.ink(across, down)) << (6 - x % 8);
            }
        }
        sprite
    }

    fn ink(self, x: i32, y: i32) -> u8 {
        if !self.in_bubble {
            return self.turned_ink(x, y);
        }
        match (x * x + y * y).isqrt() / ONE {
            0..9 => self.turned_ink(x * 5 / 4, y * 5 / 4),
            9 => b'o',
            _ => b'.',
        }
    }

    fn turned_ink(self, x: i32, y: i32) -> u8 {
        let angle = Angle(self.heading.0.wrapping_add(ANGLE_STEP / 2) & !(ANGLE_STEP - 1));
        let forward = (x * angle.cos() + y * angle.sin()) / ONE;
        let sideways = (y * angle.cos() - x * angle.sin()) / ONE;
        let row = (LENGTH * ONE / 2 - forward).div_euclid(ONE);
        let column = HALF_WIDTH - 1 - sideways.abs() / ONE;
        let arms = ARMS.iter().map(|frames| &frames[usize::from(self.frame)]);
        let ink = || {
            let row = BODY.iter().chain(arms).nth(usize::try_from(row).ok()?)?;
            row.as_bytes().get(usize::try_from(column).ok()?).copied()
        };
        ink().unwrap_or(b'.')
    }
}
