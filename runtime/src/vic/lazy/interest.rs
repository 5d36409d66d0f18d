//! What the chip could still see or cause, and so how long it can be left behind.
//!
//! Distances are counted from the start of the beam's line, in lines or in cycles.

use crate::Cycle;
use crate::vic::matrix::ECM_ADDRESS_MASK;
use crate::vic::memory::IDLE_ADDRESS;
use crate::vic::raster::{BACKGROUND_IRQ, SPRITE_IRQ};
use crate::vic::registers::BMM;
use crate::vic::sprite_dma::{equal_bytes, lines_until};
use crate::vic::timing::*;
use crate::vic::{Vic, VideoMemory};

/// More lines than any caller looks ahead.
const FAR: u32 = 1 << 20;
/// No sprite reaches further from its X coordinate.
const SPRITE_REACH: u32 = 56;

impl Vic {
    /// The first cycle that may end with the interrupt line low, if no register is touched.
    #[inline]
    pub(crate) fn next_irq(&self) -> Cycle {
        let wait = self.raster.until_irq(self.beam.offset());
        let timed = wait.map_or(Cycle::NEVER, |wait| self.now + wait);
        let listening = self.raster.mask & (SPRITE_IRQ | BACKGROUND_IRQ);
        if listening == 0 {
            return timed;
        }
        let empty = |register, flag| if register == 0 { flag } else { 0 };
        let armed = self.collisions.clearing
            | empty(self.collisions.sprite, SPRITE_IRQ)
            | empty(self.collisions.background, BACKGROUND_IRQ);
        if listening & armed == 0 {
            timed
        } else {
            timed.min(self.first_activity(0xFF))
        }
    }

    /// Whether the chip must be advanced to `to` before RAM at `address`, in its bank, changes.
    ///
    /// A glyph's byte that is neither drawn nor able to set a collision bit is not cared about. It
    /// leaves the sequencer within three cycles, before the CPU could have emptied $D01F; only a
    /// program that ran from that register, and so read it in the very next cycle, could tell.
    #[inline]
    pub(crate) fn cares_about(&self, address: u16, to: Cycle, memory: &VideoMemory) -> bool {
        let registers = &self.registers;
        let address = address & IDLE_ADDRESS;
        if to <= self.now {
            return false;
        }
        if self.unsettled > 0 || address == IDLE_ADDRESS || address == ECM_ADDRESS_MASK {
            return true;
        }
        let horizon = to - self.now + u64::from(self.beam.cycle);
        let reaches = |lines: u32, cycle: u32| u64::from(lines * LINE_CYCLES + cycle) < horizon;

        let pointers = memory.aligned::<8>(registers.sprite_pointers());
        let mut sprites = equal_bytes(*pointers, (address >> 6) as u8);
        if address & !0x3FF == registers.matrix_base() {
            if reaches(self.lines_until_bad(C_ACCESS.end), C_ACCESS.start) {
                return true;
            }
            if address >= registers.sprite_pointers() {
                sprites |= 1 << (address % 8);
            }
        }
        if sprites != 0 && self.first_activity(sprites) < to {
            return true;
        }

        let is_graphics = if registers.control_1 & BMM != 0 {
            address & !0x1FFF == registers.bitmap_base()
        } else {
            address & !0x7FF == registers.charset_base()
        };
        is_graphics
            && (self.drawing || self.first_activity(!self.collisions.background) < to)
            && reaches(
                self.lines_until_glyph_row(u32::from(address % 8)),
                G_ACCESS.start,
            )
    }

    /// From the start of a line, how many lines' pixels can neither be seen nor set a collision bit.
    #[inline(always)]
    pub(super) fn unseen_lines(&self) -> u32 {
        let line = self.beam.line;
        if self.drawing && VISIBLE_LINES.contains(&line) || self.dma.on != self.dma.displayed {
            return 0;
        }
        let undrawn = match self.drawing {
            true => (VISIBLE_LINES.start + FRAME_LINES - line) % FRAME_LINES,
            false => FAR,
        };
        let active = self.dma.on | self.live_sprites();
        let present = active | self.registers.sprite_enable;
        let mut watched = present & !self.collisions.background;
        for sprite in each(present & !watched & !self.collisions.sprite) {
            watched |= u8::from(self.may_meet_another(sprite, present)) << sprite;
        }
        if watched & active != 0 {
            0
        } else {
            undrawn.min(self.lines_until_start(watched, line))
        }
    }

    /// At the start of a line, whether a sprite is level with any of the `others`.
    fn may_meet_another(&self, sprite: usize, others: u8) -> bool {
        let x = self.sprites.look.x.map(u32::from);
        let is_near = |other: usize| {
            let apart = x[sprite].abs_diff(x[other]);
            !(SPRITE_REACH..LINE_PIXELS - SPRITE_REACH).contains(&apart)
        };
        // A row that is under way may have begun at an earlier X.
        each(self.sprites.running).any(|running| !self.sprites.is_spent(running, 0))
            || each(others & !(1 << sprite)).any(is_near)
    }

    /// Lines from `line` to the first on which one of the sprites would be switched on.
    #[inline(always)]
    pub(super) fn lines_until_start(&self, sprites: u8, line: u32) -> u32 {
        each(sprites & self.registers.sprite_enable)
            .map(|sprite| lines_until(self.registers.sprite_y[sprite], line))
            .fold(FAR, u32::min)
    }

    /// No later than the first cycle in which one of the sprites is fetched or shown.
    #[inline(always)]
    fn first_activity(&self, sprites: u8) -> Cycle {
        if sprites & (self.dma.on | self.live_sprites()) != 0 {
            return self.now;
        }
        let lines = self.lines_until_start(sprites, self.beam.line);
        self.now
            + u64::from((lines * LINE_CYCLES + START_DMA.start).saturating_sub(self.beam.cycle))
    }

    /// Lines until the next that may be bad. This one counts if the beam has not passed `cycle`.
    #[inline(always)]
    fn lines_until_bad(&self, cycle: u32) -> u32 {
        let y_scroll = self.registers.y_scroll();
        let first = (self.beam.line + u32::from(self.beam.cycle >= cycle)).max(DMA_LINES.start);
        let bad = first + y_scroll.wrapping_sub(first) % 8;
        (if bad < DMA_LINES.end {
            bad
        } else {
            FRAME_LINES + DMA_LINES.start + y_scroll
        }) - self.beam.line
    }

    /// Lines until the next whose g-accesses may be made with RC equal to `row`.
    #[inline(always)]
    fn lines_until_glyph_row(&self, row: u32) -> u32 {
        let in_next_row = self.lines_until_bad(LOAD_VC + 1) + row;
        if !self.matrix.displaying {
            return in_next_row;
        }
        let has_fetched = u32::from(self.beam.cycle >= G_ACCESS.end);
        let has_stepped = u32::from(self.beam.cycle > STEP_RC);
        let next_rc = u32::from(self.matrix.rc) + has_fetched - has_stepped;
        in_next_row.min(has_fetched + row.wrapping_sub(next_rc) % 8)
    }
}
