//! The board's whole state as plain data, apart from every cache.

use serde::{Deserialize, Serialize};

use super::port::Port;
use super::{Board, Clock, Interrupts, MediaState};
use crate::chips::cia::{Cia, CiaState};
use crate::chips::sid::{Sid, SidState, SoundState};
use crate::chips::vic::{Vic, VicState};
use crate::controls::Controls;
use crate::cpu::Registers;
use crate::error::InvalidState;
use crate::hardware::Hardware;
use crate::media::cartridge::{CartridgeState, Inserted};
use crate::media::disk::BusState;
use crate::media::firmware::{Edition, FirmwareState};
use crate::time::Cycle;

/// About a century.
const LAST_CYCLE: Cycle = Cycle(1 << 52);

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct BoardState {
    pub hardware: Hardware,
    pub now: Cycle,
    pub cpu: CpuState,
    pub memory: MemoryState,
    pub vic: VicState,
    pub sid: SidState,
    pub cia1: CiaState,
    pub cia2: CiaState,
    pub controls: Controls,
    pub cartridge: Option<CartridgeState>,
    pub drive: Option<BusState>,
    pub media: MediaState,
    /// A state of the first release has none.
    pub firmware: Option<FirmwareState>,
    /// The only part that the 6510 can never observe.
    pub sound: SoundState,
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

impl BoardState {
    /// A hash of all that the 6510 could ever observe, and of whatever runs on the board.
    pub fn hash_with(&self, more: Option<&impl Serialize>) -> u64 {
        let BoardState {
            hardware,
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
            firmware: _,
            sound: _,
        } = self;
        let observable = (
            now, cpu, memory, vic, sid, cia1, cia2, controls, cartridge, drive,
        );
        let bytes = match more {
            None => postcard::to_stdvec(&observable),
            Some(more) => postcard::to_stdvec(&(observable, more)),
        };
        let bytes = match media.traces() {
            None => bytes,
            Some(traces) => bytes.and_then(|bytes| postcard::to_extend(&traces, bytes)),
        };
        let bytes = match *hardware == Hardware::default() {
            true => bytes,
            false => bytes.and_then(|bytes| postcard::to_extend(hardware, bytes)),
        };
        xxhash_rust::xxh3::xxh3_64(&bytes.expect("plain data can be serialised"))
    }
}

impl Board {
    /// The chips must have caught up.
    pub(crate) fn snapshot(&self) -> BoardState {
        let mut ram = self.memory.ram().to_vec();
        ram[..2].copy_from_slice(&self.memory.under_port);
        BoardState {
            hardware: self.hardware,
            now: self.clock.now(),
            cpu: CpuState {
                registers: self.cpu.into(),
                port: self.memory.port.clone(),
                interrupt_due: self.cpu.interrupt_due,
                nmi_latched: self.interrupts.lines.nmi,
                jammed_at: self.cpu.jammed_at,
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
            drive: self.drive.as_ref().map(|drive| drive.dos.save()),
            media: self.save_media(),
            firmware: Some(self.firmware.state.clone()),
            sound: self.sid.save_sound(),
        }
    }

    /// Changes nothing unless the whole snapshot is sound.
    pub(crate) fn restore(&mut self, snapshot: &BoardState) -> Result<(), InvalidState> {
        let BoardState { cpu, memory, .. } = snapshot;
        let (now, model) = (snapshot.now, snapshot.hardware.standard.model());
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
        (self.vic, self.sid, self.cia1, self.cia2) = (
            Vic::restore(&snapshot.vic, now, model)?,
            Sid::restore(snapshot.hardware, &snapshot.sid, &snapshot.sound, now)?,
            Cia::restore(snapshot.hardware, &snapshot.cia1, now)?,
            Cia::restore(snapshot.hardware, &snapshot.cia2, now)?,
        );

        (self.cartridge, self.drive, self.deck) = (media.cartridge, media.drive, media.deck);
        self.hardware = snapshot.hardware;
        self.clock = Clock::at(now, model);
        self.cpu = cpu.registers.into();
        self.cpu.jammed_at = cpu.jammed_at;
        self.interrupts = Interrupts::default();
        self.cpu.interrupt_due = cpu.interrupt_due;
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
