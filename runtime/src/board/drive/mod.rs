//! Drive 8: a DOS, and the 1541 that runs the code which programs send it. See `docs/drive.md`.
//!
//! The 1541 runs behind the computer. It catches up when the computer reads or changes the serial
//! lines and at a frame's end, and at no other time, so it is alike in every engine.

mod calm;
mod circuit;
mod controller;
mod counted;
mod entries;
mod head;
mod host;
mod lines;
mod memory_map;
mod rom;
mod run;
mod sleep;
mod wire;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::calm::Until;
use self::circuit::{Circuit, RAM_SIZE, Running};
use self::head::{Head, TrackCache};
pub(crate) use self::host::LISTEN_8;
use self::host::{Exchange, Host};
pub(crate) use self::lines::Pulled;
use crate::error::InvalidState;
use crate::media::disk::{DRIVE_DATA, Dos, DriveRom, Rack, half_track_of};
use crate::media::program::Program;
use crate::media::written::Changes;
use crate::model::Model;
use crate::time::Cycle;

const DRIVE_HZ: u64 = 1_000_000;
/// Times are compared in this many parts of the drive's cycle.
const FRACTION_BITS: u32 = 32;
/// The computer's read sees what the drive wrote up to this many hundredths of a cycle after that
/// read's cycle began. The drive's reads miss a write of the computer's for this many.
/// The difference is the delay that is measured on real cables.
const READ_LAG: u64 = 50;
const WRITE_LAG: u64 = 142;
/// A ROM's tests of memory take most of this.
const BOOT_CYCLES: u64 = 1_500_000;
/// The drive is never further from the computer's time.
const LONGEST_GAP: u64 = 10_000_000;

/// Why the drive does not do what a program asks of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DriveFault {
    #[error(
        "the program's drive code jumped to ${0:04X}, a part of the 1541's DOS that is not built in; give your own ROM with --drive-rom"
    )]
    MissingEntry(u16),
    #[error(
        "the disk drive's CPU jammed at ${0:04X}; if the code needs the 1541's own DOS, give that with --drive-rom"
    )]
    Jammed(u16),
    #[error("the disk drive is busy with the program's code, and has not answered the KERNAL")]
    Unanswering,
}

/// The 1541's hardware, and the computer's end of its bus.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct UnitState {
    circuit: Circuit,
    host: Host,
    /// The cycles that it has run while the computer's clock stood still.
    lead: u64,
    /// A ROM of the user's is started when it is first needed.
    is_started: bool,
    rom_checksum: Option<u32>,
}

#[derive(Clone)]
pub(crate) struct Drive {
    pub dos: Dos,
    /// There is none for a disk that needs a larger drive, and the first release had none.
    unit: Option<Box<UnitState>>,
    rom: Option<Arc<DriveRom>>,
    cache: TrackCache,
    ratio: Ratio,
}

/// The length of the computer's cycle, in parts of the drive's.
#[derive(Clone, Copy)]
struct Ratio(u64);

impl Ratio {
    fn of(model: &Model) -> Ratio {
        Ratio((DRIVE_HZ << FRACTION_BITS) / model.clock_hz)
    }
}

impl UnitState {
    /// The drive's cycle at a time of the computer's, with some hundredths of a cycle added.
    #[inline]
    fn time_of(&self, Cycle(cycle): Cycle, hundredths: u64, Ratio(ratio): Ratio) -> u64 {
        let time =
            u128::from(cycle) * u128::from(ratio) + u128::from((hundredths << FRACTION_BITS) / 100);
        (time >> FRACTION_BITS) as u64 + self.lead
    }
}

impl Drive {
    /// The drive just after the program came from it, if there is a disk.
    pub fn new(program: &Program) -> Option<Drive> {
        let rack = Rack::new(program.disk.as_ref()?, &program.more_disks);
        Some(Drive::with(
            rack,
            program.drive_rom.clone().map(Arc::new),
            &program.bytes,
            program.hardware.standard.model(),
        ))
    }

    /// The drive that a program with no disk finds, once it calls for one.
    pub fn empty(model: &Model) -> Drive {
        Drive::with(Rack::empty(), None, &[], model)
    }

    pub fn is_empty(&self) -> bool {
        self.dos.disk.count() == 0
    }

