//! Finds the ways into the firmware: its entries, and all that the CPU may return to.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use ferric64_runtime::Way;
use ferric64_runtime::isa::{Instruction, Mnemonic};

use crate::Assembly;

/// The way that is open at each address, given all the source text and what it assembles to.
pub(crate) fn open_ways(source: &str, assembly: &Assembly) -> Result<BTreeMap<u16, Way>> {
    let byte = |address: u16| {
        let offset = usize::from(address.wrapping_sub(assembly.origin));
        assembly.bytes.get(offset).copied().unwrap_or_default()
    };
    let mut ways = BTreeMap::new();
    let mut pending = declared_ways(source, assembly)?;
    while let Some((address, way)) = pending.pop() {
        let instruction = Instruction::decode(address, byte);
        if instruction.mnemonic() == Mnemonic::Jam {
            ensure!(way != Way::Jump, "the entry ${address:04x} has no code");
            continue;
        }
        if !matches!(address, 0xA000..0xC000 | 0xE000..) || ways.get(&address) >= Some(&way) {
            continue;
        }
        ways.insert(address, way);
        pending.extend(instruction.target().map(|target| (target, Way::Resume)));
        if instruction.mnemonic() == Mnemonic::Jsr {
            pending.push((instruction.next(), Way::Return));
        } else if instruction.runs_on() {
            pending.push((instruction.next(), Way::Resume));
        }
    }
    Ok(ways)
}

/// Each `entry $xxxx`, and each `word label - 1`, which an RTS takes.
fn declared_ways(source: &str, assembly: &Assembly) -> Result<Vec<(u16, Way)>> {
    let mut ways = Vec::new();
    for line in source.lines() {
        let statement = line.split(';').next().unwrap_or_default().trim();
        if let Some(address) = statement.strip_prefix("entry $") {
            let address = address.trim_end_matches(" above");
            let address = u16::from_str_radix(address, 16).with_context(|| line.to_owned())?;
            ways.push((address, Way::Jump));
        } else if let Some(words) = statement.strip_prefix("word ") {
            for label in words.split(',').filter_map(|word| word.strip_suffix("- 1")) {
                let address = assembly.labels.get(label.trim());
                ways.push((*address.with_context(|| line.to_owned())?, Way::Return));
            }
        }
    }
    Ok(ways)
}
