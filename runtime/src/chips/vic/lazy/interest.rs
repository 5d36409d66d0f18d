//! What the chip could feel or cause, and so how long it can be left behind.
//!
//! A change that the chip would not have felt in the cycles that it has yet to run can be made at
//! once, ahead of them. Distances are counted from the start of the beam's line.

use super::strip::FIRST_CELL_PIXEL;
use crate::Cycle;
use crate::chips::vic::border::window_lines;
use crate::chips::vic::matrix::{ECM_ADDRESS_MASK, VC_MASK};
use crate::chips::vic::memory::IDLE_ADDRESS;
use crate::chips::vic::raster::{BACKGROUND_IRQ, SPRITE_IRQ};
use crate::chips::vic::registers::*;
use crate::chips::vic::sprite_dma::{equal_bytes, lines_until};
use crate::chips::vic::timing::*;
use crate::chips::vic::{Vic, VideoMemory};

/// More lines than any caller looks ahead.
const FAR: u32 = 1 << 20;
const COLLISION_IRQS: u8 = SPRITE_IRQ | BACKGROUND_IRQ;

impl Vic {
    /// The first cycle that may end with the interrupt line low, if no register is touched.
    #[inline]
    pub(crate) fn next_irq(&self) -> Cycle {
        let timed = self.raster_clock.next_irq(&self.raster);
        if self.raster.mask & COLLISION_IRQS == 0 {
            return timed;
        }
        timed.min(self.first_collision_flag(self.raster.mask))
    }

    /// Brings the interrupt line, and as little else as may be, up to `to`.
    #[inline]
    pub(crate) fn advance_irq(&mut self, to: Cycle, memory: &VideoMemory) {
        self.raster_clock.run(&mut self.raster, to);
        if self.raster.mask & COLLISION_IRQS != 0 {
            self.advance_while(to, memory, |vic| {
                vic.first_collision_flag(vic.raster.mask) < to
            });
        }
    }

    /// Brings the interrupt flags, and as little else as may be, up to `to`.
    #[inline(always)]
    pub(in crate::chips::vic) fn advance_flags(&mut self, to: Cycle, memory: &VideoMemory) {
        self.raster_clock.run(&mut self.raster, to);
        self.advance_while(to, memory, |vic| {
            vic.first_collision_flag(COLLISION_IRQS) < to
        });
    }

    /// Whether it can matter what the character set or the bitmap holds. This changes only with
    /// drawing, a read of the collisions, or a write that says so.
    #[inline]
    pub(crate) fn may_see_graphics(&self) -> bool {
        self.drawing || self.collisions.clearing != 0 || self.exposed_sprites() != 0
    }

    /// Whether the last write has passed through the pixel pipeline.
    #[inline(always)]
    pub(crate) fn is_settled(&self) -> bool {
        self.unsettled == 0
    }

    /// Prepares for RAM at `address`, in the chip's bank, to change at `at`.
    #[inline]
    pub(crate) fn before_store(&mut self, address: u16, at: Cycle, memory: &VideoMemory) {
        let address = address & IDLE_ADDRESS;
        self.advance_while(at, memory, |vic| vic.feels_store(address, at, memory));
    }

    /// Prepares for a cell of the colour RAM to change at `at`.
    #[inline]
    pub(crate) fn before_colour_store(&mut self, vc: u16, at: Cycle, memory: &VideoMemory) {
        self.advance_while(at, memory, |vic| {
            vic.unsettled > 0 || vic.feels_cell(vc, at)
        });
    }

    /// Whether it matters before `at` that the `changed` bits of a register hold what they do.
    #[inline(always)]
    pub(in crate::chips::vic) fn feels_write(&self, register: u8, changed: u8, at: Cycle) -> bool {
        let sprite = usize::from(register / 2 % 8);
        match register {
            0..=SPRITE_7_Y if register & 1 == 0 => self.first_activity(1 << sprite) < at,
            0..=SPRITE_7_Y => {
                let wait = lines_until(self.registers.sprite_y[sprite] ^ changed, self.beam.line);
                self.first_activity(1 << sprite) < at
                    || self.reaches(wait, START_DMA.start, at)
                    || self.bus_log.has_value_for(sprite)
            }
            SPRITE_X_HIGH | SPRITE_PRIORITY | SPRITE_MULTICOLOUR | SPRITE_EXPAND_X => {
                self.first_activity(changed) < at
            }
            FIRST_COLOUR => self.drawing,
            BACKGROUND_0..=LAST_COLOUR => self.drawing && !self.shows_only_border(at),
            _ => true,
        }
    }

    #[inline(always)]
    fn feels_store(&self, address: u16, at: Cycle, memory: &VideoMemory) -> bool {
        let pointers = memory.aligned::<8>(self.registers.sprite_pointers());
        let sprites = equal_bytes(*pointers, (address >> 6) as u8);
        sprites != 0 && self.first_activity(sprites) < at || self.feels_plain_store(address, at)
    }

