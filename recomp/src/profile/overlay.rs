//! Telling apart the things that a program keeps at one address at different times.

use serde::Deserialize;
use toml::Spanned;

use super::source::{Result, Source};
use crate::code::Memory;

const MOST_BYTES: usize = 256;

/// Some bytes that are in memory only with one part of a program.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Overlay {
    pub name: String,
    pub at: u16,
    pub bytes: Vec<u8>,
}

impl Overlay {
    pub fn is_in(&self, memory: &impl Memory) -> bool {
        let mut bytes = (self.at..=u16::MAX).zip(&self.bytes);
        bytes.all(|(at, &byte)| memory.byte(at) == byte)
    }

    /// The one of `declared` that an entry chooses, if it chooses.
    pub(super) fn chosen(
        name: Option<Spanned<String>>,
        declared: &[Overlay],
        source: &Source,
    ) -> Result<Option<Overlay>> {
        let find = |name: Spanned<String>| {
            let found = declared
                .iter()
                .find(|overlay| overlay.name == *name.get_ref());
            found.cloned().ok_or_else(|| {
                source.error_in(&name, "is no overlay of this file or an earlier one")
            })
        };
        name.map(find).transpose()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`{ at = ADDRESS, bytes = [...] }`")]
pub(super) struct OverlayEntry {
    at: u16,
    bytes: Vec<u8>,
}

impl OverlayEntry {
    pub fn check(self, name: &Spanned<String>, source: &Source) -> Result<Overlay> {
        if !(1..=MOST_BYTES).contains(&self.bytes.len()) {
            return Err(source.error_in(name, format!("needs from 1 to {MOST_BYTES} bytes")));
        }
        if usize::from(self.at) + self.bytes.len() > 1 << 16 {
            return Err(source.error_in(name, "runs past $FFFF"));
        }
        Ok(Overlay {
            name: name.get_ref().clone(),
            at: self.at,
            bytes: self.bytes,
        })
    }
}
