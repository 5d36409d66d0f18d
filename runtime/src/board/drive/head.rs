//! The 1541's mechanics and its read and write logic: the turning disk, the stepper and the head.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::chips::via::NEVER;
use crate::media::disk::gcr::{SYNC_BITS, track_bytes};
use crate::media::disk::{HALF_TRACKS, LONGEST_TRACK, Rack};

/// At 300 turns a minute.
pub(super) const TURN_CYCLES: u64 = 200_000;
/// With no change of flux for longer than this many bits, the amplifier reads its own noise.
const QUIET_BITS: u32 = 3;
/// So many bits and the recent ones fill a word.
const BITS_AT_ONCE: u64 = (u64::BITS - u16::BITS) as u64;
/// A guess at the head's inertia: a coil that is on for less does not move it.
const STEP_CYCLES: u64 = 600;
/// The old disk slides out past the light barrier, the slot is empty, and the new disk slides in.
const SWAP_STAGE_CYCLES: u64 = 200_000;

// Port B of the VIA.
pub(super) const STEPPER: u8 = 0x03;
pub(super) const MOTOR: u8 = 0x04;
pub(super) const LIGHT: u8 = 0x08;
pub(super) const WRITABLE: u8 = 0x10;
pub(super) const ZONE: u8 = 0x60;
pub(super) const NO_SYNC: u8 = 0x80;

/// What the VIA tells the mechanics.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Orders {
    pub port: u8,
    pub is_writing: bool,
    pub byte_to_write: u8,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Head {
    orders: Orders,
    pub half_track: u8,
    step_due: Option<u64>,
    /// The cycle that it has run to, and how many cycles of a turn had passed then.
    now: u64,
    angle: u64,
    /// The last bits that passed, and how many of them belong to the next byte.
    recent: u16,
    bit_count: u8,
    /// The last whole byte that was read, and the rest of the one that is being written.
    pub byte: u8,
    outgoing: u8,
    noise: u32,
    /// When the change of disk that is under way will be over.
    swap_ends: Option<u64>,
    /// The tracks that it has written, which an image may not hold bit for bit.
    written: BTreeMap<u8, Vec<u8>>,
    /// Whether the image has yet to be given the one that it is on.
    is_ahead_of_image: bool,
}

/// The bits of the track under the head, where the head has not written it. They follow from the disk.
#[derive(Clone, Default)]
pub(super) struct TrackCache(Option<Vec<u8>>);

/// Some bits of a track, which goes round. An empty one has no flux.
fn bits_at(track: &[u8], first: usize, count: u64) -> u64 {
    let rest = track.get(first / 8..).unwrap_or_default();
    let bytes = rest.first_chunk().copied().unwrap_or_else(|| {
        let mut round = rest.iter().chain(track.iter().cycle());
        std::array::from_fn(|_| round.next().copied().unwrap_or(0))
    });
    u64::from_be_bytes(bytes) << (first % 8) >> (u64::from(u64::BITS) - count)
}

impl Head {
    pub fn over(half_track: u8) -> Head {
        Head {
            half_track,
            ..Head::default()
        }
    }

    #[inline]
    pub fn is_turning(&self) -> bool {
        self.orders.port & MOTOR != 0
    }

    #[inline]
    pub fn is_swapping(&self, now: u64) -> bool {
        self.swap_ends.is_some_and(|end| now < end)
    }

    #[inline]
    pub fn is_on_sync(&self) -> bool {
        !self.orders.is_writing && self.recent.trailing_ones() >= SYNC_BITS.into()
    }

    /// The levels that it puts on port B.
    pub fn pins(&self, now: u64) -> u8 {
        let stage = |end: u64| {
            end.checked_sub(now + 1)
                .map(|left| left / SWAP_STAGE_CYCLES)
        };
        let is_dark = matches!(self.swap_ends.and_then(stage), Some(0 | 2));
        let low = |is_low: bool, pin: u8| if is_low { pin } else { 0 };
        !(low(is_dark, WRITABLE) | low(self.is_turning() && self.is_on_sync(), NO_SYNC))
    }

