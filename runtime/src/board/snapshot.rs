//! The machine's whole state as plain data, apart from every cache.

use serde::{Deserialize, Serialize};

use super::port::Port;
use super::{C64, Clock, Interrupts, MediaState};
use crate::chips::cia::{Cia, CiaState};
use crate::chips::sid::{Sid, SidState, SoundState};
use crate::chips::vic::{Vic, VicState};
use crate::controls::Controls;
use crate::cpu::Registers;
use crate::error::InvalidState;
use crate::exec::mods::ModsState;
use crate::media::cartridge::{CartridgeState, Inserted};
use crate::media::disk::{Drive, DriveState};
use crate::media::firmware::{Edition, FirmwareState};
use crate::time::Cycle;

/// About a century.
const LAST_CYCLE: Cycle = Cycle(1 << 52);

/// A machine's whole state. Only a save state is a form of it that later releases read.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub(crate) now: Cycle,
    pub(crate) cpu: CpuState,
    pub(crate) memory: MemoryState,
    pub(crate) vic: VicState,
    pub(crate) sid: SidState,
    pub(crate) cia1: CiaState,
    pub(crate) cia2: CiaState,
    pub(crate) controls: Controls,
    pub(crate) cartridge: Option<CartridgeState>,
    pub(crate) drive: Option<DriveState>,
    pub(crate) media: MediaState,
    pub(crate) mods: Option<ModsState>,
    /// A state of the first release has none.
    pub(crate) firmware: Option<FirmwareState>,
    /// The only part that the 6510 can never observe.
    pub(crate) sound: SoundState,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct CpuState {
    pub registers: Registers,
    pub port: Port,
    pub interrupt_due: bool,
    pub nmi_latched: bool,
    pub jammed_at: Option<u16>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MemoryState {
    pub ram: Vec<u8>,
    pub colour: Vec<u8>,
}

impl Snapshot {
    /// A hash of all that the 6510 could ever observe, and of mods' state.
    pub fn hash(&self) -> u64 {
        let Snapshot {
            now,
            cpu,
            memory,
            vic,
            sid,
            cia1,
            cia2,
            controls,
            cartridge,
            drive,
            media,
            mods,
            firmware: _,
            sound: _,
        } = self;
        let observable = (
            now, cpu, memory, vic, sid, cia1, cia2, controls, cartridge, drive,
        );
        let bytes = match mods {
            None => postcard::to_stdvec(&observable),
            Some(mods) => postcard::to_stdvec(&(observable, mods)),
        };
        let bytes = match media.traces() {
            None => bytes,
            Some(traces) => bytes.and_then(|bytes| postcard::to_extend(&traces, bytes)),
        };
        xxhash_rust::xxh3::xxh3_64(&bytes.expect("plain data can be serialised"))
    }
}

impl C64 {
    /// The chips must have caught up.
    pub(crate) fn snapshot(&self) -> Snapshot {
        let mut ram = self.memory.ram().to_vec();
        ram[..2].copy_from_slice(&self.memory.under_port);
        Snapshot {
            now: self.clock.now(),
            cpu: CpuState {
                registers: self.cpu.into(),
                port: self.memory.port.clone(),
                interrupt_due: self.interrupts.due,
                nmi_latched: self.interrupts.lines.nmi,
                jammed_at: self.jammed_at,
            },
            memory: MemoryState {
                ram,
                colour: self.memory.colour.to_vec(),
            },
            vic: self.vic.save(),
            sid: self.sid.save(),
            cia1: self.cia1.save(),
            cia2: self.cia2.save(),
            controls: self.controls,
            cartridge: self.cartridge.as_ref().map(Inserted::save),
            drive: self.drive.as_ref().map(Drive::save),
            media: self.save_media(),
            mods: self.mods.as_ref().map(|mods| mods.save()),
            firmware: Some(self.firmware.state.clone()),
            sound: self.sid.save_sound(),
        }
    }

    /// Changes nothing unless the whole snapshot is sound.
    pub(crate) fn restore(&mut self, snapshot: &Snapshot) -> Result<(), InvalidState> {
        let Snapshot { cpu, memory, .. } = snapshot;
        let now = snapshot.now;
        if now > LAST_CYCLE {
            return Err(InvalidState("the cycle count"));
        }
        if memory.ram.len() != self.memory.ram().len() {
            return Err(InvalidState("the size of the RAM"));
        }
        if memory.colour.len() != self.memory.colour.len() || memory.colour.iter().any(|&c| c > 15)
        {
            return Err(InvalidState("the colour RAM"));
        }
        cpu.port.check()?;
        let media = self.restored_media(snapshot)?;
        (self.mods, self.vic, self.sid, self.cia1, self.cia2) = (
            match (&self.mods, &snapshot.mods) {
                (Some(mods), Some(state)) => Some(mods.restore(state)?),
                (None, None) => None,
                _ => return Err(InvalidState("the number of mods")),
            },
            Vic::restore(&snapshot.vic, now)?,
            Sid::restore(&snapshot.sid, &snapshot.sound, now)?,
            Cia::restore(&snapshot.cia1, now)?,
            Cia::restore(&snapshot.cia2, now)?,
        );

        (self.cartridge, self.drive, self.deck) = (media.cartridge, media.drive, media.deck);
        self.clock = Clock::at(now);
        self.cpu = cpu.registers.into();
        self.jammed_at = cpu.jammed_at;
        self.interrupts = Interrupts::default();
        self.interrupts.due = cpu.interrupt_due;
        self.interrupts.lines.nmi = cpu.nmi_latched;
        self.interrupts.nmi_line_low = self.cia2.irq();
        self.memory.ram_mut().copy_from_slice(&memory.ram);
        self.memory.under_port = [memory.ram[0], memory.ram[1]];
        self.memory.colour.copy_from_slice(&memory.colour);
        self.memory.port = cpu.port.clone();
        self.memory.remap();
        let first = || self.firmware.state_on(Edition::first());
        self.fit_firmware(snapshot.firmware.clone().unwrap_or_else(first));
        self.controls = snapshot.controls;
        self.forget_caches();
        Ok(())
    }
}
