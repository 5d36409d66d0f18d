//! The lines above and below the screen, while no sprite is on. Next to nothing happens in them,
//! and programs make most of their writes there.

use crate::chips::vic::graphics::Cell;
use crate::chips::vic::sprite_dma::OPEN_BUS;
use crate::chips::vic::timing::*;
use crate::chips::vic::{Vic, VideoMemory};

impl Vic {
    /// Runs the next cycles if they are all blank, and returns whether they were.
    #[inline(always)]
    pub(super) fn run_if_blank(&mut self, cycles: u64, memory: &VideoMemory) -> bool {
        !DMA_LINES.contains(&self.beam.line)
            && self.dma.on | self.live_sprites() == 0
            && cycles < self.timing.frame_cycles.into()
            && self.try_blank(cycles as u32, memory)
    }

    #[inline(never)]
    fn try_blank(&mut self, cycles: u32, memory: &VideoMemory) -> bool {
        if !(self.is_at_rest() && self.stays_at_rest(cycles)) {
            return false;
        }
        let (from, timing) = (self.round_cycle(), &self.timing);
        let to = from + cycles.min(timing.line_cycles);
        let in_next_round = timing.loaded_before(to.saturating_sub(timing.line_cycles));
        let loads = timing.loaded_before(to.min(timing.round_end)) & !timing.loaded_before(from)
            | in_next_round;
        let start = timing.offset_of(self.beam);
        let end = start + cycles;
        if start == 0 || end > timing.frame_cycles {
            (self.matrix.vc, self.matrix.vc_base) = (0, 0);
        }
        self.fetched = Cell::idle(&self.registers, memory).bits;
        let (line, cycle) = timing.in_lines(end.into());
        let line = timing.wrap_line(line as u32);
        self.beam = Beam { line, cycle };
        if loads != 0 {
            self.load_idle_sprites(loads, memory);
        }
        true
    }

    #[inline(always)]
    fn is_at_rest(&self) -> bool {
        let Vic {
            matrix, graphics, ..
        } = self;
        self.border.is_shut()
            && !(matrix.displaying || matrix.enabled)
            && (matrix.column, matrix.vc) == (0, matrix.vc_base)
            && graphics.cells == [graphics.cells[0].blank(); 3]
            && graphics.shift | graphics.pixel == 0
            && self.bus == OPEN_BUS
    }

    #[inline(always)]
    fn stays_at_rest(&self, cycles: u32) -> bool {
        let (line, timing) = (self.beam.line, &self.timing);
        let end = self.beam.cycle + cycles;
        let is_painted = |ahead| {
            let line = timing.wrap_line(line + ahead);
            !timing.shows_line(line)
                || (self.ledger).is_all_border(line, self.registers.colours.border())
        };
        end <= timing.lines_between(line, DMA_LINES.start) * timing.line_cycles
            && self.starting_in(cycles) == 0
            && (!self.drawing
                || (0..timing.whole_lines(end + timing.line_cycles - 1)).all(is_painted))
    }
}
