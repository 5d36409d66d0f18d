//! Stores that are more than a change to RAM.
//!
//! A table marks the addresses at which someone has to hear of a store: the processor port, the
//! chips, what the VIC-II may be reading, and translated code. Any other store is one move.

use std::ops::Range;

use super::video::VIC_CONTROL;
use super::{Board, Tick};
use crate::chips::vic::IDLE_ADDRESSES;
use crate::time::Cycle;

const DEVICE: u8 = 1;
const VIDEO: u8 = 2;
const CODE: u8 = 4;
/// Comes with `VIDEO`.
const SHAPE: u8 = 8;

/// The VIC-II's memory is watched in pieces the size of a sprite's shape.
const PIECE: u16 = 64;
const PIECES: usize = 0x1_0000 / PIECE as usize;
/// How often the pieces that the VIC-II has stopped reading are let go.
const VIDEO_WATCH_FRAMES: u8 = 128;

/// The zero page and the stack, without the processor port. They are watched as a whole.
const LOW_PAGES: Range<usize> = 2..0x200;
const KIB: u16 = 1024;

const VIC_SPRITE_ENABLE: u8 = 0x15;
const VIC_MEMORY_POINTERS: u8 = 0x18;
const BITMAP_MODE: u8 = 0x20;
const SPRITE_POINTERS: u16 = 0x3F8;

#[derive(Clone)]
#[repr(C)]
pub(crate) struct Watch {
    reasons: [u8; 0x1_0000],
    /// The tick of the next stall, or 0 if the low pages are watched: one test for a store there.
    low_pages_until: Tick,
    /// All ones unless the low pages are watched.
    low_pages_mask: Tick,
    /// A bit for each zone that is marked as holding code.
    pub code_zones: u16,
    /// A bit for each KiB that holds the screen, the graphics or an idle byte just now.
    in_view: u64,
    /// A bit for each KiB that is marked `VIDEO` throughout, or is hidden by a ROM.
    whole_kibs: u64,
    /// A bit for each piece that is marked `VIDEO`; a word covers 4 KiB.
    video_pieces: [u64; PIECES / 64],
    /// The sprites that were enabled lately. One may go on being fetched after it is disabled.
    sprites: u8,
    /// What `sprites` will be cut down to.
    next_sprites: u8,
    /// Whether the character set or bitmap has mattered lately.
    graphics: bool,
    age: u8,
}

impl Watch {
    pub(super) fn new() -> Watch {
        let mut reasons = [0; 0x1_0000];
        reasons[..LOW_PAGES.start].fill(DEVICE);
        reasons[0xD000..0xE000].fill(DEVICE);
        Watch {
            reasons,
            low_pages_until: 0,
            low_pages_mask: Tick::MAX,
            code_zones: 0,
            in_view: u64::MAX,
            whole_kibs: 0,
            video_pieces: [0; PIECES / 64],
            sprites: 0xFF,
            next_sprites: 0,
            graphics: true,
            // Which sprites are being fetched is not known at first, but will be in a frame.
            age: VIDEO_WATCH_FRAMES - 2,
        }
    }

    #[inline(always)]
    pub fn covers(&self, address: u16) -> bool {
        self.reasons[address as usize] != 0
    }

    /// Whether anything but RAM may take a store there.
    #[inline(always)]
    pub fn is_device(&self, address: u16) -> bool {
        self.reasons[address as usize] & DEVICE != 0
    }

    /// Whether a store to the zero page or the stack is sure to meet neither a watcher nor a stall.
    #[inline(always)]
    pub fn spares_low_pages(&self, address: u16, tick: Tick) -> bool {
        address as usize >= LOW_PAGES.start && tick < self.low_pages_until
    }

    #[inline(always)]
    pub(super) fn expect_stall(&mut self, tick: Tick) {
        self.low_pages_until = tick & self.low_pages_mask;
    }

    #[inline]
    fn mark(&mut self, address: u16, length: usize, reason: u8) {
        for reasons in &mut self.reasons[usize::from(address)..][..length] {
            *reasons |= reason;
        }
        if usize::from(address) < LOW_PAGES.end {
            (self.low_pages_until, self.low_pages_mask) = (0, 0);
        }
    }

    pub fn add_code(&mut self, address: u16, length: usize) {
        self.mark(address, length, CODE);
    }

    /// In Ultimax mode, only the first 4 KiB of the RAM take stores.
    pub(super) fn set_ultimax(&mut self, on: bool) {
        if (self.reasons[0x8000] & DEVICE != 0) != on {
            self.whole_kibs = 0;
            for window in [0x1000..0xD000, 0xE000..0x1_0000] {
                self.reasons[window]
                    .iter_mut()
                    .for_each(|reason| *reason ^= DEVICE);
            }
        }
    }

