//! Where a loaded program starts, and what RUN leaves in memory on the way there.

use ferric64_runtime::{Machine, Program};

use super::basic::{self, Sys};
use super::known::{KnownGame, known_game};
use super::{NoEntry, crt, roms, word};

const BASIC_START: u16 = 0x0801;
const SYS_ADDRESS: u16 = 0x14;
const LINE_NUMBER: u16 = 0x39;
const TEXT_POINTER: u16 = 0x7A;
const CARTRIDGE_START: u16 = 0x8000;
const BASIC_ROM: u16 = 0xA000;
const DUMP_SIZE: usize = 0x4000;
/// A dump often runs on for a byte or two, or to the end of a disk's sector.
const DUMP_SLACK: u16 = 254;
const IRQ_VECTOR: u16 = 0x0314;
/// A routine that only hooks a vector has passed control on within this many instructions.
const LONGEST_HOOK: usize = 2000;
/// Where the KERNAL's LOAD finds its return address.
const LOAD_RETURN: u16 = 0x01F8;
/// The vectors that a file can load over to start itself, in the order in which they are next
/// used: STOP, IRQ, CLRCHN, CHROUT, CLALL, BASIC's error handler and main loop, and CHRIN.
const AUTOSTART_VECTORS: [u16; 8] = [
    0x0328, IRQ_VECTOR, 0x0322, 0x0326, 0x032C, 0x0300, 0x0302, 0x0324,
];

/// Sets the program's entry: to `given`, to wherever LOAD and RUN would lead, or to a profile's.
pub(super) fn start(
    program: &mut Program,
    given: Option<u16>,
    games: &[KnownGame],
) -> Result<(), NoEntry> {
    roms::adopt_vectors(program);
    follow_run(program, given, games).or_else(|cause| {
        let game = known_game(program, games);
        let entry = game.and_then(|game| game.entry);
        program.entry = entry.ok_or(cause)?;
        let last = last_address(program);
        match game.and_then(|game| game.ends_at) {
            Some(end) if last < end => Err(NoEntry::CutShort { end, last }),
            _ => Ok(()),
        }
    })?;
    check_entry(program)
}

fn last_address(program: &Program) -> u16 {
    program.load_address + (program.bytes.len() - 1) as u16
}

/// A PRG has no length of its own, so in an unknown one an entry beyond it is the one sign of a cut.
fn check_entry(program: &Program) -> Result<(), NoEntry> {
    let (entry, last) = (program.entry, last_address(program));
    match entry {
        0xA000..0xC000 | 0xE000.. => Ok(()),
        _ if entry > last => Err(NoEntry::PastEnd { entry, last }),
        _ => Ok(()),
    }
}

fn follow_run(
    program: &mut Program,
    given: Option<u16>,
    games: &[KnownGame],
) -> Result<(), NoEntry> {
    if let Some(entry) = given.or_else(|| autostart(program)) {
        program.entry = entry;
        return Ok(());
    }
    if text(program).is_none() {
        if let Some(entry) = cartridge_dump_entry(program) {
            program.entry = entry;
            plug_in_dump(program);
            return Ok(());
        }
        move_to_basic_start(program)?;
    }
    match find_sys(program) {
        Some(sys) if sys.is_first => {
            program.entry = sys.address;
            let text_pointer = BASIC_START.wrapping_add(sys.end as u16);
            for (pointer, value) in [
                (SYS_ADDRESS, sys.address),
                (LINE_NUMBER, sys.line),
                (TEXT_POINTER, text_pointer),
            ] {
                program
                    .workspace
                    .extend((pointer..).zip(value.to_le_bytes()));
            }
            Ok(())
        }
        // Machine code can look like a line of BASIC, and a profile knows better.
        _ if !text(program).is_some_and(looks_like_basic)
            || known_game(program, games).is_some_and(|known| known.entry.is_some()) =>
        {
            Err(NoEntry::NoSysLine(program.load_address))
        }
        _ => {
            let offset = usize::from(BASIC_START - program.load_address);
            basic::relink(&mut program.bytes[offset..], BASIC_START);
            roms::run_basic(program)
        }
    }
}

/// The program's bytes from `address` on, if it has any there.
fn bytes_from(program: &Program, address: u16) -> Option<&[u8]> {
    let offset = address.checked_sub(program.load_address)?;
    program
        .bytes
        .get(usize::from(offset)..)
        .filter(|bytes| !bytes.is_empty())
}

fn text(program: &Program) -> Option<&[u8]> {
    bytes_from(program, BASIC_START)
}

/// Links may be stale, but a first line never leads far from where some machine's BASIC starts.
fn looks_like_basic(text: &[u8]) -> bool {
    let starts = [BASIC_START, 0x0401, 0x1001, 0x1201, 0x1C01, 0x4001];
    starts
        .iter()
        .any(|&start| word(text, 0).is_some_and(|link| link.wrapping_sub(start) <= 0x100))
}

