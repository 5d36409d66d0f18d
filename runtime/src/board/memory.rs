//! RAM, ROM, and the map that says which of them the CPU sees.

use super::layout::{Layout, OpenPages};
use super::port::Port;
use crate::chips::vic::VideoMemory;
use crate::media::cartridge::{CartridgeMode, Inserted};
use crate::media::firmware::Roms;

/// Banking works in zones of 4 KiB.
pub(crate) const ZONES: usize = 16;
/// No bank hides the RAM below this, except in Ultimax mode.
const FIRST_BANKED: u16 = 0x8000;
const SIZE: usize = 0x1_0000;
const ROML: usize = 0x8000;
const BASIC: usize = 0xA000;
const CHARGEN: usize = 0xD000;
const KERNAL: usize = 0xE000;
/// Where a [`Patch`] finds the colour RAM.
pub(super) const COLOUR_RAM: usize = SIZE;

/// Bytes that the VIC-II sees in place of those from an address on. They lie within one KiB.
#[derive(Clone)]
pub(super) struct Patch {
    pub at: usize,
    pub bytes: Vec<u8>,
}

#[inline(always)]
pub(crate) fn zone_of(address: u16) -> usize {
    (address >> 12) as usize
}

pub(crate) fn is_open_in_ultimax(address: u16) -> bool {
    matches!(address, 0x1000..0x8000 | 0xA000..0xD000)
}

/// What answers in a zone. The value is what to add to an address to index `Memory::bytes`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u32)]
pub(crate) enum Bank {
    Ram = 0,
    Rom = SIZE as u32,
    /// Its banks are copied to the part of the ROMs' half that they leave free.
    Cartridge = 0x8000,
    /// The chips, a cartridge that listens or, in Ultimax mode, nothing at all.
    Io = 1,
}

#[derive(Clone)]
#[repr(C)]
pub(crate) struct Memory {
    layout: Layout,
    open_pages: &'static OpenPages,
    /// The RAM, then each ROM at its own address, then room for a fetch to overrun.
    ///
    /// The first two bytes hold what the processor port reads as, so that a read of the zero
    /// page needs no test. The RAM that they hide is in `under_port`.
    bytes: [u8; 2 * SIZE + 4],
    pub(super) under_port: [u8; 2],
    pub(super) port: Port,
    pub(super) colour: [u8; 1024],
    /// The first address of the 16 KiB that the VIC-II sees.
    pub(super) video_bank: u16,
    cartridge_mode: CartridgeMode,
    /// Later ones lie over earlier ones.
    pub(super) patches: Vec<Patch>,
}

impl Memory {
    pub(super) fn new(ram: &[u8; SIZE], colour: u8, roms: &Roms) -> Memory {
        let mut memory = Memory {
            layout: Layout::ALL_RAM,
            open_pages: &[false; _],
            bytes: [0; 2 * SIZE + 4],
            under_port: [ram[0], ram[1]],
            port: Port::booted(),
            colour: [colour; 1024],
            video_bank: 0,
            cartridge_mode: CartridgeMode::Off,
            patches: Vec::new(),
        };
        memory.ram_mut().copy_from_slice(ram);
        memory.fit_roms(roms);
        memory.remap();
        memory
    }

    pub(super) fn fit_roms(&mut self, roms: &Roms) {
        self.fit_rom(BASIC, &*roms.basic);
        self.fit_rom(CHARGEN, &*roms.chargen);
        self.fit_rom(KERNAL, &*roms.kernal);
    }

    fn fit_rom(&mut self, address: usize, rom: &[u8]) {
        self.bytes[SIZE + address..][..rom.len()].copy_from_slice(rom);
    }

    /// Follows a change to the cartridge. Returns a bit for each zone that may have changed.
    pub(super) fn show_cartridge(&mut self, cartridge: &Inserted) -> u16 {
        self.cartridge_mode = cartridge.mode();
        let romh = if self.is_ultimax() { KERNAL } else { BASIC };
        for (address, rom) in [(ROML, cartridge.low()), (romh, cartridge.high())] {
            self.bytes[Bank::Cartridge as usize + address..][..rom.len()].copy_from_slice(rom);
        }
        let moved = self.remap();
        (0..ZONES).fold(moved, |bits, z| {
            bits | u16::from(self.layout.map[z] == Bank::Cartridge) << z
        })
    }

