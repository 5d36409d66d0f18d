//! The chip as the CPU sees it (Bauer 3.2).

use super::lazy::COLLISION_IRQS;
use super::raster::{BACKGROUND_IRQ, SPRITE_IRQ, line_before};
use super::registers::*;
use super::sprites::Collisions;
use super::timing::*;
use super::{Vic, VideoMemory};
use crate::Cycle;

/// The registers repeat every 64 bytes.
const REGISTER_MASK: u8 = 0x3F;
/// A new mode or scroll position takes this many cycles to pass through the graphics sequencer.
pub(super) const GRAPHICS_LATENCY: u8 = 2;

/// The bits of each register that hold a setting for anything but the interrupt line.
const SETTINGS: [u8; 64] = {
    let mut bits = [0; 64];
    let mut register = 0;
    while register <= LAST_COLOUR {
        bits[register as usize] = match register {
            CONTROL_1 => !RASTER_BIT_8,
            CONTROL_2 => 0x3F,
            MEMORY_POINTERS => 0xFE,
            RASTER | LIGHT_PEN_X | LIGHT_PEN_Y | IRQ_FLAGS | IRQ_MASK => 0,
            SPRITE_COLLISIONS | BACKGROUND_COLLISIONS => 0,
            FIRST_COLOUR.. => 0x0F,
            _ => 0xFF,
        };
        register += 1;
    }
    bits
};

/// What a write may have changed of the things that the board plans by.
#[derive(Clone, Copy)]
pub(crate) struct Changed {
    /// The interrupt line, or when it will fall.
    pub irq: bool,
    /// The stalls from this time on, which is the start of a round or the write's own.
    pub stalls_from: Cycle,
    /// Whether those include the bad lines.
    pub bad_lines: bool,
    /// The addresses that the chip reads.
    pub fetches: bool,
    /// Whether it may see the graphics.
    pub sight: bool,
}

impl Changed {
    const NOTHING: Changed = Changed {
        irq: false,
        stalls_from: Cycle::NEVER,
        bad_lines: false,
        fetches: false,
        sight: false,
    };
}

#[inline(always)]
fn reaches_raster(register: u8) -> bool {
    matches!(register, CONTROL_1 | RASTER | IRQ_FLAGS | IRQ_MASK)
}

#[inline(always)]
fn is_deferrable(register: u8) -> bool {
    matches!(register, SPRITE_PRIORITY | SPRITE_MULTICOLOUR)
        || register <= SPRITE_X_HIGH && register & 1 == 0
}

impl Vic {
    /// Whether a register holds only settings, and no sprite's fetch picks the byte off the bus.
    #[inline(always)]
    pub(crate) fn is_quiet_access(&self, register: u8, at: Cycle) -> bool {
        let register = register & REGISTER_MASK;
        register != CONTROL_1 && SETTINGS[usize::from(register)] != 0 && !self.is_sprite_slot(at)
    }

    /// A register's value, without the side effects of reading it.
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
            CONTROL_1 | RASTER => {
                self.raster_register(register, self.raster_clock.line(&self.timing))
            }
            LIGHT_PEN_X => self.raster.pen.x,
            LIGHT_PEN_Y => self.raster.pen.y,
            SPRITE_ENABLE => registers.sprite_enable,
            CONTROL_2 => registers.control_2 | 0xC0,
            SPRITE_EXPAND_Y => registers.expand_y,
            MEMORY_POINTERS => registers.pointers | 0x01,
            IRQ_FLAGS => self.irq_flags(),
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

    /// What $D011 or $D012 reads as while the raster counter is at `line`.
    #[inline(always)]
    pub(super) fn raster_register(&self, register: u8, line: u16) -> u8 {
        match register & REGISTER_MASK {
            RASTER => line as u8,
            _ => self.registers.control_1 | (line >> 1) as u8 & RASTER_BIT_8,
        }
    }

    /// Does what [`Vic::read`] would before driving the bus, if the chip can stay behind.
    #[inline(always)]
    pub(crate) fn read_ahead(&mut self, register: u8, at: Cycle) -> Option<u8> {
        let register = register & REGISTER_MASK;
        Some(match (register, SETTINGS[usize::from(register)]) {
            (CONTROL_1 | RASTER, _) => {
                self.raster_register(register, line_before(at, &self.timing))
            }
            (IRQ_FLAGS, _) if self.armed_flags() & !self.raster.flags == 0 => {
                self.raster_clock
                    .try_run(&mut self.raster, at, &self.timing)?;
                self.irq_flags()
            }
            (_, 0) => return None,
            (_, bits) => self.settings[usize::from(register)] | !bits,
        })
    }

    #[inline(always)]
    fn irq_flags(&self) -> u8 {
        self.raster.flags | 0x70 | u8::from(self.irq()) << 7
    }

    /// Whether [`Vic::write`] would do nothing but drive the bus.
    #[inline(always)]
    pub(crate) fn is_idle_write(&self, register: u8, value: u8) -> bool {
        self.flipped_by(register, value) == 0 && !reaches_raster(register & REGISTER_MASK)
    }

