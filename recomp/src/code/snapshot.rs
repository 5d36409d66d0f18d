//! Memory as the CPU saw it at one time.

use std::rc::Rc;

use ferric64_runtime::View;
use ferric64_runtime::isa::Instruction;

pub trait Memory {
    fn byte(&self, address: u16) -> u8;
    /// Whether the KERNAL or BASIC is at this address.
    fn is_firmware(&self, address: u16) -> bool;

    fn page(&self, start: u16) -> [u8; 256] {
        std::array::from_fn(|offset| self.byte(start | offset as u16))
    }

    fn decode(&self, address: u16) -> Instruction {
        Instruction::decode(address, |at| self.byte(at))
    }

    fn word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self.byte(address), self.byte(address.wrapping_add(1))])
    }
}

impl Memory for View<'_> {
    fn byte(&self, address: u16) -> u8 {
        View::byte(*self, address)
    }

    fn page(&self, start: u16) -> [u8; 256] {
        View::page(*self, start)
    }

    fn is_firmware(&self, address: u16) -> bool {
        View::is_firmware(*self, address)
    }
}

#[derive(PartialEq, Eq)]
struct Page {
    bytes: [u8; 256],
    is_firmware: bool,
}

/// A copy of all memory. Trial runs take thousands, so they share the pages that are alike.
#[derive(Clone)]
pub struct Snapshot(Rc<[Rc<Page>; 256]>);

impl Snapshot {
    pub fn of(memory: &impl Memory, earlier: Option<&Snapshot>) -> Snapshot {
        Snapshot(Rc::new(std::array::from_fn(|number| {
            let start = (number as u16) << 8;
            let page = Page {
                bytes: memory.page(start),
                is_firmware: memory.is_firmware(start),
            };
            match earlier.map(|snapshot| &snapshot.0[number]) {
                Some(old) if **old == page => old.clone(),
                _ => Rc::new(page),
            }
        })))
    }
}

impl Memory for Snapshot {
    fn byte(&self, address: u16) -> u8 {
        self.0[usize::from(address >> 8)].bytes[usize::from(address & 0xFF)]
    }

    fn is_firmware(&self, address: u16) -> bool {
        self.0[usize::from(address >> 8)].is_firmware
    }
}