    /// Whether [`Vic::before_store`] has anything to do, for an address in no sprite's shape.
    ///
    /// A glyph's byte that is neither drawn nor able to set a collision bit is not felt. It leaves
    /// the sequencer within three cycles, before the CPU could have emptied $D01F; only a program
    /// that ran from that register, and so read it in the very next cycle, could tell.
    #[inline(always)]
    pub(crate) fn feels_plain_store(&self, address: u16, at: Cycle) -> bool {
        let (registers, address) = (&self.registers, address & IDLE_ADDRESS);
        if self.unsettled > 0 || address == IDLE_ADDRESS || address == ECM_ADDRESS_MASK {
            return true;
        }
        if address & !VC_MASK == registers.matrix_base() {
            let is_pointer = address >= registers.sprite_pointers();
            if self.feels_cell(address & VC_MASK, at)
                || is_pointer && self.first_activity(1 << (address % 8)) < at
            {
                return true;
            }
        }
        let is_graphics = if registers.control_1 & BMM != 0 {
            address & !0x1FFF == registers.bitmap_base()
        } else {
            address & !0x7FF == registers.charset_base()
        };
        is_graphics
            && self.is_foreground_seen(at)
            && self.reaches(
                self.lines_until_glyph_row(u32::from(address % 8)),
                G_ACCESS.start,
                at,
            )
    }

    /// Whether a c-access to `vc` before `at` may be seen, or be left in the line buffer.
    #[inline(always)]
    fn feels_cell(&self, vc: u16, at: Cycle) -> bool {
        let first = self.lines_until_bad(C_ACCESS.end);
        if !self.reaches(first, C_ACCESS.start, at) {
            return false;
        }
        let Beam { line, cycle } = self.beam;
        let lines = (at - self.now + u64::from(cycle)) / u64::from(LINE_CYCLES);
        if lines >= u64::from(FRAME_LINES + DMA_LINES.start - line) {
            return true;
        }
        // After a trick, rows may lie up to two further on than they seem to, or one back.
        let last_row = ((lines as u32).min(DMA_LINES.end - 1 - line) - first) / 8;
        let base = if line == 0 { 0 } else { self.matrix.vc_base };
        let row = u32::from(vc.wrapping_sub(base) & VC_MASK) / COLUMNS as u32;
        last_row >= 23
            || row <= last_row + 2 && (row + 2 >= last_row || self.is_foreground_seen(at))
    }

    #[inline(always)]
    fn is_foreground_seen(&self, to: Cycle) -> bool {
        self.drawing || self.first_activity(self.exposed_sprites()) < to
    }

    #[inline(always)]
    fn shows_only_border(&self, to: Cycle) -> bool {
        let top = window_lines(&self.registers).0;
        self.unsettled == 0
            && self.border.is_shut()
            && !self.reaches(wrap_line(top + FRAME_LINES - self.beam.line), 0, to)
    }

    /// The sprites that are active, or will be.
    #[inline(always)]
    pub(super) fn present_sprites(&self) -> u8 {
        self.dma.on | self.live_sprites() | self.registers.sprite_enable
    }

    /// The sprites that might yet set their bit in the background collision register.
    #[inline(always)]
    pub(super) fn exposed_sprites(&self) -> u8 {
        const CELL_PIXELS: u32 = COLUMNS as u32 * 8 + 7;
        let unknown = self.present_sprites() & !self.collisions.background;
        let look = &self.registers.look;
        // A row that is under way may have begun at an earlier X.
        each(unknown).fold(unknown & self.sprites.running, |exposed, sprite| {
            let is_over_cells = |start: u32| {
                start + look.width(sprite) > FIRST_CELL_PIXEL
                    && start < FIRST_CELL_PIXEL + CELL_PIXELS
            };
            exposed | u8::from(round_pixel_of(look.x[sprite]).is_some_and(is_over_cells)) << sprite
        })
    }

    /// No later than the first cycle in which a collision raises one of the `flags`.
    #[inline(always)]
    fn first_collision_flag(&self, flags: u8) -> Cycle {
        let empty = |register, flag| if register == 0 { flag } else { 0 };
        let armed = self.collisions.clearing
            | empty(self.collisions.sprite, SPRITE_IRQ)
            | empty(self.collisions.background, BACKGROUND_IRQ);
        match flags & armed {
            0 => Cycle::NEVER,
            _ => self.first_activity(0xFF),
        }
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

    /// Whether a cycle of a line that is `lines` ahead comes before `to`.
    #[inline(always)]
    fn reaches(&self, lines: u32, cycle: u32, to: Cycle) -> bool {
        u64::from(lines * LINE_CYCLES + cycle) < to - self.now + u64::from(self.beam.cycle)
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
