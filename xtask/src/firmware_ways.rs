//! Finds the ways into the firmware: its entries, and all that the CPU may return to.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use ferric64_runtime::Way;
use ferric64_runtime::isa::{Instruction, Mnemonic};

use crate::Assembly;
use crate::firmware_source::Source;

/// The way that is open at each address, given the source and what it assembles to.
pub(crate) fn open_ways(source: &Source, assembly: &Assembly) -> Result<BTreeMap<u16, Way>> {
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

/// Each entry, and each `word label - 1`, which an RTS takes.
fn declared_ways(source: &Source, assembly: &Assembly) -> Result<Vec<(u16, Way)>> {
    let mut ways = Vec::from_iter(source.entries.iter().map(|&address| (address, Way::Jump)));
    for label in &source.returned_to {
        let address = assembly.symbols.get(label).with_context(|| label.clone())?;
        ways.push((*address, Way::Return));
    }
    Ok(ways)
}