    /// The bits of a register that hold a setting.
    #[inline(always)]
    pub(crate) fn setting(&self, register: u8) -> u8 {
        self.settings[usize::from(register & REGISTER_MASK)]
    }

    /// The settings that a write would change.
    #[inline(always)]
    fn flipped_by(&self, register: u8, value: u8) -> u8 {
        let register = usize::from(register & REGISTER_MASK);
        (self.settings[register] ^ value) & SETTINGS[register]
    }

    pub(super) fn recall_settings(&mut self) {
        self.settings = std::array::from_fn(|r| self.peek(r as u8) & SETTINGS[r]);
    }

    /// The CPU's read in the cycle before `at`.
    pub(crate) fn read(&mut self, register: u8, at: Cycle, memory: &VideoMemory) -> u8 {
        let register = register & REGISTER_MASK;
        match register {
            CONTROL_1..=LIGHT_PEN_Y => self.run_raster(at),
            IRQ_FLAGS => {
                self.advance_while(at, memory, |vic| {
                    vic.may_raise(COLLISION_IRQS & !vic.raster.flags, at)
                });
                self.run_raster(at);
            }
            SPRITE_COLLISIONS | BACKGROUND_COLLISIONS => self.advance(at, memory),
            _ => {}
        }
        let value = self.peek(register);
        match register {
            SPRITE_COLLISIONS => self.clear_collisions(SPRITE_IRQ),
            BACKGROUND_COLLISIONS => self.clear_collisions(BACKGROUND_IRQ),
            _ => {}
        }
        self.drive_bus(value, at, memory);
        value
    }

    /// The CPU's write in the cycle before `at`. `next_opcode` is what it will hold on the bus if
    /// this write brings on a bad line.
    pub(crate) fn write(
        &mut self,
        register: u8,
        value: u8,
        at: Cycle,
        next_opcode: u8,
        memory: &VideoMemory,
    ) -> Changed {
        let register = register & REGISTER_MASK;
        self.drive_bus(value, at, memory);
        let flipped = self.flipped_by(register, value);
        if register == CONTROL_1 && flipped != 0 {
            self.advance(at, memory);
            self.matrix.stray_colour = next_opcode & 0x0F;
        }
        self.advance_while(at, memory, |vic| vic.feels_any_write(register, value, at));
        if reaches_raster(register) {
            self.run_raster(at);
        }
        self.take_write(register, value, at)
    }

    /// Does what [`Vic::write`] would after driving the bus, if the chip can stay behind.
    #[inline(always)]
    pub(crate) fn write_ahead(&mut self, register: u8, value: u8, at: Cycle) -> Option<Changed> {
        if at <= self.now {
            return None;
        }
        if self.feels_write(register, value, at) {
            let flipped = self.flipped_by(register, value);
            (is_deferrable(register) && self.defer(register, flipped, at)).then_some(())?;
        }
        if reaches_raster(register) {
            self.raster_clock
                .try_run(&mut self.raster, at, &self.timing)?;
        }
        Some(self.take_write(register, value, at))
    }

    /// Inlined into a loop, every register's test would be worked out ahead of it.
    #[inline(never)]
    fn feels_any_write(&self, register: u8, value: u8, at: Cycle) -> bool {
        self.feels_write(register & REGISTER_MASK, value, at)
    }

    #[inline(always)]
    fn feels_write(&self, register: u8, value: u8, at: Cycle) -> bool {
        match (register, self.flipped_by(register, value)) {
            (IRQ_FLAGS | IRQ_MASK, _) => {
                self.may_raise((value | self.raster.mask) & COLLISION_IRQS, at)
            }
            (RASTER, _) | (_, 0) => false,
            (_, flipped) => self.feels_setting(register, flipped, at),
        }
    }

    #[inline(always)]
    fn take_write(&mut self, register: u8, value: u8, at: Cycle) -> Changed {
        let mut changed = match self.flipped_by(register, value) {
            _ if SETTINGS[usize::from(register)] == 0 => Changed::NOTHING,
            0 => Changed::NOTHING,
            flipped => self.change_setting(register, flipped, at),
        };
        if reaches_raster(register) {
            changed.irq |= self.write_raster(register, value);
        }
        changed
    }

    /// Returns whether anything changed.
    #[inline(always)]
    fn write_raster(&mut self, register: u8, value: u8) -> bool {
        let raster = &mut self.raster;
        let old = (raster.compare, raster.flags, raster.mask);
        match register {
            CONTROL_1 => {
                raster.compare = raster.compare & 0xFF | u16::from(value & RASTER_BIT_8) << 1;
            }
            RASTER => raster.compare = raster.compare & 0x100 | u16::from(value),
            IRQ_FLAGS => raster.flags &= !value,
            _ => raster.mask = value & 0x0F,
        }
        old != (raster.compare, raster.flags, raster.mask)
    }

    #[inline(never)]
    pub(super) fn change_any_setting(&mut self, register: u8, flipped: u8, at: Cycle) {
        self.change_setting(register, flipped, at);
    }