fn find_sys(program: &Program) -> Option<Sys> {
    let machine = Machine::new(program);
    basic::find_sys(text(program)?, &|address| machine.peek(address))
}

fn autostart(program: &Program) -> Option<u16> {
    let loaded = |address| word(bytes_from(program, address)?, 0);
    // A dump of memory covers the vectors too, but they lead to ROM.
    let is_own = |target: u16| {
        bytes_from(program, target).is_some() && matches!(target, ..BASIC_ROM | 0xC000..0xD000)
    };
    let own = |vector| Some((vector, loaded(vector).filter(|&target| is_own(target))?));
    let vectors = Vec::from_iter(AUTOSTART_VECTORS.into_iter().filter_map(own));
    let returns_to = loaded(LOAD_RETURN).map(|address| address.wrapping_add(1));
    // An interrupt's handler runs beside whatever else starts, and so does a hook.
    let takes_over = |&&(vector, target): &&(u16, u16)| {
        vector != IRQ_VECTOR && !is_hook(program, vector, target)
    };
    let has_sys = || find_sys(program).is_some_and(|sys| sys.is_first);
    (vectors.iter().find(takes_over).map(|&(_, target)| target))
        .or(returns_to.filter(|&target| is_own(target)))
        .or_else(|| Some(vectors.first().filter(|_| !has_sys())?.1))
}

/// Whether the routine at `target` goes on to the vector's usual one, and stays in the vector.
fn is_hook(program: &Program, vector: u16, target: u16) -> bool {
    let leads_to = |machine: &Machine| word(machine.ram(), vector.into());
    let mut trial = program.clone();
    trial.entry = target;
    let mut machine = Machine::new(&trial);
    trial.bytes.clear();
    let usual = leads_to(&Machine::new(&trial));
    let stack = machine.registers().s;
    let passes_on = (0..LONGEST_HOOK).any(|_| {
        machine.step();
        Some(machine.registers().pc) == usual && machine.registers().s == stack
    });
    passes_on && leads_to(&machine) == Some(target)
}

/// A cartridge's ROM, saved as a program, starts as the cartridge would.
fn cartridge_dump_entry(program: &Program) -> Option<u16> {
    let rom = bytes_from(program, CARTRIDGE_START)?;
    crt::cold_start(rom)
}

/// BASIC would hide the second half of a 16K dump in RAM, so that becomes a cartridge again.
fn plug_in_dump(program: &mut Program) {
    if program.load_address == CARTRIDGE_START && last_address(program) >= BASIC_ROM + DUMP_SLACK {
        let size = program.bytes.len();
        let rom = match size.checked_sub(DUMP_SIZE) {
            Some(extra) if extra <= DUMP_SLACK.into() => &program.bytes[..DUMP_SIZE],
            _ => &program.bytes,
        };
        program.cartridge = crt::from_rom(rom).map(|crt| crt.cartridge);
    }
}

/// `LOAD "NAME",8` ignores a file's own address, so some BASIC programs carry another.
fn move_to_basic_start(program: &mut Program) -> Result<(), NoEntry> {
    let saved_at = program.load_address;
    let machine = match saved_at {
        0x0401 => Some("PET"),
        0x1001 => Some("VIC-20, C16 or Plus/4"),
        0x1201 => Some("VIC-20"),
        0x1C01 | 0x4001 => Some("C128"),
        _ => None,
    };
    let machine = machine.filter(|_| looks_like_basic(&program.bytes));
    let room = 0x1_0000 - usize::from(BASIC_START);
    let mut moved = program.clone();
    moved.load_address = BASIC_START;
    let suits_c64 = program.bytes.len() <= room
        && match find_sys(&moved) {
            Some(sys) if sys.is_first => (BASIC_START..BASIC_START + 0x100).contains(&sys.address),
            _ => machine.is_some(),
        };
    if !suits_c64 {
        return Err(machine.map_or(NoEntry::NoSysLine(saved_at), NoEntry::OtherMachine));
    }
    *program = moved;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::Checksum;

    #[test]
    fn a_known_game_that_is_cut_short_is_refused() {
        let games = [KnownGame {
            entry: Some(0x4001),
            ends_at: Some(0x400A),
            hardware: Default::default(),
            fingerprint: vec![Checksum {
                range: 0x4000..=0x4008,
                crc32: 0xCBF43926,
            }],
        }];
        let entry = |bytes: &[u8]| {
            let mut program = Program::new(0x4000, bytes.to_vec(), 0);
            let started = start(&mut program, None, &games);
            started.map(|()| program.entry).map_err(|e| e.to_string())
        };
        assert_eq!(entry(b"123456789ab"), Ok(0x4001));
        let cut = "the file is cut short: it ends at $4009, and this game goes on to $400A";
        assert_eq!(entry(b"123456789a"), Err(cut.into()));
    }
}
