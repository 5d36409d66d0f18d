//! The save-state file, which every later release must open. `docs/save-states.md` gives the
//! layout and the rules for changing it.

mod container;
mod identity;

use serde::{Deserialize, Serialize};

use self::container::{Reader, Tag, VERSION, Writer};
use crate::board::{BoardState, MediaState};
use crate::error::InvalidState;
use crate::exec::Snapshot;
use crate::exec::mods::ModsState;
use crate::hardware::Hardware;
use crate::media::program::Program;
use crate::script::{Quoted, Script};

const GAME: Tag = *b"GAME";
const HARDWARE: Tag = *b"MODL";
const TIME: Tag = *b"TIME";
const CPU: Tag = *b"CPU ";
const MEMORY: Tag = *b"RAM ";
const VIC: Tag = *b"VIC ";
const SID: Tag = *b"SID ";
const SOUND: Tag = *b"SND ";
const CIA1: Tag = *b"CIA1";
const CIA2: Tag = *b"CIA2";
const CONTROLS: Tag = *b"CTRL";
const CARTRIDGE: Tag = *b"CART";
const DRIVE: Tag = *b"DRIV";
const FIRMWARE: Tag = *b"ROMS";
const DOS: Tag = *b"DOS ";
const DISK: Tag = *b"DISK";
const UNIT: Tag = *b"1541";
const RACK: Tag = *b"RACK";
const FLASH: Tag = *b"FLSH";
const FLASH_CHIPS: Tag = *b"FCMD";
const EEPROM: Tag = *b"ECMD";
const TAPE: Tag = *b"TAPE";
const MODS: Tag = *b"MODS";
const HOOKED_CODE: Tag = *b"hook";
const PORT: Tag = *b"PORT";
const HISTORY: Tag = *b"HIST";

/// Why a save state was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StateError {
    #[error("not a ferric64 save state")]
    NotAState,
    #[error("the save state is damaged or cut short")]
    Damaged,
    #[error("the save state is of version {0}, and this release reads up to version {VERSION}")]
    NewerVersion(u16),
    #[error("the save state has a section `{0}`, which needs a newer release or another setup")]
    UnknownSection(String),
    #[error("the save state's section `{0}` is missing or malformed")]
    BadSection(String),
    #[error("the save state belongs to another program, {}", Quoted(.0))]
    OtherGame(String),
    #[error("the save state was made with {}, and needs that", mod_options(.0))]
    OtherMods(Vec<String>),
    #[error("the save state was made with {0}, and loads only so")]
    OtherRoms(String),
    #[error("the save state was made with {0}, and loads only so")]
    OtherHardware(Hardware),
    #[error("the save state is not valid: {0}")]
    Invalid(#[from] InvalidState),
}

fn mod_options(names: &[String]) -> String {
    let options: Vec<String> = names.iter().map(|name| format!("--mod {name}")).collect();
    Quoted(&options.join(" ")).to_string()
}

/// Which program a state belongs to. The name is only for messages, since one program may be
/// recompiled under several.
#[derive(Clone, Serialize, Deserialize)]
pub struct GameId {
    name: String,
    fingerprint: u32,
}

impl GameId {
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A name for the program's content, fit for a file.
    pub fn key(&self) -> String {
        format!("{:08x}", self.fingerprint)
    }

    /// Whether a file is the save state of another game.
    pub fn disowns(&self, file: &[u8]) -> bool {
        matches!(SaveState::decode(file, self), Err(StateError::OtherGame(_)))
    }

    pub fn new(name: &str, program: &Program) -> GameId {
        GameId {
            name: name.to_owned(),
            fingerprint: program.fingerprint(),
        }
    }
}

pub(crate) struct SaveState {
    pub snapshot: Snapshot,
    /// The input that led here from frame 0.
    pub history: Script,
}

