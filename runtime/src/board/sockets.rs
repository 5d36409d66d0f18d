//! The ROM sockets: the guard on the ways into the built-in firmware, and its change of edition.
//!
//! Our routines are not Commodore's, so the middle of one means nothing to a program. The guard
//! acts as the instruction that leads there ends, and so has no state of its own.

use super::port::{HIRAM, LORAM};
use super::{Board, BoardState, zone_of};
use crate::cpu::Way;
use crate::media::firmware::{Edition, FirmwareState};

const BRANCH_REACH: u16 = 130;

impl Board {
    /// Whether the CPU sees our own KERNAL or BASIC at this address.
    #[inline(always)]
    pub(crate) fn sees_built_in(&self, address: u16) -> bool {
        self.firmware.is_built_in(address) && self.memory.is_firmware(address)
    }

    /// Follows a JMP or JSR at `from` that names its target. The firmware's own go anywhere.
    #[inline(always)]
    pub(crate) fn guard_jump(&mut self, from: u16, to: u16) {
        // Generated code does not tell a JMP from a branch, and the interpreters guard no branch.
        let may_be_branch = || {
            let reach = [
                to.saturating_sub(BRANCH_REACH),
                to.saturating_add(BRANCH_REACH),
            ];
            reach.map(zone_of).contains(&zone_of(from))
        };
        if self.memory.is_firmware(to) && !self.sees_built_in(from) && !may_be_branch() {
            self.guard_firmware(Way::Jump, to);
        }
    }

    /// Follows a return, or a jump through a pointer.
    #[inline(always)]
    pub(crate) fn guard(&mut self, way: Way, to: u16) {
        if self.memory.is_firmware(to) {
            self.guard_firmware(way, to);
        }
    }

    #[cold]
    #[inline(never)]
    fn guard_firmware(&mut self, way: Way, to: u16) {
        if !self.firmware.is_built_in(to) || self.firmware.state.edition.is_open(way, to) {
            return;
        }
        // A call that stands in no memory comes back to wherever the CPU was lent.
        if way != Way::Jump && self.is_lent {
            return;
        }
        if way != Way::Resume && Edition::current().is_open(Way::Jump, to) {
            // An older edition lacks this entry, and the CPU is in none of its routines.
            self.fit_firmware(FirmwareState {
                edition: Edition::current().clone(),
                ..self.firmware.state.clone()
            });
        } else {
            self.cpu.jammed_at = Some(to);
        }
        self.clock.change_plans();
    }

    /// The options with which a snapshot was made, where its ROMs are known not to be these.
    pub(crate) fn other_roms(&self, snapshot: &BoardState) -> Option<String> {
        let unit = snapshot.media.unit.as_deref();
        if let Some(option) = self.drive.as_ref().and_then(|drive| drive.other_rom(unit)) {
            return Some(option.to_owned());
        }
        if let Some(firmware) = &snapshot.firmware {
            return firmware.own.unlike(self.firmware.state.own);
        }
        // The first release did not say, but its CPU cannot have been running where we had no code.
        let pc = snapshot.cpu.registers.pc;
        let (option, lines) = match pc {
            0xE000.. => ("--kernal", HIRAM),
            _ => ("--basic", HIRAM | LORAM),
        };
        let in_rom = snapshot.cartridge.is_none() && snapshot.cpu.port.lines() & lines == lines;
        let is_astray = in_rom
            && self.firmware.is_built_in(pc)
            && snapshot.cpu.jammed_at.is_none()
            && !Edition::first().is_open(Way::Resume, pc);
        is_astray.then(|| option.to_owned())
    }

    pub(crate) fn fit_firmware(&mut self, state: FirmwareState) {
        self.firmware.state = state;
        self.memory.fit_roms(&self.firmware.contents());
        self.report_all_zones();
    }
}
