//! The wires to the drive and the datasette, and the two registers by which the KERNAL spares them.

use super::Board;
use super::drive::{Drive, LISTEN_8, Pulled};
use super::io::{CIA_INTERRUPT_CONTROL, CIA_PORT_A};
use crate::chips::cia::{Pins, serial_pins};
use crate::media::disk::{DRIVE_CONTROL, DRIVE_DATA};
use crate::media::firmware::Edition;
use crate::media::tape::Deck;
use crate::time::Cycle;

const FLAG_FELL: u8 = 0x10;

/// Tells whether data is coming from a disk or a tape. The program cannot, so it is no part of the state.
#[derive(Clone, Default)]
pub(crate) struct Traffic {
    /// In this frame: bytes through the registers, changes of the lines, and pulses that were heeded.
    signs: u32,
    frames_left: u8,
}

impl Traffic {
    const SIGNS_IN_BUSY_FRAME: u32 = 12;
    /// Bridges the wait for a sector to come round.
    const LINGERING_FRAMES: u8 = 12;

    #[inline]
    fn note(&mut self, is_sign: bool) {
        self.signs += u32::from(is_sign);
    }

    fn end_frame(&mut self) {
        self.frames_left = match std::mem::take(&mut self.signs) {
            Traffic::SIGNS_IN_BUSY_FRAME.. => Traffic::LINGERING_FRAMES,
            _ => self.frames_left.saturating_sub(1),
        };
    }

    pub fn is_flowing(&self) -> bool {
        self.frames_left > 0
    }
}

impl Board {
    /// The levels on CIA 2's ports, as far as the drive has run.
    #[inline]
    pub(super) fn serial_bus_pins(&self) -> Pins {
        let mut pins = serial_pins(&self.cia2);
        if let Some(drive) = &self.drive {
            pins.a &= !drive.lines().computer_inputs();
        }
        pins
    }

    /// Before a read of CIA 2's port A in this cycle.
    #[inline]
    pub(super) fn catch_up_drive(&mut self, cycle: Cycle) {
        if let Some(drive) = &mut self.drive {
            self.traffic.note(drive.before_read(cycle));
        }
    }

    /// After a write to one of CIA 2's ports in this cycle.
    #[inline]
    pub(super) fn follow_serial_lines(&mut self, cycle: Cycle) {
        if let Some(drive) = &mut self.drive {
            drive.follow_port(Pulled::by_computer(self.cia2.driven().a), cycle);
        }
    }

    /// A read of one of the KERNAL's two registers, if anything is behind them.
    pub(super) fn read_serial(&mut self, address: u16, cycle: Cycle) -> Option<u8> {
        let from_deck = self.deck.as_mut().and_then(|deck| deck.read(address));
        let byte = from_deck.or_else(|| {
            let byte = self.drive.as_mut()?.read_register(address, cycle);
            self.leave_lines_as_kernal_would(cycle);
            Some(byte)
        });
        self.traffic.note(address == DRIVE_DATA && byte.is_some());
        byte
    }

    /// Returns whether anything took the byte.
    pub(super) fn write_serial(&mut self, address: u16, value: u8, cycle: Cycle) -> bool {
        if self.deck.is_some() {
            self.play_tape(cycle);
        }
        if (self.deck.as_mut()).is_some_and(|deck| deck.write(address, value)) {
            self.expect_edge();
            return true;
        }
        if self.drive.is_none() && (address, value) == (DRIVE_CONTROL, LISTEN_8) {
            self.plug_in_drive(cycle);
        }
        let Some(drive) = &mut self.drive else {
            return false;
        };
        drive.write_register(address, value, cycle);
        self.traffic.note(address == DRIVE_DATA);
        self.leave_lines_as_kernal_would(cycle);
        true
    }

    /// The first release had no drive without a disk, and its recordings count on that.
    #[cold]
    fn plug_in_drive(&mut self, cycle: Cycle) {
        if self.firmware.state.began_on != Edition::first().checksum() {
            self.drive = Some(Drive::empty(self.model()));
            self.follow_serial_lines(cycle);
        }
    }

    /// Loaders go on from the state in which a transfer leaves the lines.
    fn leave_lines_as_kernal_would(&mut self, cycle: Cycle) {
        let port = self.cia2.driven().a;
        if let Some(lines) = self.drive.as_ref().and_then(|drive| drive.computer_lines())
            && lines != Pulled::by_computer(port)
        {
            self.cia2.write(CIA_PORT_A, lines.put_on(port));
            // A line that is an input stays pulled.
            self.follow_serial_lines(cycle);
        }
    }

    /// Runs CIA 1 up to `now`, with the tape's edges on its FLAG pin.
    #[inline(always)]
    pub(super) fn advance_cia1(&mut self, now: Cycle) {
        if self.interrupts.next_edge < now {
            self.play_tape(now);
        }
        self.cia1.advance(now);
    }

    /// Passes on the edges in the cycles before `now`.
    #[cold]
    #[inline(never)]
    pub(super) fn play_tape(&mut self, now: Cycle) {
        let Some(deck) = &mut self.deck else { return };
        while deck.next_edge() < now {
            self.cia1.advance(deck.next_edge());
            // A tape may also run on while nothing listens.
            let flags = self.cia1.peek(CIA_INTERRUPT_CONTROL, Pins { a: 0, b: 0 });
            self.traffic.note(flags & FLAG_FELL == 0);
            self.cia1.pull_flag();
            deck.pass_edge();
        }
        self.expect_edge();
    }

    /// The interrupt sources must be asked anew if this brings the edge forward.
    pub(super) fn expect_edge(&mut self) {
        self.interrupts.next_edge = self.deck.as_ref().map_or(Cycle::NEVER, Deck::next_edge);
    }

    /// Follows the start, or a new state.
    pub(super) fn connect_peripherals(&mut self) {
        let lines = Pulled::by_computer(self.cia2.driven().a);
        self.drive.iter_mut().for_each(|drive| drive.connect(lines));
        self.memory.port.is_play_down = self.deck.as_ref().is_some_and(Deck::is_playing);
        self.memory.remap();
        self.expect_edge();
    }

    /// The chips must have caught up.
    pub(super) fn end_peripherals_frame(&mut self) {
        self.traffic.end_frame();
        let now = self.clock.now();
        self.drive.iter_mut().for_each(|drive| drive.end_frame(now));
        if let Some(deck) = &mut self.deck {
            deck.follow_motor(self.memory.port.powers_motor(), now);
            self.expect_edge();
            self.interrupts.irq_source_changed(&self.vic, &self.cia1);
        }
    }
}
