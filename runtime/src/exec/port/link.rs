//! What ties a running function to the machine: its log, its shadow and the time.

use serde::{Deserialize, Serialize};

use super::host::{Host, Map};
use super::log::{Event, Reader, went_astray};
use super::roster::Roster;
use super::shadow::{Shadow, Touch};
use crate::cpu::Registers;

/// What the CPU does once a function has stopped, and its time has passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Then {
    Resume,
    Call(u16),
    Jump(u16),
    Rts,
    Rti,
}

/// A function's own copy of the RAM.
pub struct Memory {
    pub bytes: Box<[u8; 65536]>,
    /// The address of each change, in order.
    pub journal: Vec<u16>,
}

pub struct Link<'a> {
    pub host: &'a mut dyn Host,
    pub roster: Option<&'a Roster>,
    pub log: Reader,
    pub shadow: Shadow<'a>,
    /// How much of the journal the machine has.
    pub committed: usize,
    /// Why the function has stopped, and the registers with which.
    pub outcome: Option<(Then, Registers)>,
    pub audit: Option<super::check::Audit<'a>>,
}

impl Memory {
    pub fn set(&mut self, address: u16, value: u8) {
        self.bytes[usize::from(address)] = value;
        self.journal.push(address);
    }

    /// The bytes that have changed since the journal had this length.
    pub fn changes(&self, since: usize) -> impl Iterator<Item = (u16, u8)> {
        self.journal[since..]
            .iter()
            .map(|&address| (address, self.bytes[usize::from(address)]))
    }
}

impl Link<'_> {
    pub fn commit(&mut self, memory: &Memory) {
        memory
            .changes(self.committed)
            .for_each(|(address, value)| self.host.set_ram(address, value));
        self.committed = memory.journal.len();
    }

    /// Reads what is not RAM. With no `effect`, a chip does not notice.
    pub fn read(&mut self, address: u16, effect: bool, memory: &Memory, is_masked: bool) -> u8 {
        match self.log.next() {
            Some(Event::Read(value)) => return *value,
            Some(_) => went_astray(),
            None => {}
        }
        let value = self.host.memory(address).unwrap_or_else(|| match effect {
            true => self.access(address, None, memory, is_masked),
            false => self.host.peek(address),
        });
        self.log.add(Event::Read(value));
        value
    }

    /// Writes to what is not RAM, and returns the new map if there may be one.
    pub fn write(
        &mut self,
        address: u16,
        value: u8,
        memory: &Memory,
        is_masked: bool,
    ) -> Option<Map> {
        if !self.log.is_replaying() {
            self.access(address, Some(value), memory, is_masked);
            self.audit
                .iter_mut()
                .for_each(|audit| audit.note_write(address, value));
        }
        Map::hangs_on(address).then(|| match self.log.next() {
            Some(Event::Map(map)) => *map,
            Some(_) => went_astray(),
            None => {
                self.log.add(Event::Map(self.host.map()));
                self.host.map()
            }
        })
    }

    /// Makes an access when the routine does, as far as interrupts allow.
    fn access(
        &mut self,
        address: u16,
        written: Option<u8>,
        memory: &Memory,
        is_masked: bool,
    ) -> u8 {
        let (is_write, committed) = (written.is_some(), self.committed);
        let mut serve = |host: &mut dyn Host, cycles: &mut u32| {
            *cycles -= host.idle(cycles.saturating_sub(ACCESS_CYCLES), is_masked);
            memory
                .changes(committed)
                .for_each(|(address, value)| host.set_ram(address, value));
            let mut value = written.unwrap_or(0);
            let is_late = host.is_wanted(is_masked);
            *cycles = cycles.saturating_sub(host.access(address, &mut value, is_write, is_late));
            value
        };
        let met = self
            .shadow
            .meet(Touch { address, is_write }, self.host, &mut serve);
        self.committed = memory.journal.len();
        met.unwrap_or_else(|| {
            // An access that the routine does not make is made now, and the routine's time follows.
            let mut cycles = self.shadow.cycles.min(ACCESS_CYCLES);
            self.shadow.cycles -= cycles;
            serve(self.host, &mut cycles)
        })
    }
}

/// An access is a cycle's wait for the bus, and then its own cycle.
pub const ACCESS_CYCLES: u32 = 2;
