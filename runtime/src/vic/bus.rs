//! The chip as the CPU sees it (Bauer 3.2).

use super::raster::{self, BACKGROUND_IRQ, SPRITE_IRQ};
use super::registers::*;
use super::timing::*;
use super::{Vic, VideoMemory};

/// The registers repeat every 64 bytes.
const REGISTER_MASK: u8 = 0x3F;
/// A new mode or scroll position takes this many cycles to pass through the graphics sequencer.
pub(super) const GRAPHICS_LATENCY: u8 = 2;

impl Vic {
    /// A register's value, without the side effects of reading it.
    #[inline]
    pub(crate) fn peek(&self, register: u8) -> u8 {
        let registers = &self.registers;
        let register = register & REGISTER_MASK;
        let sprite = usize::from(register / 2 % 8);
        match register {
            0..=SPRITE_7_Y if register & 1 == 0 => registers.look.x[sprite] as u8,
            0..=SPRITE_7_Y => registers.sprite_y[sprite],
            SPRITE_X_HIGH => registers
                .look
                .x
                .iter()
                .rfold(0, |bits, x| bits << 1 | (x >> 8) as u8),
            CONTROL_1 => registers.control_1 | (self.raster_line() >> 1) as u8 & RASTER_BIT_8,
            RASTER => self.raster_line() as u8,
            LIGHT_PEN_X => self.raster.pen.x,
            LIGHT_PEN_Y => self.raster.pen.y,
            SPRITE_ENABLE => registers.sprite_enable,
            CONTROL_2 => registers.control_2 | 0xC0,
            SPRITE_EXPAND_Y => registers.expand_y,
            MEMORY_POINTERS => registers.pointers | 0x01,
            IRQ_FLAGS => self.raster.flags | 0x70 | u8::from(self.irq()) << 7,
            IRQ_MASK => self.raster.mask | 0xF0,
            SPRITE_PRIORITY => registers.look.behind,
            SPRITE_MULTICOLOUR => registers.look.multicolour,
            SPRITE_EXPAND_X => registers.look.expand_x,
            SPRITE_COLLISIONS => self.collisions.sprite,
            BACKGROUND_COLLISIONS => self.collisions.background,
            FIRST_COLOUR..=LAST_COLOUR => {
                registers.colours.0[usize::from(register - FIRST_COLOUR)] | 0xF0
            }
            _ => 0xFF,
        }
    }

    #[inline]
    pub(crate) fn read(&mut self, register: u8, _memory: &VideoMemory) -> u8 {
        let value = self.peek(register);
        match register & REGISTER_MASK {
            SPRITE_COLLISIONS => self.clear_collisions(SPRITE_IRQ),
            BACKGROUND_COLLISIONS => self.clear_collisions(BACKGROUND_IRQ),
            _ => {}
        }
        self.drive_bus(value);
        value
    }

