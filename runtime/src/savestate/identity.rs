//! A program's identity by content.
//!
//! Save states, slots and saved games are found by it, so the bytes that are summed are spelt
//! out here and never change: a new field or medium must leave existing programs' sums alone.

use crate::media::cartridge::{Cartridge, Mapper};
use crate::media::disk::Disk;
use crate::media::program::Program;

impl Program {
    /// A checksum of the program's bytes, cartridge, first disk and tape pulses, which is the same in every release.
    ///
    /// It leaves out the entry, the ROMs and whatever the game has written since.
    pub fn fingerprint(&self) -> u32 {
        let mut sum = Sum::default();
        sum.number(self.load_address.into());
        sum.bytes(&self.bytes);
        // A cartridge beside bytes was made from them.
        let cartridge = self.cartridge.as_ref().filter(|_| self.bytes.is_empty());
        sum.optional(cartridge, Sum::cartridge);
        sum.optional(self.disk.as_ref(), Sum::disk);
        let pulses = self.tape.iter().flat_map(|tape| tape.pulses());
        pulses.for_each(|&cycles| sum.number(cycles as usize));
        sum.0.finalize()
    }
}

#[derive(Default)]
struct Sum(crc32fast::Hasher);

impl Sum {
    /// As LEB128.
    fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.0.update(&[number as u8 | 0x80]);
            number >>= 7;
        }
        self.0.update(&[number as u8]);
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len());
        self.0.update(bytes);
    }

    fn optional<T>(&mut self, part: Option<&T>, add: fn(&mut Sum, &T)) {
        self.number(part.is_some().into());
        if let Some(part) = part {
            add(self, part);
        }
    }

    fn cartridge(&mut self, cartridge: &Cartridge) {
        self.number(match cartridge.mapper() {
            Mapper::Plain8K => 0,
            Mapper::Plain16K => 1,
            Mapper::Ultimax => 2,
            Mapper::Ocean => 3,
            Mapper::MagicDesk => 4,
            Mapper::EasyFlash => 5,
            Mapper::MagicDesk16 => 6,
            Mapper::GMod2 => 7,
            Mapper::GameSystem => 8,
            Mapper::Dinamic => 9,
            Mapper::FunPlay => 10,
            Mapper::SuperGames => 11,
            Mapper::Zaxxon => 12,
            Mapper::Rgcd => 13,
            Mapper::Hucky => 14,
        });
        for socket in cartridge.sockets() {
            self.bytes(socket);
        }
    }

    fn disk(&mut self, disk: &Disk) {
        self.bytes(&disk.identity());
    }
}
