//! The CPU's accesses to $D000-$DFFF while the chips are banked in.

use super::{Board, Tick};
use crate::chips::cia::keyboard_pins;
use crate::chips::sid::Sid;
use crate::media::disk::{DRIVE_CONTROL, DRIVE_DATA};
use crate::time::Cycle;

pub(super) const CIA_PORT_A: u8 = 0;
const CIA_PORT_B: u8 = 1;
pub(super) const CIA_DIRECTION_A: u8 = 2;
const CIA_DIRECTION_B: u8 = 3;
pub(super) const CIA_INTERRUPT_CONTROL: u8 = 0x0D;
pub(super) const CIA_CONTROL_A: u8 = 0x0E;
pub(super) const CIA_CONTROL_B: u8 = 0x0F;
/// CIA 1's port B shares this line with the VIC-II's light pen input.
const LIGHT_PEN_LINE: u8 = 0x10;
const DEBUG_EXIT: u16 = 0xD7FF;

/// A write to the SID.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SidWrite {
    /// From 0 to 31.
    pub register: u8,
    pub value: u8,
}

/// A chip and its register. Each chip repeats all through its pages.
enum Device {
    Vic(u8),
    Sid(u8),
    Colour(usize),
    Cia1(u8),
    Cia2(u8),
    Expansion,
}

#[inline(always)]
fn device_at(address: u16) -> Device {
    match address >> 8 {
        0xD0..=0xD3 => Device::Vic(address as u8 & 0x3F),
        0xD4..=0xD7 => Device::Sid(address as u8 & 0x1F),
        0xD8..=0xDB => Device::Colour(usize::from(address & 0x3FF)),
        0xDC => Device::Cia1(address as u8 & 0x0F),
        0xDD => Device::Cia2(address as u8 & 0x0F),
        _ => Device::Expansion,
    }
}

impl Board {
    /// Whether a read at an address among the chips may be more than its value.
    #[inline(always)]
    pub(crate) fn notices_read(&self, address: u16, tick: Tick) -> bool {
        match device_at(address) {
            Device::Vic(register) => !self
                .vic
                .is_quiet_access(register, self.clock.cycle_of(tick) + 1),
            Device::Sid(register) => Sid::is_readable(register),
            Device::Colour(_) => false,
            _ => true,
        }
    }

    /// Each case ends in a tail call, so that none saves registers for another.
    #[inline]
    pub(crate) fn read_io(&mut self, address: u16, tick: Tick) -> u8 {
        match device_at(address) {
            Device::Vic(register) => self.read_vic(register, tick),
            Device::Sid(register) => self.read_sid(address, register, tick),
            Device::Colour(index) => self.read_colour(index, tick),
            Device::Cia1(port @ ..=CIA_PORT_B) => self.read_controls(port, tick),
            Device::Cia1(register) => self.read_cia1(register, tick),
            Device::Cia2(register) => self.read_cia2(register, tick),
            Device::Expansion => self.read_expansion(address, self.clock.cycle_of(tick)),
        }
    }

    #[inline(never)]
    fn read_sid(&mut self, address: u16, register: u8, tick: Tick) -> u8 {
        if let DRIVE_DATA | DRIVE_CONTROL = address
            && let Some(value) = self.read_serial(address, self.clock.cycle_of(tick))
        {
            return value;
        }
        self.sid.advance(self.clock.cycle_of(tick) + 1);
        self.sid.read(register)
    }

    /// Programs poll the ports, which hold still while the chip is left behind.
    #[inline(never)]
    fn read_controls(&mut self, register: u8, tick: Tick) -> u8 {
        if self.cia1.timers_drive_pins() {
            return self.read_cia1(register, tick);
        }
        self.cia1.peek(
            register & CIA_PORT_B,
            keyboard_pins(&self.cia1, &self.controls),
        )
    }

    #[inline(never)]
    fn read_cia1(&mut self, register: u8, tick: Tick) -> u8 {
        self.advance_cia1(self.clock.cycle_of(tick) + 1);
        let value = self
            .cia1
            .read(register, keyboard_pins(&self.cia1, &self.controls));
        if register == CIA_INTERRUPT_CONTROL {
            self.cia_irq_changed(tick);
        }
        value
    }

    #[inline(never)]
    fn read_cia2(&mut self, register: u8, tick: Tick) -> u8 {
        self.cia2
            .advance_for(register, self.clock.cycle_of(tick) + 1);
        if register == CIA_PORT_A {
            self.catch_up_drive(self.clock.cycle_of(tick));
        }
        let value = self.cia2.read(register, self.serial_bus_pins());
        if register == CIA_INTERRUPT_CONTROL {
            self.nmi_source_changed(tick);
        }
        value
    }