    /// `next_opcode` is what the CPU will hold on the bus if this write brings on a bad line.
    pub(crate) fn write(
        &mut self,
        register: u8,
        value: u8,
        next_opcode: u8,
        _memory: &VideoMemory,
    ) {
        self.drive_bus(value);
        let register = register & REGISTER_MASK;
        let sprite = usize::from(register / 2 % 8);
        let registers = &mut self.registers;
        match register {
            0..=SPRITE_7_Y if register & 1 == 0 => {
                let x = registers.look.x[sprite] & 0x100 | u16::from(value);
                self.move_sprite(sprite, x);
            }
            0..=SPRITE_7_Y => {
                if replace(&mut registers.sprite_y[sprite], value) {
                    self.forecast.forget();
                }
            }
            SPRITE_X_HIGH => {
                for sprite in each(self.peek(SPRITE_X_HIGH) ^ value) {
                    self.move_sprite(sprite, self.registers.look.x[sprite] ^ 0x100);
                }
            }
            CONTROL_1 => {
                let high = u16::from(value & RASTER_BIT_8) << 1;
                self.raster.compare = self.raster.compare & 0xFF | high;
                if replace(&mut registers.control_1, value & !RASTER_BIT_8) {
                    self.matrix.stray_colour = next_opcode & 0x0F;
                    self.forecast.forget();
                    self.unsettle(GRAPHICS_LATENCY);
                }
            }
            RASTER => self.raster.compare = self.raster.compare & 0x100 | u16::from(value),
            SPRITE_ENABLE => {
                if replace(&mut registers.sprite_enable, value) {
                    self.forecast.forget();
                }
            }
            CONTROL_2 => {
                if replace(&mut registers.control_2, value & 0x3F) {
                    self.unsettle(GRAPHICS_LATENCY);
                }
            }
            SPRITE_EXPAND_Y => {
                if replace(&mut registers.expand_y, value) {
                    self.dma.set_expand_y(value, self.beam.previous_cycle());
                    self.forecast.forget();
                }
            }
            MEMORY_POINTERS => registers.pointers = value & 0xFE,
            IRQ_FLAGS => self.raster.flags &= !value,
            IRQ_MASK => self.raster.mask = value & 0x0F,
            SPRITE_PRIORITY => self.restyle_sprites(value, |look| &mut look.behind),
            SPRITE_MULTICOLOUR => self.restyle_sprites(value, |look| &mut look.multicolour),
            SPRITE_EXPAND_X => self.restyle_sprites(value, |look| &mut look.expand_x),
            FIRST_COLOUR..=LAST_COLOUR => self.set_colour(register - FIRST_COLOUR, value & 0x0F),
            _ => {}
        }
    }

    /// The raster counter in the cycle just run.
    #[inline(always)]
    pub(super) fn raster_line(&self) -> u16 {
        raster::counter(self.beam.offset().saturating_sub(1))
    }

    fn clear_collisions(&mut self, which: u8) {
        self.collisions.clearing = which;
        if self.live_sprites() == 0 {
            self.collisions.record(0, 0);
        } else {
            self.unsettle(1);
        }
    }

    /// A sprite without DMA takes what the CPU moves to or from the chip during its fetch cycles.
    #[inline(always)]
    fn drive_bus(&mut self, value: u8) {
        match sprite_slot(self.beam.previous_cycle()) {
            Some((_, false)) => self.bus = value,
            Some((sprite, true)) if self.dma.on >> sprite & 1 == 0 => {
                let shift = &mut self.sprites.shift[sprite];
                *shift = *shift & 0xFFFF_0000 | u32::from(value) << 8;
            }
            _ => {}
        }
    }

    /// The comparator sees a new X a cycle late, which shows only if either X is in that cycle.
    fn move_sprite(&mut self, sprite: usize, x: u16) {
        let old = std::mem::replace(&mut self.registers.look.x[sprite], x);
        let is_next = |x| pixel_of(x).is_some_and(|pixel| pixel / 8 == self.beam.cycle);
        if self.live_sprites() >> sprite & 1 == 1 && (is_next(old) || is_next(x)) {
            self.unsettle(1);
        } else {
            self.sprites.look.x[sprite] = x;
        }
    }

    #[inline(always)]
    fn restyle_sprites(&mut self, value: u8, field: fn(&mut SpriteLook) -> &mut u8) {
        let changed = std::mem::replace(field(&mut self.registers.look), value) ^ value;
        if changed & self.live_sprites() != 0 {
            self.unsettle(1);
        } else {
            *field(&mut self.sprites.look) = value;
        }
    }

    fn set_colour(&mut self, index: u8, colour: u8) {
        let changed = replace(&mut self.registers.colours.0[usize::from(index)], colour);
        if changed && self.drawing && self.beam.is_visible() {
            self.unsettle(1);
        } else {
            self.shown_colours.0[usize::from(index)] = colour;
        }
    }
}

/// Stores a value, and tells whether it is a new one.
#[inline(always)]
fn replace(register: &mut u8, value: u8) -> bool {
    std::mem::replace(register, value) != value
}
