//! What the recompiler wrote, in brief: a line for each file and item, with tabs between fields.

use std::collections::BTreeMap;
use std::fmt;

use xxhash_rust::xxh3::xxh3_64;

use crate::tree::{Key, plain_text};
use crate::{Problem, Read};

/// Where a crate has its baseline.
pub const PATH: &str = "timed/baseline.tsv";
const HEADING: &str = "# The hashes by which edits of src/game are found. Format 1.";

/// An item as it was generated.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Original {
    pub hash: u64,
    /// A hash of each of its comments.
    pub comments: Vec<u32>,
    /// A function's address, or a constant's address or value.
    pub value: Option<u16>,
    /// Tells it from others of that value: a hash of a routine's bytes, or a constant's first user.
    pub mark: u64,
    /// A function's signature, a constant's type, or an enum's variants.
    pub shape: String,
    /// The registers that a function's parameters and results stand for.
    pub registers: String,
    /// Why a function cannot be edited, if so.
    pub why_not: String,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Baseline {
    /// A hash of the program.
    pub program: u64,
    pub files: BTreeMap<String, u64>,
    pub items: BTreeMap<Key, Original>,
}

pub fn file_hash(bytes: &[u8]) -> Option<u64> {
    Some(xxh3_64(plain_text(bytes)?.as_bytes()))
}

/// The name of a function of the port, if that is what the key stands for.
pub fn port_function((module, label): &Key) -> Option<&str> {
    let is_subsystem = module
        .strip_prefix("game::")
        .is_some_and(|rest| !rest.contains("::"));
    label.strip_prefix("fn ").filter(|_| is_subsystem)
}

impl Baseline {
    pub fn read(read: Read) -> Result<Baseline, Problem> {
        let text = read(PATH).and_then(|bytes| plain_text(&bytes));
        text.and_then(|text| Baseline::parse(&text)).ok_or_else(|| {
            let text = "this file is missing or damaged, and edits cannot be found without it; \
                restore it, or copy your edits elsewhere, delete it and regenerate";
            Problem::new(PATH, 1, text)
        })
    }

    fn parse(text: &str) -> Option<Baseline> {
        let hex = |digits| u64::from_str_radix(digits, 16).ok();
        let (mut baseline, mut module) = (Baseline::default(), "");
        for line in text
            .strip_prefix(HEADING)?
            .trim_end()
            .strip_suffix("end")?
            .lines()
            .skip(1)
        {
            let mut fields = line.split('\t');
            let mut next = || fields.next().unwrap_or_default();
            match next() {
                "program" => baseline.program = hex(next())?,
                "file" => drop(baseline.files.insert(next().to_owned(), hex(next())?)),
                "module" => module = next(),
                label => {
                    let comment = |digits| u32::from_str_radix(digits, 16).ok();
                    let original = Original {
                        hash: hex(next())?,
                        comments: next()
                            .split_whitespace()
                            .map(comment)
                            .collect::<Option<_>>()?,
                        value: u16::from_str_radix(next(), 16).ok(),
                        mark: hex(next()).unwrap_or_default(),
                        shape: next().to_owned(),
                        registers: next().to_owned(),
                        why_not: next().to_owned(),
                    };
                    baseline
                        .items
                        .insert((module.to_owned(), label.to_owned()), original);
                }
            }
        }
        Some(baseline)
    }

    /// Whether every file whose path starts so is as it was written. It parses nothing.
    pub fn is_untouched(&self, start: &str, read: Read) -> bool {
        let mut files = self
            .files
            .iter()
            .filter(|(path, _)| path.starts_with(start));
        files.all(|(path, &hash)| read(path).and_then(|bytes| file_hash(&bytes)) == Some(hash))
    }
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{HEADING}\nprogram\t{:x}", self.program)?;
        for (path, hash) in &self.files {
            writeln!(f, "file\t{path}\t{hash:x}")?;
        }
        let mut last = "";
        for ((module, label), item) in &self.items {
            if module != last {
                writeln!(f, "module\t{module}")?;
                last = module;
            }
            let fields = [
                label.clone(),
                format!("{:x}", item.hash),
                Vec::from_iter(item.comments.iter().map(|hash| format!("{hash:x}"))).join(" "),
                item.value
                    .map(|value| format!("{value:x}"))
                    .unwrap_or_default(),
                item.value
                    .map(|_| format!("{:x}", item.mark))
                    .unwrap_or_default(),
                item.shape.clone(),
                item.registers.clone(),
                item.why_not.clone(),
            ];
            writeln!(f, "{}", fields.join("\t").trim_end())?;
        }
        writeln!(f, "end")
    }
}
