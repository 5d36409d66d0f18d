//! For every byte, who wrote it last and how it has moved.

use ferric64_runtime::isa::Mnemonic;
use ferric64_runtime::watch::{Action, Step};
use ferric64_runtime::{Machine, View};
use serde::Serialize;

use crate::atlas::{Atlas, RoutineId};
use crate::observe::{Observer, by_address, writes};

/// A store within so many steps of a sum is taken for its result.
const REACH_OF_A_SUM: u8 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Write<'a> {
    pub frame: u64,
    pub pc: u16,
    pub routine: Option<&'a str>,
}

#[derive(Clone, Copy)]
struct Writer {
    frame: u64,
    pc: u16,
    routine: Option<RoutineId>,
}

/// How often a byte has changed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moves {
    pub rises: u32,
    pub falls: u32,
    /// Those that were worked out from its old value, as a copy's are not.
    pub counted: u32,
}

/// An [`Observer`] of all that instructions write.
pub struct Ledger<'a> {
    atlas: &'a Atlas,
    writers: Box<[Option<Writer>; 65536]>,
    counters: Box<[Option<Writer>; 65536]>,
    moves: Box<[Moves; 65536]>,
    frame: u64,
    since_a_sum: u8,
    /// The last few bytes that were read.
    read: [u16; 4],
}

impl<'a> Ledger<'a> {
    pub fn new(atlas: &'a Atlas) -> Ledger<'a> {
        Ledger {
            atlas,
            writers: by_address(None),
            counters: by_address(None),
            moves: by_address(Moves::default()),
            frame: 0,
            since_a_sum: u8::MAX,
            read: [0; 4],
        }
    }

    /// The last write that changed a byte.
    pub fn last_write(&self, address: u16) -> Option<Write<'a>> {
        self.writers[usize::from(address)].map(|writer| self.named(writer))
    }

    /// The last that added to it or took from it, and so has the game's rule.
    pub fn last_count(&self, address: u16) -> Option<Write<'a>> {
        self.counters[usize::from(address)].map(|writer| self.named(writer))
    }

    fn named(&self, Writer { frame, pc, routine }: Writer) -> Write<'a> {
        let routine = self.atlas.name(routine);
        Write { frame, pc, routine }
    }

    pub(crate) fn moves(&self, address: u16) -> Moves {
        self.moves[usize::from(address)]
    }
}

impl Observer for Ledger<'_> {
    fn begin_frame(&mut self, machine: &Machine) {
        self.frame = machine.frame();
    }

    #[inline]
    fn step(&mut self, step: &Step, memory: View) {
        use Mnemonic::*;
        let Action::Instruction(instruction, operand) = step.action else {
            return;
        };
        let mnemonic = instruction.mnemonic();
        self.since_a_sum = match mnemonic {
            Adc | Sbc | Inx | Iny | Dex | Dey | Sbx => 0,
            Cmp | Cpx | Cpy | Bcc | Bcs | Beq | Bne | Bmi | Bpl => self.since_a_sum,
            _ => self.since_a_sum.saturating_add(1),
        };
        let Some(operand) = operand else { return };
        let (address, index) = (operand.address, usize::from(operand.address));
        if !writes(instruction) {
            self.read = [address, self.read[0], self.read[1], self.read[2]];
        } else if operand.old != operand.new {
            let writer = Some(Writer {
                frame: self.frame,
                pc: instruction.address,
                routine: self.atlas.locate(instruction, memory),
            });
            let moves = &mut self.moves[index];
            let way = match operand.new > operand.old {
                true => &mut moves.rises,
                false => &mut moves.falls,
            };
            *way = way.saturating_add(1);
            self.writers[index] = writer;
            if matches!(mnemonic, Inc | Dec | Isc | Dcp)
                || self.since_a_sum <= REACH_OF_A_SUM && self.read.contains(&address)
            {
                moves.counted = moves.counted.saturating_add(1);
                self.counters[index] = writer;
            }
        }
    }
}