    /// A register of the VIC-II or the SID, or a cell of the colour RAM, whatever is banked in.
    pub(crate) fn chip_byte(&self, address: u16) -> Option<u8> {
        match (0xD000..0xDC00)
            .contains(&address)
            .then(|| device_at(address))?
        {
            Device::Vic(register) => Some(self.vic.peek(register)),
            Device::Sid(register) => self.sid.registers().get(usize::from(register)).copied(),
            Device::Colour(index) => Some(self.memory.colour[index]),
            _ => None,
        }
    }

    /// The byte that the CPU sees at an address, without touching any chip.
    pub(crate) fn peek(&self, address: u16) -> u8 {
        let chip = || match device_at(address) {
            Device::Vic(register) => self.vic.peek(register),
            Device::Colour(index) => self.memory.colour[index],
            Device::Cia1(r) => self.cia1.peek(r, keyboard_pins(&self.cia1, &self.controls)),
            Device::Cia2(r) => self.cia2.peek(r, self.serial_bus_pins()),
            Device::Sid(_) => 0,
            Device::Expansion => self.peek_expansion(address, 0),
        };
        self.memory.read_by_map(address).unwrap_or_else(chip)
    }

    /// `next_pc` is where the CPU will wait if this write makes the VIC-II stall it.
    #[inline(always)]
    pub(crate) fn write_io(&mut self, address: u16, value: u8, tick: Tick, next_pc: u16) {
        let at = self.clock.cycle_of(tick) + 1;
        match device_at(address) {
            Device::Vic(register) => self.write_vic(register, value, tick, next_pc),
            Device::Sid(register) => self.write_sid(address, register, value, at),
            Device::Colour(index) => self.write_colour(index, value, at),
            Device::Cia1(register) => self.write_cia1(register, value, tick),
            Device::Cia2(register) => self.write_cia2(register, value, tick),
            Device::Expansion => self.write_expansion(address, value, at),
        }
    }

    #[inline(always)]
    fn write_sid(&mut self, address: u16, register: u8, value: u8, at: Cycle) {
        if address >= DRIVE_DATA || self.sid_writes.is_some() {
            return self.write_sid_overheard(address, register, value, at);
        }
        self.sid.advance(at);
        self.sid.write(register, value);
    }

    #[cold]
    #[inline(never)]
    fn write_sid_overheard(&mut self, address: u16, register: u8, value: u8, at: Cycle) {
        if matches!(address, DRIVE_DATA | DRIVE_CONTROL)
            && self.write_serial(address, value, Cycle(at.0 - 1))
        {
            return;
        }
        if address == DEBUG_EXIT && self.debug_exit.armed {
            self.debug_exit.written = Some(value);
            self.clock.change_plans();
        }
        if let Some(writes) = &mut self.sid_writes {
            writes.push(SidWrite { register, value });
        }
        self.sid.advance(at);
        self.sid.write(register, value);
    }

    #[inline(never)]
    fn write_cia1(&mut self, register: u8, value: u8, tick: Tick) {
        let at = self.clock.cycle_of(tick) + 1;
        self.advance_cia1(at);
        self.cia1.write(register, value);
        if register > CIA_DIRECTION_B {
            self.cia_irq_changed(tick);
        } else if self.drive_light_pen(at) {
            self.replan(tick, false);
        }
    }

    #[inline(never)]
    fn write_cia2(&mut self, register: u8, value: u8, tick: Tick) {
        let at = self.clock.cycle_of(tick) + 1;
        self.cia2.advance_for(register, at);
        self.cia2.write(register, value);
        if register > CIA_DIRECTION_B {
            return self.nmi_source_changed(tick);
        }
        self.follow_serial_lines(self.clock.cycle_of(tick));
        if self.selected_video_bank() != self.memory.video_bank {
            self.advance_vic(at);
            self.memory.video_bank = self.selected_video_bank();
            self.watch_video();
        }
    }

    fn nmi_source_changed(&mut self, tick: Tick) {
        self.interrupts.nmi_source_changed(&self.cia2);
        self.replan(tick, false);
    }

    pub(super) fn selected_video_bank(&self) -> u16 {
        u16::from(!self.cia2.driven().a & 3) << 14
    }

    pub(super) fn light_pen_line_low(&self) -> bool {
        keyboard_pins(&self.cia1, &self.controls).b & LIGHT_PEN_LINE == 0
    }

    /// Passes a change of the light pen line to the VIC-II. Returns whether there was one.
    pub(super) fn drive_light_pen(&mut self, now: Cycle) -> bool {
        let low = self.light_pen_line_low();
        let changed = std::mem::replace(&mut self.light_pen_low, low) != low;
        if changed {
            self.vic.set_light_pen(low, now);
            self.interrupts.irq_source_changed(&self.vic, &self.cia1);
        }
        changed
    }
}
