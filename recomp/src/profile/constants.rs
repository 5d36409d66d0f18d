//! Names for immediate operands. One number means different things in different places, so each
//! group of names says where it applies.

use serde::Deserialize;
use toml::Spanned;

use super::Profile;
use super::document::Named;
use super::source::{Result, Source};

const TAKE_IMMEDIATES: [&str; 11] = [
    "adc", "and", "cmp", "cpx", "cpy", "eor", "lda", "ldx", "ldy", "ora", "sbc",
];

/// An instruction must be in each of the three lists that is not empty.
#[derive(Debug, Clone)]
pub(crate) struct Constants {
    pub note: Option<String>,
    pub values: Vec<(String, u8)>,
    /// A position in the profile's enums, whose names stand in for `values`.
    pub of_enum: Option<usize>,
    pub at: Vec<u16>,
    pub instructions: Vec<String>,
    pub modules: Vec<String>,
}

impl Constants {
    pub fn apply_to(&self, module: &str, address: u16, mnemonic: &str) -> bool {
        let admits = |list: &[String], word| list.is_empty() || list.iter().any(|w| w == word);
        (self.at.is_empty() || self.at.contains(&address))
            && admits(&self.instructions, mnemonic)
            && admits(&self.modules, module)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `values` or `enum`")]
pub(super) struct ConstantsEntry {
    note: Option<String>,
    #[serde(default)]
    pub values: Named<u8>,
    #[serde(rename = "enum")]
    of_enum: Option<Spanned<String>>,
    #[serde(default)]
    at: Vec<u16>,
    #[serde(default)]
    instructions: Vec<Spanned<String>>,
    #[serde(default)]
    modules: Vec<Spanned<String>>,
}

impl ConstantsEntry {
    pub fn check(self, profile: &Profile, source: &Source) -> Result<Constants> {
        let (modules, enums) = (&profile.modules, &profile.enums);
        let of_enum = |name: &Spanned<String>| {
            if !self.values.is_empty() {
                return Err(source.error_in(name, "cannot share a group with `values`"));
            }
            let known = enums.iter().position(|known| known.name == *name.get_ref());
            let problem = "is not an enum of this file or an earlier one";
            known.ok_or_else(|| source.error_in(name, problem))
        };
        let of_enum = self.of_enum.as_ref().map(of_enum).transpose()?;
        if of_enum.is_none() && self.values.is_empty() {
            return Err(source.error("a group of constants needs `values` or `enum`"));
        }
        let instruction = |word: &Spanned<String>| {
            let mnemonic = word.get_ref().to_ascii_lowercase();
            let known = TAKE_IMMEDIATES.contains(&mnemonic.as_str());
            let problem = "is not an instruction with an immediate operand";
            known
                .then_some(mnemonic)
                .ok_or_else(|| source.error_in(word, problem))
        };
        let module = |name: &Spanned<String>| {
            let known = modules.iter().find(|known| known.name == *name.get_ref());
            let problem = "is not a module of this file or an earlier one";
            Ok(known
                .ok_or_else(|| source.error_in(name, problem))?
                .name
                .clone())
        };
        Ok(Constants {
            instructions: self
                .instructions
                .iter()
                .map(instruction)
                .collect::<Result<_>>()?,
            modules: self.modules.iter().map(module).collect::<Result<_>>()?,
            values: super::tables::distinct_values(self.values, source)?,
            of_enum,
            note: self.note,
            at: self.at,
        })
    }
}
