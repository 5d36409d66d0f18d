//! The built-in DOS's disk controller, which does the jobs that code orders in the zero page.
//!
//! It moves the head and runs the motor as a real one does, but a job takes next to no time.

use super::circuit::Running;
use super::head::{MOTOR, STEPPER, TURN_CYCLES, WRITABLE, ZONE};
use super::memory_map::*;
use super::sleep::READING;
use crate::chips::via::{flag, register};
use crate::media::disk::gcr::{self, checksum};
use crate::media::disk::{
    Code, Place, SECTOR_SIZE, SECTORS_IN_ZONE, Sector, half_track_of, zone_of,
};

const ORDERED: u8 = 0x80;
const KIND: u8 = 0xF0;
pub(super) const READ: u8 = 0x80;
pub(super) const WRITE: u8 = 0x90;
const VERIFY: u8 = 0xA0;
pub(super) const SEEK: u8 = 0xB0;
const BUMP: u8 = 0xC0;
/// Runs the buffer at once.
const JUMP: u8 = 0xD0;
pub(super) const DONE: u8 = 1;

// Bits of the motor's state.
const RUNNING: u8 = 0x20;
const STOPPING: u8 = 0x10;

const JOB_CYCLES: u64 = 2000;

impl Running<'_> {
    pub fn waiting_job(&self) -> Option<u8> {
        let is_ordered = |&slot: &u8| self.circuit.ram[JOBS + usize::from(slot)] & ORDERED != 0;
        (0..SLOTS).rev().find(is_ordered)
    }

    /// The DOS's interrupt handler, up to where it calls the controller.
    pub fn begin_interrupt(&mut self, is_due: bool) {
        for value in [self.cpu.r.a, self.cpu.r.x, self.cpu.r.y] {
            self.push(value);
        }
        if self.circuit.bus_via.flags() & flag::CA1 != 0 {
            self.load(BUS_VIA + u16::from(register::PORT_A));
            self.circuit.ram[ATTENTION_PENDING] = 1;
        }
        self.cpu.pc = entry::END_INTERRUPT;
        if is_due || self.circuit.disk_via.flags() & flag::TIMER_1 != 0 {
            self.push_word(entry::END_INTERRUPT - 1);
            self.control();
        }
    }

    /// One turn of the controller, as a subroutine.
    pub fn control(&mut self) {
        self.circuit.ram[CONTROLLER_STACK] = self.cpu.resident.s;
        self.load(DISK_VIA + u16::from(register::TIMER_1_LOW));
        self.change(DISK_VIA + u16::from(register::PERIPHERAL), 0x0E, READING);
        self.do_jobs();
    }

    /// Goes on to the first job's code, or when there is none, to the end of the turn.
    fn do_jobs(&mut self) {
        while let Some(slot) = self.waiting_job() {
            let index = usize::from(slot);
            let ram = &mut self.circuit.ram;
            let (job, place) = (
                ram[JOBS + index],
                (ram[JOB_PLACES + 2 * index], ram[JOB_PLACES + 2 * index + 1]),
            );
            ram[JOB_NUMBER] = slot;
            ram[BUFFER_POINTER..][..2].copy_from_slice(&buffer_address(slot).to_le_bytes());
            if job != JUMP {
                ram[PLACE_POINTER..][..2].copy_from_slice(&[(JOB_PLACES + 2 * index) as u8, 0]);
                ram[JOB_KIND] = job & KIND & !ORDERED;
                self.seek(if job & KIND == BUMP { 1 } else { place.0 });
            }
            if job & KIND >= JUMP {
                self.cpu.pc = buffer_address(slot);
                return;
            }
            self.pass(JOB_CYCLES);
            self.circuit.ram[JOBS + index] = self.do_job(job, place, slot);
            self.delay_motor_stop();
        }
        self.end_turn();
    }

    /// Returns the outcome. The head is on the track.
    pub fn do_job(&mut self, job: u8, place: Place, buffer: u8) -> u8 {
        let outcome = match job & KIND {
            _ if job & 1 != 0 => Err(Code::NotReady),
            BUMP => Ok(()),
            _ if self.circuit.head.is_swapping(self.circuit.now) => Err(Code::NoSync),
            kind => self.transfer(kind, place, buffer_address(buffer)),
        };
        outcome.err().map_or(DONE, Code::error_byte)
    }

    fn transfer(&mut self, kind: u8, place @ (track, _): Place, buffer: u16) -> Result<(), Code> {
        let disk = &self.dos.disk;
        let has_header = |&place: &Place| {
            disk.sector(place).is_ok()
                && !matches!(disk.read_error(place), Some(Code::NoHeader | Code::NoSync))
        };
        let any = (0..SECTORS_IN_ZONE[3])
            .map(|sector| (track, sector))
            .find(has_header);
        let any = any.ok_or(disk.read_error((track, 0)).unwrap_or(Code::NoSync))?;
        let id = disk.id();
        self.note_header(any);
        if kind == SEEK {
            self.circuit.ram[DISK_ID..][..id.len()].copy_from_slice(&id);
            return Ok(());
        }
        if self.circuit.ram[DISK_ID..][..id.len()] != id {
            return Err(Code::OtherId);
        }
        let stored = *self.dos.disk.sector(place).map_err(|_| Code::NoHeader)?;
        let error = self.dos.disk.read_error(place);
        self.note_header(place);
        let addresses = buffer..buffer + SECTOR_SIZE as u16;
        let held: Sector = std::array::from_fn(|offset| self.peek(buffer + offset as u16));
        match kind {
            WRITE => {
                self.circuit.head.forget_tracks(self.cache);
                let disk = self.dos.disk.for_writing();
                disk.write_sector(place, &held).map_err(|status| status.0)
            }
            VERIFY => error
                .or((held != stored).then_some(Code::Unverified))
                .map_or(Ok(()), Err),
            _ => {
                // A wrong checksum is only found once the data is in the buffer.
                if matches!(error, None | Some(Code::DataChecksum)) {
                    addresses
                        .zip(stored)
                        .for_each(|(address, byte)| self.store(address, byte));
                    self.circuit.ram[MARK_READ] = gcr::DATA_MARK;
                    self.circuit.ram[DATA_CHECKSUM] = checksum(&stored);
                }
                error.map_or(Ok(()), Err)
            }
        }
    }

    /// Starts the motor, and puts the head on a track at that track's rate.
    pub fn seek(&mut self, track: u8) {
        let (half_track, zone) = (half_track_of(track), zone_of(track));
        self.meet_event();
        (self.circuit.head).move_to(half_track, self.cache, &mut self.dos.disk);
        let port = zone << ZONE.trailing_zeros() | MOTOR | half_track & STEPPER;
        self.change(DISK_VIA, ZONE | MOTOR | STEPPER, port);
        self.plan();
        let ram = &mut self.circuit.ram;
        (ram[TRACK_UNDER_HEAD], ram[TRACKS_MOVED]) = (track, 0);
        ram[SECTORS_ON_TRACK] = SECTORS_IN_ZONE[usize::from(zone)];
        (ram[MOTOR_STATE], ram[ACTIVE_DRIVE]) = (RUNNING, 0);
    }

    /// Leaves the variables and the disk as they are when this sector has just passed the head.
    pub fn note_header(&mut self, place @ (track, sector): Place) {
        let id = self.dos.disk.id();
        let sum = gcr::header_block(place, id)[1];
        self.circuit.ram[HEADER..][..5].copy_from_slice(&[id[0], id[1], track, sector, sum]);
        self.circuit
            .head
            .turn_to(gcr::end_of_sector(place, TURN_CYCLES));
        self.plan();
    }

    pub fn start_motor(&mut self) {
        self.change(DISK_VIA, MOTOR, MOTOR);
        self.circuit.ram[MOTOR_STATE] = RUNNING;
    }

    pub fn delay_motor_stop(&mut self) {
        self.circuit.ram[MOTOR_STATE] |= STOPPING;
        self.circuit.ram[MOTOR_DELAY] = u8::MAX;
    }

    /// Ends the job whose code is running, from any depth of its calls.
    pub fn end_job(&mut self, outcome: u8) {
        let slot = usize::from(self.circuit.ram[JOB_NUMBER]);
        self.circuit.ram[JOBS + slot] = outcome;
        if self.circuit.ram[IS_BUFFER_RAW] != 0 {
            self.decode_written();
        }
        self.delay_motor_stop();
        self.cpu.resident.s = self.circuit.ram[CONTROLLER_STACK];
        self.do_jobs();
    }

    /// Looks at the light barrier, stops the motor once its time is up, and returns.
    pub fn end_turn(&mut self) {
        let barrier = self.load(DISK_VIA) & WRITABLE;
        let ram = &mut self.circuit.ram;
        if std::mem::replace(&mut ram[LAST_BARRIER], barrier) != barrier {
            ram[DISK_CHANGED] = 1;
        }
        if ram[MOTOR_STATE] & STOPPING != 0 {
            ram[MOTOR_DELAY] = ram[MOTOR_DELAY].wrapping_sub(1);
            if ram[MOTOR_DELAY] == 0 {
                (ram[MOTOR_STATE], ram[ACTIVE_DRIVE]) = (0, 0xFF);
                self.change(DISK_VIA, MOTOR, 0);
            }
        }
        self.return_from_entry();
    }
}
