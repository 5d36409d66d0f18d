//! Where a changed game first departs from its original.
//!
//! A hook shifts the time by some cycles, and an edited function makes its stores all at once. So a
//! frame's end may find the two at different points of the same work. A difference therefore counts
//! at once only while their CPUs are in step, and else once it has lasted.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ferric64_runtime::Machine;

/// The frames' ends at which a byte must differ in a row, if the CPUs are not in step.
const LASTING: u64 = 3;
/// Calls and interrupts leave dead bytes this far below any stack pointer that a frame ends with.
const STACK_SLACK: u8 = 32;
/// The registers that hold only what the program has set, and the colour RAM.
const CHIPS: [RangeInclusive<u16>; 6] = [
    0xD000..=0xD010,
    0xD015..=0xD018,
    0xD01A..=0xD01D,
    0xD020..=0xD02E,
    0xD400..=0xD418,
    0xD800..=0xDBFF,
];

/// A byte of RAM, or one of a chip.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Byte {
    pub is_chip: bool,
    pub address: u16,
}

/// The bytes that differ after one frame, each as the original has it and as the changed game does.
#[derive(Debug, Clone)]
pub struct Departure {
    pub frame: u64,
    pub changes: BTreeMap<Byte, [u8; 2]>,
}

/// Compares two runs, frame by frame.
pub struct Comparison {
    lowest_s: u8,
    /// For each of the last few frames, what has differed ever since.
    suspects: Vec<Departure>,
    passing: u64,
}

impl Default for Comparison {
    fn default() -> Comparison {
        Comparison {
            lowest_s: u8::MAX,
            suspects: Vec::new(),
            passing: 0,
        }
    }
}

impl Comparison {
    /// Call it after each frame. The departure may be of a frame or two before.
    pub fn compare(&mut self, original: &Machine, changed: &Machine) -> Option<Departure> {
        let frame = changed.frame().saturating_sub(1);
        let changes = self.changes(original, changed);
        let before = self.suspects.len();
        self.suspects.retain_mut(|suspect| {
            suspect.changes.retain(|byte, _| changes.contains_key(byte));
            !suspect.changes.is_empty()
        });
        self.passing += (before - self.suspects.len()) as u64;
        if !changes.is_empty() {
            self.suspects.push(Departure { frame, changes });
        }
        let place = |machine: &Machine| (machine.cycles(), machine.registers().pc);
        let first = self.suspects.first()?;
        let is_sure = place(original) == place(changed) || frame + 1 - first.frame >= LASTING;
        is_sure.then(|| first.clone())
    }

    /// At the end of a run, what has had no time to prove lasting.
    pub fn last_suspect(&self) -> Option<Departure> {
        self.suspects.first().cloned()
    }

    /// The number of frames after which something differed that did not last.
    pub fn passing(&self) -> u64 {
        self.passing
    }

    fn changes(&mut self, original: &Machine, changed: &Machine) -> BTreeMap<Byte, [u8; 2]> {
        let both = [original, changed];
        let s = original.registers().s.min(changed.registers().s);
        self.lowest_s = self.lowest_s.min(s);
        let stack = 0x0100 + u16::from(self.lowest_s.saturating_sub(STACK_SLACK))..0x0200;
        let [old, new] = both.map(|machine| machine.ram().as_chunks::<256>().0);
        let pages = (0..=u8::MAX).filter(|&page| old[usize::from(page)] != new[usize::from(page)]);
        let in_ram =
            pages.flat_map(|page| (0..=u8::MAX).map(move |at| u16::from_le_bytes([at, page])));
        let in_ram = in_ram.filter(|address| !stack.contains(address));
        let in_ram = in_ram.map(|at| {
            (
                false,
                at,
                both.map(|machine| machine.ram()[usize::from(at)]),
            )
        });
        let in_chips = CHIPS.into_iter().flatten();
        let in_chips = in_chips.map(|at| {
            (
                true,
                at,
                both.map(|machine| machine.chip_byte(at).unwrap_or(0)),
            )
        });
        let unlike = in_ram
            .chain(in_chips)
            .filter(|(_, _, [old, new])| old != new);
        unlike
            .map(|(is_chip, address, values)| (Byte { is_chip, address }, values))
            .collect()
    }
}
