//! Cartridges: their ROM, and the registers that switch its banks.

mod flash;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use self::flash::Chip;
use self::flash::Flash;
use crate::InvalidState;
use crate::time::Cycle;

const BANK_SIZE: usize = 0x2000;
const MAX_BANKS: usize = 128;
const ERASED: u8 = 0xFF;
static EMPTY_BANK: [u8; BANK_SIZE] = [ERASED; BANK_SIZE];

/// The board that a cartridge's ROMs sit on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mapper {
    Plain8K,
    Plain16K,
    Ultimax,
    Ocean,
    MagicDesk,
    EasyFlash,
}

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

/// What a cartridge asks of the memory map with its GAME and EXROM lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CartridgeMode {
    Off,
    Rom8K,
    Rom16K,
    Ultimax,
}

#[derive(Clone, Copy)]
enum Socket {
    Low,
    High,
}

/// In the control byte of a plain board, which has no such register.
const UNPLUGGED: u8 = 1;
const MAGIC_DESK_OFF: u8 = 0x80;
const EASYFLASH_GAME: u8 = 0x01;
const EASYFLASH_EXROM: u8 = 0x02;
/// Clear, the boot jumper holds GAME low.
const EASYFLASH_DRIVES_GAME: u8 = 0x04;

/// A cartridge's registers and RAM.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CartridgeState {
    bank: u8,
    control: u8,
    ram: Vec<u8>,
}

/// A cartridge in the expansion port.
#[derive(Clone)]
pub(crate) struct Inserted {
    cartridge: Arc<Cartridge>,
    state: CartridgeState,
    pub(crate) flash: Option<Flash>,
}

impl Inserted {
    pub(crate) fn new(cartridge: &Cartridge) -> Inserted {
        let (ram_size, flash) = match cartridge.mapper {
            Mapper::EasyFlash => (256, Some(Flash::new(cartridge.sockets()))),
            _ => (0, None),
        };
        Inserted {
            flash,
            cartridge: Arc::new(cartridge.clone()),
            state: CartridgeState {
                bank: 0,
                control: 0,
                ram: vec![ERASED; ram_size],
            },
        }
    }

    pub(crate) fn mode(&self) -> CartridgeMode {
        match self.cartridge.mapper {
            Mapper::Plain8K => CartridgeMode::Rom8K,
            Mapper::Plain16K if self.state.control == UNPLUGGED => CartridgeMode::Off,
            Mapper::Plain16K => CartridgeMode::Rom16K,
            Mapper::Ultimax => CartridgeMode::Ultimax,
            // Only the board for 512 KiB leaves BASIC's addresses alone.
            Mapper::Ocean if self.cartridge.banks() > 32 => CartridgeMode::Rom8K,
            Mapper::Ocean => CartridgeMode::Rom16K,
            Mapper::MagicDesk if self.state.bank & MAGIC_DESK_OFF != 0 => CartridgeMode::Off,
            Mapper::MagicDesk => CartridgeMode::Rom8K,
            Mapper::EasyFlash => {
                let set = |bit| self.state.control & bit != 0;
                let game = set(EASYFLASH_GAME) || !set(EASYFLASH_DRIVES_GAME);
                match (game, set(EASYFLASH_EXROM)) {
                    (false, false) => CartridgeMode::Off,
                    (false, true) => CartridgeMode::Rom8K,
                    (true, true) => CartridgeMode::Rom16K,
                    (true, false) => CartridgeMode::Ultimax,
                }
            }
        }
    }

    /// The selected bank. A board decodes only as many bits as its ROM needs.
    pub(crate) fn bank(&self) -> usize {
        let decoded = match self.cartridge.mapper {
            Mapper::EasyFlash => flash::BANKS,
            _ => self.cartridge.banks().next_power_of_two(),
        };
        usize::from(self.state.bank) % decoded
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
        let rest = self.cartridge.sockets()[socket as usize].get(self.bank() * BANK_SIZE..);
        rest.and_then(<[u8]>::first_chunk).unwrap_or(&EMPTY_BANK)
    }

    /// Reads $DE00-$DFFF. `None` leaves the bus open.
    pub(crate) fn read(&self, address: u16) -> Option<u8> {
        let offset = address.checked_sub(0xDF00)?;
        self.state.ram.get(usize::from(offset)).copied()
    }

    /// Writes $DE00-$DFFF, which may change the mode and the bank.
    pub(crate) fn write(&mut self, address: u16, value: u8) {
        match (self.cartridge.mapper, address) {
            (Mapper::EasyFlash, 0xDF00..) => self.state.ram[usize::from(address as u8)] = value,
            (Mapper::EasyFlash, _) if address & 2 != 0 => self.state.control = value,
            (Mapper::Ocean | Mapper::MagicDesk | Mapper::EasyFlash, ..0xDF00) => {
                self.state.bank = value;
            }
            _ => {}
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
        unplugged.state.control = UNPLUGGED;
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
