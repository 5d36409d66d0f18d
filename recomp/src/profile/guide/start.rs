//! A guide's `[start]`: the scripts that lead into each round.

use std::collections::BTreeMap;

use ferric64_inspect::explain::guide::Start;
use ferric64_runtime::Script;
use serde::Deserialize;

use super::place::locate;
use crate::profile::Profile;
use crate::profile::source::quoted;

/// In a script, the blank for the round's byte.
const ROUND: &str = "number";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StartEntry {
    rounds: u8,
    joystick: u8,
    script: String,
    first_round: u8,
    #[serde(default)]
    scenes: BTreeMap<String, String>,
}

impl StartEntry {
    pub fn check(self, profile: &Profile) -> Result<Start, String> {
        if !(1..=2).contains(&self.joystick) {
            return Err("`joystick` is 1 or 2".to_owned());
        }
        if self.script.len() * usize::from(self.rounds) > Script::MAX_BYTES {
            return Err("`script` is too long for so many rounds".to_owned());
        }
        let mut start = Start {
            joystick: self.joystick,
            ..Start::default()
        };
        for round in 0..self.rounds {
            let script = fill_in(
                &self.script,
                Some(self.first_round.wrapping_add(round)),
                profile,
            );
            (start.rounds).push(script.map_err(|error| format!("`script`: {error}"))?.into());
        }
        for (name, text) in self.scenes {
            let script = fill_in(&text, None, profile);
            let script = script.map_err(|error| format!("{}: {error}", quoted(&name)))?;
            start.scenes.insert(name, script.into());
        }
        Ok(start)
    }
}

/// Reads a script in which `{name}` stands for an address.
fn fill_in(template: &str, round: Option<u8>, profile: &Profile) -> Result<Script, String> {
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once('}').ok_or("a `{` is not closed")?;
        text += &match round.filter(|_| name == ROUND) {
            Some(byte) => format!("{byte}{rest}"),
            None => format!("${:04X}{rest}", locate(name, profile)?.0),
        };
    }
    Script::parse(&text).map_err(|error| error.to_string())
}
