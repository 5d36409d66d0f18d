//! CRT cartridge images: a header, then a packet for each ROM. Their numbers are big-endian.

use ferric64_runtime::{Cartridge, Mapper};

use super::Refusal;

pub(super) const SIGNATURE: &[u8] = b"C64 CARTRIDGE";
const HEADER_SIZE: usize = 64;
const TITLE: std::ops::Range<usize> = 32..64;
const PACKET_HEADER_SIZE: usize = 16;
const RAM_CHIP: u16 = 1;

pub(super) struct Crt {
    pub title: Vec<u8>,
    pub mapper: Mapper,
    pub rom_size: usize,
    pub cartridge: Cartridge,
}

fn number(bytes: &[u8], offset: usize) -> u16 {
    u16::from_be_bytes([bytes[offset], bytes[offset + 1]])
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
        19 => Mapper::MagicDesk,
        32 => Mapper::EasyFlash,
        other => return Err(Refusal::CartridgeType(other)),
    };

    let mut cartridge = Cartridge::new(mapper);
    let mut rom_size = 0;
    // Some files give the header's length as $20, though it is never less than $40.
    let first_packet = usize::from(number(header, 18)).max(HEADER_SIZE);
    let mut rest = bytes.get(first_packet..).unwrap_or_default();
    // Whatever follows the last packet is padding.
    while rest.starts_with(b"CHIP") {
        let cut_short = || Refusal::Truncated("cartridge");
        let (packet, data) = rest
            .split_at_checked(PACKET_HEADER_SIZE)
            .ok_or_else(cut_short)?;
        let [length, kind, bank, address, size] = [6, 8, 10, 12, 14].map(|at| number(packet, at));
        rest = data;
        if kind != RAM_CHIP {
            let rom;
            (rom, rest) = data.split_at_checked(size.into()).ok_or_else(cut_short)?;
            cartridge.add_rom(bank.into(), address, rom)?;
            rom_size += rom.len();
        }
        // The packet's own length is often wrong, so it only counts where the ROM's size fails.
        if !rest.starts_with(b"CHIP") {
            let padded = usize::from(length).saturating_sub(PACKET_HEADER_SIZE);
            rest = data.get(padded.max(size.into())..).unwrap_or_default();
        }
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