    pub(crate) fn is_ultimax(&self) -> bool {
        self.cartridge_mode == CartridgeMode::Ultimax
    }

    /// Whether the cartridge must see each read of ROML, which only exact steps show it.
    pub(crate) fn is_listened_to(&self) -> bool {
        self.cartridge_mode == CartridgeMode::Listening
    }

    /// Follows a change to the port. Returns a bit for each zone whose contents changed.
    pub(super) fn remap(&mut self) -> u16 {
        let registers = self.port.registers();
        self.bytes[..2].copy_from_slice(&registers);

        let (layout, open_pages) = Layout::of(self.cartridge_mode, registers[1]);
        self.open_pages = open_pages;
        std::mem::replace(&mut self.layout, *layout).zones_unlike(layout)
    }

    pub(super) fn leak_port_charge(&mut self) {
        self.port.leak();
        self.bytes[1] = self.port.lines();
    }

    #[inline(always)]
    pub fn bank_at(&self, address: u16) -> Bank {
        if address < FIRST_BANKED {
            Bank::Ram
        } else {
            self.layout.map[zone_of(address)]
        }
    }

    #[inline(always)]
    pub fn is_io(&self, address: u16) -> bool {
        if zone_of(address) != 0xD {
            return false;
        }
        std::hint::cold_path();
        self.shows_chips()
    }

    #[inline(always)]
    pub fn shows_chips(&self) -> bool {
        self.layout.map[0xD] == Bank::Io
    }

    pub fn is_ram(&self, address: u16) -> bool {
        self.layout.map[zone_of(address)] == Bank::Ram
    }

    pub fn is_cartridge(&self, address: u16) -> bool {
        self.bank_at(address) == Bank::Cartridge
    }

    /// Whether the KERNAL or BASIC is at this address.
    #[inline(always)]
    pub fn is_firmware(&self, address: u16) -> bool {
        self.bank_at(address) == Bank::Rom
    }

    /// The byte that the CPU sees, unless a chip answers there. It is wrong for the addresses
    /// that Ultimax mode leaves open.
    #[inline(always)]
    pub fn read(&self, address: u16) -> Option<u8> {
        if self.is_io(address) {
            return None;
        }
        Some(self.bytes[self.bank_at(address) as usize + address as usize])
    }

    /// As [`Memory::read`], but right for open addresses too, and quicker where the address is not a constant.
    #[inline(always)]
    pub fn read_by_map(&self, address: u16) -> Option<u8> {
        if !self.layout.hidden[zone_of(address)] {
            return Some(self.bytes[address as usize]);
        }
        std::hint::cold_path();
        let bank = self.layout.map[zone_of(address)];
        (bank != Bank::Io).then(|| self.bytes[bank as usize + address as usize])
    }

    /// Whether any index from this address finds RAM.
    #[inline(always)]
    pub fn is_open_page(&self, base: u16) -> bool {
        self.open_pages[base as usize >> 8]
    }

    #[inline(always)]
    pub fn in_open_page(&self, base: u16, index: u8) -> u8 {
        self.bytes[base as usize + index as usize]
    }

    /// Two bytes, if they are memory of one zone.
    #[inline(always)]
    pub fn read_word(&self, address: u16) -> Option<u16> {
        if address & 0xFFF == 0xFFF || self.is_io(address) {
            return None;
        }
        let index = self.bank_at(address) as usize + address as usize;
        Some(self.bytes[index] as u16 | (self.bytes[index + 1] as u16) << 8)
    }

    /// The next four bytes, if the first three are memory of one zone.
    #[inline(always)]
    pub fn fetch(&self, address: u16) -> Option<u32> {
        let bank = self.layout.map[zone_of(address)];
        if bank == Bank::Io || address & 0xFFF > 0xFFD {
            return None;
        }
        let bytes = self.bytes[bank as usize + address as usize..].first_chunk()?;
        Some(u32::from_le_bytes(*bytes))
    }

    /// What the CPU sees from `address` to the end of its zone; nothing if chips answer there.
    pub fn rest_of_zone(&self, address: u16) -> &[u8] {
        match self.layout.map[zone_of(address)] {
            Bank::Io => &[],
            bank => &self.bytes[bank as usize..][address as usize..=(address | 0xFFF) as usize],
        }
    }

    #[inline(always)]
    pub fn ram(&self) -> &[u8; SIZE] {
        self.bytes.first_chunk().expect("the RAM comes first")
    }

