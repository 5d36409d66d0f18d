//! The user's settings and keys, laid over the built-in ones.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;
use toml::Spanned;

use super::bindings::{Binding, Bindings, Chord, Layout};

const DEFAULTS: &str = include_str!("defaults.toml");

/// Settings and keys.
pub struct Config {
    /// Host pixels to a line; `None` fits the display.
    pub scale: Option<u32>,
    pub fullscreen: bool,
    pub swap_ports: bool,
    /// Whether to run flat out while a game loads in silence.
    pub hurry_loading: bool,
    pub(super) layout: Layout,
    pub sample_rate: u32,
    pub(super) bindings: Bindings,
}

type KeyTable = BTreeMap<String, Spanned<String>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ConfigFile {
    scale: Option<Spanned<u32>>,
    fullscreen: bool,
    swap_ports: bool,
    hurry_loading: Option<bool>,
    layout: Layout,
    sample_rate: Option<Spanned<u32>>,
    keys: KeyTable,
    two_players: KeyTable,
    typing: KeyTable,
}

/// A problem, and the byte of the file at which it is.
type Problem = (usize, String);

impl Config {
    /// Reads the text of `config.toml`, or says what is wrong with it.
    pub fn parse(text: &str) -> Result<Config, String> {
        let built_in = Config::over(Bindings::by_name(), DEFAULTS).expect("the defaults are valid");
        Config::over(built_in.bindings, text).map_err(|(at, problem)| {
            let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
            format!("line {line}: {}", problem.replace(char::is_control, " "))
        })
    }

    fn over(mut bindings: Bindings, text: &str) -> Result<Config, Problem> {
        let file: ConfigFile = toml::from_str(text).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start);
            (at, error.message().to_owned())
        })?;
        for (layout, table) in [
            (Layout::Standard, file.keys),
            (Layout::TwoPlayers, file.two_players),
            (Layout::Typing, file.typing),
        ] {
            for (name, value) in table {
                let here = |problem| (value.span().start, problem);
                let chord = Chord::parse(&name).map_err(here)?;
                bindings.bind(
                    layout,
                    chord,
                    Binding::parse(value.get_ref()).map_err(here)?,
                );
            }
        }
        Ok(Config {
            scale: within(file.scale, "scale", 1..=16)?,
            fullscreen: file.fullscreen,
            swap_ports: file.swap_ports,
            hurry_loading: file.hurry_loading.unwrap_or(true),
            layout: file.layout,
            sample_rate: within(file.sample_rate, "sample_rate", 44_100..=192_000)?
                .unwrap_or(48_000),
            bindings,
        })
    }
}

fn within(
    value: Option<Spanned<u32>>,
    name: &str,
    range: RangeInclusive<u32>,
) -> Result<Option<u32>, Problem> {
    match value {
        Some(value) if !range.contains(value.get_ref()) => {
            let problem = format!("{name} must be from {} to {}", range.start(), range.end());
            Err((value.span().start, problem))
        }
        _ => Ok(value.map(Spanned::into_inner)),
    }
}

#[cfg(test)]
mod tests {
    use ferric64_runtime::Key;

    use super::*;

    #[test]
    fn a_users_entries_override_only_themselves() {
        let text = "\u{FEFF}scale = 2\r\n[keys]\r\nZ = 'Joy2 Fire'\r\n\t'Alt + Q' = 'none'\r\n";
        let config = Config::parse(text).unwrap();
        assert_eq!(config.scale, Some(2));
        for (key, binding) in [
            ("z", "joy2 fire"),
            ("alt+q", "none"),
            ("x", "keys x"),
            ("f10", "pause"),
        ] {
            let found = config
                .bindings
                .get(Layout::Typing, Chord::parse(key).unwrap());
            assert_eq!(found, Binding::parse(binding).unwrap(), "{key}");
        }
    }

    #[test]
    fn a_key_is_taken_by_the_name_that_the_help_shows() {
        for (name, shown) in [
            ("controlleft", "Left Ctrl"),
            ("alt+f10", "Alt+F10"),
            ("pagedown", "Page Down"),
            ("numpad4", "Numpad 4"),
            ("ArrowLeft", "Left"),
        ] {
            let chord = Chord::parse(name).unwrap();
            assert_eq!(chord.to_string(), shown);
            assert_eq!(Chord::parse(shown), Ok(chord));
        }
    }

    #[test]
    fn every_key_of_the_c64_can_be_typed() {
        let bindings = Config::parse("").unwrap().bindings;
        for key in Key::all().map(Key::name).chain(["restore"]) {
            let binding = Binding::parse(&format!("keys {key}")).unwrap();
            assert_ne!(
                bindings.chords_for(Layout::Typing, binding).count(),
                0,
                "{key}"
            );
        }
    }

    #[test]
    fn a_bad_entry_is_named_by_line() {
        for (text, message) in [
            ("\nscale = 0", "line 2: scale must be from 1 to 16"),
            ("\nscael = 2", "line 2: unknown field `scael`"),
            ("[keys]\nfoo = 'pause'", "line 2: `foo` is not a key"),
            ("[keys]\n\na = 'jump'", "line 3: `jump` is not joy1"),
            ("[keys]\na = 'slot 10'", "line 2: `slot 10` is not joy1"),
            ("[typing]\na = 'joy1 north'", "line 2: `north` is not up"),
        ] {
            let error = Config::parse(text).err().unwrap();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
