//! The built-in DOS while no code runs: the CPU sleeps, and commands reach the memory or wake it.

use super::circuit::{RAM_SIZE, Running};
use super::head::{LIGHT, MOTOR, STEPPER, ZONE};
use super::lines::OUTPUTS;
use super::memory_map::*;
use crate::chips::via::{FREE_RUNNING, flag, register};
use crate::cpu::Registers;
use crate::media::disk::gcr::{DATA_MARK, HEADER_MARK};
use crate::media::disk::{Errand, Place, SECTOR_SIZE};

/// From the end of a command to the first instruction of its code.
const PARSING_CYCLES: u64 = 700;
/// The controller looks for jobs this often.
const CONTROLLER_PERIOD: u16 = 0x3A00;
/// Reading, with the signal for a whole byte let through.
pub(super) const READING: u8 = 0xEE;
const LATCH_PORT_A: u8 = 0x01;
const ATTENTION_RISES: u8 = 0x01;

impl Running<'_> {
    #[inline]
    pub fn is_asleep(&self) -> bool {
        self.cpu.pc == entry::IDLE && self.rom.is_none()
    }

    /// Serves the bus up to cycle `limit`, unless code is started before then.
    pub fn sleep(&mut self, limit: u64) {
        self.serve_bus(limit);
        if self.is_asleep() {
            self.circuit.now = self.circuit.now.max(limit);
        }
    }

    /// The state that a reset leaves.
    pub fn reset(&mut self) {
        let ram = &mut self.circuit.ram;
        ram.fill(0);
        for (address, value) in [
            (MARK_OF_HEADER, HEADER_MARK),
            (MARK_OF_DATA, DATA_MARK),
            (ACTIVE_DRIVE, 0xFF),
            (INTERLEAVE, 10),
            (RETRIES, 5),
            (LISTEN_ADDRESS, 0x28),
            (TALK_ADDRESS, 0x48),
        ] {
            ram[address] = value;
        }
        for buffer in 0..=MAP_BUFFER {
            ram[BUFFER_POINTERS + 2 * usize::from(buffer) + 1] =
                (buffer_address(buffer) >> 8) as u8;
        }
        self.circuit.wire = Default::default();
        self.set_up_bus();
        self.set_up_controller();
        self.go_idle();
    }

    fn set_up_bus(&mut self) {
        for (register, value) in [
            (register::PORT_B, 0),
            (register::DIRECTION_B, OUTPUTS),
            (register::DIRECTION_A, 0xFF),
            (register::AUXILIARY, 0),
            (register::PERIPHERAL, ATTENTION_RISES),
            (register::FLAGS, !flag::ANY),
            (register::ENABLE, !flag::ANY),
            (register::ENABLE, flag::ANY | flag::CA1),
        ] {
            self.store(BUS_VIA + u16::from(register), value);
        }
    }

    pub fn set_up_controller(&mut self) {
        let [low, high] = CONTROLLER_PERIOD.to_le_bytes();
        for (register, value) in [
            (
                register::PORT_B,
                ZONE | self.circuit.head.half_track & STEPPER,
            ),
            (register::DIRECTION_B, ZONE | LIGHT | MOTOR | STEPPER),
            (register::DIRECTION_A, 0),
            (register::PERIPHERAL, READING),
            (register::AUXILIARY, FREE_RUNNING | LATCH_PORT_A),
            (register::TIMER_1_LOW, low),
            (register::TIMER_1_HIGH, high),
            (register::ENABLE, !flag::ANY),
            (register::ENABLE, flag::ANY | flag::TIMER_1),
        ] {
            self.store(DISK_VIA + u16::from(register), value);
        }
        self.circuit.ram[LAST_BARRIER] = super::head::WRITABLE;
    }

    pub fn go_idle(&mut self) {
        self.cpu = Registers {
            s: IDLE_STACK,
            pc: entry::IDLE,
            ..Registers::default()
        }
        .into();
        self.circuit.ram[ATTENTION_PENDING] = 0;
    }

    /// Gives the DOS a byte that was sent under ATN. A channel that is open on a buffer works on a
    /// copy, which is taken before each command and put back after it.
    pub fn attend(&mut self, byte: u8) {
        let bytes_of = |buffer| {
            let start = usize::from(buffer_address(buffer));
            start..start + SECTOR_SIZE
        };
        let is_in_use = self.dos.role().is_addressed();
        let mut open = Vec::new();
        for (channel, buffer, copy) in self.dos.buffers() {
            if !is_in_use {
                copy.copy_from_slice(&self.circuit.ram[bytes_of(buffer)]);
            }
            open.push((channel, buffer));
        }
        let wear = self.dos.disk.wear();
        self.dos.attend(byte);
        for (channel, buffer, copy) in self.dos.buffers() {
            let ram = &mut self.circuit.ram[bytes_of(buffer)];
            match open.contains(&(channel, buffer)) {
                true => ram.copy_from_slice(copy),
                false => copy.copy_from_slice(ram),
            }
        }
        if self.dos.disk.wear() != wear {
            self.circuit.head.forget_tracks(self.cache);
        }
        self.run_errands();
    }

    /// Gives the DOS a byte of data.
    pub fn listen(&mut self, byte: u8) {
        let wear = self.dos.disk.wear();
        self.dos.listen(byte);
        if self.dos.disk.wear() != wear {
            self.circuit.head.forget_tracks(self.cache);
        }
    }

    pub fn talk(&mut self) -> u8 {
        let byte = self.dos.talk();
        self.run_errands();
        byte
    }

    fn run_errands(&mut self) {
        for errand in self.dos.take_errands() {
            // The chips have not been looked at since the CPU fell asleep.
            self.meet_event();
            match errand {
                Errand::Heard(bytes) => {
                    let command = self.circuit.ram[COMMAND].iter_mut();
                    command.zip(&bytes).for_each(|(place, &byte)| *place = byte);
                    self.circuit.ram[COMMAND_LENGTH] = bytes.len() as u8;
                }
                Errand::Write { address, bytes } => {
                    for (offset, byte) in (0..).zip(bytes) {
                        self.store(address.wrapping_add(offset), byte);
                    }
                    if self.waiting_job().is_some() {
                        self.circuit.wire.start_after_attention(entry::INTERRUPT);
                    }
                }
                Errand::Read { address, count } => {
                    let bytes =
                        (0..count).map(|offset| self.load(address.wrapping_add(offset as u16)));
                    let bytes = bytes.collect();
                    self.dos.answer(bytes);
                }
                Errand::Run(address) => self.circuit.wire.start_after_attention(address),
                Errand::RunBuffer(buffer) => self
                    .circuit
                    .wire
                    .start_after_attention(buffer_address(buffer)),
                Errand::Reset => self.reset(),
                Errand::Visit(place) => self.visit(place),
            }
        }
    }

    /// Leaves all as a real DOS would, had it just read this sector.
    pub fn visit(&mut self, place: Place) {
        self.seek(place.0);
        self.note_header(place);
        let (id, ram) = (self.dos.disk.id(), &mut self.circuit.ram);
        ram[DISK_ID..][..id.len()].copy_from_slice(&id);
        ram[DISK_CHANGED] = 0;
        (ram[PLACE], ram[PLACE + 1]) = place;
        if let Some(start) = self.dos.last_program() {
            (ram[PROGRAM_TRACK], ram[PROGRAM_SECTOR]) = start;
        }
        let map = self.dos.disk.header_place();
        if let (true, Ok(sector)) = (place == map, self.dos.disk.sector(map)) {
            ram[RAM_SIZE - SECTOR_SIZE..].copy_from_slice(sector);
        }
        // The motor runs on for a while.
        self.delay_motor_stop();
    }

    /// Calls code as a command does, or for the interrupt's entry, takes an interrupt.
    pub fn wake(&mut self, address: u16) {
        self.meet_event();
        self.go_idle();
        self.circuit
            .bus_via
            .write(register::FLAGS, flag::CA1, self.circuit.now);
        if address == entry::INTERRUPT {
            self.push_word(entry::IDLE);
            self.push(Registers::UNUSED);
            self.cpu.resident.irq_masked = true;
            // The wait for the controller's turn is skipped.
            self.circuit.ram[ATTENTION_PENDING] = 0;
            self.begin_interrupt(true);
        } else {
            self.pass(PARSING_CYCLES);
            self.load(DISK_VIA + u16::from(register::TIMER_1_LOW));
            self.push_word(entry::IDLE - 1);
            self.cpu.pc = address;
        }
        self.plan();
    }
}