    #[inline(always)]
    pub fn ram_mut(&mut self) -> &mut [u8; SIZE] {
        self.bytes.first_chunk_mut().expect("the RAM comes first")
    }

    /// Whether the VIC-II sees a ROM at this address, and not the RAM.
    pub(super) fn is_shadowed(&self, address: u16) -> bool {
        if self.is_ultimax() {
            address & 0x3000 == 0x3000
        } else {
            address & 0x7000 == 0x1000
        }
    }

    /// Whether the VIC-II is sure to see the RAM at this address as it is.
    #[inline(always)]
    pub(super) fn shows_ram(&self, address: u16) -> bool {
        !self.is_shadowed(address) && self.patches.is_empty()
    }

    /// The ROM that the VIC-II sees: the characters, or the top of an Ultimax cartridge.
    fn video_rom_start(&self) -> usize {
        if self.is_ultimax() {
            Bank::Cartridge as usize + 0xF000
        } else {
            SIZE + CHARGEN
        }
    }

    fn video_rom(&self) -> &[u8; 4096] {
        self.bytes[self.video_rom_start()..]
            .first_chunk()
            .expect("the ROM is fitted")
    }

    #[inline]
    fn video_index(&self, address: usize) -> usize {
        match self.is_shadowed(address as u16) {
            true => self.video_rom_start() + (address & 0xFFF),
            false => address,
        }
    }

    /// What the VIC-II would see from an address on, within one 4 KiB, if there were no patches.
    #[inline]
    pub(crate) fn uncovered(&self, address: usize, length: usize) -> &[u8] {
        &self.bytes[self.video_index(address)..][..length]
    }

    /// Lays the patches over a copy of the bytes from an address on.
    pub(crate) fn patch(&self, address: usize, copy: &mut [u8]) {
        for Patch { at, bytes } in &self.patches {
            let start = address.max(*at);
            let end = (address + copy.len()).min(at + bytes.len());
            if start < end {
                copy[start - address..end - address].copy_from_slice(&bytes[start - at..end - at]);
            }
        }
    }

    /// Exchanges the patches with what they cover, which the other order undoes.
    #[cold]
    #[inline(never)]
    fn swap_patches(&mut self, backwards: bool) {
        let count = self.patches.len();
        for number in (0..count).map(|number| {
            if backwards {
                count - 1 - number
            } else {
                number
            }
        }) {
            let at = self.patches[number].at;
            let index = self.video_index(at);
            let covered = match at.checked_sub(COLOUR_RAM) {
                Some(cell) => &mut self.colour[cell..],
                None if at as u16 & 0xC000 == self.video_bank => &mut self.bytes[index..],
                None => continue,
            };
            let bytes = &mut self.patches[number].bytes;
            covered[..bytes.len()].swap_with_slice(bytes);
        }
    }

    #[inline]
    pub(crate) fn video_byte(&self, address: u16) -> u8 {
        let byte = self.bytes[self.video_index(address.into())];
        match self.patches.is_empty() {
            true => byte,
            false => self.patched(address, byte),
        }
    }

    #[cold]
    #[inline(never)]
    fn patched(&self, address: u16, byte: u8) -> u8 {
        let mut copy = [byte];
        self.patch(address.into(), &mut copy);
        copy[0]
    }

    /// What the VIC-II fetches from an address in its bank.
    #[inline(always)]
    pub(super) fn video_fetch(&self, address: u16) -> u8 {
        match self.video_bank | address {
            address @ (0 | 1) => self.under_port[usize::from(address)],
            address => self.video_byte(address),
        }
    }

    /// Lends the memory as the VIC-II sees it.
    #[inline(always)]
    pub(super) fn with_video<T>(&mut self, user: impl FnOnce(&VideoMemory) -> T) -> T {
        let port = [self.bytes[0], self.bytes[1]];
        self.bytes[..2].copy_from_slice(&self.under_port);
        if !self.patches.is_empty() {
            self.swap_patches(false);
        }
        let (bank, rom) = (self.video_bank, self.video_rom());
        let result = user(&VideoMemory::new(
            self.ram(),
            &self.colour,
            bank,
            rom,
            self.is_ultimax(),
        ));
        if !self.patches.is_empty() {
            self.swap_patches(true);
        }
        self.bytes[..2].copy_from_slice(&port);
        result
    }
}
