//! The routines of a 1541's DOS that drive code calls, served by what each is documented to do.
//!
//! A jump to any other address of the ROM stops the drive there.

use super::circuit::Running;
use super::controller::{DONE, READ, SEEK, WRITE};
use super::head::{LIGHT, NO_SYNC};
use super::lines::{CLOCK_OUT, DATA_OUT, Pulled};
use super::memory_map::*;
use super::sleep::READING;
use crate::chips::via::{flag, register};
use crate::cpu::STACK_PAGE;
use crate::media::disk::gcr::{self, checksum};
use crate::media::disk::{Code, SECTOR_SIZE, SECTORS_IN_ZONE, zone_of};

/// What the shortest of them takes, with its return.
const ENTRY_CYCLES: u64 = 16;
const SYNC_PATIENCE: u64 = 20_000;
/// A sector that is not among this many blocks is not on the track.
const SEARCHED_BLOCKS: usize = 90;
const HEADER_GAP_BYTES: usize = 9;
const MODE: u16 = DISK_VIA + register::PERIPHERAL as u16;
const DISK_DATA: u16 = DISK_VIA + register::PORT_A as u16;
const DISK_DIRECTION: u16 = DISK_VIA + register::DIRECTION_A as u16;
const WRITE_MODE_BITS: u8 = 0xE0;
const WRITING: u8 = 0xC0;
const RAW_SECTOR_SIZE: usize = 325;

/// How a routine ends.
enum Exit {
    Return,
    /// With this in A, and the flags set by it.
    Result(u8),
    /// It has put the CPU elsewhere.
    Gone,
    EndJob(u8),
}

impl From<Result<(), Code>> for Exit {
    fn from(outcome: Result<(), Code>) -> Exit {
        outcome.map_or_else(|code| Exit::EndJob(code.error_byte()), |()| Exit::Return)
    }
}