    fn bits<'a>(&'a self, cache: &'a mut TrackCache, disk: &Rack) -> &'a [u8] {
        if !self.written.is_empty()
            && let Some(bits) = self.written.get(&self.half_track)
        {
            return bits;
        }
        (cache.0).get_or_insert_with(|| disk.track(self.half_track, disk.id()))
    }

    /// The bits in a turn. An empty track goes by the rate that is selected.
    fn bits_in_turn(&self, bits: &[u8]) -> u64 {
        let size = match bits.len() {
            0 => track_bytes(self.orders.port >> ZONE.trailing_zeros()),
            size => size,
        };
        8 * size as u64
    }

    /// Turns the disk on to cycle `now`. Returns whether a byte was completed.
    pub fn advance(&mut self, now: u64, cache: &mut TrackCache, disk: &Rack) -> bool {
        let cycles = now.saturating_sub(self.now);
        self.now += cycles;
        if !self.is_turning() || cycles == 0 {
            return false;
        }
        let is_empty = self.is_swapping(now);
        let bits = self.bits(cache, disk);
        let count = self.bits_in_turn(bits);
        let start = self.angle * count / TURN_CYCLES;
        let angle = self.angle + cycles % TURN_CYCLES;
        let end = angle * count / TURN_CYCLES;
        let wrapped = |bit: u64| (if bit < count { bit } else { bit - count }) as usize;
        if self.orders.is_writing && !is_empty {
            if !self.written.contains_key(&self.half_track) {
                let mut track = bits.to_vec();
                track.resize(count as usize / 8, 0);
                self.written.insert(self.half_track, track);
            }
            self.angle = angle % TURN_CYCLES;
            return self.write((start..end).map(wrapped));
        }
        self.angle = angle % TURN_CYCLES;
        let (mut bit, mut is_ready) = (start, false);
        while bit < end {
            let (length, bits) = (BITS_AT_ONCE.min(end - bit), self.bits(cache, disk));
            let passed = bits_at(if is_empty { &[] } else { bits }, wrapped(bit), length);
            is_ready |= self.read(passed, length);
            bit += length;
        }
        is_ready
    }

    fn read(&mut self, bits: u64, count: u64) -> bool {
        let window = u64::from(self.recent) << count | bits;
        let ends_run =
            |bits: u64, length: u32| (0..length).fold(!0, |run, back| run & bits >> back);
        let marks = ends_run(window, SYNC_BITS.into()) | ends_run(!window, QUIET_BITS + 1);
        if marks & ((1 << count) - 1) != 0 {
            return self.read_bit_by_bit(bits, count);
        }
        self.recent = window as u16;
        self.count_bits(count as u8)
    }

    /// Returns whether they complete a byte.
    fn count_bits(&mut self, count: u8) -> bool {
        let total = self.bit_count + count;
        self.bit_count = total % 8;
        if total >= 8 {
            self.byte = (self.recent >> self.bit_count) as u8;
            self.outgoing = self.byte;
        }
        total >= 8
    }

    /// For a sync mark, and for noise.
    fn read_bit_by_bit(&mut self, bits: u64, count: u64) -> bool {
        let mut is_ready = false;
        for index in (0..count).rev() {
            let mut bit = (bits >> index) as u16 & 1;
            if bit == 0 && self.recent.trailing_zeros() >= QUIET_BITS {
                self.noise = self
                    .noise
                    .wrapping_mul(1_664_525)
                    .wrapping_add(1_013_904_223);
                bit = (self.noise >> 31) as u16;
            }
            self.recent = self.recent << 1 | bit;
            match self.is_on_sync() {
                true => self.bit_count = 0,
                false => is_ready |= self.count_bits(1),
            }
        }
        is_ready
    }

