//! Reads the firmware's source, and what it says of where things go.
//!
//! | Statement | Meaning |
//! |---|---|
//! | `at $a09e` | what follows stands there |
//! | `entry $e544` | the same, and programs may jump there |
//! | `entry $b867 = label` | programs may jump there, and come to `label` |
//! | `in kernal rom` | this file of BASIC's goes into the room that the KERNAL leaves |
//!
//! BASIC's files are cut into pieces, which can stand anywhere. A piece ends where the code cannot
//! run on into the next routine, and no branch leads across.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

const BASIC_FOLDER: &str = "basic/";
const BRANCHES: [&str; 8] = ["bcc", "bcs", "beq", "bne", "bmi", "bpl", "bvc", "bvs"];
/// The statements after which the CPU does not run on.
const ENDINGS: [&str; 9] = [
    "jmp", "rts", "rti", "jam", "raise", "word", "spelt", "#d", "done",
];

/// Routines or tables of BASIC's that must stay together.
#[derive(Default)]
pub(crate) struct Piece {
    pub text: String,
    /// Its labels, but for the local ones.
    pub labels: Vec<String>,
    pub address: Option<u16>,
    pub is_in_kernal: bool,
}

#[derive(Default)]
pub(crate) struct Source {
    /// The KERNAL, which places itself.
    pub fixed: String,
    pub pieces: Vec<Piece>,
    pub entries: BTreeSet<u16>,
    /// The entries that name a label.
    pub doors: BTreeMap<u16, String>,
    /// The labels that tables list for an RTS.
    pub returned_to: Vec<String>,
}

impl Source {
    /// Reads the files that `main.asm` includes.
    pub fn read(folder: &Path) -> Result<Source> {
        let read =
            |name: &str| fs::read_to_string(folder.join(name)).with_context(|| name.to_owned());
        let (main, mut source) = (read("main.asm")?, Source::default());
        for name in main
            .lines()
            .filter_map(|line| line.strip_prefix("#include "))
        {
            let name = name.trim_matches('"');
            let added = source.add(&read(name)?, name.starts_with(BASIC_FOLDER));
            added.with_context(|| name.to_owned())?;
        }
        Ok(source)
    }

    pub fn add(&mut self, text: &str, is_basic: bool) -> Result<()> {
        let (mut blocks, mut is_in_kernal) = (vec![Piece::default()], false);
        let (mut branches, mut runs_on) = (Vec::new(), true);
        for line in text.lines() {
            let statement = line.split(';').next().unwrap_or_default().trim();
            let (verb, rest) = statement.split_once(' ').unwrap_or((statement, ""));
            let mut placed = None;
            match (verb, rest.split_once(' ')) {
                ("in", _) if rest == "kernal rom" => {
                    is_in_kernal = true;
                    continue;
                }
                ("at", _) => placed = Some(address(rest)?),
                ("entry", None) => {
                    self.entries.insert(address(rest)?);
                    placed = Some(address(rest)?);
                }
                ("entry", Some((at, tail))) if at.starts_with('$') => {
                    self.entries.insert(address(at)?);
                    if let Some(label) = tail.strip_prefix("= ") {
                        self.doors.insert(address(at)?, label.to_owned());
                        continue;
                    }
                }
                ("word", _) => {
                    let labels = rest.split(',').filter_map(|word| word.strip_suffix("- 1"));
                    (self.returned_to).extend(labels.map(|label| label.trim().to_owned()));
                }
                _ => {}
            }
            if !is_basic {
                self.fixed += &placed.map_or(format!("{line}\n"), |at| format!("#addr {at}\n"));
                continue;
            }

            let label = (statement.strip_suffix(':')).filter(|label| !label.starts_with('.'));
            if placed.is_some() || label.is_some() && !runs_on {
                blocks.push(Piece::default());
            }
            if BRANCHES.contains(&verb) {
                branches.push((blocks.len() - 1, rest.split('.').next().unwrap_or(rest)));
            }
            let is_data = verb == "#d8" && !rest.starts_with("SKIP_");
            let is_remark = statement.is_empty() || verb.ends_with(':') || rest.contains("= ");
            runs_on = match () {
                () if placed.is_some() || label.is_some() => true,
                () if is_remark => runs_on,
                () => !is_data && !ENDINGS.contains(&verb),
            };
            let block = blocks.last_mut().expect("there is one from the start");
            block.labels.extend(label.map(str::to_owned));
            block.address = block.address.or(placed);
            block.is_in_kernal = is_in_kernal;
            if placed.is_none() {
                block.text += &format!("{line}\n");
            }
        }
        if is_basic {
            self.pieces.extend(join_across(blocks, &branches));
        }
        Ok(())
    }
}

/// Joins each block to the one before it if a branch, given by its block and its label, spans them.
fn join_across(blocks: Vec<Piece>, branches: &[(usize, &str)]) -> Vec<Piece> {
    let holder = |label| (blocks.iter()).position(|block| block.labels.iter().any(|l| l == label));
    let spans = (branches.iter()).filter_map(|&(from, label)| Some((from, holder(label)?)));
    let joined = BTreeSet::from_iter(spans.flat_map(|(from, to)| from.min(to) + 1..=from.max(to)));
    let mut pieces = Vec::<Piece>::new();
    for (index, block) in blocks.into_iter().enumerate() {
        match pieces.last_mut() {
            Some(piece) if joined.contains(&index) => {
                piece.text += &block.text;
                piece.labels.extend(block.labels);
            }
            _ => pieces.push(block),
        }
    }
    pieces
}

fn address(text: &str) -> Result<u16> {
    u16::from_str_radix(text.trim_start_matches('$'), 16).with_context(|| text.to_owned())
}
