//! The game's labels as the recompiler takes them: a label file, and a part of the profile in
//! which each source file is a module and each comment a note.

use anyhow::{Context, Result};

use super::operands::Operands;
use crate::assemble::Assembly;

const HEADER: &str = "# Made by `cargo xtask regen` from the assembly source and tables.toml.\n";

/// Routines, tables and variables by address. Labels local to a routine are left out.
pub(super) fn label_file(assembly: &Assembly) -> String {
    let mut labels: Vec<_> = assembly
        .labels
        .iter()
        .filter(|(name, _)| !name.contains('.'))
        .collect();
    labels.sort_by_key(|&(_, address)| address);
    let line = |(name, address): (&String, &u16)| format!("al C:{address:04x} .{name}\n");
    labels.into_iter().map(line).collect()
}

/// Takes each `.asm` file's name and text, and the text of tables.toml.
pub(super) fn profile_part(
    sources: &[(String, String)],
    tables: &str,
    assembly: &Assembly,
) -> Result<String> {
    let (mut modules, mut variables) = (String::new(), String::new());
    for (file, text) in sources {
        let mut routines = String::new();
        for label in labels_in(text) {
            let (name, note) = (label.name, note_key(&label.comment, assembly));
            let at = address(assembly, name)?;
            if label.is_routine {
                routines += &format!("{name} = {{ at = {at:#06x}{note} }}\n");
            } else if !tables.contains(&format!("at = \"{name}\"")) {
                let size = match data_size(assembly, at) {
                    1 => String::new(),
                    size => format!(", size = {size}"),
                };
                variables += &format!("{name} = {{ at = {at:#06x}{size}{note} }}\n");
            }
        }
        if !routines.is_empty() {
            let module = file.trim_end_matches(".asm");
            let summary: Vec<_> = text.lines().map_while(comment).collect();
            let note = quoted(&summary.join(" "));
            modules += &format!("\n[modules.{module}]\nnote = {note}\n");
            modules += &format!("\n[modules.{module}.routines]\n{routines}");
        }
    }
    let operands = Operands::of(sources, assembly)?;
    variables += &operands.shifted_tables();
    let constants = operands.constants(tables).context("tables.toml")?;
    let tables = with_addresses(tables, assembly).context("tables.toml")?;
    Ok(format!(
        "{HEADER}\nconstants = [\n{constants}]\n{modules}\n[variables]\n{variables}{tables}"
    ))
}

struct Label<'a> {
    name: &'a str,
    comment: String,
    is_routine: bool,
}

/// The labels that are not local. A routine's comment is above it, and a variable's beside it.
fn labels_in(text: &str) -> Vec<Label<'_>> {
    let lines: Vec<_> = text.lines().collect();
    let label_at = |index: usize| {
        let (name, rest) = lines[index].split_once(':')?;
        let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        name.chars().all(is_name).then_some(())?;
        let mut below = lines[index + 1..].iter();
        let statement = below.find(|line| !line.starts_with('.'));
        let is_routine = rest.is_empty() && statement.is_some_and(|line| is_instruction(line));
        let mut comments = Vec::from_iter(rest.split_once(';').map(|(_, beside)| beside.trim()));
        if is_routine {
            comments.extend(lines[..index].iter().rev().map_while(|line| comment(line)));
            comments.reverse();
        }
        let comment = comments.join(" ");
        Some(Label {
            name,
            comment,
            is_routine,
        })
    };
    (0..lines.len()).filter_map(label_at).collect()
}

pub(super) fn comment(line: &str) -> Option<&str> {
    line.strip_prefix("; ")
}

pub(super) fn is_instruction(line: &str) -> bool {
    let word = line.split_whitespace().next().unwrap_or_default();
    word.len() == 3 && word.chars().all(|c| c.is_ascii_lowercase())
}

/// A comment as a sentence, less the registers clobbered, which the recompiler works out itself.
pub(super) fn note_key(comment: &str, assembly: &Assembly) -> String {
    let spans = comment.split('`').enumerate();
    let spell = |(index, part): (usize, &str)| match index % 2 == 1 && is_data(part, assembly) {
        true => part.to_uppercase(),
        false => part.to_owned(),
    };
    let comment = Vec::from_iter(spans.map(spell)).join("`");
    let mut words = comment.split("Clobbers").next().unwrap_or_default().chars();
    match words.next() {
        None => String::new(),
        Some(first) => {
            let rest = words.as_str().trim_end_matches([' ', '.']);
            let sentence = format!("{}{rest}.", first.to_uppercase());
            format!(", note = {}", quoted(&sentence))
        }
    }
}

/// Data lies below the program, or above its code. In Rust it has a constant's capitals.
fn is_data(label: &str, assembly: &Assembly) -> bool {
    let code = assembly.origin..assembly.symbols["VIC_BANK"];
    let at = assembly.labels.get(label);
    at.is_some_and(|at| !code.contains(at))
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn address(assembly: &Assembly, label: &str) -> Result<u16> {
    let address = assembly.labels.get(label).copied();
    address.with_context(|| format!("no label is called `{label}`"))
}

/// Data runs up to the next label, or to its own `.end`.
fn data_size(assembly: &Assembly, at: u16) -> u16 {
    let ends = assembly.labels.iter().filter(|&(name, &address)| {
        address > at && (!name.contains('.') || name.ends_with(".end"))
    });
    ends.map(|(_, end)| end - at).min().unwrap_or(1)
}

/// Replaces each `at = "label"`, and leaves the comments out.
fn with_addresses(tables: &str, assembly: &Assembly) -> Result<String> {
    let line = |line: &str| match line.split_once("at = \"") {
        None => Ok(format!("{line}\n")),
        Some((before, rest)) => {
            let (label, after) = rest.split_once('"').context("a quote is not closed")?;
            let at = address(assembly, label)?;
            Ok(format!("{before}at = {at:#06x}{after}\n"))
        }
    };
    let lines = tables.lines().filter(|line| !line.starts_with('#'));
    lines.map(line).collect()
}
