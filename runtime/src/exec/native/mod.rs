//! What generated code is written in.
//!
//! A routine takes the machine, [enters](C64::enter) it to get the CPU, and calls one method of
//! [`Cpu`] for each instruction. Each run of instructions starts with [`Cpu::block`], which
//! gives its address and length in cycles. Wherever a `?` fails, the registers are left in the
//! machine, the host's stack unwinds, and the interpreter goes on from that very instruction.

mod calls;
mod conditions;
mod dispatch;
pub mod hardware;
mod misses;
mod timing;
mod translation;
mod ultimax;
mod validity;
mod waits;

pub use crate::board::LONGEST_BLOCK;
pub use crate::cpu::operand::{A, Abs, Patched, Zp};
pub use crate::exec::C64;
pub use timing::JMP;
pub use translation::{Routine, Translation};
pub(crate) use validity::Natives;

use crate::cpu::Core;
use crate::exec::fast::Fast;

/// The 6510, as a routine drives it.
pub type Cpu<'a> = Core<Fast<'a>>;

/// `Some` when a routine has returned with RTS or RTI, and `None` when it has to be left early.
pub type Flow = Option<()>;

/// A translated routine.
pub type RoutineFn = fn(&mut C64) -> Flow;
