//! The user's own ROMs: reading them, and booting them to learn what they leave in memory.

use std::ops::Range;
use std::path::Path;

use ferric64_runtime::{DriveRom, Machine, Program, Roms};

use super::{LoadError, LoadOptions, NoEntry, Refusal, read_file};

/// Commodore's memory test takes about 120.
const BOOT_FRAMES: usize = 200;
/// The built-in BASIC's statement.
const RUN: u16 = 0xA871;
/// Where a statement returns to.
const NEXT_STATEMENT: u16 = 0xA7EA;
/// The top of the stack in the start state.
pub(super) const RETURN_ADDRESS: u16 = 0x01F7;
const RESET_VECTOR: u16 = 0xFFFC;
/// The one way into its main loop that every BASIC has.
const WARM_START_VECTOR: u16 = 0xA002;
const KEY_DECODER_VECTOR: Range<u16> = 0x028F..0x0291;
const VECTORS: Range<u16> = 0x0300..0x0334;
/// The variables and the screen, but not the stack.
const WORKSPACE: [Range<u16>; 2] = [0x0002..0x0100, 0x0200..0x0800];
/// BASIC's end of program, of variables and of arrays, and the KERNAL's end of the last LOAD.
const END_POINTERS: [u16; 4] = [0x2D, 0x2F, 0x31, 0xAE];
const LAST_DEVICE: u16 = 0xBA;
const DRIVE: u8 = 8;
const KEY_COUNT: u16 = 0xC6;
const KEY_BUFFER: u16 = 0x0277;

pub(super) fn read(options: &LoadOptions) -> Result<Roms, LoadError> {
    let mut roms = Roms::default();
    replace(&mut roms.kernal, options.kernal.as_deref(), "KERNAL")?;
    replace(&mut roms.basic, options.basic.as_deref(), "BASIC")?;
    replace(&mut roms.chargen, options.chargen.as_deref(), "character")?;
    Ok(roms)
}

pub(super) fn read_drive(options: &LoadOptions) -> Result<Option<DriveRom>, LoadError> {
    let mut bytes = [0; DriveRom::SIZE];
    replace(&mut bytes, options.drive_rom.as_deref(), "1541")?;
    Ok(options.drive_rom.is_some().then(|| DriveRom::new(&bytes)))
}

fn replace<const N: usize>(
    socket: &mut [u8; N],
    path: Option<&Path>,
    rom: &'static str,
) -> Result<(), LoadError> {
    let Some(path) = path else { return Ok(()) };
    let refuse = |cause| LoadError::refused(path, cause);
    let bytes = read_file(path).map_err(refuse)?;
    // A ROM that was saved on a C64 has a load address in front.
    let contents = bytes
        .last_chunk()
        .filter(|_| bytes.len() == N || bytes.len() == N + 2);
    *socket = *contents.ok_or_else(|| {
        refuse(Refusal::RomSize {
            rom,
            expected: N,
            size: bytes.len(),
        })
    })?;
    Ok(())
}

fn boot(roms: &Roms) -> Machine {
    let mut program = Program::new(0, Vec::new(), 0);
    program.roms = roms.clone();
    program.entry = peek_word(&Machine::new(&program), RESET_VECTOR);
    let mut machine = Machine::new(&program);
    for _ in 0..BOOT_FRAMES {
        machine.run_frame();
    }
    machine
}

fn peek_word(machine: &Machine, address: u16) -> u16 {
    u16::from_le_bytes([machine.peek(address), machine.peek(address + 1)])
}

fn adopt(program: &mut Program, booted: &Machine, ranges: [Range<u16>; 2]) {
    let addresses = ranges.into_iter().flatten();
    program
        .workspace
        .extend(addresses.map(|address| (address, booted.peek(address))));
}

/// Another KERNAL may keep its routines elsewhere than the start state's vectors say.
pub(super) fn adopt_vectors(program: &mut Program) {
    if !program.roms.has_built_in_kernal() {
        adopt(program, &boot(&program.roms), [KEY_DECODER_VECTOR, VECTORS]);
    }
}

/// Makes the program start as a BASIC program.
pub(super) fn run_basic(program: &mut Program) -> Result<(), NoEntry> {
    if program.roms.has_built_in_basic() {
        program.entry = RUN;
        let way_back = (NEXT_STATEMENT - 1).to_le_bytes();
        program.workspace.extend((RETURN_ADDRESS..).zip(way_back));
        Ok(())
    } else if program.roms.has_built_in_kernal() {
        Err(NoEntry::BasicWithoutKernal)
    } else {
        type_run(program)
    }
}

/// Starts the program at BASIC's warm start, with `RUN` in the keyboard buffer.
fn type_run(program: &mut Program) -> Result<(), NoEntry> {
    let booted = boot(&program.roms);
    if booted.jammed_at().is_some() {
        return Err(NoEntry::RomsDoNotBoot);
    }
    adopt(program, &booted, WORKSPACE);
    let end = program
        .load_address
        .wrapping_add(program.bytes.len() as u16);
    for pointer in END_POINTERS {
        program.workspace.extend((pointer..).zip(end.to_le_bytes()));
    }
    program.workspace.insert(LAST_DEVICE, DRIVE);
    let keys = *b"RUN\r";
    program.workspace.extend((KEY_BUFFER..).zip(keys));
    program.workspace.insert(KEY_COUNT, keys.len() as u8);
    program.entry = peek_word(&booted, WARM_START_VECTOR);
    Ok(())
}
