//! What runs on the board: the engines, generated code, and mods.

pub(crate) mod engine;
mod fast;
pub mod mods;
pub mod native;
mod snapshot;
pub mod tables;

use self::mods::Mods;
use self::native::{Natives, Translation};
pub use self::snapshot::Snapshot;
use crate::board::Board;
use crate::media::program::Program;

/// The machine as a routine receives it.
// `repr(C)` keeps the board's first fields, which every block touches, within a short displacement.
#[derive(Clone)]
#[repr(C)]
pub struct C64 {
    pub(crate) board: Board,
    pub(crate) natives: Natives,
    pub(crate) mods: Option<Box<Mods>>,
}

impl C64 {
    /// The machine as it is when `program` is entered.
    #[inline(never)]
    pub(crate) fn new(program: &Program, translation: &'static Translation) -> Box<C64> {
        let mut c64 = Box::new(C64 {
            board: Board::new(program),
            natives: Natives::new(translation),
            mods: None,
        });
        c64.board.start(program);
        c64
    }

    /// A clone passes through the stack. Inlined, that would cost each caller half a MiB of it.
    #[inline(never)]
    pub(crate) fn boxed_clone(&self) -> Box<C64> {
        Box::new(self.clone())
    }
}
