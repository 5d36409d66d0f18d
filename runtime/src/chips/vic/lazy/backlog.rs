//! Changes to sprites that nothing can see or collide with.
//!
//! The chip forgets such a change within two rounds: it only shows in the sprites' sequencers, and
//! each fetch starts those afresh. So it is made ahead of the chip, though the chip would feel it.
//! Only if the chip is wanted before it has forgotten is the change taken back and made in step.

use crate::Cycle;
use crate::chips::vic::registers::*;
use crate::chips::vic::timing::any;
use crate::chips::vic::{Vic, VideoMemory};

const ROOM: usize = 16;
/// Up to here, even an expanded sprite ends before the fetches begin.
const LAST_EARLY_X: u16 = 304;

#[derive(Clone, Copy, Default)]
struct Change {
    at: Cycle,
    register: u8,
    flipped: u8,
}

#[derive(Clone, Default)]
pub(in crate::chips::vic) struct Backlog {
    /// The sprites that the changes concern.
    pub sprites: u8,
    count: usize,
    /// From this time on, the chip's state does not depend on when they were made.
    forgotten: Cycle,
    changes: [Change; ROOM],
}

impl Backlog {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.sprites == 0
    }

    #[inline(always)]
    fn clear(&mut self) {
        (self.sprites, self.count) = (0, 0);
    }
}

impl Vic {
    /// Notes that the `flipped` bits of a sprite's X, priority or multicolour are about to change
    /// ahead of the chip, if that can be made good later. Returns whether it can.
    #[inline(never)]
    pub(in crate::chips::vic) fn defer(&mut self, register: u8, flipped: u8, at: Cycle) -> bool {
        let (sprites, moved) = match register {
            ..SPRITE_X_HIGH => (1 << (register / 2), u16::from(flipped)),
            SPRITE_X_HIGH => (flipped, 0x100),
            _ => (flipped, 0),
        };
        let into_round = self.timing.round_of(at).1;
        if into_round == 0 || !self.are_harmless(sprites) {
            return false;
        }
        // A row that meets the fetches goes on into the next round.
        let will_be_late = |sprite: usize| self.registers.look.x[sprite] ^ moved > LAST_EARLY_X;
        let is_late = self.places.near_fetches & sprites != 0 || any(sprites, will_be_late);
        let forgotten = at + u64::from((self.timing.line_cycles << u8::from(is_late)) - into_round);

        let backlog = &mut self.backlog;
        if backlog.forgotten <= at {
            backlog.clear();
        }
        let Some(change) = backlog.changes.get_mut(backlog.count) else {
            return false;
        };
        *change = Change {
            at,
            register,
            flipped,
        };
        backlog.count += 1;
        backlog.sprites |= sprites;
        backlog.forgotten = backlog.forgotten.max(forgotten);
        true
    }

    /// Whether these sprites can change no pixel and no collision register, wherever they are.
    #[inline(always)]
    fn are_harmless(&self, sprites: u8) -> bool {
        let known = &self.collisions;
        let unknown =
            (self.present_sprites() | sprites) & !known.sprite | sprites & !known.background;
        !self.drawing
            && unknown | known.clearing == 0
            && (self.unsettled == 0 || self.sprites.look == self.registers.look)
    }

    /// Runs until `to`, which is the start of a round or after all the changes.
    #[inline(never)]
    pub(super) fn run_through_backlog(&mut self, to: Cycle, memory: &VideoMemory) {
        if self.backlog.forgotten <= to {
            self.backlog.clear();
            return self.run_until(to, memory);
        }
        let (changes, count) = (self.backlog.changes, self.backlog.count);
        let (due, later) =
            changes[..count].split_at(changes[..count].partition_point(|change| change.at <= to));
        self.flip_ahead(&changes[..count]);
        for change in due {
            self.run_until(change.at, memory);
            self.change_any_setting(change.register, change.flipped, change.at);
        }
        self.run_until(to, memory);
        self.flip_ahead(later);
        self.backlog.changes[..later.len()].copy_from_slice(later);
        self.backlog.count = later.len();
        if later.is_empty() {
            self.backlog.clear();
        }
    }

    /// Makes the changes, or takes them back.
    fn flip_ahead(&mut self, changes: &[Change]) {
        for change in changes {
            self.change_any_setting(change.register, change.flipped, Cycle::NEVER);
        }
    }
}
