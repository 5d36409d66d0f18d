//! A guide's `[start]`: the scripts that lead into each round.

use std::collections::BTreeMap;

use ferric64_inspect::explain::guide::Start;
use ferric64_runtime::{Script, ScriptError};
use serde::Deserialize;
use toml::Spanned;

use super::place::{Places, locate};
use crate::profile::Profile;
use crate::profile::source::quoted;

/// In a script, the blank for the round's byte.
const ROUND: &str = "number";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StartEntry {
    rounds: u8,
    joystick: Spanned<u8>,
    script: Spanned<String>,
    first_round: u8,
    #[serde(default)]
    scenes: BTreeMap<String, Spanned<String>>,
}

impl StartEntry {
    /// `text` is that of the whole guide.
    pub fn check(self, text: &str, places: Places) -> Start {
        let mut start = Start {
            joystick: *self.joystick.get_ref(),
            ..Start::default()
        };
        if !(1..=2).contains(&start.joystick) {
            places
                .faults
                .add(self.joystick.span(), "`joystick` is 1 or 2");
        }
        let read = |name: &str, script: &Spanned<String>, round| {
            let whole = fill_in(script.get_ref(), round, places.profile);
            whole.inspect_err(|_| note_lines(name, script, round, text, places))
        };
        if self.script.get_ref().len() * usize::from(self.rounds) > Script::MAX_BYTES {
            (places.faults).add(
                self.script.span(),
                "`script` is too long for so many rounds",
            );
        } else {
            let numbers = (0..self.rounds).map(|round| self.first_round.wrapping_add(round));
            let scripts = numbers.map_while(|round| read("script", &self.script, Some(round)).ok());
            start.rounds = scripts.map(Into::into).collect();
        }
        for (name, script) in &self.scenes {
            let script = read(name, script, None).unwrap_or_default();
            start.scenes.insert(name.clone(), script.into());
        }
        start
    }
}

/// Notes each bad line of a script that is known to be bad, at the guide's line that holds it.
fn note_lines(name: &str, script: &Spanned<String>, round: Option<u8>, text: &str, places: Places) {
    let (mut at, mut is_blamed) = (script.span().start, false);
    for (number, line) in (1..).zip(script.get_ref().lines()) {
        at += text[at..script.span().end].find(line).unwrap_or(0);
        if let Err(problem) = fill_in(line, round, places.profile) {
            let problem = problem.strip_prefix("line 1: ").unwrap_or(&problem);
            let problem = format!("{}: line {number}: {problem}", quoted(name));
            places.faults.add(at..at, problem);
            is_blamed = true;
        }
    }
    if !is_blamed {
        (places.faults).add(
            script.span(),
            format!("{}: {}", quoted(name), ScriptError::TooLarge),
        );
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
