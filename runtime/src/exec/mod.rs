//! What runs on the board: the engines, generated code, mods and the port.

pub(crate) mod engine;
mod fast;
pub mod mods;
pub mod native;
pub mod port;
mod snapshot;
pub mod tables;

use self::mods::Mods;
use self::native::{Natives, Translation};
use self::port::{Edit, HiddenHook, Port, Role, Takeover};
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
    /// `None` while no function of the port has anything to do.
    pub(crate) port: Option<Box<Takeover>>,
}

impl C64 {
    /// The machine as it is when `program` is entered.
    #[inline(never)]
    pub(crate) fn new(program: &Program, translation: &'static Translation) -> Box<C64> {
        let mut c64 = Box::new(C64 {
            board: Board::new(program),
            natives: Natives::new(translation),
            mods: None,
            port: None,
        });
        c64.board.start(program);
        c64
    }

    /// A clone passes through the stack. Inlined, that would cost each caller half a MiB of it.
    #[inline(never)]
    pub(crate) fn boxed_clone(&self) -> Box<C64> {
        Box::new(self.clone())
    }

    pub(crate) fn is_hooked(&self, address: u16) -> bool {
        (self.mods.as_ref()).is_some_and(|mods| mods.is_hooked(address))
            || (self.port.as_ref()).is_some_and(|port| port.is_hooked(address))
    }

    /// Works out which functions take over, beside the mods that are on, and keeps generated code
    /// from running past either. Returns a hook that would never run.
    pub(crate) fn arrange(
        &mut self,
        port: &'static Port,
        edits: &'static [Edit],
        role: Role,
    ) -> Option<HiddenHook> {
        let hooks = Vec::from_iter(self.mods.iter().flat_map(|mods| mods.hooked()));
        let mut takeover = self.port.take().unwrap_or_default();
        let hidden = takeover.arrange(port, edits, role, &hooks);
        self.natives
            .bar(hooks.iter().map(|hook| hook.1).chain(takeover.addresses()));
        self.port = takeover.is_active().then_some(takeover);
        hidden
    }
}