    #[inline(always)]
    fn change_setting(&mut self, register: u8, flipped: u8, at: Cycle) -> Changed {
        let setting = &mut self.settings[usize::from(register & REGISTER_MASK)];
        *setting ^= flipped;
        let value = *setting;
        self.outlook.lapse();

        let sprite = usize::from(register / 2 % 8);
        let registers = &mut self.registers;
        let mut stalls_from = Cycle::NEVER;
        let bad_lines = register == CONTROL_1 && flipped & (DEN | SCROLL) != 0;
        match register {
            0..=SPRITE_7_Y if register & 1 == 0 => self.move_sprite(sprite, u16::from(flipped), at),
            0..=SPRITE_7_Y => {
                registers.sprite_y[sprite] = value;
                if registers.sprite_enable >> sprite & 1 == 1 {
                    stalls_from = self.timing.first_start([value, value ^ flipped], at);
                }
            }
            SPRITE_X_HIGH => {
                for sprite in each(flipped) {
                    self.move_sprite(sprite, 0x100, at);
                }
            }
            CONTROL_1 => {
                registers.control_1 = value;
                if bad_lines {
                    stalls_from = self.timing.first_bad_line(at);
                }
                self.graphics_unsettled |= flipped & (ECM | BMM) != 0;
                self.unsettle(GRAPHICS_LATENCY);
            }
            SPRITE_ENABLE => {
                registers.sprite_enable = value;
                stalls_from = self
                    .timing
                    .first_start(each(flipped).map(|sprite| registers.sprite_y[sprite]), at);
            }
            CONTROL_2 => {
                registers.control_2 = value;
                self.graphics_unsettled |= flipped & (MCM | SCROLL) != 0;
                self.unsettle(GRAPHICS_LATENCY);
            }
            SPRITE_EXPAND_Y => {
                (registers.expand_y, stalls_from) = (value, at);
                self.dma
                    .set_expand_y(value, self.timing.cycle_before(self.beam.cycle));
            }
            MEMORY_POINTERS => registers.pointers = value,
            SPRITE_PRIORITY => self.restyle_sprites(value, at, |look| &mut look.behind),
            SPRITE_MULTICOLOUR => self.restyle_sprites(value, at, |look| &mut look.multicolour),
            SPRITE_EXPAND_X => {
                self.restyle_sprites(value, at, |look| &mut look.expand_x);
                each(flipped).for_each(|sprite| {
                    self.places
                        .update(sprite, &self.registers.look, &self.timing)
                });
            }
            _ => self.set_colour(register - FIRST_COLOUR, value, at),
        }
        if stalls_from != Cycle::NEVER {
            self.forecast.forget_from(stalls_from);
        }
        Changed {
            irq: stalls_from != Cycle::NEVER && self.raster.mask & COLLISION_IRQS != 0,
            stalls_from,
            bad_lines,
            fetches: match register {
                CONTROL_1 => flipped & BMM != 0,
                SPRITE_ENABLE => flipped & value != 0,
                _ => register == MEMORY_POINTERS,
            },
            sight: matches!(
                register,
                0..=SPRITE_X_HIGH | SPRITE_ENABLE | SPRITE_EXPAND_X
            ),
        }
    }

    fn clear_collisions(&mut self, which: u8) {
        self.collisions.clearing |= which;
        self.outlook.lapse();
        if self.live_sprites() == 0 {
            self.collisions.record(0, 0);
            self.collisions.clearing = 0;
        } else {
            self.unsettle(Collisions::CLEARING_CYCLES);
        }
    }

    /// The comparator sees a new X a cycle late, which shows only if either X is in that cycle.
    #[inline(always)]
    fn move_sprite(&mut self, sprite: usize, flipped: u16, at: Cycle) {
        let x = self.registers.look.x[sprite] ^ flipped;
        let old = std::mem::replace(&mut self.registers.look.x[sprite], x);
        self.places
            .update(sprite, &self.registers.look, &self.timing);
        let is_next = |x| {
            self.timing
                .round_pixel_of(sprite, x)
                .is_some_and(|pixel| pixel / 8 == self.round_cycle())
        };
        if at == self.now && self.live_sprites() >> sprite & 1 == 1 && (is_next(old) || is_next(x))
        {
            self.unsettle(1);
        } else {
            self.sprites.look.x[sprite] = x;
        }
    }

    #[inline(always)]
    fn restyle_sprites(&mut self, value: u8, at: Cycle, field: fn(&mut SpriteLook) -> &mut u8) {
        let changed = std::mem::replace(field(&mut self.registers.look), value) ^ value;
        if at == self.now && changed & self.live_sprites() != 0 {
            self.unsettle(1);
        } else {
            // Another sprite's change may still be on its way.
            let followed = field(&mut self.sprites.look);
            *followed = *followed & !changed | value & changed;
        }
    }

    #[inline(always)]
    fn set_colour(&mut self, index: u8, colour: u8, at: Cycle) {
        self.registers.colours.0[usize::from(index)] = colour;
        let is_seen =
            self.drawing && self.timing.shows(self.beam) && (index == 0 || !self.border.is_shut());
        if is_seen && at == self.now {
            self.unsettle(1);
        } else {
            self.shown_colours.0[usize::from(index)] = colour;
        }
    }
}
