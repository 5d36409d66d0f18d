//! Cartridges: their ROM, and the registers that switch its banks.

mod eeprom;
mod flash;
mod mapper;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use self::eeprom::Controller;
use self::eeprom::{Eeprom, Pins};
pub(crate) use self::flash::Chip;
use self::flash::Flash;
pub(crate) use self::mapper::CartridgeMode;
pub use self::mapper::Mapper;
use self::mapper::{GMOD2_EEPROM, Latches, UNPLUGGED};
use crate::InvalidState;
use crate::media::written::{Changes, Contents};
use crate::time::Cycle;

const BANK_SIZE: usize = 0x2000;
const MAX_BANKS: usize = 128;
const ERASED: u8 = 0xFF;
static EMPTY_BANK: [u8; BANK_SIZE] = [ERASED; BANK_SIZE];

/// A cartridge as it is out of the machine.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cartridge {
    mapper: Mapper,
    /// The banks behind ROML and ROMH, end to end.
    low: Vec<u8>,
    high: Vec<u8>,
}

/// A ROM does not fit any socket of its cartridge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{size} bytes at ${address:04X} in bank {bank} fit no ROM socket")]
pub struct MisplacedRom {
    bank: usize,
    address: u16,
    size: usize,
}

impl Cartridge {
    /// A cartridge with empty sockets.
    pub fn new(mapper: Mapper) -> Cartridge {
        let (low, high) = Default::default();
        Cartridge { mapper, low, high }
    }

    /// Fits a ROM that appears at `address` while `bank` is selected.
    pub fn add_rom(&mut self, bank: usize, address: u16, rom: &[u8]) -> Result<(), MisplacedRom> {
        let size = rom.len();
        let offset = usize::from(address) % BANK_SIZE;
        let fits = bank < MAX_BANKS && size > 0 && offset + size <= BANK_SIZE;
        let socket = match address {
            0x8000 if bank < MAX_BANKS && (BANK_SIZE + 1..=2 * BANK_SIZE).contains(&size) => {
                self.add_rom(bank, 0x8000, &rom[..BANK_SIZE])?;
                return self.add_rom(bank, 0xA000, &rom[BANK_SIZE..]);
            }
            0x8000..0xA000 if fits => &mut self.low,
            // Ocean's board has one row of banks, which it shows at both addresses.
            0xA000..0xC000 if fits && self.mapper == Mapper::Ocean => &mut self.low,
            0xA000..0xC000 | 0xE000.. if fits => &mut self.high,
            _ => {
                return Err(MisplacedRom {
                    bank,
                    address,
                    size,
                });
            }
        };
        socket.resize(socket.len().max((bank + 1) * BANK_SIZE), ERASED);
        let window = &mut socket[bank * BANK_SIZE..][..BANK_SIZE];
        if size.is_power_of_two() && offset.is_multiple_of(size) {
            // A small ROM has too few address lines, so it repeats.
            window
                .chunks_mut(size)
                .for_each(|copy| copy.copy_from_slice(rom));
        } else {
            window[offset..][..size].copy_from_slice(rom);
        }
        Ok(())
    }

    pub(crate) fn mapper(&self) -> Mapper {
        self.mapper
    }

    /// The banks behind ROML and ROMH.
    pub(crate) fn sockets(&self) -> [&[u8]; 2] {
        [&self.low, &self.high]
    }

    fn banks(&self) -> usize {
        self.low.len().max(self.high.len()) / BANK_SIZE
    }
}

#[derive(Clone, Copy)]
enum Socket {
    Low,
    High,
}

/// A cartridge's registers and RAM.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CartridgeState {
    latches: Latches,
    ram: Vec<u8>,
}

/// A cartridge in the expansion port.
#[derive(Clone)]
pub(crate) struct Inserted {
    cartridge: Arc<Cartridge>,
    state: CartridgeState,
    pub(crate) flash: Option<Flash>,
    pub(crate) eeprom: Option<Eeprom>,
}

impl Inserted {
    pub(crate) fn new(cartridge: &Cartridge) -> Inserted {
        let (ram_size, flash) = match cartridge.mapper {
            Mapper::EasyFlash => (256, Some(Flash::new(cartridge.sockets()))),
            _ => (0, None),
        };
        Inserted {
            flash,
            eeprom: (cartridge.mapper == Mapper::GMod2).then(Eeprom::new),
            cartridge: Arc::new(cartridge.clone()),
            state: CartridgeState {
                latches: Latches::default(),
                ram: vec![ERASED; ram_size],
            },
        }
    }

    pub(crate) fn mode(&self) -> CartridgeMode {
        (self.cartridge.mapper).mode(self.state.latches, self.cartridge.banks())
    }

    /// The selected bank. A board decodes only as many bits as its ROM needs.
    pub(crate) fn bank(&self) -> usize {
        let decoded = match self.cartridge.mapper {
            Mapper::EasyFlash => flash::BANKS,
            _ => self.cartridge.banks().next_power_of_two(),
        };
        usize::from(self.cartridge.mapper.bank_for(self.state.latches.bank)) % decoded
    }

