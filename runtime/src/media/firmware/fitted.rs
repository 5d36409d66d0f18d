//! The ROMs that one machine runs on: the user's, and an edition of ours in the other sockets.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BASIC_START, CHARGEN, Edition, KERNAL_START, Roms, SERIAL_ROUTINES};

/// The checksums of the user's ROMs. A built-in one has none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OwnRoms {
    kernal: Option<u32>,
    basic: Option<u32>,
    chargen: Option<u32>,
}

impl OwnRoms {
    fn of(roms: &Roms) -> OwnRoms {
        // Our serial routines change from release to release, and the ROM is still the same.
        let mut kernal = roms.kernal.to_vec();
        if roms.is_connected() {
            kernal.drain(SERIAL_ROUTINES);
        }
        OwnRoms {
            kernal: (!roms.has_built_in_kernal()).then(|| crc32fast::hash(&kernal)),
            basic: (!roms.has_built_in_basic()).then(|| crc32fast::hash(&*roms.basic)),
            chargen: (*roms.chargen != *CHARGEN).then(|| crc32fast::hash(&*roms.chargen)),
        }
    }

    /// How these differ from `given`, in terms of the options; nothing if they are the same.
    pub fn unlike(self, given: OwnRoms) -> Option<String> {
        let sockets = [
            ("--kernal", self.kernal, given.kernal),
            ("--basic", self.basic, given.basic),
            ("--chargen", self.chargen, given.chargen),
        ];
        let describe = |(option, own, given): (&str, Option<u32>, Option<u32>)| match (own, given) {
            _ if own == given => None,
            (None, _) => Some(format!("no {option}")),
            (_, None) => Some(option.to_owned()),
            _ => Some(format!("another {option}")),
        };
        let differences = Vec::from_iter(sockets.into_iter().filter_map(describe));
        (!differences.is_empty()).then(|| differences.join(" and "))
    }
}

/// What a state says of its ROMs. It holds ours whole, so it needs nothing of a later release.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct FirmwareState {
    pub own: OwnRoms,
    /// The checksum of the edition at frame 0.
    pub began_on: u32,
    pub edition: Edition,
}

#[derive(Clone)]
pub(crate) struct Firmware {
    roms: Arc<Roms>,
    pub state: FirmwareState,
}

impl Firmware {
    pub fn new(roms: &Roms) -> Firmware {
        Firmware {
            roms: Arc::new(roms.clone()),
            state: FirmwareState {
                own: OwnRoms::of(roms),
                began_on: Edition::current().checksum(),
                edition: Edition::current().clone(),
            },
        }
    }

    /// The same ROMs of the user's, in a run that has had `edition` from its start.
    pub fn state_on(&self, edition: Edition) -> FirmwareState {
        FirmwareState {
            own: self.state.own,
            began_on: edition.checksum(),
            edition,
        }
    }

    /// Whether one of our ROMs is in the socket for this address.
    #[inline(always)]
    pub fn is_built_in(&self, address: u16) -> bool {
        match address {
            BASIC_START..0xC000 => self.state.own.basic.is_none(),
            KERNAL_START.. => self.state.own.kernal.is_none(),
            _ => false,
        }
    }

    /// What the sockets hold.
    pub fn contents(&self) -> Roms {
        let FirmwareState { own, edition, .. } = &self.state;
        let mut roms = Roms::clone(&self.roms);
        if own.basic.is_none() {
            roms.basic.copy_from_slice(edition.basic());
        }
        if own.kernal.is_none() {
            roms.kernal.copy_from_slice(edition.kernal());
        } else if roms.is_connected() {
            roms.kernal[SERIAL_ROUTINES].copy_from_slice(&edition.kernal()[SERIAL_ROUTINES]);
        }
        roms
    }
}
