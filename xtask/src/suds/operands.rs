//! Names for the operands that the binary has reduced to numbers: `#WALK_SPEED`, `#<text`, and the
//! `table - 1` that would otherwise seem to be the end of the table before.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use ferric64_runtime::isa::Instruction;

use super::labels::{comment, is_instruction, note_key};
use crate::assemble::Assembly;

pub(super) struct Operands<'a> {
    assembly: &'a Assembly,
    /// Each instruction, with its operand as it is written.
    written: Vec<(Instruction, &'a str)>,
    /// By constant, what is said above its paragraph and beside it.
    comments: BTreeMap<&'a str, String>,
}

impl<'a> Operands<'a> {
    pub fn of(sources: &'a [(String, String)], assembly: &'a Assembly) -> Result<Operands<'a>> {
        let mut operands = Operands {
            assembly,
            written: Vec::new(),
            comments: BTreeMap::new(),
        };
        for (file, text) in sources {
            operands.read_code(text).with_context(|| file.clone())?;
            operands.read_comments(text);
        }
        Ok(operands)
    }

    /// Walks the source and the binary in step, from each label.
    fn read_code(&mut self, text: &'a str) -> Result<()> {
        let Assembly { origin, bytes, .. } = self.assembly;
        let byte = |at: u16| *bytes.get(at.wrapping_sub(*origin) as usize).unwrap_or(&0);
        let mut address = 0;
        for line in text.lines() {
            let code = line.split(';').next().unwrap_or_default().trim();
            let label = code.strip_suffix(':');
            if let Some(&at) = label.and_then(|label| self.assembly.labels.get(label)) {
                address = at;
            } else if is_instruction(code) && !code.starts_with("pad ") {
                let instruction = Instruction::decode(address, byte);
                let (mnemonic, operand) = code.split_at(3);
                ensure!(
                    instruction.mnemonic().name() == mnemonic,
                    "`{code}` follows data, so it needs a label that is not local"
                );
                self.written.push((instruction, operand.trim()));
                address = instruction.next();
            }
        }
        Ok(())
    }

    fn read_comments(&mut self, text: &'a str) {
        let lines = Vec::from_iter(text.lines());
        for paragraph in lines.split(|line| line.trim().is_empty()) {
            let above = Vec::from_iter(paragraph.iter().map_while(|line| comment(line))).join(" ");
            for (name, rest) in paragraph.iter().filter_map(|line| line.split_once(" = ")) {
                let beside = rest.split_once(';').map(|(_, beside)| beside.trim());
                let comment = beside.unwrap_or(&above).to_owned();
                self.comments.insert(name, comment);
            }
        }
    }

    /// A variable for each address that is written as `table - n`.
    pub fn shifted_tables(&self) -> String {
        let variable = |&(instruction, operand): &(Instruction, &str)| {
            let (table, _) = operand.split_once(" - ")?;
            let at = instruction.operand;
            let first = self.assembly.labels.get(table)? - at;
            let note = format!("`{}`, for an index from {first}.", table.to_uppercase());
            Some(format!(
                "{table}_minus_{first} = {{ at = {at:#06x}, note = \"{note}\" }}\n"
            ))
        };
        String::from_iter(BTreeSet::from_iter(
            self.written.iter().filter_map(variable),
        ))
    }

    /// A group for each name that is an immediate operand, and one for each enum in `tables`.
    pub fn constants(&self, tables: &str) -> Result<String> {
        let tables: toml::Table = tables.parse()?;
        let mut uses = BTreeMap::<String, Vec<String>>::new();
        for &(instruction, operand) in &self.written {
            if let Some(group) = self.group_of(operand, instruction.operand, &tables) {
                let at = format!("{:#06x}", instruction.address);
                uses.entry(group).or_default().push(at);
            }
        }
        let line = |(group, at): (String, Vec<String>)| {
            format!("    {{ {group}, at = [{}] }},\n", at.join(", "))
        };
        Ok(uses.into_iter().map(line).collect())
    }

    fn group_of(&self, operand: &str, value: u16, tables: &toml::Table) -> Option<String> {
        let written = operand.strip_prefix('#')?;
        let Assembly {
            symbols, labels, ..
        } = self.assembly;
        if let Some(label) = written.strip_prefix(['<', '>']) {
            let half = if written.starts_with('<') {
                "low"
            } else {
                "high"
            };
            let name = format!("{}_{half}", label.to_lowercase());
            return (symbols.contains_key(label)).then(|| format!("values.{name} = {value}"));
        }
        if !symbols.contains_key(written) || labels.contains_key(written) {
            return None;
        }
        let name = written.to_lowercase();
        if let Some(of) = enum_with(&name, value, tables) {
            return Some(format!("enum = \"{of}\""));
        }
        let comment = self.comments.get(written).map_or("", String::as_str);
        let note = note_key(comment, self.assembly);
        Some(format!("values.{name} = {value}{note}"))
    }
}

/// The enum that has this name for this value.
fn enum_with<'a>(name: &str, value: u16, tables: &'a toml::Table) -> Option<&'a str> {
    let value_in = |entry: &toml::Value| entry.get("values")?.get(name)?.as_integer();
    let mut enums = tables.get("enums")?.as_table()?.iter();
    let (of, _) = enums.find(|(_, entry)| value_in(entry) == Some(value.into()))?;
    Some(of)
}
