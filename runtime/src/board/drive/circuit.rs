//! The 1541's board: a 6502, 2 KiB of RAM, two VIAs and a ROM.

use serde::{Deserialize, Serialize};

use super::head::{Head, Orders, TrackCache};
use super::lines::Pulled;
use super::wire::Wire;
use super::{DriveRom, rom};
use crate::chips::via::{Via, register};
use crate::cpu::{Lines, Registers, State};
use crate::media::disk::Dos;

pub(super) const RAM_SIZE: usize = 0x800;
pub(super) const ROM_START: u16 = 0x8000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Cpu {
    pub registers: Registers,
    pub interrupt_due: bool,
    /// Where it met a JAM, or a part of the built-in DOS that is not there.
    pub stopped_at: Option<u16>,
}

/// All that a 1541 holds. Its time is in its own cycles, a million to the second.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Circuit {
    /// The last cycle that has run.
    pub now: u64,
    /// Before this cycle, no flag goes up and no byte comes from the disk.
    pub next_event: u64,
    /// The same for the timers alone.
    pub next_flag: u64,
    pub cpu: Cpu,
    pub ram: Vec<u8>,
    pub bus_via: Via,
    pub disk_via: Via,
    pub head: Head,
    pub computer: Pulled,
    /// The built-in DOS's end of the bus.
    pub wire: Wire,
    /// What was last on the data bus, which is what an unconnected address reads as.
    pub floating: u8,
}

impl Circuit {
    #[inline]
    pub fn pulled_by_drive(&self) -> Pulled {
        Pulled::by_drive(self.bus_via.b.driven(), self.computer)
    }

    #[inline]
    pub fn bus(&self) -> Pulled {
        self.computer | self.pulled_by_drive()
    }

    pub fn is_valid(&self) -> bool {
        self.ram.len() == RAM_SIZE
            && self.bus_via.is_valid(self.now)
            && self.disk_via.is_valid(self.now)
            && self.head.is_valid(self.now)
            && self.wire.is_valid(self.now)
    }
}

/// A drive with all that it needs to run.
pub(super) struct Running<'a> {
    pub circuit: &'a mut Circuit,
    pub cache: &'a mut TrackCache,
    pub dos: &'a mut Dos,
    /// The user's. Without one, the built-in DOS stands behind the ROM's addresses.
    pub rom: Option<&'a DriveRom>,
    pub cpu: State,
    pub lines: Lines,
    /// Whether all since the start of a loop's round would happen just so again.
    pub is_steady: bool,
    /// Whether the disk has brought a byte or a step in the round, and whether the CPU could tell.
    pub has_disk_moved: bool,
    pub heeds_disk: bool,
    /// For each VIA, whether the round has started timer 1 anew.
    pub restarted: [bool; 2],
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.circuit.cpu = Cpu {
            registers: self.cpu.into(),
            interrupt_due: self.cpu.interrupt_due,
            stopped_at: self.cpu.jammed_at,
        };
    }
}

