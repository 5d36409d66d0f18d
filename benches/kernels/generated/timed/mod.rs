//! The program for the compiler: a function for each 6502 routine, exact to the cycle, and the
//! tables that tie `game` to the machine.
//!
//! Regenerating replaces all of this. To change the game, edit `game`.

mod flow;
mod logic;
mod maths;
mod memory;
mod score;
mod timing;

pub mod call;
mod entries;
pub mod explain;
mod index;
pub mod jump;
mod prelude;

pub use entries::PORT;
use ferric64_runtime::Program;
pub use index::TRANSLATION;

/// The program as it lies in memory when it starts.
pub fn program() -> Program {
    Program::from_image(include_bytes!("image.bin")).expect("the image is damaged")
}