    fn with(rack: Rack, rom: Option<Arc<DriveRom>>, loaded: &[u8], model: &Model) -> Drive {
        let unit = (rack.suits_1541() || rom.is_some()).then(|| UnitState {
            circuit: Circuit {
                ram: vec![0; RAM_SIZE],
                head: Head::over(half_track_of(rack.header_place().0)),
                ..Circuit::default()
            },
            host: Host::default(),
            lead: 0,
            is_started: rom.is_none(),
            rom_checksum: rom.as_deref().map(DriveRom::checksum),
        });
        let mut drive = Drive {
            dos: Dos::new(rack, loaded),
            unit: unit.map(Box::new),
            ratio: Ratio::of(model),
            rom,
            cache: TrackCache::default(),
        };
        if let (None, Some(unit)) = (&drive.rom, &mut drive.unit) {
            let mut running =
                Running::new(&mut unit.circuit, &mut drive.cache, &mut drive.dos, None);
            running.reset();
            running.visit(running.dos.disk.header_place());
            if let Some(end) = running.dos.end_of_first_program() {
                running.visit(end);
            }
        }
        drive
    }

    /// Makes it the drive of the first release, which ran no code.
    pub fn remove_unit(&mut self) {
        self.unit.take_if(|unit| unit.rom_checksum.is_none());
    }

    /// Runs to the drive's cycle that `time` gives, and lends it. Time that passes in there is its lead.
    #[inline]
    fn caught_up<T>(
        &mut self,
        time: (Cycle, u64),
        until: Until,
        user: impl FnOnce(&mut Exchange) -> T,
    ) -> Option<T> {
        if !self.unit.as_ref()?.is_started {
            self.start_rom(time.0);
        }
        let unit = self.unit.as_deref_mut()?;
        let now = unit.time_of(time.0, time.1, self.ratio);
        let mut drive = Running::new(
            &mut unit.circuit,
            &mut self.cache,
            &mut self.dos,
            self.rom.as_deref(),
        );
        drive.run(now, until);
        let mut exchange = Exchange {
            host: &mut unit.host,
            drive: &mut drive,
            now,
        };
        let result = user(&mut exchange);
        unit.lead += exchange.now - now;
        Some(result)
    }

    /// Brings the user's DOS to where loading the first program would have left it.
    #[cold]
    fn start_rom(&mut self, cycle: Cycle) {
        let (Some(unit), Some(rom)) = (self.unit.as_deref_mut(), self.rom.as_deref()) else {
            return;
        };
        let name = self.dos.first_program_name();
        let start = unit.time_of(cycle, 0, self.ratio);
        (unit.circuit.now, unit.circuit.cpu.registers) = (start, rom.reset_registers());
        let mut drive = Running::new(&mut unit.circuit, &mut self.cache, &mut self.dos, Some(rom));
        let lines = std::mem::take(&mut drive.circuit.computer);
        drive.run(start + BOOT_CYCLES, Until::Written);
        let mut exchange = Exchange {
            host: &mut unit.host,
            drive: &mut drive,
            now: start + BOOT_CYCLES,
        };
        exchange.use_as_loading_would(name.as_deref());
        exchange.drive.set_computer(lines);
        (unit.lead, unit.is_started) = (exchange.now - start, true);
    }

    /// What the drive pulls, as far as it has run.
    #[inline]
    pub fn lines(&self) -> Pulled {
        let unit = self.unit.as_ref().filter(|unit| unit.is_started);
        unit.map_or(Pulled::NONE, |unit| unit.circuit.pulled_by_drive())
    }

    /// Catches up with a read of the lines in this cycle. Returns whether the drive has changed them.
    pub fn before_read(&mut self, cycle: Cycle) -> bool {
        let before = self.lines();
        if self
            .caught_up((cycle, READ_LAG), Until::Written, |_| ())
            .is_none()
        {
            self.dos.note_lines_read(cycle);
        }
        self.lines() != before
    }

    /// Follows a write to the computer's port in this cycle.
    #[inline]
    pub fn follow_port(&mut self, lines: Pulled, cycle: Cycle) {
        if self
            .unit
            .as_ref()
            .is_some_and(|unit| unit.circuit.computer != lines)
        {
            self.caught_up((cycle, WRITE_LAG), Until::Read, |exchange| {
                exchange.drive.set_computer(lines)
            });
        }
    }

    /// Sets the lines with no time passing, as at the start.
    pub fn connect(&mut self, lines: Pulled) {
        if let Some(unit) = &mut self.unit {
            unit.circuit.computer = lines;
        }
    }

    /// What the computer's port should pull after an access to the KERNAL's registers.
    pub fn computer_lines(&self) -> Option<Pulled> {
        self.unit.as_ref().map(|unit| unit.circuit.computer)
    }

    pub fn end_frame(&mut self, end: Cycle) {
        if self.unit.as_ref().is_some_and(|unit| unit.is_started) {
            self.caught_up((end, READ_LAG), Until::Written, |_| ());
        }
    }

