//! The squocket: a rocket-shaped squid that homes in on the players.
//!
//! This module knows no game. An adapter gives it the walls and the players, and carries out what
//! it decides. All arithmetic is in integers, so that a replay matches on every host.

mod behaviour;
mod geometry;
mod sprite;

pub use self::behaviour::{Event, Flock, Surroundings};
pub use self::geometry::{Angle, Point};
pub use self::sprite::{Inks, Pose};
