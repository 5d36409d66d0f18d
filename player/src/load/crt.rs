//! CRT cartridge images: a header, then a packet for each ROM. Their numbers are big-endian.

use std::collections::HashMap;

use ferric64_runtime::{Cartridge, Mapper};

use super::Refusal;

pub(super) const SIGNATURE: &[u8] = b"C64 CARTRIDGE";
const HEADER_SIZE: usize = 64;
const REVISION: usize = 26;
const TITLE: std::ops::Range<usize> = 32..64;
const PACKET_HEADER_SIZE: usize = 16;
const PACKET_MARK: &[u8] = b"CHIP";
const RAM_CHIP: u16 = 1;
/// Fewer bytes than this between or after the packets may be anything, such as a maker's note.
const SMALLEST_ROM: usize = 1024;
const ROM_START: u16 = 0x8000;
const ROM_SIZE: usize = 0x2000;
const ROM_MARK: &[u8] = b"\xC3\xC2\xCD80";

pub(super) struct Crt {
    pub title: Vec<u8>,
    pub mapper: Mapper,
    pub rom_size: usize,
    pub cartridge: Cartridge,
}

fn number(bytes: &[u8], offset: usize) -> u16 {
    u16::from_be_bytes([bytes[offset], bytes[offset + 1]])
}

fn is_padding(bytes: &[u8]) -> bool {
    let is_filler = |byte| matches!(byte, &(0x00 | 0x1A | b' ' | 0xFF));
    let has_packet = bytes.windows(PACKET_MARK.len()).any(|at| at == PACKET_MARK);
    bytes.iter().all(is_filler) || bytes.len() < SMALLEST_ROM && !has_packet
}

/// Where a ROM that lies at $8000 has the KERNAL start it, if it bears the mark for that.
pub(super) fn cold_start(rom: &[u8]) -> Option<u16> {
    super::word(rom, 0).filter(|_| rom.get(4..9) == Some(ROM_MARK))
}

/// The cartridge for a bare dump of a ROM of up to 16K.
pub(super) fn from_rom(rom: &[u8]) -> Option<Crt> {
    cold_start(rom)?;
    let mapper = match rom.len() {
        ..=ROM_SIZE => Mapper::Plain8K,
        _ => Mapper::Plain16K,
    };
    let mut cartridge = Cartridge::new(mapper);
    cartridge.add_rom(0, ROM_START, rom).ok()?;
    Some(Crt {
        title: Vec::new(),
        mapper,
        rom_size: rom.len(),
        cartridge,
    })
}

pub(super) fn parse(bytes: &[u8]) -> Result<Crt, Refusal> {
    let header = bytes
        .get(..HEADER_SIZE)
        .ok_or(Refusal::Truncated("CRT header"))?;
    let (exrom_low, game_low) = (header[24] == 0, header[25] == 0);
    let mapper = match number(header, 22) {
        0 if game_low && exrom_low => Mapper::Plain16K,
        0 if game_low => Mapper::Ultimax,
        0 => Mapper::Plain8K,
        5 => Mapper::Ocean,
        7 => Mapper::FunPlay,
        8 => Mapper::SuperGames,
        15 => Mapper::GameSystem,
        17 => Mapper::Dinamic,
        18 => Mapper::Zaxxon,
        19 => Mapper::MagicDesk,
        32 => Mapper::EasyFlash,
        57 if header[REVISION] == 1 => Mapper::Hucky,
        57 => Mapper::Rgcd,
        60 => Mapper::GMod2,
        85 => Mapper::MagicDesk16,
        other => return Err(Refusal::CartridgeType(other)),
    };

    let mut cartridge = Cartridge::new(mapper);
    let mut rom_size = 0;
    // Some files give the header's length as $20, though it is never less than $40.
    let first_packet = usize::from(number(header, 18)).max(HEADER_SIZE);
    let mut rest = bytes.get(first_packet..).unwrap_or_default();
    let mut roms = HashMap::new();
    while rest.starts_with(PACKET_MARK) {
        let cut_short = || Refusal::Truncated("cartridge");
        let (packet, data) = rest
            .split_at_checked(PACKET_HEADER_SIZE)
            .ok_or_else(cut_short)?;
        let [length, kind, bank, address, size] = [6, 8, 10, 12, 14].map(|at| number(packet, at));
        rest = data;
        if kind != RAM_CHIP {
            let rom;
            (rom, rest) = data.split_at_checked(size.into()).ok_or_else(cut_short)?;
            // Fun Play's files give the register's value for the bank.
            let bank = match (mapper, u8::try_from(bank)) {
                (Mapper::FunPlay, Ok(value)) => mapper.bank_for(value).into(),
                _ => bank,
            };
            cartridge.add_rom(bank.into(), address, rom)?;
            rom_size += rom.len();
            if roms
                .insert((bank, address), rom)
                .is_some_and(|other| other != rom)
            {
                return Err(Refusal::CartridgeBank { bank, address });
            }
        }
        // The packet's own length is often wrong, so it only counts where the ROM's size fails.
        let padded = usize::from(length).saturating_sub(PACKET_HEADER_SIZE);
        let padding = padded.max(size.into()) - (data.len() - rest.len());
        if let Some((padding, after)) = rest.split_at_checked(padding)
            && !rest.starts_with(PACKET_MARK)
            && is_padding(padding)
        {
            rest = after;
        }
    }
    if !rest.is_empty() && PACKET_MARK.starts_with(rest) {
        return Err(Refusal::Truncated("cartridge"));
    } else if !is_padding(rest) {
        return Err(Refusal::CartridgePacket(bytes.len() - rest.len()));
    }
    if rom_size == 0 {
        return Err(Refusal::Truncated("cartridge"));
    }
    Ok(Crt {
        title: header[TITLE].to_vec(),
        mapper,
        rom_size,
        cartridge,
    })
}
