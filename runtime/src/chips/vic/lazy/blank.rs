//! The lines above and below the screen, while no sprite is on. Next to nothing happens in them,
//! and programs make most of their writes there.

use super::lanes::loaded_before;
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
            && cycles < FRAME_CYCLES.into()
            && self.try_blank(cycles as u32, memory)
    }

    #[inline(never)]
    fn try_blank(&mut self, cycles: u32, memory: &VideoMemory) -> bool {
        if !(self.is_at_rest() && self.stays_at_rest(cycles)) {
            return false;
        }
        let from = self.beam.round_cycle();
        let to = from + cycles.min(LINE_CYCLES);
        let in_next_round = loaded_before(to.saturating_sub(LINE_CYCLES));
        let loads = loaded_before(to.min(ROUND.end)) & !loaded_before(from) | in_next_round;
        if loads != 0 {
            self.load_idle_sprites(loads, memory);
        }
        let (start, end) = (self.beam.offset(), self.beam.offset() + cycles);
        if start == 0 || end > FRAME_CYCLES {
            (self.matrix.vc, self.matrix.vc_base) = (0, 0);
        }
        self.fetched = Cell::idle(&self.registers, memory).bits;
        self.beam = Beam {
            line: wrap_line(end / LINE_CYCLES),
            cycle: end % LINE_CYCLES,
        };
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
        let line = self.beam.line;
        let end = self.beam.cycle + cycles;
        let is_painted = |ahead| {
            let line = wrap_line(line + ahead);
            !VISIBLE_LINES.contains(&line)
                || (self.ledger).is_all_border(line, self.registers.colours.border())
        };
        end <= wrap_line(DMA_LINES.start + FRAME_LINES - line) * LINE_CYCLES
            && self.starting_in(cycles) == 0
            && (!self.drawing || (0..end.div_ceil(LINE_CYCLES)).all(is_painted))
    }
}
