//! The computer's end of the serial bus, behind the two registers that the built-in KERNAL uses.
//!
//! A byte takes the computer no time. A sleeping drive's DOS is handed it. For a drive whose CPU
//! runs, the computer's clock stands still while the byte goes over the lines, bit by bit.

use serde::{Deserialize, Serialize};

use super::calm::Until;
use super::circuit::Running;
use super::lines::Pulled;
use crate::media::disk::{END_OF_FILE, NO_DEVICE, READ_TIMEOUT, Role};

const WRITE_TIMEOUT: u8 = 0x03;
pub(crate) const LISTEN_8: u8 = 0x28;
const UNLISTEN: u8 = 0x3F;
const UNTALK: u8 = 0x5F;

/// In the drive's cycles. A KERNAL would wait for ever, and formatting takes 85 seconds.
const PATIENCE: u64 = 100_000_000;
/// For an answer that the bus's rules promise.
const ANSWER_TIME: u64 = 1000;
const LAST_BYTE_WAIT: u64 = 256;
const BIT_TIME: u64 = 70;
const LONGEST_GLANCE: u64 = 40;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Host {
    /// Whether the bytes since the last command have to go over the lines.
    is_wired: bool,
    is_listening: bool,
    /// A byte is held back until it is known whether it is the last.
    held: Option<u8>,
    /// Bits of the KERNAL's status.
    pub status: u8,
    /// Whether the drive has tried all patience, and not answered since.
    pub is_ignored: bool,
}

/// One access to the registers.
pub(super) struct Exchange<'a, 'b> {
    pub host: &'a mut Host,
    pub drive: &'a mut Running<'b>,
    /// The drive's cycle that the computer has come to.
    pub now: u64,
}

/// Bits of the KERNAL's status.
struct Failed(u8);

impl Exchange<'_, '_> {
    /// Sends a byte under ATN.
    pub fn command(&mut self, byte: u8) {
        if !matches!(byte, 0x20..0x80 | 0xE0..) {
            return;
        }
        let is_primary = byte < 0x60;
        if is_primary {
            self.flush();
            self.host.is_wired = !self.drive.is_asleep();
            self.host.is_listening = matches!(byte, 0x40..UNTALK);
        }
        self.attempt(|exchange| {
            exchange.send_command(byte)?;
            match byte {
                UNLISTEN | UNTALK => exchange.let_go(),
                _ if is_primary => {}
                _ => exchange.end_attention()?,
            }
            Ok(())
        });
    }

    pub fn send(&mut self, byte: u8) {
        self.attempt(|exchange| {
            exchange.end_attention()?;
            if !exchange.host.is_wired {
                exchange.drive.listen(byte);
                return exchange.dos_status();
            }
            let earlier = exchange.host.held.replace(byte);
            earlier.map_or(Ok(()), |byte| exchange.send_bits(byte, false))
        });
    }

    pub fn receive(&mut self) -> u8 {
        let mut byte = b'\r';
        self.attempt(|exchange| {
            exchange.end_attention()?;
            if exchange.host.is_wired {
                return exchange.receive_bits(&mut byte);
            }
            byte = exchange.drive.talk();
            exchange.dos_status()
        });
        byte
    }

    /// Opens a program and closes it, so that a DOS knows its disk and the last program loaded.
    pub fn use_as_loading_would(&mut self, name: Option<&[u8]>) {
        let (open, close) = (0xF0, 0xE0);
        let steps = match name {
            Some(name) => vec![(open, name), (close, b"")],
            None => vec![(open | 15, &b"I"[..]), (close | 15, b"")],
        };
        for (secondary, bytes) in steps {
            self.command(LISTEN_8);
            self.command(secondary);
            bytes.iter().for_each(|&byte| self.send(byte));
            self.command(UNLISTEN);
        }
        self.pause(50 * ANSWER_TIME);
    }

    fn attempt(&mut self, steps: impl FnOnce(&mut Self) -> Result<(), Failed>) {
        self.host.status = steps(self).err().map_or(0, |Failed(status)| status);
        if self.host.status & NO_DEVICE != 0 || self.host.status == WRITE_TIMEOUT {
            self.let_go();
        }
    }

    fn dos_status(&self) -> Result<(), Failed> {
        match self.drive.dos.status() {
            0 => Ok(()),
            status => Err(Failed(status)),
        }
    }

    fn flush(&mut self) {
        if let Some(byte) = self.host.held.take() {
            self.attempt(|exchange| exchange.send_bits(byte, true));
        }
    }

    fn send_command(&mut self, byte: u8) -> Result<(), Failed> {
        let is_called = self.lines().has(Pulled::ATTENTION);
        self.set(Pulled::ATTENTION | Pulled::CLOCK);
        if !self.host.is_wired {
            self.drive.attend(byte);
            return self.dos_status();
        }
        if !is_called {
            self.pause(ANSWER_TIME);
        }
        self.send_bits(byte, false)
    }