    /// Watches an aligned run of pieces within one 4 KiB.
    #[inline]
    fn add_video(&mut self, address: u16, length: u16) {
        let first = address / PIECE;
        let pieces = u64::MAX >> (64 - length / PIECE) << (first % 64);
        let marked = &mut self.video_pieces[usize::from(first / 64)];
        if *marked & pieces != pieces {
            *marked |= pieces;
            self.mark(first * PIECE, length.into(), VIDEO);
        }
    }

    #[inline(never)]
    fn add_shape(&mut self, address: u16) {
        self.add_video(address, PIECE);
        self.mark(address, PIECE.into(), SHAPE);
    }

    fn clear_video(&mut self) {
        self.whole_kibs = 0;
        for (pieces, reasons) in (self.video_pieces.iter_mut()).zip(self.reasons.chunks_mut(4096)) {
            if std::mem::take(pieces) != 0 {
                reasons
                    .iter_mut()
                    .for_each(|reason| *reason &= !(VIDEO | SHAPE));
            }
        }
    }
}

impl Board {
    /// The same as [`Board::write`], and quicker where no device is.
    #[inline(always)]
    pub(crate) fn write_watched(&mut self, address: u16, value: u8, tick: Tick, next_pc: u16) {
        let index = usize::from(address);
        let reasons = self.watch.reasons[index];
        if reasons & DEVICE != 0 {
            self.write(address, value, tick, next_pc);
        } else if reasons <= VIDEO
            && self.watch.in_view >> (address / KIB) & 1 == 0
            && self.vic.is_settled()
        {
            self.memory.ram_mut()[index] = value;
        } else if self.memory.ram()[index] != value {
            self.write_in_view(address, value, self.clock.cycle_of(tick) + 1);
        }
    }

    #[inline(never)]
    fn write_in_view(&mut self, address: u16, value: u8, now: Cycle) {
        let index = usize::from(address);
        if self.watch.reasons[index] == VIDEO && self.vic.ignores_plain_store(address, now) {
            self.memory.ram_mut()[index] = value;
        } else {
            self.write_ram(address, value, now);
        }
    }

    /// The CPU's write at `tick`, once the stalls up to it are settled.
    #[inline(never)]
    pub(crate) fn write(&mut self, address: u16, value: u8, tick: Tick, next_pc: u16) {
        let cycle = self.clock.cycle_of(tick);
        if address < 2 {
            self.write_port(address, value, cycle);
        } else if self.memory.is_io(address) {
            self.write_io(address, value, tick, next_pc);
        } else if !self.memory.is_ultimax() || self.memory.is_ram(address) {
            self.write_ram(address, value, cycle + 1);
        } else {
            self.write_cartridge(address, value, cycle + 1);
        }
    }

    /// The port keeps the value to itself; the RAM beneath gets what was left on the bus.
    #[inline(never)]
    fn write_port(&mut self, address: u16, value: u8, cycle: Cycle) {
        let left_on_bus = self.open_bus(cycle);
        self.warn_vic(address, cycle + 1);
        self.memory.under_port[usize::from(address)] = left_on_bus;
        self.set_port(address, value);
    }

    fn set_port(&mut self, address: u16, value: u8) {
        self.memory.port.write(address, value);
        let zones = self.memory.remap();
        self.report_zones(zones);
    }

    /// Changes RAM between two instructions. $00 and $01 are the processor port.
    pub(crate) fn poke(&mut self, address: u16, bytes: &[u8]) {
        let now = self.clock.now();
        for (address, &value) in (address..=u16::MAX).zip(bytes) {
            match address {
                0 | 1 => self.set_port(address, value),
                _ => self.write_ram(address, value, now),
            }
        }
    }

    /// Changes RAM, as from the time `now`.
    #[inline(never)]
    pub(crate) fn write_ram(&mut self, address: u16, value: u8, now: Cycle) {
        let index = usize::from(address);
        if self.memory.ram()[index] == value {
            return;
        }
        let reasons = self.watch.reasons[index];
        self.warn_vic(address, now);
        self.memory.ram_mut()[index] = value;
        if reasons & VIDEO != 0 && address & SPRITE_POINTERS == SPRITE_POINTERS {
            let sprite = address % 8;
            self.watch_shape(sprite, self.sprite_pointers()[usize::from(sprite)]);
        }
        // RAM beneath a ROM is not the code that was checked; banking it in checks afresh.
        if reasons & CODE != 0 {
            self.watch.reasons[index] &= !CODE;
            if self.memory.is_ram(address) {
                self.report_byte(address);
            }
        }
    }

    /// Lets the VIC-II catch up, if it must, before RAM changes at the time `now`.
    #[inline(always)]
    fn warn_vic(&mut self, address: u16, now: Cycle) {
        let reasons = self.watch.reasons[usize::from(address)];
        if reasons & VIDEO != 0
            && address & 0xC000 == self.memory.video_bank
            && (reasons & SHAPE != 0 || self.vic.feels_plain_store(address, now))
        {
            self.prepare_vic(address, now);
        }
    }