    pub fn read_register(&mut self, address: u16, cycle: Cycle) -> u8 {
        if address != DRIVE_DATA {
            return (self.unit.as_ref()).map_or(self.dos.status(), |unit| unit.host.status);
        }
        let byte = self.caught_up((cycle, READ_LAG), Until::Written, |exchange| {
            exchange.receive()
        });
        byte.unwrap_or_else(|| self.without_unit(Dos::talk))
    }

    pub fn write_register(&mut self, address: u16, value: u8, cycle: Cycle) {
        let is_data = address == DRIVE_DATA;
        let sent = self.caught_up(
            (cycle, READ_LAG),
            Until::Written,
            |exchange| match is_data {
                true => exchange.send(value),
                false => exchange.command(value),
            },
        );
        if sent.is_none() {
            self.without_unit(|dos| {
                if is_data {
                    dos.listen(value)
                } else {
                    dos.attend(value)
                }
            });
        }
    }

    fn without_unit<T>(&mut self, user: impl FnOnce(&mut Dos) -> T) -> T {
        let result = user(&mut self.dos);
        self.dos.take_errands();
        result
    }

    /// Puts in the disk with this index, unless it is in or there is none.
    pub fn insert(&mut self, index: usize) {
        if index >= self.dos.disk.count() || index == self.dos.disk.inserted() {
            return;
        }
        if let Some(unit) = self.unit.as_mut().filter(|unit| unit.is_started) {
            let circuit = &mut unit.circuit;
            circuit
                .head
                .swap(circuit.now, &mut self.cache, &mut self.dos.disk);
            circuit.next_event = circuit.now;
        }
        self.dos.insert(index);
        self.cache = TrackCache::default();
    }

    /// Makes a disk the original with these changes.
    pub fn set_changes(&mut self, index: usize, changes: &Changes) -> Result<(), InvalidState> {
        self.cache = TrackCache::default();
        self.dos.disk.set_changes(index, changes)
    }

    /// Whether its own code has the light on.
    pub fn is_lit(&self) -> bool {
        let is_lit = |circuit: &Circuit| {
            let is_asleep =
                self.rom.is_none() && circuit.cpu.registers.pc == memory_map::entry::IDLE;
            !is_asleep && circuit.disk_via.b.data & circuit.disk_via.b.outputs & head::LIGHT != 0
        };
        self.unit.as_ref().is_some_and(|unit| is_lit(&unit.circuit))
    }

    /// Whether a program has sent code to a drive that has no CPU, and has opened no file since.
    pub fn has_unrun_code(&self) -> bool {
        self.unit.is_none() && self.dos.has_unrun_code()
    }

    pub fn fault(&self) -> Option<DriveFault> {
        let unit = self.unit.as_ref()?;
        match unit.circuit.cpu.stopped_at {
            Some(address @ circuit::ROM_START..) if self.rom.is_none() => {
                Some(DriveFault::MissingEntry(address))
            }
            Some(address) => Some(DriveFault::Jammed(address)),
            None => unit.host.is_ignored.then_some(DriveFault::Unanswering),
        }
    }

    pub fn save_unit(&self) -> Option<Box<UnitState>> {
        self.unit.clone()
    }

    /// How the ROM that a state was made with differs from this drive's, in terms of the option.
    pub fn other_rom(&self, unit: Option<&UnitState>) -> Option<&'static str> {
        match (
            unit.and_then(|unit| unit.rom_checksum),
            self.rom.as_deref().map(DriveRom::checksum),
        ) {
            (stored, own) if stored == own => None,
            (None, _) => Some("no --drive-rom"),
            (_, None) => Some("--drive-rom"),
            _ => Some("another --drive-rom"),
        }
    }

    /// The same drive in a stored state, at the computer's cycle `now`.
    pub fn restore(
        &self,
        dos: Dos,
        unit: Option<&UnitState>,
        now: Cycle,
        model: &Model,
    ) -> Result<Drive, InvalidState> {
        let ratio = Ratio::of(model);
        let is_valid = |unit: &UnitState| {
            let is_in_step = || {
                !unit.is_started
                    || unit.circuit.now.abs_diff(unit.time_of(now, 0, ratio)) < LONGEST_GAP
            };
            unit.lead.max(unit.circuit.now) < Cycle::NEVER.0
                && (unit.is_started || unit.rom_checksum.is_some())
                && unit.circuit.is_valid()
                && is_in_step()
        };
        if !unit.is_none_or(is_valid) || self.other_rom(unit).is_some() {
            return Err(InvalidState("the state of the drive's hardware"));
        }
        Ok(Drive {
            dos,
            unit: unit.cloned().map(Box::new),
            rom: self.rom.clone(),
            ratio,
            cache: TrackCache::default(),
        })
    }
}
