//! What the chip could feel or cause, and so how long it can be left behind.
//!
//! A change that the chip would not have felt in the cycles that it has yet to run can be made at
//! once, ahead of them. Distances are counted from the start of the beam's line.

use std::ops::Range;

use super::Outlook;
use crate::Cycle;
use crate::chips::vic::border::window_lines;
use crate::chips::vic::matrix::{ECM_ADDRESS_MASK, VC_MASK};
use crate::chips::vic::memory::IDLE_ADDRESS;
use crate::chips::vic::raster::{BACKGROUND_IRQ, SPRITE_IRQ};
use crate::chips::vic::registers::*;
use crate::chips::vic::sprite_dma::equal_bytes;
use crate::chips::vic::timing::*;
use crate::chips::vic::{Vic, VideoMemory};

/// More lines than any caller looks ahead.
const FAR: u32 = 1 << 20;
pub(in crate::chips::vic) const COLLISION_IRQS: u8 = SPRITE_IRQ | BACKGROUND_IRQ;

impl Vic {
    /// The first cycle that may end with the interrupt line low, if no register is touched.
    #[inline]
    pub(crate) fn next_irq(&self) -> Cycle {
        let timed = self.raster_clock.next_irq(&self.raster, &self.timing);
        if self.raster.mask & COLLISION_IRQS == 0 {
            return timed;
        }
        timed.min(self.first_collision_flag(self.raster.mask))
    }

    /// Brings the interrupt line, and as little else as may be, up to `to`.
    #[inline]
    pub(crate) fn advance_irq(&mut self, to: Cycle, memory: &VideoMemory) {
        self.advance_while(to, memory, |vic| {
            vic.first_collision_flag(vic.raster.mask) < to
        });
        self.run_raster(to);
    }

    /// The same, if the raster's is the only interrupt. Returns whether it is.
    #[inline(always)]
    pub(crate) fn advance_raster_irq(&mut self, to: Cycle) -> bool {
        self.run_raster(to);
        self.raster.mask & COLLISION_IRQS == 0
    }

