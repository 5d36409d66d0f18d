//! Names for immediate operands. One number means different things in different places, so each
//! group of names says where it applies.

use serde::Deserialize;
use toml::Spanned;

use super::Module;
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
#[serde(deny_unknown_fields, expecting = "a table with `values`")]
pub(super) struct ConstantsEntry {
    note: Option<String>,
    pub values: Named<u8>,
    #[serde(default)]
    at: Vec<u16>,
    #[serde(default)]
    instructions: Vec<Spanned<String>>,
    #[serde(default)]
    modules: Vec<Spanned<String>>,
}

impl ConstantsEntry {
    pub fn check(self, modules: &[Module], source: &Source) -> Result<Constants> {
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
            note: self.note,
            at: self.at,
        })
    }
}