impl<'a> Running<'a> {
    pub fn new(
        circuit: &'a mut Circuit,
        cache: &'a mut TrackCache,
        dos: &'a mut Dos,
        rom: Option<&'a DriveRom>,
    ) -> Running<'a> {
        let mut cpu = State::from(circuit.cpu.registers);
        (cpu.interrupt_due, cpu.jammed_at) = (circuit.cpu.interrupt_due, circuit.cpu.stopped_at);
        let mut running = Running {
            circuit,
            cache,
            dos,
            rom,
            cpu,
            lines: Lines::default(),
            is_steady: false,
            has_disk_moved: false,
            heeds_disk: false,
            restarted: [false; 2],
        };
        running.follow_irq();
        running
    }

    pub fn set_computer(&mut self, lines: Pulled) {
        let before = std::mem::replace(&mut self.circuit.computer, lines);
        if before.has(Pulled::ATTENTION) != lines.has(Pulled::ATTENTION) {
            self.circuit.bus_via.move_ca1(lines.has(Pulled::ATTENTION));
            self.follow_irq();
        }
        if self.is_asleep() {
            self.sleep(self.circuit.now);
        }
    }

    /// Lets time pass in a routine of the built-in DOS.
    pub fn pass(&mut self, cycles: u64) {
        let end = self.circuit.now + cycles;
        while self.circuit.next_event <= end {
            self.circuit.now = self.circuit.now.max(self.circuit.next_event);
            self.meet_event();
        }
        self.circuit.now = end;
    }

    #[inline(never)]
    pub fn meet_event(&mut self) {
        self.turn_disk();
        let circuit = &mut *self.circuit;
        circuit.head.step_if_due(self.cache, &mut self.dos.disk);
        if circuit.now < circuit.next_flag {
            self.has_disk_moved = true;
            return self.plan_disk();
        }
        circuit.bus_via.advance(circuit.now);
        circuit.disk_via.advance(circuit.now);
        self.plan();
    }

    /// A whole byte sets the CPU's V flag, if the VIA lets it through.
    fn turn_disk(&mut self) {
        let circuit = &mut *self.circuit;
        if circuit
            .head
            .advance(circuit.now, self.cache, &self.dos.disk)
            && circuit.disk_via.is_ca2_high()
        {
            self.cpu.resident.v = 0x80;
            circuit.disk_via.move_ca1(false);
            circuit.disk_via.move_ca1(true);
        }
    }

    pub fn plan(&mut self) {
        let circuit = &mut *self.circuit;
        circuit.next_flag = circuit
            .bus_via
            .next_flag()
            .min(circuit.disk_via.next_flag());
        self.plan_disk();
        self.is_steady = false;
    }

    fn plan_disk(&mut self) {
        let circuit = &mut *self.circuit;
        circuit.next_event =
            (circuit.next_flag).min(circuit.head.next_event(self.cache, &self.dos.disk));
        self.follow_irq();
    }

    #[inline]
    fn follow_irq(&mut self) {
        self.lines.irq = self.circuit.bus_via.irq() || self.circuit.disk_via.irq();
    }

    /// A byte of memory. The chips are not asked.
    #[inline(always)]
    pub fn peek(&self, address: u16) -> u8 {
        match (place_of(address), self.rom) {
            (Place::Ram(index), _) => self.circuit.ram[index],
            (Place::Rom, Some(rom)) => rom.byte(address),
            (Place::Rom, None) => rom::byte(address),
            _ => self.circuit.floating,
        }
    }

    #[inline(never)]
    pub fn load(&mut self, address: u16) -> u8 {
        let value = match place_of(address) {
            Place::BusVia(register) => self.read_bus_via(register),
            Place::DiskVia(register) => self.read_disk_via(register),
            _ => self.peek(address),
        };
        self.circuit.floating = value;
        value
    }

    #[inline(never)]
    pub fn store(&mut self, address: u16, value: u8) {
        self.circuit.floating = value;
        match place_of(address) {
            Place::Ram(index) => {
                self.is_steady &= std::mem::replace(&mut self.circuit.ram[index], value) == value;
            }
            Place::BusVia(register) => self.write_bus_via(register, value),
            Place::DiskVia(register) => self.write_disk_via(register, value),
            Place::Rom | Place::Nothing => {}
        }
    }

    #[inline(never)]
    fn read_bus_via(&mut self, register: u8) -> u8 {
        let circuit = &mut *self.circuit;
        let pins = match register {
            register::PORT_B => circuit.bus().drive_inputs(),
            _ => circuit.bus_via.a.driven(),
        };
        let flags = circuit.bus_via.flags();
        let value = circuit.bus_via.read(register, pins, circuit.now);
        if !circuit.bus_via.is_steady(register) || circuit.bus_via.flags() != flags {
            self.plan();
        }
        value
    }

    #[inline(never)]
    fn read_disk_via(&mut self, register: u8) -> u8 {
        self.heeds_disk = true;
        let now = self.circuit.now;
        let pins = if register == register::PORT_B {
            self.turn_disk();
            self.is_steady &=
                !self.circuit.head.is_turning() && !self.circuit.head.is_swapping(now);
            self.circuit.head.pins(now)
        } else {
            self.circuit.head.byte & self.circuit.disk_via.a.driven()
        };
        let via = &mut self.circuit.disk_via;
        let flags = via.flags();
        let value = via.read(register, pins, now);
        if !via.is_steady(register) {
            self.plan();
        } else if via.flags() != flags {
            self.is_steady = false;
            self.follow_irq();
        }
        value
    }

    fn note_restart(&mut self, via: usize) {
        let is_steady = self.is_steady;
        self.plan();
        (self.is_steady, self.restarted[via]) = (is_steady, true);
    }

    #[inline(never)]
    fn write_bus_via(&mut self, register: u8, value: u8) {
        let via = &mut self.circuit.bus_via;
        if via.restart_timer_1(register, value, self.circuit.now) {
            return self.note_restart(0);
        }
        let before = (via.b, via.flags());
        via.write(register, value, self.circuit.now);
        if register != register::PORT_B {
            self.plan();
        } else if (via.b, via.flags()) != before {
            self.is_steady = false;
            self.follow_irq();
        }
    }

    #[inline(never)]
    fn write_disk_via(&mut self, register: u8, value: u8) {
        self.heeds_disk = true;
        let via = &mut self.circuit.disk_via;
        if via.restart_timer_1(register, value, self.circuit.now) {
            return self.note_restart(1);
        }
        let before = (via.b, via.flags());
        via.write(register, value, self.circuit.now);
        if register == register::PORT_B && (via.b, via.flags()) == before {
            return;
        }
        let orders = Orders {
            port: via.b.driven(),
            is_writing: !via.is_cb2_high(),
            byte_to_write: via.a.driven(),
        };
        if !self.circuit.head.has_orders(orders) {
            self.turn_disk();
            self.circuit.head.obey(orders, &mut self.dos.disk);
        }
        if register != register::PORT_B {
            return self.plan();
        }
        self.plan_disk();
        self.is_steady = false;
    }
}

enum Place {
    Ram(usize),
    BusVia(u8),
    DiskVia(u8),
    Rom,
    Nothing,
}

/// Lines 13 and 14 of the address are not decoded.
#[inline(always)]
fn place_of(address: u16) -> Place {
    match address & 0x9FFF {
        low @ ..0x0800 => Place::Ram(low.into()),
        ROM_START.. => Place::Rom,
        0x1800..0x1C00 => Place::BusVia(address as u8 & 0x0F),
        0x1C00..0x2000 => Place::DiskVia(address as u8 & 0x0F),
        _ => Place::Nothing,
    }
}