    /// Whether a collision before `to` may raise one of the `flags`.
    #[inline(always)]
    pub(in crate::chips::vic) fn may_raise(&self, flags: u8, to: Cycle) -> bool {
        let sprites = match flags & self.armed_flags() {
            0 => return false,
            BACKGROUND_IRQ if self.collisions.clearing == 0 => self.exposed_sprites(),
            _ => 0xFF,
        };
        self.is_any_active(sprites, to)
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
            vic.unsettled > 0 || vic.outlook(at).feels_cell(vc)
        });
    }

    /// Whether it is known, without a call, that [`Vic::before_colour_store`] has nothing to do.
    #[inline(always)]
    pub(crate) fn ignores_colour_store(&self, vc: u16, at: Cycle) -> bool {
        (self.known_outlook(at)).is_some_and(|outlook| !outlook.feels_cell(vc))
    }

    /// Whether it matters before `at` that the `changed` bits of a register hold what they do.
    #[inline(always)]
    pub(in crate::chips::vic) fn feels_setting(
        &self,
        register: u8,
        changed: u8,
        at: Cycle,
    ) -> bool {
        let sprite = usize::from(register / 2 % 8);
        let y = |sprite: usize| self.registers.sprite_y[sprite];
        match register {
            0..=SPRITE_7_Y if register & 1 == 0 => self.feels_move(sprite, changed.into(), at),
            0..=SPRITE_7_Y => {
                self.registers.sprite_enable >> sprite & 1 == 1
                    && (self.compares_y(y(sprite), at) || self.compares_y(y(sprite) ^ changed, at))
                    || self.bus_log.has_value_for(sprite) && self.may_show_bus(sprite)
            }
            SPRITE_X_HIGH => any(
                changed,
                #[inline(always)]
                |sprite| self.feels_move(sprite, 0x100, at),
            ),
            SPRITE_ENABLE => {
                any(changed, |sprite| self.compares_y(y(sprite), at))
                    || !self.backlog.is_empty() && changed & !self.collisions.sprite != 0
            }
            SPRITE_EXPAND_Y | SPRITE_PRIORITY | SPRITE_MULTICOLOUR | SPRITE_EXPAND_X => {
                self.is_any_active(changed, at) || changed & self.backlog.sprites != 0
            }
            CONTROL_2 => changed & MCM != 0 || !self.shows_only_border(at),
            MEMORY_POINTERS => self.feels_pointers(at),
            FIRST_COLOUR => self.drawing,
            BACKGROUND_0..SHARED_SPRITE_COLOURS => self.drawing && !self.shows_only_border(at),
            SHARED_SPRITE_COLOURS..=LAST_COLOUR => {
                let sprites = (register.checked_sub(SPRITE_COLOURS)).map_or(0xFF, |n| 1 << n);
                self.drawing && !self.shows_only_border(at) && self.may_show(sprites, at)
            }
            _ => true,
        }
    }

    /// X matters only in the cycle that it names, and the one at `at` still sees the old value.
    #[inline(always)]
    fn feels_move(&self, sprite: usize, changed: u16, at: Cycle) -> bool {
        let x = self.registers.look.x[sprite];
        self.backlog.sprites >> sprite & 1 == 1
            || self.is_active(sprite, at)
                && (self.unsettled > 0
                    || self.compares_x(sprite, x, at)
                    || self.compares_x(sprite, x ^ changed, at))
            || self.bus_log.has_value_for(sprite) && self.timing.starts_late(sprite, x ^ changed)
    }

    #[inline(always)]
    fn compares_x(&self, sprite: usize, x: u16, at: Cycle) -> bool {
        match self.timing.round_pixel_of(sprite, x) {
            Some(pixel) => self.passes(pixel / 8..pixel / 8 + 1, at + 1),
            None => false,
        }
    }

    #[inline(always)]
    fn compares_y(&self, y: u8, at: Cycle) -> bool {
        let is_past = u32::from(self.beam.cycle > self.timing.start_display);
        let lines = is_past
            + self
                .timing
                .lines_until(y, self.timing.wrap_line(self.beam.line + is_past));
        self.reaches(lines, self.timing.start_dma, at)
    }

    /// Whether one of the sprites may put out a pixel, up to and in the cycle at `at`.
    #[inline(never)]
    fn may_show(&self, sprites: u8, at: Cycle) -> bool {
        any(sprites, |sprite| {
            self.sprites.running >> sprite & 1 == 1 && self.sprites.has_more(sprite)
                || self.is_active(sprite, at)
                    && (self.unsettled > 0
                        || self.compares_x(sprite, self.registers.look.x[sprite], at))
        })
    }

    #[inline(always)]
    fn feels_pointers(&self, at: Cycle) -> bool {
        let until_bad = self.lines_until_bad(LONGEST_LINE);
        let may_display = self.matrix.displaying || self.reaches(until_bad, 0, at);
        self.unsettled > 0
            || may_display && self.passes(C_ACCESS.start..G_ACCESS.end, at)
            || self.passes(self.timing.load_cycle(0)..self.timing.load_cycle(7) + 1, at)
                && self.is_any_active(0xFF, at)
    }

    /// Whether a sprite's pointer and a row of its shape are fetched before `at`.
    #[inline(always)]
    fn fetches(&self, sprite: usize, at: Cycle) -> bool {
        self.is_active(sprite, at)
            && self.passes(
                self.timing.load_cycle(sprite)..self.timing.load_cycle(sprite) + 1,
                at,
            )
    }

    #[inline(always)]
    fn feels_store(&mut self, address: u16, at: Cycle, memory: &VideoMemory) -> bool {
        let pointers = memory.aligned::<8>(self.registers.sprite_pointers());
        let sprites = equal_bytes(*pointers, (address >> 6) as u8);
        any(sprites, |sprite| self.fetches(sprite, at)) || self.feels_plain_store(address, at)
    }

    /// Whether [`Vic::before_store`] has anything to do, for an address in no sprite's shape.
    ///
    /// A glyph's byte that is neither drawn nor able to set a collision bit is not felt. It leaves
    /// the sequencer within three cycles, before the CPU could have emptied $D01F; only a program
    /// that ran from that register, and so read it in the very next cycle, could tell.
    #[inline(always)]
    pub(crate) fn feels_plain_store(&mut self, address: u16, at: Cycle) -> bool {
        if at <= self.now {
            return false;
        }
        self.unsettled > 0 || {
            let outlook = self.outlook(at);
            self.feels_in(outlook, address, at)
        }
    }

    /// Whether it is known, without a call, that [`Vic::feels_plain_store`] is false.
    #[inline(always)]
    pub(crate) fn ignores_plain_store(&self, address: u16, at: Cycle) -> bool {
        self.known_outlook(at)
            .is_some_and(|outlook| outlook.spares(address))
    }

    #[inline(always)]
    fn feels_in(&self, outlook: Outlook, address: u16, at: Cycle) -> bool {
        let (registers, address) = (&self.registers, address & IDLE_ADDRESS);
        if address == IDLE_ADDRESS || address == ECM_ADDRESS_MASK {
            return true;
        }
        if address & !VC_MASK == registers.matrix_base() {
            let vc = address & VC_MASK;
            if outlook.feels_cell(vc)
                || vc >= SPRITE_POINTERS && self.fetches(usize::from(vc % 8), at)
            {
                return true;
            }
        }
        let is_graphics = || match registers.control_1 & BMM {
            0 => address & !0x7FF == registers.charset_base(),
            _ => address & !0x1FFF == registers.bitmap_base(),
        };
        outlook.sees_foreground
            && is_graphics()
            && self.reaches(
                self.lines_until_glyph_row(u32::from(address % 8)),
                G_ACCESS.start,
                at,
            )
    }

    #[inline(always)]
    fn shows_only_border(&self, to: Cycle) -> bool {
        let top = window_lines(&self.registers).0;
        self.unsettled == 0
            && self.border.is_shut()
            && !self.reaches(self.timing.lines_between(self.beam.line, top), 0, to)
    }

    /// The sprites that are active, or will be.
    #[inline(always)]
    pub(super) fn present_sprites(&self) -> u8 {
        self.dma.on | self.live_sprites() | self.registers.sprite_enable
    }

    /// The sprites that might yet set their bit in the background collision register.
    #[inline(always)]
    pub(super) fn exposed_sprites(&self) -> u8 {
        // A row that is under way may have begun at an earlier X.
        let placed = self.places.over_cells | self.sprites.running;
        self.present_sprites() & !self.collisions.background & placed
    }

    /// No later than the first cycle in which a collision raises one of the `flags`.
    #[inline(always)]
    fn first_collision_flag(&self, flags: u8) -> Cycle {
        match flags & self.armed_flags() {
            0 => Cycle::NEVER,
            _ => self.first_activity(0xFF),
        }
    }

    /// The flags that a collision would raise: those of the registers that are empty.
    #[inline(always)]
    pub(in crate::chips::vic) fn armed_flags(&self) -> u8 {
        let empty = |register, flag| if register == 0 { flag } else { 0 };
        self.collisions.clearing
            | empty(self.collisions.sprite, SPRITE_IRQ)
            | empty(self.collisions.background, BACKGROUND_IRQ)
    }

    /// Lines from `line` to the first on which one of the sprites would be switched on.
    #[inline(always)]
    pub(super) fn lines_until_start(&self, sprites: u8, line: u32) -> u32 {
        let mut lines = FAR;
        for sprite in each(sprites & self.registers.sprite_enable) {
            lines = lines.min(
                self.timing
                    .lines_until(self.registers.sprite_y[sprite], line),
            );
        }
        lines
    }

    /// No later than the first cycle in which one of the sprites is fetched or shown.
    #[inline(always)]
    pub(super) fn first_activity(&self, sprites: u8) -> Cycle {
        if sprites & (self.dma.on | self.live_sprites()) != 0 {
            return self.now;
        }
        let lines = self.lines_until_start(sprites, self.beam.line);
        self.now
            + u64::from(
                (lines * self.timing.line_cycles + self.timing.start_dma)
                    .saturating_sub(self.beam.cycle),
            )
    }

    /// Whether one of the sprites may be fetched or shown before `to`.
    #[inline(always)]
    fn is_any_active(&self, sprites: u8, to: Cycle) -> bool {
        let cycles = (to - self.now).min(self.timing.frame_cycles.into()) as u32;
        sprites & (self.dma.on | self.live_sprites()) != 0
            || sprites & self.registers.sprite_enable != 0
                && sprites & self.starting_in(cycles) != 0
    }

    /// The sprites that are off, and may be switched on in the next `cycles`.
    #[inline(always)]
    pub(super) fn starting_in(&self, cycles: u32) -> u8 {
        self.starting_within(self.timing.whole_lines(
            self.beam.cycle + cycles + self.timing.line_cycles - 1 - self.timing.start_dma,
        ))
    }

    /// Whether one sprite may be fetched or shown before `to`.
    #[inline(always)]
    fn is_active(&self, sprite: usize, to: Cycle) -> bool {
        let lines = || {
            self.timing
                .lines_until(self.registers.sprite_y[sprite], self.beam.line)
        };
        (self.dma.on | self.live_sprites()) >> sprite & 1 == 1
            || self.registers.sprite_enable >> sprite & 1 == 1
                && self.reaches(lines(), self.timing.start_dma, to)
    }

    /// Whether a cycle of a line that is `lines` ahead comes before `to`.
    #[inline(always)]
    fn reaches(&self, lines: u32, cycle: u32, to: Cycle) -> bool {
        u64::from(lines * self.timing.line_cycles + cycle)
            < to - self.now + u64::from(self.beam.cycle)
    }

    /// Whether one of these cycles of any round comes before `to`.
    #[inline(always)]
    fn passes(&self, cycles: Range<u32>, to: Cycle) -> bool {
        let from = self.round_cycle();
        let wait = match from < cycles.end {
            true => cycles.start.saturating_sub(from),
            false => cycles.start + self.timing.line_cycles - from,
        };
        u64::from(wait) < to - self.now
    }

    /// Lines until the next that may be bad. This one counts if the beam has not passed `cycle`.
    #[inline(always)]
    pub(super) fn lines_until_bad(&self, cycle: u32) -> u32 {
        let y_scroll = self.registers.y_scroll();
        let first = (self.beam.line + u32::from(self.beam.cycle >= cycle)).max(DMA_LINES.start);
        let bad = first + y_scroll.wrapping_sub(first) % 8;
        (if bad < DMA_LINES.end {
            bad
        } else {
            self.timing.frame_lines + DMA_LINES.start + y_scroll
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