    fn write(&mut self, places: impl Iterator<Item = usize>) -> bool {
        let track = self.written.entry(self.half_track).or_default();
        let mut is_ready = false;
        for place in places {
            let (bit, shift) = (self.outgoing >> 7, 7 - place % 8);
            track[place / 8] = track[place / 8] & !(1 << shift) | bit << shift;
            (self.outgoing, self.recent) = (self.outgoing << 1, self.recent << 1 | u16::from(bit));
            self.bit_count += 1;
            if self.bit_count == 8 {
                (self.outgoing, self.bit_count, is_ready) = (self.orders.byte_to_write, 0, true);
            }
        }
        self.is_ahead_of_image = true;
        is_ready
    }

    /// No byte is completed and no step is taken before this cycle.
    pub fn next_event(&self, cache: &mut TrackCache, disk: &Rack) -> u64 {
        if !self.is_turning() {
            return NEVER;
        }
        let count = self.bits_in_turn(self.bits(cache, disk));
        let bit = self.angle * count / TURN_CYCLES + u64::from(8 - self.bit_count);
        let next_byte = self.now + (bit * TURN_CYCLES).div_ceil(count) - self.angle;
        next_byte.min(self.step_due.unwrap_or(NEVER))
    }

    /// Until this cycle it only reads on along one track, if it does anything.
    pub fn coasts_until(&self, now: u64) -> u64 {
        match self.orders.is_writing || self.is_swapping(now) {
            true => now,
            false => self.step_due.unwrap_or(NEVER),
        }
    }

    #[inline]
    pub fn has_orders(&self, orders: Orders) -> bool {
        self.orders == orders
    }

    /// Takes new orders, once it has been advanced.
    pub fn obey(&mut self, orders: Orders, disk: &mut Rack) {
        if (self.orders.port ^ orders.port) & (STEPPER | MOTOR) != 0 {
            self.step_due = Some(self.now + STEP_CYCLES);
        }
        self.orders = orders;
        if !orders.is_writing || !self.is_turning() {
            self.update_image(disk);
        }
    }

    /// The rotor turns to a coil that has been on for long enough, unless that is right opposite.
    #[inline]
    pub fn step_if_due(&mut self, cache: &mut TrackCache, disk: &mut Rack) {
        if self.step_due.take_if(|due| *due <= self.now).is_none() {
            return;
        }
        let half_track = match self.orders.port.wrapping_sub(self.half_track) & STEPPER {
            1 if self.is_turning() => (self.half_track + 1).min(HALF_TRACKS - 1),
            3 if self.is_turning() => self.half_track.saturating_sub(1),
            _ => self.half_track,
        };
        self.move_to(half_track, cache, disk);
    }

    pub fn move_to(&mut self, half_track: u8, cache: &mut TrackCache, disk: &mut Rack) {
        if half_track != self.half_track {
            self.update_image(disk);
            (self.half_track, cache.0) = (half_track, None);
        }
    }

    /// Puts a place on the track, given in cycles of a turn, under the head.
    pub fn turn_to(&mut self, angle: u64) {
        self.angle = angle % TURN_CYCLES;
    }

    fn update_image(&mut self, disk: &mut Rack) {
        if std::mem::take(&mut self.is_ahead_of_image)
            && let Some(bits) = self.written.get(&self.half_track)
        {
            disk.for_writing().set_track(self.half_track, bits);
        }
    }

    /// Follows a change to the disk that was not the head's doing.
    pub fn forget_tracks(&mut self, cache: &mut TrackCache) {
        self.written.clear();
        (self.is_ahead_of_image, cache.0) = (false, None);
    }

    /// To be called while the old disk is still in.
    pub fn swap(&mut self, now: u64, cache: &mut TrackCache, disk: &mut Rack) {
        self.update_image(disk);
        self.forget_tracks(cache);
        self.swap_ends = Some(now + 3 * SWAP_STAGE_CYCLES);
    }

    pub fn is_valid(&self, now: u64) -> bool {
        let is_track = |(&half_track, bits): (&u8, &Vec<u8>)| {
            half_track < HALF_TRACKS && (1..=LONGEST_TRACK).contains(&bits.len())
        };
        self.half_track < HALF_TRACKS
            && self.now <= now
            && self.angle < TURN_CYCLES
            && self.bit_count < 8
            && self.written.iter().all(is_track)
    }
}
