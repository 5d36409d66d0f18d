//! The disk, the tape and the cartridge's flash: their two registers, and their share of a state.

use serde::{Deserialize, Serialize};

use super::{Board, BoardState};
use crate::error::InvalidState;
use crate::media::cartridge::{Chip, Inserted};
use crate::media::disk::{DosState, Drive};
use crate::media::tape::{Deck, DeckState};
use crate::media::written::{Changes, Contents, Medium};
use crate::time::Cycle;

const UNLIKE_MEDIA: InvalidState = InvalidState("the number of cartridges, disks and tapes");

/// What a game has done to its media. Each part is `None` while there is nothing to tell.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MediaState {
    pub dos: Option<DosState>,
    pub disk: Option<Changes>,
    pub flash: Option<Changes>,
    pub flash_chips: Option<[Chip; 2]>,
    pub deck: Option<DeckState>,
}

impl MediaState {
    /// What the state's hash takes in, which is nothing for a game that only reads.
    pub(super) fn traces(&self) -> Option<impl Serialize> {
        let MediaState {
            dos,
            disk,
            flash,
            flash_chips,
            deck,
        } = self;
        let files = dos.as_ref().map(DosState::open_files);
        let files = files.filter(|files| !files.is_empty());
        let traces = (files, disk, flash, flash_chips, deck);
        (!matches!(traces, (None, None, None, None, None))).then_some(traces)
    }
}

pub(super) struct Restored {
    pub cartridge: Option<Inserted>,
    pub drive: Option<Drive>,
    pub deck: Option<Deck>,
}

impl Board {
    /// A read of one of the drive's registers, if anything is behind them.
    pub(super) fn read_serial(&mut self, address: u16) -> Option<u8> {
        let from_deck = self.deck.as_mut().and_then(|deck| deck.read(address));
        from_deck.or_else(|| Some(self.drive.as_mut()?.read(address)))
    }

    /// Returns whether anything took the byte.
    pub(super) fn write_serial(&mut self, address: u16, value: u8) -> bool {
        self.deck
            .as_mut()
            .is_some_and(|deck| deck.write(address, value))
            || self
                .drive
                .as_mut()
                .map(|drive| drive.write(address, value))
                .is_some()
    }

    pub(crate) fn medium(&self, medium: Medium) -> Option<Contents<'_>> {
        match medium {
            Medium::Disk => self.drive.as_ref().map(Drive::contents),
            Medium::Flash => Some(self.cartridge.as_ref()?.flash.as_ref()?.contents()),
        }
    }

    /// Makes a medium its original with these changes.
    pub(crate) fn set_medium(
        &mut self,
        medium: Medium,
        changes: &Changes,
    ) -> Result<(), InvalidState> {
        let flash = self.cartridge.as_mut().and_then(|it| it.flash.as_mut());
        match (medium, &mut self.drive, flash) {
            (Medium::Disk, Some(drive), _) => drive.set_changes(changes),
            (Medium::Flash, _, Some(flash)) => {
                flash.set_changes(changes)?;
                // The reset vector is in the flash.
                if self.clock.now() == Cycle(0) {
                    self.reset_cpu();
                }
                self.follow_cartridge(self.clock.now());
                Ok(())
            }
            _ if changes.is_empty() => Ok(()),
            _ => Err(UNLIKE_MEDIA),
        }
    }

    pub(super) fn save_media(&self) -> MediaState {
        let changes = |medium| Some(self.medium(medium)?.changes()).filter(|it| !it.is_empty());
        let flash = self.cartridge.as_ref().and_then(|it| it.flash.as_ref());
        MediaState {
            dos: self.drive.as_ref().map(Drive::save_dos),
            disk: changes(Medium::Disk),
            flash: changes(Medium::Flash),
            flash_chips: flash
                .map(|flash| flash.chips)
                .filter(|chips| *chips != [Chip::default(); 2]),
            deck: self.deck.as_ref().and_then(Deck::save),
        }
    }

    /// A state must have the same things plugged in as the machine that takes it.
    pub(super) fn restored_media(&self, snapshot: &BoardState) -> Result<Restored, InvalidState> {
        let media = &snapshot.media;
        let untouched = Changes::default();
        let mut cartridge = match (&self.cartridge, &snapshot.cartridge) {
            (Some(cartridge), Some(state)) => Some(cartridge.restore(state)?),
            (Some(cartridge), None) => Some(cartridge.unplugged().ok_or(UNLIKE_MEDIA)?),
            (None, None) => None,
            (None, Some(_)) => return Err(UNLIKE_MEDIA),
        };
        match cartridge.as_mut().and_then(|it| it.flash.as_mut()) {
            Some(flash) => {
                flash.set_changes(media.flash.as_ref().unwrap_or(&untouched))?;
                flash.chips = media.flash_chips.unwrap_or_default();
            }
            None if media.flash.is_none() => {}
            None => return Err(UNLIKE_MEDIA),
        }
        let drive = match (&self.drive, &snapshot.drive) {
            (Some(drive), Some(state)) => {
                let changes = media.disk.as_ref().unwrap_or(&untouched);
                Some(drive.restore(state, media.dos.as_ref(), changes)?)
            }
            (None, None) if media.disk.is_none() => None,
            _ => return Err(UNLIKE_MEDIA),
        };
        let deck = self
            .deck
            .as_ref()
            .map(|deck| deck.restore(media.deck.as_ref()));
        Ok(Restored {
            cartridge,
            drive,
            deck: deck.transpose()?,
        })
    }
}