impl Running<'_> {
    pub fn serve_entry(&mut self) {
        let address = self.cpu.pc | 0xC000;
        let exit = (self.serve_dos(address))
            .or_else(|| self.serve_controller(address))
            .or_else(|| self.serve_code(address))
            .or_else(|| self.serve_lines(address));
        match exit {
            Some(Exit::Return) => self.return_from_entry(),
            Some(Exit::Result(value)) => {
                self.cpu.r.a = self.cpu.r.result(value);
                self.return_from_entry();
            }
            Some(Exit::EndJob(outcome)) => self.end_job(outcome),
            Some(Exit::Gone) => {}
            None => self.cpu.jammed_at = Some(address),
        }
        self.pass(ENTRY_CYCLES);
    }

    /// The part that deals with commands, and orders jobs.
    fn serve_dos(&mut self, address: u16) -> Option<Exit> {
        let buffer = self.circuit.ram[CURRENT_BUFFER] % SLOTS;
        let (a, x) = (self.cpu.r.a, self.cpu.r.x);
        Some(match address {
            // The light on; the error cleared; the end of a command.
            0xC100 | 0xC118 => self.changed(DISK_VIA, LIGHT, LIGHT),
            0xC123 => Exit::Return,
            0xC194 | 0xC19E | 0xC1A3 | 0xC1BD => {
                self.dos.report(Code::Ok);
                Exit::Return
            }
            // A command's error by its number, and a job's by its outcome.
            0xC1C8 | 0xE645 | 0xE648 => self.fail(Code::numbered(a)),
            0xE60A => self.fail(Code::of_error_byte(a)),
            // Reads the disk's ID and map: as the command `I`, and as parts of it.
            0xD005 | 0xD00E | 0xD038 | 0xD042 | 0xC63D | 0xC647 => self.initialise(address),
            // Reads or writes the sector in $80 and $81, or the one that the job's slot names.
            0xD460 | 0xD464 => {
                self.name_place(buffer);
                self.order(if address == 0xD460 { READ } else { WRITE }, buffer)
            }
            0xD586 => self.order(READ, buffer),
            0xD58A => self.order(WRITE, buffer),
            0xD58C => self.order(a, buffer),
            // Orders the job in A or $024D for buffer X, and waits for it.
            0xD57D | 0xD590 | 0xD593 | 0xD599 | 0xD5A6 => {
                let job = match address {
                    0xD590 => a,
                    0xD57D | 0xD593 => self.peek(0x024D),
                    _ => self.peek(x.into()),
                };
                self.cpu.r.c = false;
                self.order(job, x % SLOTS)
            }
            0xD6D0 | 0xD6D3 => {
                self.name_place(if address == 0xD6D0 { buffer } else { a % SLOTS });
                Exit::Return
            }
            // The idle loop, and its answer to ATN.
            0xE85B | 0xEBE7 | 0xEBFF | 0xEC12 => {
                self.go_idle();
                Exit::Gone
            }
            // A reset, with and without the tests of memory.
            entry::RESET | 0xEB22 | 0xEB25 | 0xEB3A | 0xEB45 | 0xEB4B => {
                self.dos.reset();
                self.reset();
                Exit::Gone
            }
            // The sectors on track A.
            0xF24B => Exit::Result(SECTORS_IN_ZONE[usize::from(zone_of(a))]),
            _ => return None,
        })
    }

    /// The part that runs in the interrupt, where the jobs that execute a buffer call it.
    fn serve_controller(&mut self, address: u16) -> Option<Exit> {
        let gone = |()| Exit::Gone;
        Some(match address {
            entry::INTERRUPT => gone(self.begin_interrupt(false)),
            entry::END_INTERRUPT => gone(self.end_interrupt()),
            0xF259 => {
                self.set_up_controller();
                Exit::Return
            }
            0xF2B0 => gone(self.control()),
            0xF99C => gone(self.end_turn()),
            0xF418 | 0xF505 | 0xFD9E => Exit::EndJob(DONE),
            0xF969 => Exit::EndJob(self.cpu.r.a),
            // The rest of a job that reads, and of one that seeks.
            0xF4D1 | 0xF3B1 => {
                let buffer = self.circuit.ram[BUFFER_POINTER + 1].wrapping_sub(3) % SLOTS;
                let job = if address == 0xF4D1 { READ } else { SEEK };
                Exit::EndJob(self.do_job(job, self.wanted_place(), buffer))
            }
            0xF50A => self.find_header().and_then(|()| self.find_sync()).into(),
            0xF510 => self.find_header().into(),
            // The same, for the ID and the place that are in $16 to $19 already.
            0xF527 => self.find_named_header().into(),
            0xF556 => self.find_sync().into(),
            0xF56E | 0xF575 => {
                Exit::EndJob(self.write_block().err().map_or(DONE, Code::error_byte))
            }
            0xF97E => {
                self.start_motor();
                Exit::Return
            }
            0xF98F => {
                self.delay_motor_stop();
                Exit::Return
            }
            0xFE00 => {
                self.stop_writing();
                Exit::Result(0)
            }
            // A turn and more of sync, or of gap.
            0xFDA3 | 0xFE0E => {
                self.write_bytes([if address == 0xFDA3 { 0xFF } else { 0x55 }; 10_240]);
                (self.cpu.r.x, self.cpu.r.y) = (0, 0);
                Exit::Return
            }
            _ => return None,
        })
    }

    /// To and from the code that is on the disk.
    fn serve_code(&mut self, address: u16) -> Option<Exit> {
        match address {
            0xF497 => {
                let header = gcr::decode(&self.circuit.ram[RAW_HEADER..][..10]);
                let fields = [header[5], header[4], header[3], header[2], header[1]];
                self.circuit.ram[HEADER..][..fields.len()].copy_from_slice(&fields);
            }
            0xF934 => self.encode_header(),
            0xF5E9 => {
                self.cpu.r.y = 0;
                return Some(Exit::Result(checksum(&self.buffer(0..SECTOR_SIZE))));
            }
            0xF5F2 => self.decode_written(),
            0xF78F => self.encode_buffer(),
            0xF8E0 => {
                let overflow = &self.circuit.ram[OVERFLOW.start - 1..OVERFLOW.end - 1];
                self.decode_sector(&[&self.buffer(0..SECTOR_SIZE), overflow].concat());
            }
            // One group, at the offset in $34 or in Y.
            0xF6D0 => {
                let offset = usize::from(self.circuit.ram[RAW_OFFSET]);
                self.fill_buffer(offset, &gcr::encode(&self.circuit.ram[GROUP..][..4]));
                self.pass_group(offset);
            }
            0xF7E6 | 0xF7E8 => {
                let offset = if address == 0xF7E6 {
                    self.circuit.ram[RAW_OFFSET]
                } else {
                    self.cpu.r.y
                };
                let offset = usize::from(offset);
                let group = gcr::decode(&self.buffer(offset..offset + 5));
                self.circuit.ram[GROUP..][..4].copy_from_slice(&group);
                self.pass_group(offset);
            }
            _ => return None,
        }
        Some(Exit::Return)
    }

    fn serve_lines(&mut self, address: u16) -> Option<Exit> {
        Some(match address {
            0xE99C => self.changed(BUS_VIA, DATA_OUT, 0),
            0xE9A5 => self.changed(BUS_VIA, DATA_OUT, DATA_OUT),
            0xE9AE => self.changed(BUS_VIA, CLOCK_OUT, CLOCK_OUT),
            0xE9B7 => self.changed(BUS_VIA, CLOCK_OUT, 0),
            0xE9C0 => Exit::Result(self.load(BUS_VIA)),
            // Gives up for a command, if one is coming.
            0xEA59 if self.circuit.computer.has(Pulled::ATTENTION) => {
                self.go_idle();
                Exit::Gone
            }
            0xEA59 => Exit::Result(self.load(BUS_VIA)),
            // A pause between two bits.
            0xFEF3 => {
                self.pass(ENTRY_CYCLES);
                Exit::Result(self.cpu.r.a)
            }
            _ => return None,
        })
    }

    fn changed(&mut self, address: u16, mask: u8, bits: u8) -> Exit {
        Exit::Result(self.change(address, mask, bits))
    }

    /// Sets some bits of a register, and returns it.
    pub fn change(&mut self, address: u16, mask: u8, bits: u8) -> u8 {
        let value = self.load(address) & !mask | bits & mask;
        self.store(address, value);
        value
    }

    fn fail(&mut self, code: Option<Code>) -> Exit {
        let place = (self.circuit.ram[PLACE], self.circuit.ram[PLACE + 1]);
        self.dos.report(code.unwrap_or(Code::Ok).at(place));
        self.go_idle();
        Exit::Gone
    }

    fn initialise(&mut self, address: u16) -> Exit {
        self.visit(self.dos.disk.header_place());
        match address {
            0xD038 => Exit::Result(DONE),
            _ => Exit::Result(0),
        }
    }

    fn name_place(&mut self, buffer: u8) {
        (self.circuit.ram).copy_within(PLACE..PLACE + 2, JOB_PLACES + 2 * usize::from(buffer));
    }

    /// Does a job, unless `job` is an outcome already. An error ends the command, as in the DOS.
    fn order(&mut self, job: u8, buffer: u8) -> Exit {
        let index = usize::from(buffer);
        let place = &self.circuit.ram[JOB_PLACES + 2 * index..];
        let place = (place[0], place[1]);
        let mut outcome = job;
        if job >= READ {
            self.seek(place.0);
            outcome = self.do_job(job, place, buffer);
            self.delay_motor_stop();
        }
        (self.circuit.ram[JOBS + index], self.cpu.r.x) = (outcome, buffer);
        match Code::of_error_byte(outcome) {
            None => Exit::Result(outcome),
            code => {
                (self.circuit.ram[PLACE], self.circuit.ram[PLACE + 1]) = place;
                self.fail(code)
            }
        }
    }

    fn wanted_place(&self) -> (u8, u8) {
        let pointer = self.word(PLACE_POINTER);
        (self.peek(pointer), self.peek(pointer.wrapping_add(1)))
    }

    /// Ends while the mark is passing, with V clear and Y zero.
    fn find_sync(&mut self) -> Result<(), Code> {
        let end = self.circuit.now + SYNC_PATIENCE;
        while self.load(DISK_VIA) & NO_SYNC != 0 {
            if self.circuit.now >= end {
                return Err(Code::NoSync);
            }
            self.pass(8);
        }
        self.cpu.r.a = self.load(DISK_DATA);
        (self.cpu.resident.v, self.cpu.r.y) = (0, self.cpu.r.result(0));
        Ok(())
    }

    /// A disk that stands still, or a track that is all sync, gives no more bytes.
    fn next_byte(&mut self) -> Result<u8, Code> {
        let end = self.circuit.now + SYNC_PATIENCE;
        while self.circuit.disk_via.flags() & flag::CA1 == 0 {
            if self.circuit.now >= end {
                return Err(Code::NoSync);
            }
            self.pass(
                self.circuit
                    .next_event
                    .min(end)
                    .saturating_sub(self.circuit.now),
            );
        }
        self.cpu.resident.v = 0;
        Ok(self.load(DISK_DATA))
    }

    fn find_header(&mut self) -> Result<(), Code> {
        let place = self.wanted_place();
        self.circuit.ram.copy_within(DISK_ID..DISK_ID + 2, HEADER);
        (self.circuit.ram[HEADER + 2], self.circuit.ram[HEADER + 3]) = place;
        self.find_named_header()
    }

    fn find_named_header(&mut self) -> Result<(), Code> {
        self.circuit.ram[HEADER + 4] = checksum(&self.circuit.ram[HEADER..][..4]);
        self.encode_header();
        for _ in 0..SEARCHED_BLOCKS {
            self.find_sync()?;
            if (RAW_HEADER..RAW_HEADER + 8).all(|at| self.next_byte() == Ok(self.circuit.ram[at])) {
                self.cpu.r.y = 8;
                return Ok(());
            }
        }
        Err(Code::NoHeader)
    }

    fn encode_header(&mut self) {
        let ram = &mut self.circuit.ram;
        let fields = [4, 3, 2, 1, 0].map(|field| ram[HEADER + field]);
        let raw = gcr::encode(&[&[ram[MARK_OF_HEADER]][..], &fields, &[0, 0]].concat());
        ram[RAW_HEADER..][..raw.len()].copy_from_slice(&raw);
    }

    fn write_block(&mut self) -> Result<(), Code> {
        let raw = gcr::encode(&gcr::data_block(&self.buffer(0..SECTOR_SIZE)));
        self.find_header()?;
        (0..HEADER_GAP_BYTES).try_for_each(|_| self.next_byte().map(drop))?;
        self.write_bytes([0xFF; 5].into_iter().chain(raw).chain([0x55]));
        self.stop_writing();
        Ok(())
    }

    fn write_bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        self.store(DISK_DIRECTION, 0xFF);
        self.change(MODE, WRITE_MODE_BITS, WRITING);
        for byte in bytes {
            self.store(DISK_DATA, byte);
            if self.next_byte().is_err() {
                return;
            }
        }
    }

    fn stop_writing(&mut self) {
        self.change(MODE, WRITE_MODE_BITS, READING);
        self.store(DISK_DIRECTION, 0);
    }

    fn word(&self, address: usize) -> u16 {
        u16::from_le_bytes([self.circuit.ram[address], self.circuit.ram[address + 1]])
    }

    /// Bytes of the buffer that $30 points to.
    fn buffer(&self, offsets: std::ops::Range<usize>) -> Vec<u8> {
        let start = self.word(BUFFER_POINTER);
        Vec::from_iter(offsets.map(|offset| self.peek(start.wrapping_add(offset as u16))))
    }

    fn fill_buffer(&mut self, offset: usize, bytes: &[u8]) {
        let start = self.word(BUFFER_POINTER);
        for (offset, &byte) in (offset..).zip(bytes) {
            self.store(start.wrapping_add(offset as u16), byte);
        }
    }

    fn pass_group(&mut self, offset: usize) {
        self.cpu.r.y = (offset + 5) as u8;
        self.circuit.ram[RAW_OFFSET] = self.cpu.r.y;
    }

    /// For writing, the first bytes go to the overflow, and the rest to the buffer.
    fn encode_buffer(&mut self) {
        let mut block = gcr::data_block(&self.buffer(0..SECTOR_SIZE));
        (block[0], block[1 + SECTOR_SIZE]) = (
            self.circuit.ram[MARK_OF_DATA],
            self.circuit.ram[DATA_CHECKSUM],
        );
        let raw = gcr::encode(&block);
        self.circuit.ram[OVERFLOW].copy_from_slice(&raw[..OVERFLOW.len()]);
        self.fill_buffer(0, &raw[OVERFLOW.len()..]);
        self.circuit.ram[IS_BUFFER_RAW] = 1;
    }

    /// Undoes that.
    pub fn decode_written(&mut self) {
        self.decode_sector(&[&self.circuit.ram[OVERFLOW], &self.buffer(0..SECTOR_SIZE)].concat());
        self.circuit.ram[IS_BUFFER_RAW] = 0;
    }

    fn decode_sector(&mut self, raw: &[u8]) {
        let block = gcr::decode(&raw[..RAW_SECTOR_SIZE]);
        self.fill_buffer(0, &block[1..=SECTOR_SIZE]);
        self.circuit.ram[MARK_READ] = block[0];
        self.circuit.ram[DATA_CHECKSUM] = block[1 + SECTOR_SIZE];
    }

    pub fn push(&mut self, value: u8) {
        self.store(STACK_PAGE | u16::from(self.cpu.resident.s), value);
        self.cpu.resident.s = self.cpu.resident.s.wrapping_sub(1);
    }

    pub fn push_word(&mut self, word: u16) {
        word.to_be_bytes()
            .into_iter()
            .for_each(|byte| self.push(byte));
    }

    fn pull(&mut self) -> u8 {
        self.cpu.resident.s = self.cpu.resident.s.wrapping_add(1);
        self.peek(STACK_PAGE | u16::from(self.cpu.resident.s))
    }

    fn pull_word(&mut self) -> u16 {
        u16::from_le_bytes([self.pull(), self.pull()])
    }

    pub fn return_from_entry(&mut self) {
        self.cpu.pc = self.pull_word().wrapping_add(1);
    }

    fn end_interrupt(&mut self) {
        (self.cpu.r.y, self.cpu.r.x, self.cpu.r.a) = (self.pull(), self.pull(), self.pull());
        let status = self.pull();
        self.cpu.r.set_status(status, &mut self.cpu.resident);
        self.cpu.pc = self.pull_word();
    }
}
