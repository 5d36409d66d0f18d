//! Interpreting under the eyes of a tracer, which hears only of what may be new to it.

use std::ops::ControlFlow;

use super::View;
use super::probe::Probe;
use crate::board::{ZONES, zone_of};
use crate::exec::C64;

/// A tracer's own number for an instruction. It is below `u32::MAX - 1`.
pub type Mark = u32;

/// An instruction that a tracer knows.
pub struct Sighting {
    pub mark: Mark,
    /// The bits of its bytes, the opcode lowest, that make it another instruction if they change.
    pub mask: u32,
}

/// Watches a program run.
pub trait Tracer {
    /// The instruction about to run is not the one that last ran at this address, or other code
    /// has come to its 4 KiB since then.
    fn identify(&mut self, pc: u16, memory: View) -> Option<Sighting>;
    /// Whether two marks are forms of one instruction that the program patches.
    fn are_one(&self, old: Mark, new: Mark) -> bool {
        old == new
    }
    /// One instruction follows another, as it has not done lately.
    fn connect(&mut self, from: Mark, to: Mark);
    /// An instruction is the first of an IRQ or NMI handler.
    fn interrupt_leads_to(&mut self, handler: Mark, memory: View);
}

const UNKNOWN: Mark = Mark::MAX;
const INTERRUPT: Mark = Mark::MAX - 1;

/// What last ran at an address. Nearly every instruction is settled by this alone.
#[derive(Clone, Copy)]
struct Recent {
    bytes: u32,
    mask: u32,
    mark: Mark,
    origins: [Mark; 2],
    frame: u32,
    /// Its zone's, when it was identified.
    era: u32,
}

const NOTHING_YET: Recent = Recent {
    bytes: 1,
    mask: 0,
    mark: UNKNOWN,
    origins: [UNKNOWN; 2],
    frame: 0,
    era: 0,
};

/// What a tracer has been told so far.
pub struct Trail {
    /// For RAM, then for firmware.
    recent: Vec<Recent>,
    /// For each zone, how often other code has come to it.
    eras: [u32; ZONES],
    origin: Mark,
    frame: u32,
}

fn slot(address: u16, in_firmware: bool) -> usize {
    usize::from(in_firmware) << 16 | usize::from(address)
}

impl Default for Trail {
    fn default() -> Trail {
        Trail {
            recent: vec![NOTHING_YET; 2 << 16],
            eras: [0; ZONES],
            origin: UNKNOWN,
            frame: 0,
        }
    }
}

impl Trail {
    /// The next instruction does not follow from the last.
    pub fn start_run(&mut self) {
        self.origin = UNKNOWN;
    }

    /// The instruction that ran at this address in the latest frame.
    pub fn just_ran(&self, address: u16, in_firmware: bool) -> Option<Mark> {
        let recent = self.recent[slot(address, in_firmware)];
        (recent.frame == self.frame && recent.mark != UNKNOWN).then_some(recent.mark)
    }

    /// An instruction is about to run, or to be tried again.
    #[inline(always)]
    fn note(&mut self, pc: u16, bytes: u32, memory: View, tracer: &mut dyn Tracer) {
        let recent = &mut self.recent[slot(pc, memory.is_firmware(pc))];
        let era = &mut self.eras[zone_of(pc)];
        if bytes & recent.mask != recent.bytes || recent.era != *era {
            let known = |Sighting { mark, mask }| Recent {
                bytes: bytes & mask,
                mask,
                mark,
                ..NOTHING_YET
            };
            let new = tracer.identify(pc, memory).map_or(NOTHING_YET, known);
            let is_other = recent.mark != UNKNOWN && !tracer.are_one(recent.mark, new.mark);
            *era = era.wrapping_add(u32::from(is_other && recent.era == *era));
            *recent = Recent { era: *era, ..new };
        }
        recent.frame = self.frame;
        let origin = std::mem::replace(&mut self.origin, recent.mark);
        if origin != recent.origins[0] && origin != recent.origins[1] {
            recent.origins = [origin, recent.origins[0]];
            match (origin, recent.mark) {
                (UNKNOWN, _) | (_, UNKNOWN) => {}
                (INTERRUPT, handler) => tracer.interrupt_leads_to(handler, memory),
                (from, to) => tracer.connect(from, to),
            }
        }
    }
}

pub(super) struct Tracing<'a> {
    trail: &'a mut Trail,
    tracer: &'a mut dyn Tracer,
}

impl<'a> Tracing<'a> {
    /// For one frame.
    pub fn new(trail: &'a mut Trail, tracer: &'a mut dyn Tracer) -> Tracing<'a> {
        trail.frame += 1;
        Tracing { trail, tracer }
    }
}

impl Probe for Tracing<'_> {
    #[inline(always)]
    fn before_instruction(&mut self, pc: u16, bytes: u32, memory: View) {
        self.trail.note(pc, bytes, memory, self.tracer);
    }

    fn step(&mut self, c64: &mut C64) -> ControlFlow<()> {
        let (cpu, memory) = (&c64.board.cpu, View(&c64.board.memory));
        if cpu.interrupt_due {
            self.trail.origin = INTERRUPT;
        } else if cpu.jammed_at.is_none() && !c64.board.memory.is_io(cpu.pc) {
            let bytes = [0, 1, 2, 3].map(|offset| memory.byte(cpu.pc.wrapping_add(offset)));
            self.before_instruction(cpu.pc, u32::from_le_bytes(bytes), memory);
        }
        ().step(c64)
    }
}
