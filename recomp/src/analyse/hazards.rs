//! Accesses after which a block cannot simply go on: they may bring an interrupt nearer, or
//! change the code that is running.

use std::ops::RangeInclusive;

use ferric64_runtime::isa::{Access, Mnemonic, Mode};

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
            (Mode::Zp | Mode::Abs, false) => Reach(base, 0),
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

/// Whether a store may disturb its block, whose `later` bytes are taken for granted.
pub fn may_disturb(step: &Step, mut later: impl Iterator<Item = u16>) -> bool {
    use Mnemonic::*;
    let (instruction, reach) = (step.instruction, Reach::of(step));
    // These can corrupt their own address.
    let is_unstable = matches!(instruction.mnemonic(), Sha | Shx | Shy | Tas);
    matches!(instruction.access(), Access::Write | Access::Modify)
        && (is_unstable
            || TIMING_REGISTERS.iter().any(|range| reach.meets(range))
            || (reach.meets(&PORT) && bank_window(instruction.address).is_some())
            || later.any(|address| reach.holds(address)))
}

/// Whether the instruction has no `?` of its own with which to stop, and may need one.
pub fn ends_block(step: &Step) -> bool {
    use Mnemonic::*;
    match step.instruction.mnemonic() {
        Jsr | Cli | Plp => true,
        Pha | Php => is_near_stack(step),
        _ if step.instruction.access() != Access::Read || can_fail(step) => false,
        _ => {
            let Reach(first, more) = Reach::of(step);
            (0..=more).any(|offset| is_noticed_read(first.wrapping_add(offset)))
        }
    }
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

/// Whether a push may overwrite this instruction or the rest of its block.
pub fn is_near_stack(step: &Step) -> bool {
    step.instruction.address >> 8 <= STACK_PAGE
}

/// Whether the method that stands for a read returns an `Option`, as it could go anywhere.
pub fn can_fail(step: &Step) -> bool {
    match step.instruction.mode() {
        Mode::AtX | Mode::AtY => true,
        Mode::Abs | Mode::AbsX | Mode::AbsY => step.is_patched,
        _ => false,
    }
}
