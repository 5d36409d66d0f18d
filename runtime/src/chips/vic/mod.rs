//! The VIC-II: PAL's MOS 6569, or NTSC's 6567R8.
//!
//! [`Vic::tick`] defines the chip, a cycle and a pixel at a time. Section numbers are those of
//! Christian Bauer's "The MOS 6567/6569 video controller (VIC-II) and its application in the
//! Commodore 64". [`Vic::advance`] reaches the same state by spans and whole rounds.

mod border;
mod bus;
mod bus_log;
mod divisor;
mod forecast;
mod graphics;
mod lazy;
mod matrix;
mod memory;
mod open_bus;
mod places;
mod raster;
mod registers;
mod rota;
mod sprite_dma;
mod sprites;
mod stalls;
mod state;
#[cfg(test)]
mod tests;
mod timing;

use border::Border;
pub(crate) use bus::Changed;
use bus_log::BusLog;
use forecast::Forecast;
pub(crate) use forecast::{Stall, fewest_free_cycles};
use graphics::Graphics;
use matrix::Matrix;
pub(crate) use memory::{IDLE_ADDRESSES, VideoMemory};
use places::Places;
use raster::{BACKGROUND_IRQ, Raster, RasterClock, SPRITE_IRQ};
use registers::{Colours, Registers};
use sprite_dma::{OPEN_BUS, SpriteDma};
use sprites::{Collisions, SpritePixel, Sprites};
pub(crate) use state::VicState;
pub(crate) use timing::SHORTEST_LINE;
use timing::*;

use crate::Cycle;
use crate::model::Model;

/// The picture's width in pixels.
pub const WIDTH: usize = Model::PAL.width;
/// The height of PAL's picture, which is the tallest.
pub const HEIGHT: usize = Model::PAL.height;

/// A frame in lines of [`WIDTH`] pixels, as indices into [`PALETTE`].
pub type Picture = [u8];

/// Red, green and blue of the sixteen colours, as Philip "Pepto" Timmermann measured them.
pub const PALETTE: [[u8; 3]; 16] = [
    [0x00, 0x00, 0x00],
    [0xFF, 0xFF, 0xFF],
    [0x68, 0x37, 0x2B],
    [0x70, 0xA4, 0xB2],
    [0x6F, 0x3D, 0x86],
    [0x58, 0x8D, 0x43],
    [0x35, 0x28, 0x79],
    [0xB8, 0xC7, 0x6F],
    [0x6F, 0x4F, 0x25],
    [0x43, 0x39, 0x00],
    [0x9A, 0x67, 0x59],
    [0x44, 0x44, 0x44],
    [0x6C, 0x6C, 0x6C],
    [0x9A, 0xD2, 0x84],
    [0x6C, 0x5E, 0xB5],
    [0x95, 0x95, 0x95],
];

#[derive(Clone)]
pub(crate) struct Vic {
    timing: Timing,
    now: Cycle,
    /// Where the next cycle is.
    beam: Beam,
    registers: Registers,
    raster: Raster,
    border: Border,
    matrix: Matrix,
    graphics: Graphics,
    dma: SpriteDma,
    sprites: Sprites,
    collisions: Collisions,
    /// What the CPU moved to or from the chip in the cycle just run, if that began a sprite's fetch.
    bus: u8,

    /// The bits of each register that hold a setting, as they were written.
    settings: [u8; 64],
    /// The byte of the latest g-access.
    fetched: u8,
    /// A new colour reaches the screen one pixel late.
    shown_colours: Colours,
    /// Cycles until the last write has passed through the pixel pipeline.
    unsettled: u8,
    /// Whether a new mode or scroll position is among those writes.
    graphics_unsettled: bool,
    places: Places,
    outlook: lazy::Outlook,
    backlog: lazy::Backlog,
    raster_clock: RasterClock,
    bus_log: BusLog,
    forecast: Forecast,
    scratch: lazy::Scratch,
    drawing: bool,
    picture: Box<Rows>,
    ledger: lazy::Ledger,
}

