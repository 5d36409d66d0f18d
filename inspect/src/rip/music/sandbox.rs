//! A player with nothing but memory and the SID's registers, as in a PSID file.

use std::collections::BTreeMap;
use std::sync::Arc;

use ferric64_runtime::isa::Instruction;
use ferric64_runtime::{Registers, SidWrite, View, flat};

use super::hearing::{Sid, Tick};

pub(super) const JMP: u8 = 0x4C;
const JMP_INDIRECT: u8 = 0x6C;
pub(super) const PLA: u8 = 0x68;
const RTI: u8 = 0x40;
pub(super) const RTS: u8 = 0x60;
/// Takes an address, and does nothing with it.
const IGNORE: u8 = 0x0C;
pub(super) const PORT: usize = 1;
/// The chips and RAM, but no ROM.
pub(super) const NO_ROMS: u8 = 0x35;
/// Leaves room for the stack of whatever plays the file.
const TOP_OF_STACK: u8 = 0xE0;
/// About a frame's worth.
const MOST_INSTRUCTIONS: usize = 6000;
const SIZE: usize = 0x1_0000;
const PIECE: usize = 1024;

/// A routine, and what it is called with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Call {
    pub address: u16,
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub carry: bool,
}

/// What a game does to play one tick of its music.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Player {
    /// The CPU comes here as a tick begins.
    pub anchor: u16,
    /// There is at least one.
    pub calls: Vec<Call>,
}

impl Player {
    pub fn address(&self) -> u16 {
        self.calls[0].address
    }
}

/// The RAM at one time, with any cartridge's ROM copied into it. It shares what has not changed.
#[derive(Clone)]
pub(super) struct Dump([Arc<[u8; PIECE]>; SIZE / PIECE]);

impl Dump {
    pub fn of(view: View, earlier: Option<&Dump>) -> Dump {
        let has_cartridge = [0x8000, 0xA000, 0xE000]
            .into_iter()
            .any(|at| view.is_cartridge(at));
        Dump(std::array::from_fn(|index| {
            let (start, mut copy) = ((index * PIECE) as u16, None);
            let ram = &view.all_ram().as_chunks().0[index];
            if view.is_cartridge(start) {
                let pages = copy.insert(*ram).as_chunks_mut().0.iter_mut();
                (pages.zip(0..)).for_each(|(page, number)| *page = view.page(start + number * 256));
            } else if has_cartridge && index == 0 {
                copy.insert(*ram)[PORT] = NO_ROMS;
            }
            let piece = copy.as_ref().unwrap_or(ram);
            let shared = earlier
                .map(|dump| &dump.0[index])
                .filter(|old| ***old == *piece);
            shared.cloned().unwrap_or_else(|| Arc::new(*piece))
        }))
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.each_ref().map(|piece| &piece[..]).concat()
    }
}

struct Memory(Box<[u8; SIZE]>);

impl Memory {
    #[inline]
    fn at(&self, address: u16) -> Answer {
        let port = self.0[PORT];
        match address >> 12 {
            0xA | 0xB if port & 3 == 3 => Answer::Rom,
            0xD if port & 3 != 0 && port & 4 == 0 => Answer::Rom,
            0xD if port & 3 != 0 && address & 0xC00 == 0x400 => Answer::Sid,
            0xD if port & 3 != 0 => Answer::OtherChip,
            0xE | 0xF if port & 2 != 0 => Answer::Rom,
            _ => Answer::Ram,
        }
    }
}

#[derive(PartialEq, Eq)]
enum Answer {
    Ram,
    Rom,
    Sid,
    OtherChip,
}

/// What a player did first with a byte.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    None,
    Read,
    Written,
}

/// The player needs a ROM, or does not return.
pub(super) struct Stuck;

pub(super) struct Sandbox {
    memory: Memory,
    pub sid: Sid,
    /// Of the last tick.
    pub writes: Vec<SidWrite>,
    /// Opcodes that must be others outside the game: they leave an interrupt's handler, or set
    /// the other chips or the vectors.
    pub rewritten: BTreeMap<u16, u8>,
    pub instructions: usize,
    pub reads_other_chips: bool,
    /// Empty, unless they are asked for.
    pub uses: Vec<Use>,
    pub bytes_read: usize,
    /// Of the instruction that is running.
    reads_rom: bool,
    meddles: bool,
}

