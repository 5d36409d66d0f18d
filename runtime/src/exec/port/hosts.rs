//! The board as a [`Host`]: for a function that takes over, for one that is tried, and for a hook.

use std::collections::VecDeque;

use super::host::{Host, Map, PORT_END};
use super::link::ACCESS_CYCLES;
use crate::board::Board;
use crate::cpu::Registers;

/// How accesses that have an effect are made.
pub enum Manner<'a> {
    /// In real cycles. With `true`, every chip is ticked in each.
    Live(bool),
    /// Not at all. A copy of the board follows changes of bank.
    Still { copy: Option<Box<Board>>, reads: u8 },
    /// Writes wait for the CPU, and reads have no effect.
    Queued(&'a mut VecDeque<(u16, u8)>),
}

pub struct OnBoard<'a> {
    pub board: &'a mut Board,
    pub manner: Manner<'a>,
}

fn is_colour(address: u16) -> bool {
    (0xD800..0xDC00).contains(&address)
}

/// The raster, the timers and the SID's noise, which a loop may read until it likes what it gets.
fn is_restless(address: u16) -> bool {
    matches!(address, 0xD012 | 0xD41B | 0xDC04..=0xDC07 | 0xDD04..=0xDD07)
}

impl OnBoard<'_> {
    fn seen(&self) -> &Board {
        match &self.manner {
            Manner::Still {
                copy: Some(copy), ..
            } => copy,
            _ => self.board,
        }
    }

    fn cycle(&mut self, is_stepped: bool, reading: bool) {
        match is_stepped {
            true => self.board.pass_cycle::<true>(reading),
            false => self.board.pass_cycle::<false>(reading),
        }
    }
}

impl Host for OnBoard<'_> {
    fn registers(&self) -> Registers {
        self.board.cpu.into()
    }

    fn frame(&self) -> u64 {
        self.board.clock.now().0 / self.board.model().frame_cycles()
    }

    fn ram(&self) -> &[u8; 65536] {
        self.board.memory.ram()
    }

    fn map(&self) -> Map {
        let memory = &self.seen().memory;
        let zones = |holds: &dyn Fn(u16) -> bool| {
            (0..16).fold(0, |all, zone| all | u16::from(holds(zone << 12)) << zone)
        };
        let hidden = zones(&|start| memory.read_by_map(start).is_none() || !memory.is_ram(start));
        let chips = u16::from(memory.is_io(0xD000)) << 0xD;
        Map {
            hidden,
            caught: if memory.is_ultimax() { hidden } else { chips },
        }
    }

    fn is_firmware(&self, address: u16) -> bool {
        self.seen().memory.is_firmware(address)
    }

    fn memory(&self, address: u16) -> Option<u8> {
        self.seen().memory.read_by_map(address)
    }

    fn peek(&mut self, address: u16) -> u8 {
        self.board.advance_chips();
        self.seen().peek(address)
    }

    fn set_ram(&mut self, address: u16, value: u8) {
        if !matches!(self.manner, Manner::Still { .. }) {
            self.board.poke(address, &[value]);
        }
    }

    fn access(&mut self, address: u16, value: &mut u8, is_write: bool, is_late: bool) -> u32 {
        // Some routines make thousands of these, and no chip minds when they come.
        let is_timeless =
            address < PORT_END || (is_colour(address) && self.board.memory.is_io(address));
        match (&mut self.manner, is_write) {
            (&mut Manner::Live(is_stepped), _) if !(is_late && is_timeless) => {
                self.cycle(is_stepped, true);
                self.cycle(is_stepped, !is_write);
                self.board.access_in_last_cycle(address, value, is_write);
                return ACCESS_CYCLES;
            }
            (Manner::Still { reads, .. }, false) => {
                let change = if is_restless(address) {
                    reads.wrapping_mul(37)
                } else {
                    0
                };
                *reads = reads.wrapping_add(is_restless(address).into());
                *value = self.peek(address).wrapping_add(change);
            }
            (Manner::Still { copy, .. }, true) if Map::hangs_on(address) => {
                copy.get_or_insert_with(|| Box::new(self.board.clone()))
                    .store_at_once(address, *value);
            }
            (Manner::Still { .. }, true) => {}
            (Manner::Queued(stores), true) if !is_timeless => stores.push_back((address, *value)),
            (_, true) => self.board.store_at_once(address, *value),
            (_, false) => *value = self.peek(address),
        }
        0
    }

    fn idle(&mut self, cycles: u32, is_masked: bool) -> u32 {
        let Manner::Live(is_stepped) = self.manner else {
            return 0;
        };
        let mut passed = 0;
        while passed < cycles && !self.is_wanted(is_masked) {
            self.cycle(is_stepped, true);
            passed += 1;
        }
        passed
    }

    fn is_wanted(&self, is_masked: bool) -> bool {
        let Board {
            interrupts,
            debug_exit,
            ..
        } = &*self.board;
        !matches!(self.manner, Manner::Live(_))
            || interrupts.lines.nmi
            || (interrupts.lines.irq && !is_masked)
            || self.board.is_frame_over()
            || debug_exit.written.is_some()
    }
}