    /// Releases ATN, and hands CLOCK over to a drive that is to talk.
    fn end_attention(&mut self) -> Result<(), Failed> {
        if !self.lines().has(Pulled::ATTENTION) {
            return Ok(());
        }
        if !self.host.is_listening {
            self.set(Pulled::CLOCK);
            self.pause(4 * BIT_TIME);
            let is_absent = self.host.is_wired && !self.drive.circuit.bus().has(Pulled::DATA);
            return if is_absent {
                Err(Failed(NO_DEVICE))
            } else {
                Ok(())
            };
        }
        self.set(Pulled::DATA | Pulled::CLOCK);
        self.set(Pulled::DATA);
        let is_bystander = self.drive.is_asleep() && self.drive.dos.role() != Role::Talking;
        if self.host.is_wired
            && (is_bystander || !self.wait(50 * ANSWER_TIME, |bus| bus.has(Pulled::CLOCK)))
        {
            return Err(Failed(NO_DEVICE));
        }
        Ok(())
    }

    fn let_go(&mut self) {
        self.set(self.lines().without(Pulled::ATTENTION));
        self.pause(BIT_TIME);
        self.set(Pulled::NONE);
    }

    fn send_bits(&mut self, byte: u8, is_last: bool) -> Result<(), Failed> {
        let attention = Pulled::ATTENTION.only_if(self.lines().has(Pulled::ATTENTION));
        if !self.drive.circuit.bus().has(Pulled::DATA) {
            return Err(Failed(NO_DEVICE));
        }
        self.set(attention);
        self.wait_long(|bus| !bus.has(Pulled::DATA), NO_DEVICE)?;
        if is_last {
            self.wait_long(|bus| bus.has(Pulled::DATA), NO_DEVICE)?;
            self.wait_long(|bus| !bus.has(Pulled::DATA), NO_DEVICE)?;
        }
        self.pause(BIT_TIME / 2);
        for bit in 0..8 {
            let level = attention | Pulled::DATA.only_if(byte >> bit & 1 == 0);
            for lines in [level | Pulled::CLOCK, level] {
                self.set(lines);
                self.pause(BIT_TIME);
            }
        }
        self.set(attention | Pulled::CLOCK);
        let is_taken = self.wait(ANSWER_TIME, |bus| bus.has(Pulled::DATA));
        self.pause(BIT_TIME);
        if is_taken {
            Ok(())
        } else {
            Err(Failed(WRITE_TIMEOUT))
        }
    }

    fn receive_bits(&mut self, byte: &mut u8) -> Result<(), Failed> {
        const SILENCE: u8 = END_OF_FILE | READ_TIMEOUT;
        let (is_high, is_low) = (
            |bus: Pulled| !bus.has(Pulled::CLOCK),
            |bus: Pulled| bus.has(Pulled::CLOCK),
        );
        self.set(Pulled::DATA);
        self.wait_long(is_high, SILENCE)?;
        self.pause(BIT_TIME / 2);
        self.set(Pulled::NONE);
        let is_last = !self.wait(LAST_BYTE_WAIT, is_low);
        if is_last {
            self.set(Pulled::DATA);
            self.pause(BIT_TIME);
            self.set(Pulled::NONE);
            if !self.wait(LAST_BYTE_WAIT, is_low) {
                return Err(Failed(SILENCE));
            }
        }
        for _ in 0..8 {
            self.wait_long(is_high, SILENCE)?;
            *byte = *byte >> 1 | u8::from(!self.drive.circuit.bus().has(Pulled::DATA)) << 7;
            self.wait_long(is_low, SILENCE)?;
        }
        self.pause(BIT_TIME / 2);
        self.set(Pulled::DATA);
        self.pause(BIT_TIME);
        if is_last {
            Err(Failed(END_OF_FILE))
        } else {
            Ok(())
        }
    }

    fn lines(&self) -> Pulled {
        self.drive.circuit.computer
    }

    fn set(&mut self, lines: Pulled) {
        self.drive.set_computer(lines);
    }

    fn pause(&mut self, cycles: u64) {
        if self.host.is_wired {
            self.now += cycles;
            self.drive.run(self.now, Until::Written);
        }
    }

    fn wait(&mut self, cycles: u64, is_over: impl Fn(Pulled) -> bool) -> bool {
        let start = self.now;
        while !is_over(self.drive.circuit.bus()) {
            if self.now - start >= cycles || self.drive.cpu.jammed_at.is_some() {
                return false;
            }
            self.pause((8 + (self.now - start) / 32).min(LONGEST_GLANCE));
        }
        true
    }

    fn wait_long(&mut self, is_over: impl Fn(Pulled) -> bool, status: u8) -> Result<(), Failed> {
        let patience = if self.host.is_ignored {
            ANSWER_TIME
        } else {
            PATIENCE
        };
        self.host.is_ignored = !self.wait(patience, is_over);
        if self.host.is_ignored {
            Err(Failed(status))
        } else {
            Ok(())
        }
    }
}
