//! The 6510, as every engine interprets it.
//!
//! Each instruction is a method of [`Core`] that makes the instruction's bus cycles in order.
//! The interpreters choose the method by opcode, and the compiler folds away all that its
//! addressing mode makes needless.

mod alu;
mod control;
mod decode;
pub mod flat;
mod instructions;
pub mod isa;
mod opcodes;
pub(crate) mod operand;
mod polling;
mod registers;
mod undocumented;

pub(crate) use alu::{add_decimal, subtract_decimal};
pub(crate) use polling::{Act, Lines, Wiring, step};
pub use registers::{Registers, Resident, State, Working};

pub(crate) const STACK_PAGE: u16 = 0x0100;

/// The bits that ANE finds on the 6510's internal bus, without and with a stall.
const ANE_CONSTANTS: [u8; 2] = [0xEF, 0xEE];

/// How the CPU comes to an address. Where one way is open, so are those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// By RTI, which may lead to any instruction.
    Resume = 1,
    /// By RTS, which may lead to just after a call.
    Return,
    /// By JMP or JSR, which need an entry.
    Jump,
}

/// What an instruction drives. Each access is one cycle.
///
/// A board need only give its `Wiring`. This has more, so that a bus can take short cuts.
pub trait Bus {
    const ANE_CONSTANTS: [u8; 2] = ANE_CONSTANTS;

    /// The cycle of an opcode that was peeked at or is known, if the bus has yet to count it.
    fn opcode_cycle(&mut self);
    fn read(&mut self, address: u16) -> u8;
    /// A read at an address of which the compiler knows nothing.
    #[inline(always)]
    fn read_anywhere(&mut self, address: u16) -> u8 {
        self.read(address)
    }
    /// The reads of two bytes of code.
    #[inline(always)]
    fn read_word(&mut self, address: u16) -> u16 {
        word(self.read(address), self.read(address.wrapping_add(1)))
    }
    /// A read whose value is dropped, though a chip may notice it.
    fn dummy_read(&mut self, address: u16);
    /// The dummy read that comes before an indexed access, if that is `writing` or `carries`.
    #[inline(always)]
    fn wait_for_carry(&mut self, writing: bool, carries: bool, address: u16) {
        if writing || carries {
            self.dummy_read(address);
        }
    }
    /// A read of code, the zero page or the stack whose value is known or dropped.
    fn idle(&mut self, address: u16);
    /// Told that this instruction can only write to the zero page or the stack.
    #[inline(always)]
    fn expect_low_pages(&mut self) {}
    /// `next_pc` is where the CPU will wait, should the write bring on a stall.
    fn write(&mut self, address: u16, value: u8, next_pc: u16);
    /// The two writes that end a read-modify-write instruction.
    fn rewrite(&mut self, address: u16, old: u8, new: u8, next_pc: u16) {
        self.write(address, old, next_pc);
        self.write(address, new, next_pc);
    }
    /// Told by an interpreter that a JMP or JSR at `from` has led to the address that it names.
    #[inline(always)]
    fn jumped(&mut self, _from: u16, _to: u16) {}
    /// Told by an interpreter where a return, or a jump through a pointer, has led.
    #[inline(always)]
    fn arrived(&mut self, _way: Way, _to: u16) {}
    /// Whether the VIC-II held up the last read.
    fn was_stalled(&mut self) -> bool;
    /// Whether an NMI came in time to take over the interrupt sequence; if so it is served.
    fn take_nmi(&mut self) -> bool;
    /// Where the registers are kept. A CPU works on a copy of all but the resident ones.
    fn state(&mut self) -> &mut State;
    #[inline(always)]
    fn resident(&mut self) -> &mut Resident {
        &mut self.state().resident
    }
    /// Takes the registers back from a CPU that is done with them.
    #[inline(always)]
    fn release(&mut self, r: &Working, pc: u16) {
        let state = self.state();
        state.r.take_from(r);
        state.pc = pc;
    }
    /// The bits that ANE finds on the internal bus, which vary from chip to chip.
    #[inline(always)]
    fn ane_constant(&mut self) -> u8 {
        Self::ANE_CONSTANTS[usize::from(self.was_stalled())]
    }
}

/// A 6510 on a bus. It is a short-lived local value, so that its registers can be the host's.
pub struct Core<B: Bus> {
    pub(crate) r: Working,
    pub(crate) pc: u16,
    pub(crate) bus: B,
}

impl<B: Bus> Drop for Core<B> {
    #[inline(always)]
    fn drop(&mut self) {
        self.bus.release(&self.r, self.pc);
    }
}

impl<B: Bus> Core<B> {
    #[inline(always)]
    pub(crate) fn new(mut bus: B) -> Self {
        let State { r, pc, .. } = bus.state();
        let Working { a, x, y, nz, c } = r;
        Core {
            r: Working {
                a: *a,
                x: *x,
                y: *y,
                nz: *nz,
                c: *c,
            },
            pc: *pc,
            bus,
        }
    }

    #[inline(always)]
    pub(crate) fn status(&mut self) -> u8 {
        self.r.status(self.bus.resident())
    }

    /// Steps over the opcode.
    #[inline(always)]
    fn begin(&mut self) {
        self.bus.opcode_cycle();
        self.pc = self.pc.wrapping_add(1);
    }

    /// The first two cycles of an instruction that has no operand.
    #[inline(always)]
    fn implied(&mut self) {
        self.begin();
        self.bus.idle(self.pc);
    }

    #[inline(always)]
    fn idle_at_stack(&mut self) {
        let s = self.bus.resident().s;
        self.bus.idle(STACK_PAGE | s as u16);
    }

    #[inline(always)]
    fn push(&mut self, value: u8) {
        let s = self.bus.resident().s;
        self.bus.expect_low_pages();
        self.bus.write(STACK_PAGE | s as u16, value, self.pc);
        self.bus.resident().s = s.wrapping_sub(1);
    }

    #[inline(always)]
    fn pull(&mut self) -> u8 {
        let s = self.bus.resident().s.wrapping_add(1);
        self.bus.resident().s = s;
        self.bus.read(STACK_PAGE | s as u16)
    }
}

/// Joins two bytes into an address.
#[inline(always)]
pub(crate) fn word(low: u8, high: u8) -> u16 {
    low as u16 | (high as u16) << 8
}
