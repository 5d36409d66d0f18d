//! The chips with no machine around them, for this project's benchmarks. Not a stable interface.

use crate::Cycle;

#[derive(Clone)]
pub struct Sid(crate::sid::Sid);

impl Sid {
    pub fn new(sounding: bool) -> Sid {
        let mut sid = crate::sid::Sid::new();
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
pub struct Cia(crate::cia::Cia);

impl Cia {
    pub fn after_writes(writes: &[(u8, u8)]) -> Cia {
        let mut cia = crate::cia::Cia::new();
        for &(register, value) in writes {
            cia.write(register, value);
            cia.tick();
        }
        Cia(cia)
    }

    #[inline]
    pub fn read(&mut self, at: Cycle, register: u8) -> u8 {
        self.0.advance(at);
        self.0.read(register, self.0.driven())
    }

    pub fn tick(&mut self) {
        self.0.tick();
    }

    pub fn next_irq(&self) -> Cycle {
        self.0.next_irq()
    }
}