impl Vic {
    /// The chip at power-on: the first tick is cycle 0 of the model's first line.
    pub(crate) fn new(model: &Model) -> Vic {
        let timing = Timing::of(model);
        Vic {
            now: Cycle(0),
            beam: timing.beam_at(Cycle(0)),
            registers: Registers::default(),
            raster: Raster::default(),
            border: Border::CLOSED,
            matrix: Matrix::idle(),
            graphics: Graphics::default(),
            dma: SpriteDma::OFF,
            sprites: Sprites::default(),
            collisions: Collisions::default(),
            bus: OPEN_BUS,
            settings: [0; 64],
            fetched: 0,
            shown_colours: Colours::default(),
            unsettled: 0,
            graphics_unsettled: false,
            places: Places::of(&Registers::default().look, &timing),
            outlook: lazy::Outlook::default(),
            backlog: lazy::Backlog::default(),
            raster_clock: RasterClock::at(Cycle(0), &timing),
            bus_log: BusLog::default(),
            forecast: Forecast::default(),
            scratch: lazy::Scratch::default(),
            drawing: false,
            picture: Box::new([[0; WIDTH]; HEIGHT]),
            ledger: lazy::Ledger::default(),
            timing,
        }
    }

    /// Runs one cycle, up to the CPU's access.
    pub(crate) fn tick(&mut self, memory: &VideoMemory) {
        let Beam { line, cycle } = self.beam;

        let cell = G_ACCESS.contains(&cycle).then(|| {
            self.matrix
                .g_access(self.beam, &self.registers, memory, &self.timing)
        });
        self.fetched = cell.map_or(self.fetched, |cell| cell.bits);
        let border = self.border.compare_x(line, cycle, &self.registers);
        match (
            self.drawing && self.timing.shows(self.beam),
            self.live_sprites(),
        ) {
            (true, 0) => self.make_pixels::<true, false>(border),
            (true, _) => self.make_pixels::<true, true>(border),
            (false, 0) if self.graphics.skip_blank_cycle(&self.registers) => self.end_pixels(0, 0),
            (false, 0) => self.make_pixels::<false, false>(border),
            (false, _) => self.make_pixels::<false, true>(border),
        }
        self.graphics
            .push(cell.filter(|_| !self.border.vertical), &self.registers);

        self.raster_clock
            .tick(&mut self.raster, self.now, &self.timing);
        self.border.compare_y(line, cycle, &self.registers);
        self.matrix.tick(self.beam, &self.registers, memory);
        self.dma
            .count(line, cycle, cycle + 1, &self.registers, &self.timing);
        // The CPU cannot write while a sprite is fetched, so its three bytes can be taken at once.
        let bus = std::mem::replace(&mut self.bus, OPEN_BUS);
        if let Some((sprite, true)) = self.timing.sprite_slot(cycle) {
            self.sprites.shift[sprite] = self.dma.fetch(sprite, bus, &self.registers, memory);
        }

        self.beam.move_to(cycle + 1, &self.timing);
        self.now += 1;
        if self.unsettled > 0 {
            self.unsettled = (self.unsettled - 1).max(u8::from(self.is_mid_trick()));
            self.graphics_unsettled &= self.unsettled > 0;
        }
    }

    /// Whether a write in this line has yet to take over the bus or to close the vertical border.
    fn is_mid_trick(&self) -> bool {
        let Vic {
            matrix,
            border,
            beam,
            ..
        } = self;
        let usual_warning = beam
            .cycle
            .saturating_sub(BAD_LINE_STALL.start)
            .min(BA_WARNING);
        let left_edge = border::window_cycles(&self.registers).0;
        matrix.bad_line && beam.cycle < C_ACCESS.end && u32::from(matrix.warned) < usual_warning
            || border.vertical != border.closing && (1..=left_edge).contains(&beam.cycle)
    }

