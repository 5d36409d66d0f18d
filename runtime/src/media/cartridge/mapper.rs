//! The boards, and what each makes of an access to its registers.

use serde::{Deserialize, Serialize};

/// The board that a cartridge's ROMs sit on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mapper {
    Plain8K,
    Plain16K,
    Ultimax,
    Ocean,
    MagicDesk,
    EasyFlash,
    MagicDesk16,
    GMod2,
    GameSystem,
    Dinamic,
    FunPlay,
    SuperGames,
    Zaxxon,
    Rgcd,
    /// RGCD's board with the bank's lines inverted.
    Hucky,
}

/// What a cartridge asks of the memory map with its GAME and EXROM lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CartridgeMode {
    Off,
    Rom8K,
    Rom16K,
    /// As `Rom16K`, on a board that notices each read of ROML.
    Listening,
    Ultimax,
}

/// The last values that a board's registers have taken.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Latches {
    pub bank: u8,
    pub control: u8,
}

/// In the control byte of a plain board, which has no such register.
pub(super) const UNPLUGGED: u8 = 1;
pub(super) const GMOD2_EEPROM: u8 = 0x40;
const MAGIC_DESK_OFF: u8 = 0x80;
const FUN_PLAY_OFF: u8 = 0x86;
const SUPER_GAMES_OFF: u8 = 0x04;
/// The register of Super Games and of RGCD takes no more writes, and the second is off.
const LOCKED: u8 = 0x08;
const EASYFLASH_GAME: u8 = 0x01;
const EASYFLASH_EXROM: u8 = 0x02;
/// Clear, the boot jumper holds GAME low.
const EASYFLASH_DRIVES_GAME: u8 = 0x04;

impl Mapper {
    /// The bank that a value of the bank register stands for, if the ROM is large enough.
    pub fn bank_for(self, value: u8) -> u8 {
        match self {
            Mapper::FunPlay => value >> 3 & 7 | (value & 1) << 3,
            Mapper::SuperGames => value & 3,
            Mapper::Rgcd => value & 7,
            Mapper::Hucky => !value & 7,
            Mapper::GMod2 | Mapper::GameSystem | Mapper::EasyFlash => value & 0x3F,
            _ => value & 0x7F,
        }
    }

    pub(super) fn mode(self, Latches { bank, control }: Latches, banks: usize) -> CartridgeMode {
        use CartridgeMode::{Listening, Off, Rom8K, Rom16K, Ultimax};
        let unless = |bits: u8, mode| if bank & bits == bits { Off } else { mode };
        match self {
            Mapper::Plain8K | Mapper::GameSystem | Mapper::Dinamic => Rom8K,
            Mapper::Plain16K if control == UNPLUGGED => Off,
            Mapper::Plain16K => Rom16K,
            Mapper::Ultimax => Ultimax,
            Mapper::Zaxxon => Listening,
            // Only the boards for 512 KiB and more leave BASIC's addresses alone.
            Mapper::Ocean if banks > 32 => Rom8K,
            Mapper::Ocean => Rom16K,
            Mapper::MagicDesk => unless(MAGIC_DESK_OFF, Rom8K),
            Mapper::MagicDesk16 => unless(MAGIC_DESK_OFF, Rom16K),
            Mapper::GMod2 => unless(GMOD2_EEPROM, Rom8K),
            Mapper::FunPlay => unless(FUN_PLAY_OFF, Rom8K),
            Mapper::SuperGames => unless(SUPER_GAMES_OFF, Rom16K),
            Mapper::Rgcd | Mapper::Hucky => unless(LOCKED, Rom8K),
            Mapper::EasyFlash => {
                let set = |bit| control & bit != 0;
                let game = set(EASYFLASH_GAME) || !set(EASYFLASH_DRIVES_GAME);
                match (game, set(EASYFLASH_EXROM)) {
                    (false, false) => Off,
                    (false, true) => Rom8K,
                    (true, true) => Rom16K,
                    (true, false) => Ultimax,
                }
            }
        }
    }

    pub(super) fn read(self, latches: &mut Latches, address: u16) {
        match (self, address) {
            (Mapper::GameSystem, 0xDE00..0xDF00) | (Mapper::Dinamic, 0xDE00..0xDE10) => {
                latches.bank = address as u8;
            }
            (Mapper::Zaxxon, 0x8000..0xA000) => latches.bank = (address >= 0x9000).into(),
            _ => {}
        }
    }

    /// A write to $DE00-$DFFF.
    pub(super) fn write(self, latches: &mut Latches, address: u16, value: u8) {
        use Mapper::*;
        match (self, address) {
            (SuperGames | Rgcd | Hucky, _) if latches.bank & LOCKED != 0 => {}
            (SuperGames, 0xDF00..) => latches.bank = value,
            (_, 0xDF00..) | (Plain8K | Plain16K | Ultimax | Dinamic | Zaxxon | SuperGames, _) => {}
            (EasyFlash, _) if address & 2 != 0 => latches.control = value,
            (GameSystem, _) => latches.bank = address as u8,
            _ => latches.bank = value,
        }
    }
}