impl Sandbox {
    pub fn new(memory: &Dump, sid: Sid) -> Sandbox {
        Sandbox {
            memory: Memory(memory.bytes().try_into().expect("it is all of the RAM")),
            sid,
            writes: Vec::new(),
            rewritten: BTreeMap::new(),
            instructions: 0,
            reads_other_chips: false,
            uses: Vec::new(),
            bytes_read: 0,
            reads_rom: false,
            meddles: false,
        }
    }

    pub fn before(tick: &Tick) -> Sandbox {
        Sandbox::new(&tick.memory, tick.before)
    }

    pub fn note_uses(&mut self) {
        self.uses = vec![Use::None; SIZE];
    }

    pub fn tick(&mut self, player: &Player) -> Result<(), Stuck> {
        self.writes.clear();
        let port = self.memory.0[PORT];
        let ended = player.calls.iter().try_for_each(|&call| self.call(call));
        self.memory.0[PORT] = port;
        ended
    }

    fn call(&mut self, call: Call) -> Result<(), Stuck> {
        let mut cpu = Registers {
            a: call.a,
            x: call.x,
            y: call.y,
            s: TOP_OF_STACK,
            p: Registers::INTERRUPT_DISABLE | if call.carry { Registers::CARRY } else { 0 },
            pc: call.address,
        };
        for _ in 0..MOST_INSTRUCTIONS {
            let pc = cpu.pc;
            if cpu.s == TOP_OF_STACK && self.leaves_at(pc) {
                if flat::Memory::read(self, pc) != RTS {
                    self.rewritten.insert(pc, RTS);
                }
                return Ok(());
            }
            flat::step(&mut cpu, self);
            self.instructions += 1;
            if std::mem::take(&mut self.meddles) {
                if Instruction::decode(pc, |at| self.memory.0[usize::from(at)]).size() != 3 {
                    return Err(Stuck);
                }
                self.rewritten.insert(pc, IGNORE);
            }
            if std::mem::take(&mut self.reads_rom) || cpu.s > TOP_OF_STACK || cpu.pc == pc {
                return Err(Stuck);
            }
        }
        Err(Stuck)
    }

    /// A handler may also end in the KERNAL, or by pulling what the KERNAL has pushed.
    fn leaves_at(&self, pc: u16) -> bool {
        let byte = |at: u16| self.memory.0[usize::from(at)];
        let word = |at: u16| u16::from_le_bytes([at, at.wrapping_add(1)].map(byte));
        let is_rom = |target| self.memory.at(target) == Answer::Rom;
        let is_exit = match byte(pc) {
            RTS | RTI | PLA => true,
            JMP => is_rom(word(pc.wrapping_add(1))),
            JMP_INDIRECT => is_rom(word(word(pc.wrapping_add(1)))),
            _ => false,
        };
        is_exit && !is_rom(pc)
    }

    /// Returns whether this is its first use.
    #[inline]
    fn note(&mut self, address: u16, how: Use) -> bool {
        let first = self.uses.get_mut(usize::from(address));
        first
            .filter(|first| **first == Use::None)
            .map(|first| *first = how)
            .is_some()
    }
}

impl flat::Memory for Sandbox {
    const ANE_CONSTANT: u8 = 0xEF;

    #[inline]
    fn read(&mut self, address: u16) -> u8 {
        match self.memory.at(address) {
            Answer::Ram => {
                self.bytes_read += usize::from(self.note(address, Use::Read));
                return self.memory.0[usize::from(address)];
            }
            Answer::Rom => self.reads_rom = true,
            Answer::OtherChip => self.reads_other_chips = true,
            // The chip's bus still holds the last write.
            Answer::Sid => return self.writes.last().map_or(0, |write| write.value),
        }
        0
    }

    fn dummy_read(&mut self, _: u16) {}

    #[inline]
    fn write(&mut self, address: u16, value: u8) {
        let is_vector = matches!(address, 0x0314..=0x0319 | 0xFFFA..);
        match self.memory.at(address) {
            Answer::Sid => {
                let register = address as u8 & 0x1F;
                self.sid.write(SidWrite { register, value });
                self.writes.push(SidWrite { register, value });
            }
            answer if answer == Answer::OtherChip || is_vector => self.meddles = true,
            _ => {
                self.note(address, Use::Written);
                self.memory.0[usize::from(address)] = value;
            }
        }
    }
}
