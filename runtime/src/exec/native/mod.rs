//! What timed code is written in.
//!
//! A routine is a list of [`regions!`]: runs of instructions that start with one test of the
//! deadline. The time is passed from routine to routine, and between regions the registers are in
//! the machine. So a routine can stop before any region, and go on there through a switch.

mod access;
mod alu;
mod calls;
mod chips;
mod dispatch;
pub mod hardware;
mod misses;
mod regions;
mod registers;
mod stack;
mod translation;
mod validity;
mod waits;

pub use crate::board::LONGEST_BLOCK;
pub use crate::cpu::operand::{Abs, Zp};
pub use crate::exec::C64;
pub use crate::regions;
pub use alu::Alu;
pub use calls::Exit;
pub use translation::{MOST_REGIONS, Routine, Translation};
pub(crate) use validity::Natives;

/// A count of the cycles in which the CPU was not stalled.
pub type Tick = crate::board::Tick;

/// The number of a region. They are counted through the whole [`Translation`].
pub type RegionId = u16;

/// Stands for the first region of whichever routine is called.
pub const CALLED: RegionId = 0;

/// A translated routine, which takes the time and the region to start in.
pub type RoutineFn = fn(&mut C64, Tick, RegionId) -> Exit;

/// Whether Ultimax mode leaves an address unconnected.
pub fn is_open_in_ultimax(address: u16) -> bool {
    crate::board::is_open_in_ultimax(address)
}
