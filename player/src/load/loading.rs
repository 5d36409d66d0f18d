//! Programs that are not put into memory, since how they are loaded matters: the machine starts
//! in the KERNAL's LOAD, with `RUN` typed ahead.

use ferric64_runtime::{Disk, Machine, Program};

use super::{roms, word};

const LOAD: u16 = 0xFFD5;
/// Where BASIC prints `READY.` and takes the next line.
const READY: u16 = 0xA474;
/// BASIC's input line, where the name would have been typed.
const NAME: u16 = 0x0205;
const STOP_VECTOR: u16 = 0x0328;
const LOAD_END: usize = 0xAE;
const END_POINTERS: [u16; 3] = [0x2D, 0x2F, 0x31];
const NAME_LENGTH: u16 = 0xB7;
/// Then the device, and the name's address.
const SECONDARY_ADDRESS: u16 = 0xB9;
const KEY_COUNT: u16 = 0xC6;
const KEY_BUFFER: u16 = 0x0277;
const RUN: &[u8] = b"RUN\r";
/// A hook that has not come back to LOAD within this many frames has taken over for good.
const TRIED_FRAMES: u64 = 25;

#[derive(Clone, Copy)]
pub(super) enum Device {
    Tape = 1,
    Drive = 8,
}

/// A start in `LOAD "name",device,1`, for the file that `loaded` would be put in place of.
pub(super) fn through_kernal(loaded: &Program, name: &[u8], device: Device) -> Program {
    let mut program = loaded.clone();
    (program.load_address, program.bytes, program.entry) = (NAME, name.to_vec(), LOAD);
    program.workspace.clear();
    roms::adopt_vectors(&mut program);
    let mut put = |address: u16, bytes: &[u8]| {
        program
            .workspace
            .extend((address..).zip(bytes.iter().copied()))
    };
    let [low, high] = NAME.to_le_bytes();
    put(NAME_LENGTH, &[name.len() as u8]);
    put(SECONDARY_ADDRESS, &[1, device as u8, low, high]);
    put(roms::RETURN_ADDRESS, &(READY - 1).to_le_bytes());
    let end = usize::from(loaded.load_address) + loaded.bytes.len();
    for pointer in END_POINTERS {
        put(pointer, &(end as u16).to_le_bytes());
    }
    // A file that reaches below the screen starts itself, and would take the letters for input.
    if loaded.load_address >= 0x0400 {
        put(KEY_BUFFER, RUN);
        put(KEY_COUNT, &[RUN.len() as u8]);
    }
    program
}

/// For a program that is to start by STOP's vector: a start in LOAD, if LOAD goes on under its eye.
pub(super) fn if_it_steers(started: &Program, name: &[u8]) -> Option<Program> {
    let offset = STOP_VECTOR.checked_sub(started.load_address)?;
    let hook = word(&started.bytes, offset.into()).filter(|&hook| hook == started.entry)?;
    let name = if name.is_empty() || started.disk.is_none() {
        b"*"
    } else {
        name
    };
    let mut program = through_kernal(started, name, Device::Drive);
    if program.disk.is_none() {
        let file = [&started.load_address.to_le_bytes()[..], &started.bytes].concat();
        program.disk = Some(Disk::with_programs(&[(b"PROGRAM", &file)]));
        program.roms.connect_drive();
    }
    let mut trial = program.clone();
    trial.drive_rom = None;
    trial.roms.connect_drive();
    let mut machine = Machine::new(&trial);
    let is_in_time = |machine: &Machine| machine.frame() < TRIED_FRAMES;
    while machine.registers().pc != hook && is_in_time(&machine) {
        machine.step();
    }
    let (left, reached) = (machine.bytes_to_load(), word(machine.ram(), LOAD_END)?);
    while machine.bytes_to_load() == left && is_in_time(&machine) {
        machine.step();
    }
    // Closing the file, or opening another, leaves any other count.
    let reads_on = machine.bytes_to_load() + 1 == left;
    (hook < reached && reads_on).then_some(program)
}
