//! The lines with which a script says what the game had saved before it began.

use std::collections::BTreeMap;
use std::fmt;

use super::{Quoted, parse_number};
use crate::error::InvalidState;
use crate::machine::Machine;
use crate::media::written::{Changes, Medium};

pub(super) const WORD: &str = "saved";

/// Only media with changes are listed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Saved(BTreeMap<Medium, Changes>);

impl Saved {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn set(&mut self, medium: Medium, changes: Changes) {
        self.0.insert(medium, changes);
        self.0.retain(|_, changes| !changes.is_empty());
    }

    /// Takes the words after `saved`, such as `disk 357 12014100...`.
    pub(super) fn add(&mut self, frame: u64, words: &[&str]) -> Result<(), String> {
        let (0, [medium, page, digits]) = (frame, words) else {
            return Err(
                "saved belongs to frame 0, and takes disk or flash, a page and its bytes"
                    .to_owned(),
            );
        };
        let named = Medium::all().find(|it| it.name().eq_ignore_ascii_case(medium));
        let medium = named
            .ok_or_else(|| format!("{} is not disk, disk2 and so on, or flash", Quoted(medium)))?;
        let page = parse_number(page).map_err(|error| format!("the page {error}"))?;
        let byte = |pair: &[u8]| {
            let digit = |at: usize| char::from(*pair.get(at)?).to_digit(16);
            Some((digit(0)? << 4 | digit(1)?) as u8)
        };
        let bytes: Option<Vec<u8>> = digits.as_bytes().chunks(2).map(byte).collect();
        let bytes =
            bytes.ok_or_else(|| format!("{} is not pairs of hex digits", Quoted(digits)))?;
        self.0.entry(medium).or_default().0.insert(page, bytes);
        Ok(())
    }

    pub fn apply(&self, machine: &mut Machine) -> Result<(), InvalidState> {
        (self.0.iter()).try_for_each(|(&medium, changes)| machine.set_medium(medium, changes))
    }
}

impl fmt::Display for Saved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (medium, Changes(pages)) in &self.0 {
            for (page, bytes) in pages {
                write!(f, "0 {WORD} {} {page} ", medium.name())?;
                bytes.iter().try_for_each(|byte| write!(f, "{byte:02X}"))?;
                writeln!(f)?;
            }
        }
        Ok(())
    }
}
