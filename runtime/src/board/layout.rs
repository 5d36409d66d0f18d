//! What answers in each zone, for every setting of the port and the cartridge.

use super::memory::{Bank, ZONES};
use super::port::{CHAREN, HIRAM, LORAM};
use crate::media::cartridge::CartridgeMode;

const BANK_LINES: u8 = LORAM | HIRAM | CHAREN;
/// In a zone.
const PAGES: usize = 256 / ZONES;

/// Whether each page and the one after it are RAM, so that any index from it finds RAM.
pub(super) type OpenPages = [bool; 256];

/// One memory map, in three forms.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub map: [Bank; ZONES],
    /// Whether each zone is other than RAM, which is quicker to look up than its bank.
    pub hidden: [bool; ZONES],
    /// Two bits for each zone, one in either half, that tell its bank.
    banks: u32,
}

impl Layout {
    pub const ALL_RAM: Layout = Layout {
        map: [Bank::Ram; ZONES],
        hidden: [false; ZONES],
        banks: 0,
    };

    /// Takes the levels of the port's lines.
    #[inline(always)]
    pub fn of(mode: CartridgeMode, lines: u8) -> &'static (Layout, OpenPages) {
        let layouts = match mode {
            CartridgeMode::Off => const { &layouts(CartridgeMode::Off) },
            CartridgeMode::Rom8K => const { &layouts(CartridgeMode::Rom8K) },
            CartridgeMode::Rom16K => const { &layouts(CartridgeMode::Rom16K) },
            CartridgeMode::Listening => const { &layouts(CartridgeMode::Listening) },
            CartridgeMode::Ultimax => const { &layouts(CartridgeMode::Ultimax) },
        };
        &layouts[usize::from(lines & BANK_LINES)]
    }

    /// A bit for each zone in which the banks differ.
    #[inline(always)]
    pub fn zones_unlike(&self, other: &Layout) -> u16 {
        let changed = self.banks ^ other.banks;
        (changed | changed >> ZONES) as u16
    }
}

const fn layouts(mode: CartridgeMode) -> [(Layout, OpenPages); 8] {
    let mut layouts = [(Layout::ALL_RAM, [true; 256]); 8];
    let mut entry = 0;
    while entry < layouts.len() * ZONES {
        let (lines, zone) = (entry / ZONES, entry % ZONES);
        let ((layout, open), bank) = (&mut layouts[lines], bank(mode, lines as u8, zone));
        layout.map[zone] = bank;
        layout.hidden[zone] = !matches!(bank, Bank::Ram);
        layout.banks |= match bank {
            Bank::Ram => 0,
            Bank::Rom => 1,
            Bank::Cartridge => 1 << ZONES,
            Bank::Io => 1 << ZONES | 1,
        } << zone;
        let mut page = (zone * PAGES).saturating_sub(1);
        while layout.hidden[zone] && page < (zone + 1) * PAGES {
            open[page] = false;
            page += 1;
        }
        // An index wraps round from there.
        open[0xFF] = false;
        entry += 1;
    }
    layouts
}

const fn bank(mode: CartridgeMode, lines: u8, zone: usize) -> Bank {
    use CartridgeMode::{Listening, Rom8K, Rom16K, Ultimax};
    let (loram, hiram, charen) = (lines & LORAM != 0, lines & HIRAM != 0, lines & CHAREN != 0);
    match (zone, mode) {
        (0x8 | 0x9 | 0xE | 0xF, Ultimax) => Bank::Cartridge,
        (0x0, Ultimax) => Bank::Ram,
        (_, Ultimax) => Bank::Io,
        (0x8 | 0x9, Listening) if loram && hiram => Bank::Io,
        (_, Listening) => bank(Rom16K, lines, zone),
        (0x8 | 0x9, Rom8K | Rom16K) if loram && hiram => Bank::Cartridge,
        (0xA | 0xB, Rom16K) if hiram => Bank::Cartridge,
        (0xA | 0xB, _) if loram && hiram => Bank::Rom,
        (0xD, _) if charen && (loram || hiram) => Bank::Io,
        (0xD, Rom16K) if !hiram => Bank::Ram,
        (0xD, _) if loram || hiram => Bank::Rom,
        (0xE | 0xF, _) if hiram => Bank::Rom,
        _ => Bank::Ram,
    }
}
