//! The chips with no machine around them, for this project's benchmarks. Not a stable interface.

use crate::chips::vic::VideoMemory;
use crate::{Cycle, Model};

#[derive(Clone)]
pub struct Sid(crate::chips::sid::Sid);

impl Sid {
    pub fn new(sounding: bool) -> Sid {
        let mut sid = crate::chips::sid::Sid::new(crate::Hardware::default());
        sid.set_sounding(sounding);
        Sid(sid)
    }

    #[inline]
    pub fn write(&mut self, at: Cycle, register: u8, value: u8) {
        self.0.advance(at);
        self.0.write(register, value);
    }

    pub fn take_samples(&mut self, at: Cycle, into: &mut Vec<i16>) {
        self.0.advance(at);
        self.0.take_samples(into);
    }
}

#[derive(Clone)]
pub struct Cia(crate::chips::cia::Cia);

impl Cia {
    pub fn after_writes(writes: &[(u8, u8)]) -> Cia {
        let mut cia = crate::chips::cia::Cia::new(crate::Hardware::default());
        for &(register, value) in writes {
            cia.write(register, value);
            cia.tick();
        }
        Cia(cia)
    }

    #[inline]
    pub fn read(&mut self, at: Cycle, register: u8) -> u8 {
        self.0.advance_for(register, at);
        self.0.read(register, self.0.driven())
    }

    pub fn tick(&mut self) {
        self.0.tick();
    }

    pub fn next_irq(&self) -> Cycle {
        self.0.next_irq()
    }
}

/// A VIC-II that sees the first 16 KB of `ram`.
#[derive(Clone)]
pub struct Vic {
    chip: crate::chips::vic::Vic,
    pub ram: Box<[u8; 65536]>,
    pub colour: [u8; 1024],
}

impl Vic {
    pub fn new(drawing: bool) -> Vic {
        let mut chip = crate::chips::vic::Vic::new(&Model::PAL);
        chip.set_drawing(drawing);
        Vic {
            chip,
            ram: Box::new([0; 65536]),
            colour: [0; 1024],
        }
    }

    #[inline]
    pub fn read(&mut self, at: Cycle, register: u8) -> u8 {
        self.with_memory(|chip, memory| chip.read(register, at, memory))
    }

    #[inline]
    pub fn write(&mut self, at: Cycle, register: u8, value: u8) {
        self.with_memory(|chip, memory| {
            chip.write(register, value, at, 0, memory);
        });
    }

    #[inline]
    pub fn store(&mut self, at: Cycle, address: u16, value: u8) {
        self.with_memory(|chip, memory| {
            chip.before_store(address, at, memory);
        });
        self.ram[usize::from(address)] = value;
    }

    pub fn advance(&mut self, to: Cycle) {
        self.with_memory(|chip, memory| chip.advance(to, memory));
    }

    #[inline]
    fn with_memory<T>(
        &mut self,
        user: impl FnOnce(&mut crate::chips::vic::Vic, &VideoMemory) -> T,
    ) -> T {
        let memory = VideoMemory::new(&self.ram, &self.colour, 0, &[0; 4096], false);
        user(&mut self.chip, &memory)
    }
}