    /// What ROML shows, at $8000.
    pub(crate) fn low(&self) -> &[u8; BANK_SIZE] {
        self.selected(Socket::Low)
    }

    /// What ROMH shows, at $A000 or $E000.
    pub(crate) fn high(&self) -> &[u8; BANK_SIZE] {
        match self.cartridge.mapper {
            Mapper::Ocean => self.low(),
            _ => self.selected(Socket::High),
        }
    }

    fn selected(&self, socket: Socket) -> &[u8; BANK_SIZE] {
        if let Some(flash) = &self.flash {
            return flash.shown(socket, self.bank());
        }
        let bank = match (self.cartridge.mapper, socket) {
            (Mapper::Zaxxon, Socket::Low) => 0,
            _ => self.bank(),
        };
        let rest = self.cartridge.sockets()[socket as usize].get(bank * BANK_SIZE..);
        rest.and_then(<[u8]>::first_chunk).unwrap_or(&EMPTY_BANK)
    }

    /// What a read of $DE00-$DFFF gives, or of a ROM that the board listens to. `floating` is what
    /// the bus holds where nothing drives it.
    pub(crate) fn peek(&self, address: u16, floating: u8) -> u8 {
        let offset = usize::from(address) % BANK_SIZE;
        match (address, &self.eeprom) {
            (0x8000..0xA000, _) => self.low()[offset],
            (0xDE00..0xDF00, Some(eeprom)) if self.eeprom_pins().select => {
                u8::from(eeprom.output()) << 7 | floating & 0x7F
            }
            (0xDF00..0xE000, _) => *self.state.ram.get(offset & 0xFF).unwrap_or(&floating),
            _ => floating,
        }
    }

    /// Such a read may change the bank.
    pub(crate) fn note_read(&mut self, address: u16) {
        (self.cartridge.mapper).read(&mut self.state.latches, address);
    }

    /// Writes $DE00-$DFFF, which may change the mode and the bank.
    pub(crate) fn write(&mut self, address: u16, value: u8) {
        if let (0xDF00.., Some(byte)) =
            (address, self.state.ram.get_mut(usize::from(address as u8)))
        {
            *byte = value;
        }
        let before = self.eeprom_pins();
        (self.cartridge.mapper).write(&mut self.state.latches, address, value);
        let now = self.eeprom_pins();
        (self.eeprom.iter_mut()).for_each(|eeprom| eeprom.follow(before, now));
    }

    fn eeprom_pins(&self) -> Pins {
        let [select, clock, data] =
            [GMOD2_EEPROM, 0x20, 0x10].map(|bit| self.state.latches.bank & bit != 0);
        Pins {
            select,
            clock,
            data,
        }
    }

    /// The flash or the EEPROM, if it has one that a game can write.
    pub(crate) fn contents(&self) -> Option<Contents<'_>> {
        let flash = self.flash.as_ref().map(Flash::contents);
        flash.or_else(|| self.eeprom.as_ref().map(Eeprom::contents))
    }

    /// Makes that its original with these changes.
    pub(crate) fn set_changes(&mut self, changes: &Changes) -> Result<(), InvalidState> {
        match (&mut self.flash, &mut self.eeprom) {
            (Some(flash), _) => flash.set_changes(changes),
            (_, Some(eeprom)) => eeprom.set_changes(changes),
            _ if changes.is_empty() => Ok(()),
            _ => Err(InvalidState("what was written to the cartridge")),
        }
    }

    /// A write in Ultimax mode, the only one that reaches the ROMs. Returns whether what they
    /// show may have changed.
    pub(crate) fn write_rom(&mut self, address: u16, value: u8, now: Cycle) -> bool {
        let socket = match address {
            0x8000..0xA000 => Socket::Low,
            0xE000.. => Socket::High,
            _ => return false,
        };
        let (bank, offset) = (self.bank(), usize::from(address) % BANK_SIZE);
        let flash = self.flash.as_mut();
        flash.is_some_and(|flash| flash.write(socket, bank, offset, value, now))
    }

    /// For a state without the cartridge, in which a 16K dump of it was run from RAM.
    pub(crate) fn unplugged(&self) -> Option<Inserted> {
        let mut unplugged = self.clone();
        unplugged.state.latches.control = UNPLUGGED;
        (self.cartridge.mapper == Mapper::Plain16K).then_some(unplugged)
    }

    pub(crate) fn save(&self) -> CartridgeState {
        self.state.clone()
    }

    /// The same cartridge in a stored state.
    pub(crate) fn restore(&self, state: &CartridgeState) -> Result<Inserted, InvalidState> {
        if state.ram.len() != self.state.ram.len() {
            return Err(InvalidState("the size of the cartridge's RAM"));
        }
        Ok(Inserted {
            state: state.clone(),
            ..self.clone()
        })
    }
}
