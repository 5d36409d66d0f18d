//! Points and angles in fixed point.

use serde::{Deserialize, Serialize};

/// The fixed-point unit: one pixel, or a sine of 1.
pub const ONE: i32 = 256;

/// From the top left of the field, with y growing downward.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Point {
        Point { x, y }
    }

    pub fn distance_squared(self, other: Point) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }
}

/// In 256ths of a turn, clockwise from the right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Angle(pub u8);

impl Angle {
    pub const RIGHT: Angle = Angle(0);
    pub const LEFT: Angle = Angle(128);
    pub const UP: Angle = Angle(192);

    /// Bhaskara's approximation, which is good to one part in `ONE`.
    pub fn sin(self) -> i32 {
        let within_half = i32::from(self.0 % 128);
        let product = within_half * (128 - within_half);
        let size = ONE * 16 * product / (5 * 128 * 128 - 4 * product);
        if self.0 < 128 { size } else { -size }
    }

    pub fn cos(self) -> i32 {
        Angle(self.0.wrapping_add(64)).sin()
    }

    /// The direction from one point to another.
    pub fn between(from: Point, to: Point) -> Option<Angle> {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        (0..=u8::MAX)
            .map(Angle)
            .filter(|angle| dx * angle.cos() + dy * angle.sin() > 0)
            .min_by_key(|angle| (dx * angle.sin() - dy * angle.cos()).abs())
    }

    /// The shorter way round to `other`; clockwise is positive.
    pub fn turn_to(self, other: Angle) -> i8 {
        other.0.wrapping_sub(self.0) as i8
    }

    /// One `parts`th of the way to `goal`: at least one step, and at most `limit`.
    #[must_use]
    pub fn eased_to(self, goal: Angle, parts: u8, limit: u8) -> Angle {
        let turn = self.turn_to(goal);
        let size = turn.unsigned_abs().div_ceil(parts).min(limit);
        Angle(self.0.wrapping_add_signed(turn.signum() * size as i8))
    }
}
