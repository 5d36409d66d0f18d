//! The chip's state, as it is hashed and stored.

use serde::{Deserialize, Serialize};

use super::Vic;
use super::border::Border;
use super::bus::GRAPHICS_LATENCY;
use super::graphics::{Cell, Graphics};
use super::matrix::{Matrix, VC_MASK};
use super::places::Places;
use super::raster::{Raster, RasterClock};
use super::registers::{BMM, ECM, MCM, RASTER_BIT_8, Registers};
use super::sprite_dma::SpriteDma;
use super::sprites::{Collisions, Output, Sprites};
use super::timing::*;
use crate::model::Model;
use crate::{Cycle, InvalidState};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct VicState {
    registers: Registers,
    raster: Raster,
    border: Border,
    matrix: Matrix,
    graphics: Graphics,
    dma: SpriteDma,
    sprites: Sprites,
    collisions: Collisions,
    bus: u8,
}

impl Vic {
    /// On the lines that can show characters this leaves out the bits of the three cells on their
    /// way to the screen, since [`Vic::before_store`] keeps those exact only while they can be seen.
    pub(crate) fn save(&self) -> VicState {
        let mut graphics = self.graphics.clone();
        if DISPLAY_LINES.contains(&self.beam.line) {
            graphics.cells = graphics.cells.map(Cell::blank);
            (graphics.shift, graphics.pixel) = (0, 0);
        }
        // The flip-flops of a shift register that has run empty make no difference.
        graphics.mid_pair &= graphics.shift | graphics.pixel != 0;
        let mut sprites = self.sprites.clone();
        for sprite in 0..8 {
            if sprites.is_spent(sprite, self.round_cycle(), &self.timing) {
                sprites.output[sprite] = Output::default();
            }
        }
        VicState {
            registers: self.registers.clone(),
            raster: self.raster.clone(),
            border: self.border.clone(),
            matrix: self.matrix.clone(),
            graphics,
            dma: self.dma.clone(),
            sprites,
            collisions: self.collisions.clone(),
            bus: self.bus,
        }
    }

    pub(crate) fn restore(
        state: &VicState,
        now: Cycle,
        model: &Model,
    ) -> Result<Vic, InvalidState> {
        let timing = Timing::of(model);
        state.check(timing.beam_at(now))?;
        let VicState {
            registers,
            raster,
            border,
            matrix,
            graphics,
            dma,
            sprites,
            collisions,
            bus,
        } = state.clone();
        let mut vic = Vic {
            now,
            beam: timing.beam_at(now),
            raster_clock: RasterClock::at(now, &timing),
            shown_colours: registers.colours,
            unsettled: GRAPHICS_LATENCY,
            graphics_unsettled: true,
            places: Places::of(&registers.look, &timing),
            registers,
            raster,
            border,
            matrix,
            graphics,
            dma,
            sprites,
            collisions,
            bus,
            ..Vic::new(model)
        };
        vic.recall_settings();
        Ok(vic)
    }
}

impl VicState {
    fn check(&self, beam: Beam) -> Result<(), InvalidState> {
        let VicState {
            registers,
            raster,
            matrix,
            graphics,
            sprites,
            ..
        } = self;
        let require = |valid: bool, what| {
            if valid {
                Ok(())
            } else {
                Err(InvalidState(what))
            }
        };

        let mut colours = (registers.colours.0.iter())
            .chain(matrix.colours.as_flattened())
            .chain(graphics.cells.iter().map(|cell| &cell.colour))
            .chain([&matrix.stray_colour]);
        require(colours.all(|&colour| colour < 16), "a VIC-II colour")?;
        require(
            registers.control_1 & RASTER_BIT_8 == 0,
            "the VIC-II's control register",
        )?;
        require(raster.compare < 0x200, "the VIC-II's raster compare value")?;
        require(
            raster.flags | raster.mask < 16,
            "a VIC-II interrupt register",
        )?;
        let columns = match beam.cycle {
            ..=LOAD_VC => COLUMNS,
            cycle => (G_ACCESS.start..cycle.min(G_ACCESS.end)).len(),
        };
        require(
            matrix.vc | matrix.vc_base <= VC_MASK
                && matrix.rc < 8
                && usize::from(matrix.column) <= columns
                && u32::from(matrix.warned) <= BA_WARNING,
            "a VIC-II video counter",
        )?;
        require(
            graphics.pixel < 4 && graphics.x_scroll < 8 && graphics.mode & !(ECM | BMM | MCM) == 0,
            "the VIC-II's graphics sequencer",
        )?;
        let mut positions = registers.look.x.iter().chain(&sprites.look.x);
        require(positions.all(|&x| x < 0x200), "a sprite's X coordinate")?;
        require(self.dma.is_valid(registers), "a sprite's data counter")?;
        let is_possible = |sprite: usize| {
            let output = sprites.output[sprite];
            let is_running = sprites.running >> sprite & 1 == 1;
            sprites.shift[sprite] & 0xFF == 0
                && if is_running {
                    output.pixel < 4
                } else {
                    output == Output::default()
                }
        };
        require((0..8).all(is_possible), "a sprite's sequencer")
    }
}
