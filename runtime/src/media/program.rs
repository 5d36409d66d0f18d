//! What a machine is started with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::hardware::{Hardware, HardwareChoice};
use crate::media::assets::Assets;
use crate::media::cartridge::Cartridge;
use crate::media::disk::{Disk, DriveRom};
use crate::media::firmware::Roms;
use crate::media::tape::Tape;

/// A program as it lies in memory when it is entered.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Program {
    pub load_address: u16,
    pub bytes: Vec<u8>,
    pub entry: u16,
    pub roms: Roms,
    /// Graphics to show in place of its own. An image has them at its end, if there are any.
    #[serde(skip)]
    pub assets: Assets,
    /// The bytes in which RUN, or a boot of the user's ROMs, departs from the start state.
    pub workspace: BTreeMap<u16, u8>,
    /// With one, the machine starts from reset, and of the rest only the ROMs and the media count.
    pub cartridge: Option<Cartridge>,
    /// What is in drive 8.
    pub disk: Option<Disk>,
    /// Disks 2, 3 and so on, which can take that one's place.
    pub more_disks: Vec<Disk>,
    /// The user's own DOS for the drive, which is there only with a disk.
    pub drive_rom: Option<DriveRom>,
    /// What is in the datasette.
    pub tape: Option<Tape>,
    /// The C64 that it starts on. Nothing else here depends on that.
    pub hardware: Hardware,
    /// The parts of that which no state or recording may change. An image does not keep them.
    #[serde(skip)]
    pub(crate) chosen: HardwareChoice,
}

impl Program {
    /// A program for the built-in ROMs.
    pub fn new(load_address: u16, bytes: Vec<u8>, entry: u16) -> Program {
        Program {
            load_address,
            bytes,
            entry,
            roms: Roms::default(),
            assets: Assets::default(),
            workspace: BTreeMap::new(),
            cartridge: None,
            disk: None,
            more_disks: Vec::new(),
            drive_rom: None,
            tape: None,
            hardware: Hardware::default(),
            chosen: HardwareChoice::default(),
        }
    }

    /// Gives it the parts that a user has asked for, and holds its [`Session`](crate::Session)s to them.
    pub fn choose_hardware(&mut self, choice: HardwareChoice) {
        (self.hardware, self.chosen) = (choice.over(self.hardware), choice);
    }

    /// Gives it the parts that a game is known to want, where the user has asked for no others.
    pub fn prefer_hardware(&mut self, choice: HardwareChoice) {
        self.hardware = self.chosen.over(choice.over(self.hardware));
    }

    /// The form in which a generated crate carries it.
    pub fn to_image(&self) -> Vec<u8> {
        let image = match self.assets.0.is_empty() {
            true => postcard::to_stdvec(self),
            false => postcard::to_stdvec(&(self, &self.assets)),
        };
        image.expect("plain data can be serialised")
    }

    /// The reverse of [`Program::to_image`], for an image made by the same version.
    pub fn from_image(image: &[u8]) -> Option<Program> {
        let (mut program, rest): (Program, _) = postcard::take_from_bytes(image).ok()?;
        if !rest.is_empty() {
            program.assets = postcard::from_bytes(rest).ok()?;
        }
        Some(program)
    }
}
