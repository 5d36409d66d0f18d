//! Recordings: input scripts whose opening comments say how they were played, and to what end.

use std::fmt;

use crate::hardware::{CiaModel, Hardware, HardwareChoice, Part, SidModel, Standard};
use crate::machine::Machine;
use crate::script::{AddressOf, Script, ScriptError, no_names};

/// A script, with what a replay needs to be true to it. Any script is a recording that claims
/// nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recording {
    pub script: Script,
    /// The mods that were on.
    pub mods: Vec<String>,
    /// [`Machine::assets`].
    pub assets: Option<u32>,
    /// The parts that its heading names. A run names those that are not PAL or an old chip.
    pub hardware: HardwareChoice,
    /// [`Machine::firmware`]. The first release did not record it.
    pub firmware: Option<u32>,
    pub checkpoint: Option<Checkpoint>,
}

/// The state that a run was in after some frames.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Checkpoint {
    frames: u64,
    state: u64,
}

/// A replay did not reach the state that its recording gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "the replay departs from the recording: after {} frames the state is {found:016x}, not \
     {:016x}. The game, its ROMs or its mods differ; if that is meant, or you have edited the \
     script, delete its `# state` line",
    expected.frames,
    expected.state
)]
pub struct Departure {
    expected: Checkpoint,
    found: u64,
}

impl Checkpoint {
    pub(crate) fn of(machine: &Machine) -> Checkpoint {
        Checkpoint {
            frames: machine.frame(),
            state: machine.state_hash(),
        }
    }

    /// Call this after each frame. It fails only at the checkpoint's.
    pub fn check(self, machine: &Machine) -> Result<(), Departure> {
        match (machine.frame() == self.frames).then(|| machine.state_hash()) {
            Some(found) if found != self.state => Err(Departure {
                expected: self,
                found,
            }),
            _ => Ok(()),
        }
    }
}

impl Recording {
    /// Whether a run wrote it, and so it must start as that run did.
    pub fn was_recorded(&self) -> bool {
        self.firmware.is_some() || self.checkpoint.is_some()
    }

    /// The C64 that it is for. Only a script that no run wrote leaves any part to be `usual`.
    pub fn hardware_over(&self, usual: Hardware) -> Hardware {
        self.hardware.over(match self.was_recorded() {
            true => Hardware::default(),
            false => usual,
        })
    }

    /// Reads a script and its heading.
    pub fn parse(text: &str) -> Result<Recording, ScriptError> {
        Recording::parse_with(text, &no_names)
    }

    /// The same, where an address may be a name.
    pub fn parse_with(text: &str, names: AddressOf) -> Result<Recording, ScriptError> {
        let script = Script::parse_with(text, names)?;
        let lines = text.trim_start_matches('\u{FEFF}').split(['\r', '\n']);
        let lines = lines.map(str::trim).filter(|line| !line.is_empty());
        let heading = lines.map_while(|line| line.strip_prefix('#'));
        let values = |key: &'static str| {
            let entries = heading.clone();
            let entries = entries.filter_map(|line| line.trim().split_once(char::is_whitespace));
            entries
                .filter(move |(word, _)| word.eq_ignore_ascii_case(key))
                .map(|(_, value)| value.trim())
        };
        // Without this line, the comments are someone's own.
        let Some(frames) = values("frames").find_map(|value| value.parse().ok()) else {
            return Ok(script.into());
        };
        let state = values("state").find_map(|value| u64::from_str_radix(value, 16).ok());
        Ok(Recording {
            script,
            mods: values("mod").map(str::to_owned).collect(),
            assets: values("assets").find_map(|value| u32::from_str_radix(value, 16).ok()),
            hardware: HardwareChoice {
                standard: values(Standard::KEY).find_map(|value| value.parse().ok()),
                sid: values(SidModel::KEY).find_map(|value| value.parse().ok()),
                cia: values(CiaModel::KEY).find_map(|value| value.parse().ok()),
            },
            firmware: values("firmware").find_map(|value| u32::from_str_radix(value, 16).ok()),
            checkpoint: state.map(|state| Checkpoint { frames, state }),
        })
    }
}

impl From<Script> for Recording {
    fn from(script: Script) -> Recording {
        Recording {
            script,
            ..Recording::default()
        }
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.checkpoint {
            Some(Checkpoint { frames, state }) => {
                writeln!(f, "# frames {frames}\n# state {state:016x}")?;
            }
            None => writeln!(f, "# frames {}", self.script.frames())?,
        }
        if let Some(checksum) = self.firmware {
            writeln!(f, "# firmware {checksum:08x}")?;
        }
        for (key, name) in self.hardware.names() {
            writeln!(f, "# {key} {name}")?;
        }
        for name in &self.mods {
            writeln!(f, "# mod {name}")?;
        }
        if let Some(checksum) = self.assets {
            writeln!(f, "# assets {checksum:08x}")?;
        }
        self.script.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "# frames 9\n# state 00000000000000ab\n# firmware 000000cd\n\
        # model ntsc\n# cia new\n# mod a\n# mod b\n8 joy2 fire\n";

    #[test]
    fn a_heading_is_read_however_it_was_saved() {
        let untidy = "\u{FEFF}# mine\r\n\r\n#Frames\t9\r\n# STATE AB \r\n# firmware CD\r\n\
            # CIA New\r\n# model\tNTSC\r\n# mod a\r\n# mod b\r\n8 joy2 fire\r\n# mod c";
        assert_eq!(Recording::parse(untidy).unwrap().to_string(), CLEAN);
    }

    #[test]
    fn other_comments_claim_nothing() {
        let text = "# frames are cheap\n# state 1\n# mod it as you like\n8 joy2 fire";
        let script = Script::parse(text).unwrap();
        assert_eq!(Recording::parse(text), Ok(script.into()));
    }
}