impl SaveState {
    pub fn encode(&self, game: &GameId) -> Vec<u8> {
        // Taken apart in full, so that a new part of the machine cannot be left out.
        let Snapshot { board, mods, port } = &self.snapshot;
        let BoardState {
            hardware,
            now,
            cpu,
            memory,
            vic,
            sid,
            cia1,
            cia2,
            controls,
            cartridge,
            drive,
            media:
                MediaState {
                    dos,
                    unit,
                    disk,
                    rack,
                    flash,
                    flash_chips,
                    eeprom,
                    deck,
                },
            firmware,
            sound,
        } = board;
        let mut file = Writer::new();
        file.value(GAME, game);
        let unusual = Some(hardware).filter(|&&parts| parts != Hardware::default());
        file.optional_value(HARDWARE, &unusual);
        file.value(TIME, now);
        file.value(CPU, cpu);
        file.value(MEMORY, memory);
        file.value(VIC, vic);
        file.value(SID, sid);
        file.value(SOUND, sound);
        file.value(CIA1, cia1);
        file.value(CIA2, cia2);
        file.value(CONTROLS, controls);
        file.optional_value(CARTRIDGE, cartridge);
        file.optional_value(DRIVE, drive);
        file.optional_value(FIRMWARE, firmware);
        file.optional_value(DOS, dos);
        file.optional_value(UNIT, unit);
        file.optional_value(DISK, disk);
        file.optional_value(RACK, rack);
        file.optional_value(FLASH, flash);
        file.optional_value(FLASH_CHIPS, flash_chips);
        file.optional_value(EEPROM, eeprom);
        file.optional_value(TAPE, deck);
        file.optional_value(MODS, mods);
        let seen = mods.as_ref().map(|mods| &mods.seen);
        file.optional_value(HOOKED_CODE, &seen.filter(|seen| !seen.is_empty()));
        file.optional_value(PORT, port);
        file.bytes(HISTORY, self.history.to_string().as_bytes());
        file.finish()
    }

    /// Checks the file's form and its game. The machine checks the values when it restores them.
    pub fn decode(file: &[u8], game: &GameId) -> Result<SaveState, StateError> {
        let mut file = Reader::new(file)?;
        let owner: GameId = file.value(GAME)?;
        if owner.fingerprint != game.fingerprint {
            return Err(StateError::OtherGame(owner.name));
        }
        let board = BoardState {
            hardware: file.optional_value(HARDWARE)?.unwrap_or_default(),
            now: file.value(TIME)?,
            cpu: file.value(CPU)?,
            memory: file.value(MEMORY)?,
            vic: file.value(VIC)?,
            sid: file.value(SID)?,
            sound: file.value(SOUND)?,
            cia1: file.value(CIA1)?,
            cia2: file.value(CIA2)?,
            controls: file.value(CONTROLS)?,
            cartridge: file.optional_value(CARTRIDGE)?,
            drive: file.optional_value(DRIVE)?,
            firmware: file.optional_value(FIRMWARE)?,
            media: MediaState {
                dos: file.optional_value(DOS)?,
                unit: file.optional_value(UNIT)?,
                disk: file.optional_value(DISK)?,
                rack: file.optional_value(RACK)?,
                flash: file.optional_value(FLASH)?,
                flash_chips: file.optional_value(FLASH_CHIPS)?,
                eeprom: file.optional_value(EEPROM)?,
                deck: file.optional_value(TAPE)?,
            },
        };
        let mut mods: Option<ModsState> = file.optional_value(MODS)?;
        if let Some(mods) = &mut mods {
            mods.seen = file.optional_value(HOOKED_CODE)?.unwrap_or_default();
        }
        let history = file.parsed(HISTORY, |text| {
            Script::parse_unlimited(str::from_utf8(text).ok()?).ok()
        })?;
        let port = file.optional_value(PORT)?;
        file.finish()?;
        let snapshot = Snapshot { board, mods, port };
        Ok(SaveState { snapshot, history })
    }
}
