//! What the port is written in, and how its functions take the 6502's place.
//!
//! A function runs whole, on a [`Game`], from the moment that the CPU reaches its routine. The
//! routine runs too, on a copy, and says how long that takes. A function that waits stops at a
//! `?`. To go on, it is run again from its start against a log of all that it has been told. So
//! at a frame's end nothing lies on the host's stack. `docs/modding.md` is the guide.

mod arithmetic;
pub mod bits;
mod check;
pub mod colours;
mod game;
mod host;
mod hosts;
mod link;
mod log;
mod registers;
mod roster;
mod shadow;
mod takeover;
mod waiting;

pub use arithmetic::*;
pub(crate) use check::Checker;
pub use check::{Difference, Findings};
pub use game::{Address, Game};
pub(crate) use hosts::{Manner, OnBoard};
pub use registers::{Cpu, Regs, regs};
pub use roster::HiddenHook;
pub(crate) use roster::Role;
pub use takeover::running;
pub(crate) use takeover::{Frames, Step, Takeover, run_at_once};
pub use waiting::{Kept, Laps};

/// The result of a function that may let the machine run on. Pass it up with `?`.
pub type Flow<T = ()> = Result<T, Pause>;

/// Says that the machine is running on. The function will be continued, or has ended with a jump.
#[derive(Debug)]
pub struct Pause(());

/// The functions of a program's port.
pub struct Port {
    /// Changes with their text.
    version: u64,
    entries: &'static [Entry],
}

impl Port {
    pub const fn new(version: u64, entries: &'static [Entry]) -> Port {
        Port { version, entries }
    }

    pub(crate) fn none() -> &'static Port {
        &const { Port::new(0, &[]) }
    }

    pub fn entries(&self) -> &'static [Entry] {
        self.entries
    }

    /// The name of the function that has an instruction at this address.
    pub fn function_at(&self, address: u16) -> Option<&'static str> {
        let holder = self.entries.iter().find(|entry| entry.holds(address));
        holder.map(|entry| entry.name)
    }
}

/// A function, and the routine that it stands for.
pub struct Entry {
    pub name: &'static str,
    pub address: u16,
    /// Calls it with the 6502's registers. `None` if it is only for reading.
    pub run: Option<fn(&mut Game) -> Flow<Regs>>,
    /// Where the routine jumps to at its end, if it does not return.
    pub continues_at: Option<u16>,
    /// The routine's bytes, less those that the program patches, as runs within one 4 KiB.
    pub code: &'static [(u16, &'static [u8])],
    /// The positions of the functions that it calls or jumps to.
    pub callees: &'static [u32],
    /// The heads of the loops in which it waits.
    pub waits: &'static [u16],
    pub branches: &'static [u16],
    /// The bytes of the zero page that it keeps in locals.
    pub scratch: &'static [u8],
    /// Whether other functions only reach it through the machine.
    pub stands_apart: bool,
    pub takes_decimal: bool,
}

impl Entry {
    /// Whether it ends with a plain RTS.
    fn is_subroutine(&self) -> bool {
        !self.stands_apart && self.continues_at.is_none()
    }

    fn holds(&self, address: u16) -> bool {
        let is_in =
            |&(start, bytes): &(u16, &[u8])| usize::from(address.wrapping_sub(start)) < bytes.len();
        self.address == address || self.code.iter().any(is_in)
    }
}

/// A function that is not as it was generated. A crate's build script finds them.
#[derive(Debug, Clone, Copy)]
pub struct Edit {
    pub name: &'static str,
    /// Changes with its text, and with that of the helpers and constants that it uses.
    pub hash: u64,
    /// The functions of the port that it names, itself or through helpers.
    pub calls: &'static [&'static str],
}
