//! What the recompiler knows of a game's names. A game carries it as `atlas.json`.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use ferric64_runtime::View;
use ferric64_runtime::isa::Instruction;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::terms::Decisions;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub routines: Vec<Routine>,
    pub data: DataNames,
    /// Names that are understood, but under which nothing is told: places inside routines, and
    /// what one module calls a byte that others use too.
    pub aliases: BTreeMap<String, u16>,
    /// A guide's words for branches.
    pub decisions: Vec<Decisions>,
}

/// A function of the port.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Routine {
    pub name: String,
    pub entry: u16,
    /// In order of address.
    #[serde(serialize_with = "write_code", deserialize_with = "read_code")]
    pub code: Vec<Known>,
}

/// An instruction, and which bits of its operand the program never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Known {
    pub(crate) instruction: Instruction,
    fixed: u16,
}

impl Known {
    /// `patched` is for the two bytes after the opcode.
    pub fn new(mut instruction: Instruction, patched: [bool; 2]) -> Known {
        let is_patched = |byte: u16| patched[usize::from(byte)] && byte + 1 < instruction.size();
        let fixed = u16::from_le_bytes([0, 1].map(|byte| if is_patched(byte) { 0 } else { 0xFF }));
        instruction.operand &= fixed;
        Known { instruction, fixed }
    }

    pub(crate) fn is_patched(self) -> bool {
        self.fixed != u16::MAX
    }

    #[inline]
    pub(super) fn fits(self, found: Instruction) -> bool {
        found.opcode == self.instruction.opcode
            && found.operand & self.fixed == self.instruction.operand
    }

    pub(super) fn is_in(self, memory: View) -> bool {
        let address = self.instruction.address;
        self.fits(Instruction::decode(address, |at| memory.byte(at)))
    }
}

/// As `c000: a9?? 8d20d0 c010: 60`, where `??` is a patched byte.
fn write_code<S: Serializer>(code: &[Known], serializer: S) -> Result<S::Ok, S::Error> {
    let (mut text, mut next) = (String::new(), None);
    for &Known { instruction, fixed } in code {
        if next.replace(instruction.next()) != Some(instruction.address) {
            let _ = write!(text, " {:04x}:", instruction.address);
        }
        let _ = write!(text, " {:02x}", instruction.opcode);
        let bytes = (instruction.operand.to_le_bytes().into_iter()).zip(fixed.to_le_bytes());
        for (byte, fixed) in bytes.take(usize::from(instruction.size()) - 1) {
            let _ = match fixed {
                0 => write!(text, "??"),
                _ => write!(text, "{byte:02x}"),
            };
        }
    }
    serializer.serialize_str(text.trim_start())
}

fn read_code<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Known>, D::Error> {
    let (text, mut code, mut address) = (String::deserialize(deserializer)?, Vec::new(), 0);
    for word in text.split_whitespace() {
        if let Some(digits) = word.strip_suffix(':') {
            address = u16::from_str_radix(digits, 16).map_err(D::Error::custom)?;
            continue;
        }
        let byte = |n: usize| u8::from_str_radix(word.get(2 * n..2 * n + 2)?, 16).ok();
        let instruction = Instruction {
            address,
            opcode: byte(0).ok_or_else(|| D::Error::custom("an opcode is two hex digits"))?,
            operand: u16::from_le_bytes([1, 2].map(|n| byte(n).unwrap_or(0))),
        };
        code.push(Known::new(instruction, [1, 2].map(|n| byte(n).is_none())));
        address = instruction.next();
    }
    Ok(code)
}

impl Chart {
    /// With a line for each routine, so that a change to one is a small difference.
    pub fn to_json(&self) -> String {
        let json = serde_json::to_string(self).expect("a chart is plain data");
        json.replace("{\"name\":", "\n{\"name\":") + "\n"
    }
}

/// Each name's first address, and how many bytes it covers.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct DataNames(pub BTreeMap<u16, (String, u32)>);

impl DataNames {
    /// What the byte at `address` is called, which an instruction reached from `base`.
    pub(crate) fn name_of(&self, base: u16, address: u16) -> String {
        let named = |from: u16| {
            let (&start, (name, size)) = self.0.range(..=from).next_back()?;
            let is_inside = u32::from(from - start) < *size && from <= address;
            is_inside.then(|| match (size, address - start) {
                (1, 0) => name.clone(),
                (_, offset) => format!("{name}[{offset}]"),
            })
        };
        named(base)
            .or(named(address))
            .unwrap_or_else(|| match address {
                _ if base < address => format!("${base:04X}[{}]", address - base),
                0..0x100 => format!("${address:02X}"),
                _ => format!("${address:04X}"),
            })
    }
}
