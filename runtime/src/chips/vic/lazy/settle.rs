//! Passing a write through the pixel pipeline.
//!
//! That takes up to two cycles, which only ticks get right. But they differ from a span's only in
//! their pixels, and those seldom reach the screen or a collision register.

use crate::Cycle;
use crate::chips::vic::bus::GRAPHICS_LATENCY;
use crate::chips::vic::registers::{BMM, MCM};
use crate::chips::vic::timing::*;
use crate::chips::vic::{Vic, VideoMemory};

const LATENCY: u32 = GRAPHICS_LATENCY as u32;

impl Vic {
    /// Runs until spans can take over, or until `to`. Nothing may look at the chip before `to`.
    #[inline(never)]
    pub(super) fn settle(&mut self, to: Cycle, memory: &VideoMemory) {
        while self.unsettled > 0 && self.now < to {
            if to - self.now >= LATENCY.into() && self.keeps_course() && self.hides_pixels() {
                return self.settle_at_once();
            }
            self.tick(memory);
        }
    }

    /// Whether the borders and the fetches under way go on as they were.
    #[inline(always)]
    fn keeps_course(&self) -> bool {
        let Vic {
            matrix,
            registers,
            beam,
            ..
        } = self;
        let mut border = self.border.clone();
        border.compare_y(beam.line, beam.cycle, registers);
        let is_fetching = (BAD_LINE_STALL.start + 1..G_ACCESS.end).contains(&beam.cycle);
        let is_upset = matrix.is_bad_line(*beam, registers) != matrix.bad_line
            || matrix.was_bitmap != (registers.control_1 & BMM != 0);
        border == self.border && !(is_fetching && is_upset) && !self.is_mid_trick()
    }

    /// Whether no pixel that the write disturbs is drawn, or can collide.
    #[inline(always)]
    fn hides_pixels(&self) -> bool {
        let (old, new) = (&self.sprites.look, &self.registers.look);
        let mut disturbed = old.behind ^ new.behind
            | old.multicolour ^ new.multicolour
            | old.expand_x ^ new.expand_x;
        if self.collisions.clearing != 0 {
            disturbed = 0xFF;
        } else if self.graphics_unsettled {
            disturbed |= !self.collisions.background;
        }
        if self.drawing && self.timing.shows_line(self.beam.line) {
            let (old, new) = (&self.shown_colours, &self.registers.colours);
            let is_paper_new = (0..4).any(|index| old.background(index) != new.background(index));
            let is_covered = self.border.is_shut()
                || self.border.main
                    && !LEFT_EDGES.contains(&self.beam.cycle)
                    && !LEFT_EDGES.contains(&(self.beam.cycle + 1));
            if old.border() != new.border()
                || !is_covered && (self.graphics_unsettled || is_paper_new)
            {
                return false;
            }
            if !is_covered && old != new {
                disturbed = 0xFF;
            }
        }
        old.x == new.x && !self.shows_soon(disturbed)
    }

    /// Whether one of the sprites may put out a pixel while a write passes.
    #[inline(always)]
    fn shows_soon(&self, sprites: u8) -> bool {
        let sprites = sprites & (self.dma.on | self.live_sprites());
        let cycle = self.round_cycle();
        sprites != 0
            && (cycle + LATENCY > self.timing.round_end
                || sprites & self.places.starting_in(&(cycle..cycle + LATENCY)) != 0
                || each(sprites & self.sprites.running).any(|sprite| self.sprites.has_more(sprite)))
    }

    #[inline(always)]
    fn settle_at_once(&mut self) {
        let mode = self.registers.mode();
        (self.graphics.mode, self.graphics.pairing) = (mode, mode & MCM != 0);
        self.matrix.was_bitmap = mode & BMM != 0;
        if self.beam.cycle > 0 {
            self.matrix.check_bad_line(self.beam, &self.registers);
        }
        self.end_pixels(0, 0);
        self.collisions.clearing = 0;
        (self.unsettled, self.graphics_unsettled) = (0, false);
    }
}

/// The cycles in which the main border may open.
const LEFT_EDGES: std::ops::Range<u32> = G_ACCESS.start + 1..G_ACCESS.start + 3;
