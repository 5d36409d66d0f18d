//! The disk, the tape and the cartridge's flash: what is written to them, and their share of a state.

use serde::{Deserialize, Serialize};

use super::drive::{Drive, UnitState};
use super::{Board, BoardState};
use crate::error::InvalidState;
use crate::media::cartridge::{Chip, Controller, Inserted};
use crate::media::disk::{DosState, RackState};
use crate::media::tape::{Deck, DeckState};
use crate::media::written::{Changes, Contents, Medium};
use crate::time::Cycle;

const UNLIKE_MEDIA: InvalidState = InvalidState("the number of cartridges, disks and tapes");

/// What a game has done to its media. Each part is `None` while there is nothing to tell.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MediaState {
    pub dos: Option<DosState>,
    pub unit: Option<Box<UnitState>>,
    pub disk: Option<Changes>,
    pub rack: Option<RackState>,
    pub flash: Option<Changes>,
    pub flash_chips: Option<[Chip; 2]>,
    pub eeprom: Option<Controller>,
    pub deck: Option<DeckState>,
}

impl MediaState {
    /// What the state's hash takes in, which is nothing for a game with none of these, and for one of
    /// the first release that only reads.
    pub(super) fn traces(&self) -> Option<impl Serialize> {
        let MediaState {
            dos,
            unit,
            disk,
            rack,
            flash,
            flash_chips,
            eeprom,
            deck,
        } = self;
        let files = dos.as_ref().map(DosState::open_files);
        let files = files.filter(|files| !files.is_empty());
        let traces = (files, unit, disk, rack, flash, flash_chips, eeprom, deck);
        (!matches!(traces, (None, None, None, None, None, None, None, None))).then_some(traces)
    }
}

pub(super) struct Restored {
    pub cartridge: Option<Inserted>,
    pub drive: Option<Drive>,
    pub deck: Option<Deck>,
}

impl Board {
    pub(crate) fn medium(&self, medium: Medium) -> Option<Contents<'_>> {
        match medium {
            Medium::Disk(index) => self.drive.as_ref()?.dos.contents(index.into()),
            Medium::Flash => self.cartridge.as_ref()?.contents(),
        }
    }

    /// Makes a medium its original with these changes.
    pub(crate) fn set_medium(
        &mut self,
        medium: Medium,
        changes: &Changes,
    ) -> Result<(), InvalidState> {
        match (medium, &mut self.drive, &mut self.cartridge) {
            (Medium::Disk(index), Some(drive), _) => drive.set_changes(index.into(), changes),
            (Medium::Flash, _, Some(cartridge)) => {
                cartridge.set_changes(changes)?;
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
            dos: self.drive.as_ref().map(|drive| drive.dos.save_dos()),
            unit: self.drive.as_ref().and_then(Drive::save_unit),
            disk: changes(Medium::Disk(0)),
            rack: self.drive.as_ref().and_then(|drive| drive.dos.disk.save()),
            flash: changes(Medium::Flash),
            flash_chips: flash
                .map(|flash| flash.chips)
                .filter(|chips| *chips != [Chip::default(); 2]),
            eeprom: (self.cartridge.as_ref())
                .and_then(|it| Some(it.eeprom.as_ref()?.controller))
                .filter(|controller| *controller != Controller::default()),
            deck: self.deck.as_ref().and_then(Deck::save),
        }
    }

    /// A state must have the same things plugged in as the machine that takes it.
    pub(super) fn restored_media(&self, snapshot: &BoardState) -> Result<Restored, InvalidState> {
        let (media, model) = (&snapshot.media, snapshot.hardware.standard.model());
        let untouched = Changes::default();
        let mut cartridge = match (&self.cartridge, &snapshot.cartridge) {
            (Some(cartridge), Some(state)) => Some(cartridge.restore(state)?),
            (Some(cartridge), None) => Some(cartridge.unplugged().ok_or(UNLIKE_MEDIA)?),
            (None, None) => None,
            (None, Some(_)) => return Err(UNLIKE_MEDIA),
        };
        match &mut cartridge {
            Some(cartridge) => {
                cartridge.set_changes(media.flash.as_ref().unwrap_or(&untouched))?;
                if let Some(flash) = &mut cartridge.flash {
                    flash.chips = media.flash_chips.unwrap_or_default();
                }
                if let Some(eeprom) = &mut cartridge.eeprom {
                    eeprom.controller = media.eeprom.unwrap_or_default();
                }
            }
            None if media.flash.is_none() => {}
            None => return Err(UNLIKE_MEDIA),
        }
        let own = self.drive.as_ref().filter(|drive| !drive.is_empty());
        let empty = (own.is_none() && media.unit.is_some()).then(|| Drive::empty(model));
        let drive = match (own.or(empty.as_ref()), &snapshot.drive) {
            (Some(drive), Some(state)) => {
                let changes = media.disk.as_ref().unwrap_or(&untouched);
                let rack = drive.dos.disk.restore(changes, media.rack.as_ref())?;
                let dos = drive.dos.restore(state, media.dos.as_ref(), rack)?;
                Some(drive.restore(dos, media.unit.as_deref(), snapshot.now, model)?)
            }
            (None, None) if media.disk.is_none() => None,
            _ => return Err(UNLIKE_MEDIA),
        };
        let deck = self
            .deck
            .as_ref()
            .map(|deck| deck.restore(media.deck.as_ref(), snapshot.now, model));
        Ok(Restored {
            cartridge,
            drive,
            deck: deck.transpose()?,
        })
    }
}