    /// Makes a cycle's eight pixels. `border` has a bit for each, the first at the top.
    #[inline(never)]
    fn make_pixels<const SHOWN: bool, const SPRITES: bool>(&mut self, border: u8) {
        let Vic {
            registers,
            graphics,
            sprites,
            beam,
            timing,
            ..
        } = self;
        let round_cycle = timing.round_cycle(beam.cycle);
        let (mut sprite_hits, mut background_hits) = (0, 0);
        let mut pixels = [0; 8];
        // A copy stays in the host's registers.
        let mut sequencer = graphics.clone();
        let stirring = if SPRITES {
            sprites.stirring(round_cycle, timing)
        } else {
            0
        };
        for index in 0..8 {
            let value = sequencer.next_pixel(index, registers);
            let is_foreground = value >= 2;
            let mut found = SpritePixel::default();
            if SPRITES {
                let at = round_cycle * 8 + u32::from(index);
                found =
                    sprites.next_pixel(at, stirring, self.dma.displayed, &registers.look, timing);
            }
            if is_foreground && self.collisions.is_open(BACKGROUND_IRQ, index) {
                background_hits |= found.opaque;
            }
            let are_several = found.opaque & found.opaque.wrapping_sub(1) != 0;
            if are_several && self.collisions.is_open(SPRITE_IRQ, index) {
                sprite_hits |= found.opaque;
            }
            if !SHOWN {
                continue;
            }
            let colours = if index == 0 {
                &self.shown_colours
            } else {
                &registers.colours
            };
            // The first sprite hides the others even where it is itself behind the foreground.
            let in_front =
                |&sprite: &usize| !is_foreground || sprites.look.behind >> sprite & 1 == 0;
            pixels[usize::from(index)] = if border << index & 0x80 != 0 {
                colours.border()
            } else if let Some(sprite) = each(found.opaque).next().filter(in_front) {
                colours.sprite(sprite, found.value)
            } else {
                sequencer.cells[0].inks(sequencer.mode, colours)[usize::from(value % 4)]
            };
        }
        *graphics = sequencer;
        if SHOWN {
            self.ledger.forget(beam.line);
            let x = (beam.cycle - VISIBLE_CYCLES.start) as usize * 8;
            self.picture[timing.row_of(beam.line)][x..][..8].copy_from_slice(&pixels);
        }
        self.end_pixels(sprite_hits, background_hits);
    }

    #[inline(always)]
    fn end_pixels(&mut self, sprite_hits: u8, background_hits: u8) {
        self.sprites.look = self.registers.look;
        self.shown_colours = self.registers.colours;
        if sprite_hits | background_hits | self.collisions.clearing != 0 {
            self.raster.flags |= self.collisions.record(sprite_hits, background_hits);
        }
    }

    #[inline(always)]
    pub(crate) fn irq(&self) -> bool {
        self.raster.flags & self.raster.mask != 0
    }

    /// Sets the level of the LP pin, from `at`.
    pub(crate) fn set_light_pen(&mut self, low: bool, at: Cycle) {
        self.run_raster(at);
        let pen = &mut self.raster.pen;
        pen.falling |= low && !pen.low;
        pen.low = low;
    }

    pub(crate) fn set_drawing(&mut self, on: bool) {
        self.drawing = on;
        self.outlook.lapse();
    }

    pub(crate) fn picture(&self) -> &Picture {
        self.picture[..self.timing.rows()].as_flattened()
    }

    /// The next cycle, as its round counts it.
    #[inline(always)]
    fn round_cycle(&self) -> u32 {
        self.timing.round_cycle(self.beam.cycle)
    }

    #[inline(always)]
    fn run_raster(&mut self, to: Cycle) {
        self.raster_clock.run(&mut self.raster, to, &self.timing);
    }

    /// The sprites that may put out a pixel in the next cycle.
    #[inline(always)]
    fn live_sprites(&self) -> u8 {
        self.dma.displayed | self.sprites.armed | self.sprites.running
    }

    #[inline(always)]
    fn unsettle(&mut self, cycles: u8) {
        self.unsettled = self.unsettled.max(cycles);
    }
}