    #[inline(never)]
    fn prepare_vic(&mut self, address: u16, now: Cycle) {
        self.with_vic(|vic, video| vic.before_store(address, now, video));
    }

    /// Watches all that the VIC-II may read as it is now set.
    #[inline(never)]
    pub(super) fn watch_video(&mut self) {
        let characters = u16::from(self.vic.setting(VIC_MEMORY_POINTERS) & 0x0E) << 10;
        let (graphics, length) = match self.vic.setting(VIC_CONTROL) & BITMAP_MODE {
            0 => (characters, 2 * KIB),
            _ => (characters & 0x2000, 8 * KIB),
        };
        let kibs = |offset: u16, length: u16| ((1 << (length / KIB)) - 1) << (offset / KIB);
        let idle = IDLE_ADDRESSES
            .iter()
            .fold(0, |all: u64, &idle| all | kibs(idle, KIB));
        self.watch.in_view = (kibs(graphics, length) | kibs(self.screen(), KIB) | idle)
            << (self.memory.video_bank / KIB);
        let mut wanted = kibs(self.screen(), KIB);
        if self.watch.graphics {
            wanted |= kibs(graphics, length);
        }
        let unmarked = wanted << (self.memory.video_bank / KIB) & !self.watch.whole_kibs;
        if unmarked != 0 {
            self.watch_kibs(unmarked);
        }
        self.watch.next_sprites |= self.vic.setting(VIC_SPRITE_ENABLE);
        self.watch.sprites |= self.watch.next_sprites;
        let pointers = self.sprite_pointers();
        for (sprite, pointer) in (0..).zip(pointers) {
            self.watch_shape(sprite, pointer);
        }
    }

    /// Takes a bit for each KiB of the VIC-II's bank that it has come to read.
    #[inline(never)]
    fn watch_kibs(&mut self, kibs: u64) {
        self.watch.whole_kibs |= kibs;
        for kib in (0..64).filter(|kib| kibs >> kib & 1 == 1) {
            self.watch_in_bank(kib % 16 * KIB, KIB);
        }
        for idle in IDLE_ADDRESSES {
            self.watch_in_bank(idle, PIECE);
        }
    }

    #[inline(always)]
    pub(crate) fn watch_graphics_if_seen(&mut self) {
        if !self.watch.graphics && self.vic.may_see_graphics() {
            self.watch.graphics = true;
            self.watch_video();
        }
    }

    #[inline(always)]
    fn watch_shape(&mut self, sprite: u16, pointer: u8) {
        let shape = self.memory.video_bank | (u16::from(pointer) * PIECE);
        if self.watch.reasons[usize::from(shape)] & SHAPE == 0
            && self.watch.sprites >> sprite & 1 == 1
            && !self.memory.is_shadowed(shape)
        {
            self.watch.add_shape(shape);
        }
    }

    #[inline(always)]
    fn sprite_pointers(&self) -> [u8; 8] {
        let first = self.memory.video_bank | self.screen() | SPRITE_POINTERS;
        match self.memory.ram()[usize::from(first)..].first_chunk() {
            Some(&pointers) if self.memory.shows_ram(first) => pointers,
            _ => std::array::from_fn(|sprite| self.memory.video_byte(first + sprite as u16)),
        }
    }

    fn screen(&self) -> u16 {
        u16::from(self.vic.setting(VIC_MEMORY_POINTERS) >> 4) << 10
    }

    #[inline]
    fn watch_in_bank(&mut self, offset: u16, length: u16) {
        let address = self.memory.video_bank | offset;
        if !self.memory.is_shadowed(address) {
            self.watch.add_video(address, length);
        }
    }

    pub(super) fn age_watch(&mut self) {
        self.watch.age += 1;
        if self.watch.age == VIDEO_WATCH_FRAMES - 1 {
            // A sprite that stays disabled through the coming frame is no longer being fetched.
            self.watch.next_sprites = self.vic.setting(VIC_SPRITE_ENABLE);
        } else if self.watch.age == VIDEO_WATCH_FRAMES {
            self.watch.age = 0;
            self.watch.sprites = self.watch.next_sprites;
            self.watch.graphics = self.vic.may_see_graphics();
            self.watch.clear_video();
            self.release_low_pages();
            self.watch_video();
        }
    }

    /// Code there is mostly an unpacker that ran once, and must not slow its stores for good.
    fn release_low_pages(&mut self) {
        for index in LOW_PAGES {
            if std::mem::take(&mut self.watch.reasons[index]) & CODE != 0 {
                self.report_byte(index as u16);
            }
        }
        self.watch.low_pages_mask = Tick::MAX;
    }
}
