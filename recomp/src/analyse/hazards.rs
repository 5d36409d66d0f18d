//! Accesses after which a region cannot simply go on: they may bring an interrupt nearer, or
//! change the code that is running.

use std::ops::RangeInclusive;

use ferric64_runtime::isa::{Access, Instruction, Mnemonic, Mode};
use ferric64_runtime::native::is_open_in_ultimax;

use super::Step;
use crate::code::bank_window;

const PORT: RangeInclusive<u16> = 0..=1;
const STACK_PAGE: u16 = 1;
/// The chips, less the VIC-II's colours, the SID and the colour RAM. $D7FF ends a test program.
const TIMING_REGISTERS: [RangeInclusive<u16>; 4] = [
    0xD000..=0xD01F,
    0xD040..=0xD3FF,
    0xD7FF..=0xD7FF,
    0xDC00..=0xDFFF,
];

/// The addresses that an instruction may touch: the first, and how many follow it.
#[derive(Clone, Copy)]
struct Reach(u16, u16);

impl Reach {
    fn of(step: &Step) -> Reach {
        let base = step.instruction.operand;
        match (step.instruction.mode(), step.is_patched) {
            (Mode::Zp | Mode::Abs | Mode::Indirect, false) => Reach(base, 0),
            (Mode::Zp | Mode::ZpX | Mode::ZpY, _) => Reach(0, 0xFF),
            // The dummy read comes before the carry into the next page.
            (Mode::AbsX | Mode::AbsY, false) if base >> 12 == 0xD => {
                Reach(base & 0xFF00, (base & 0xFF) + 0xFF)
            }
            (Mode::AbsX | Mode::AbsY, false) => Reach(base, 0xFF),
            _ => Reach(0, u16::MAX),
        }
    }

    fn holds(self, address: u16) -> bool {
        address.wrapping_sub(self.0) <= self.1
    }

    fn meets(self, range: &RangeInclusive<u16>) -> bool {
        range.contains(&self.0) || self.holds(*range.start())
    }
}

/// Whether an access may disturb its region, which takes the bytes at `fixed` for granted.
pub fn may_disturb(step: &Step, fixed: &[u16]) -> bool {
    let (instruction, reach) = (step.instruction, Reach::of(step));
    match instruction.access() {
        Access::Write | Access::Modify => {
            TIMING_REGISTERS.iter().any(|range| reach.meets(range))
                || (reach.meets(&PORT) && bank_window(instruction.address).is_some())
                || fixed.iter().any(|&address| reach.holds(address))
        }
        Access::Read => {
            let Reach(first, more) = reach;
            more == u16::MAX || (0..=more).any(|offset| is_noticed_read(first.wrapping_add(offset)))
        }
        Access::None => {
            matches!(instruction.mnemonic(), Mnemonic::Pha | Mnemonic::Php)
                && fixed.iter().any(|address| address >> 8 == STACK_PAGE)
        }
    }
}

/// BRK may be taken over by an NMI, and what the others do depends on a stall.
pub fn is_interpreted(instruction: Instruction) -> bool {
    use Mnemonic::*;
    matches!(instruction.mnemonic(), Brk | Ane | Sha | Shx | Shy | Tas)
}

/// Reading a collision register or CIA 2's flags lets a new interrupt come, and reading a
/// cartridge's may switch banks.
fn is_noticed_read(address: u16) -> bool {
    match address >> 8 {
        0xD0..=0xD3 => address & 0x3E == 0x1E,
        0xDD => address & 0x0F == 0x0D,
        page => matches!(page, 0xDE | 0xDF),
    }
}

/// Whether a push may overwrite this instruction.
pub fn is_near_stack(step: &Step) -> bool {
    step.instruction.address >> 8 <= STACK_PAGE
}

/// Timed code takes an address that it knows to be memory, and a store there to change no other.
/// In Ultimax mode most addresses are unconnected, and a store may program flash.
pub fn suits_ultimax(step: &Step) -> bool {
    let instruction = step.instruction;
    let stores = matches!(instruction.access(), Access::Write | Access::Modify);
    let is_plain = |address: u16| {
        let may_program = stores && matches!(address, 0x8000..0xA000 | 0xE000..);
        !is_open_in_ultimax(address) && !may_program
    };
    let Reach(first, more) = Reach::of(step);
    // An access that could go anywhere asks the map as it runs.
    let is_safe = instruction.access() == Access::None
        || more == u16::MAX
        || (is_plain(first) && is_plain(first.wrapping_add(more)));
    let last_byte = instruction.next().wrapping_sub(1);
    is_safe && !is_open_in_ultimax(instruction.address) && !is_open_in_ultimax(last_byte)
}
