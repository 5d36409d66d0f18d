//! Whether a subroutine comes back to the instruction after its JSR.

use std::collections::{HashMap, HashSet};

use ferric64_runtime::isa::{Mnemonic, Mode};

use crate::code::{Code, FormId, Link, Memory, SiteId, Snapshot};

/// How far the stack may be from where it was at the call before a path is given up.
const DEEPEST: i8 = 12;
const LONGEST_TEXT: u16 = 1024;

/// Bytes that follow a JSR, for the callee to read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InlineData {
    Bytes(u16),
    /// Up to a zero.
    Text,
}

impl InlineData {
    pub fn end(self, start: u16, memory: &Snapshot) -> u16 {
        let is_last = |length: &u16| memory.byte(start.wrapping_add(length - 1)) == 0;
        start.wrapping_add(match self {
            InlineData::Bytes(length) => length,
            InlineData::Text => (1..LONGEST_TEXT).find(is_last).unwrap_or(0),
        })
    }
}

pub enum Outcome {
    Returns,
    SkipsData(InlineData),
    /// No way back is known, though code that is still to be found may hold one.
    Stays {
        /// The callee's own JSRs that are not known to return.
        stops: Vec<FormId>,
    },
}

#[derive(Default)]
pub struct Outcomes(HashMap<SiteId, Outcome>);

impl Outcomes {
    pub fn of_call(&mut self, code: &Code, call: FormId) -> &Outcome {
        match code[call].linked(Link::Target).next() {
            Some(callee) if !code.is_computed(call) => self
                .0
                .entry(callee)
                .or_insert_with(|| outcome(code, callee)),
            _ => &Outcome::Returns,
        }
    }
}

/// A point on a path through the callee.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Path {
    site: SiteId,
    /// The bytes pushed since the call, or `None` after TXS.
    depth: Option<i8>,
    took_return_address: bool,
    /// The last constant added since then, which is how far the address is moved.
    added: Option<u8>,
}

fn outcome(code: &Code, callee: SiteId) -> Outcome {
    let mut ahead = vec![Path {
        site: callee,
        depth: Some(0),
        took_return_address: false,
        added: None,
    }];
    let mut seen = HashSet::new();
    let (mut data, mut stops) = (None, Vec::new());
    while let Some(start) = ahead.pop() {
        if start.depth.is_some_and(|depth| depth.abs() > DEEPEST) || !seen.insert(start) {
            continue;
        }
        for form in code.forms_of(start.site) {
            let instruction = code[form].instruction;
            let mut path = start;
            match instruction.mnemonic() {
                Mnemonic::Pha | Mnemonic::Php => path.depth = path.depth.map(|depth| depth + 1),
                Mnemonic::Pla | Mnemonic::Plp => path.depth = path.depth.map(|depth| depth - 1),
                Mnemonic::Txs => path.depth = None,
                Mnemonic::Adc if path.took_return_address && instruction.mode() == Mode::Imm => {
                    let added = instruction.operand as u8;
                    path.added = (added != 0).then_some(added).or(path.added);
                }
                _ => {}
            }
            path.took_return_address |= path.depth == Some(-2);

            let is_call = instruction.mnemonic() == Mnemonic::Jsr;
            let jumps_away = instruction.mnemonic() == Mnemonic::Jmp
                && (code.is_computed(form) || code[form].links.is_empty());
            let returns = instruction.mnemonic() == Mnemonic::Rts;
            let skipped = |by: u8| InlineData::Bytes(u16::from(by) - u16::from(jumps_away));
            match path.depth {
                _ if !returns && !jumps_away => {}
                Some(0..) | None if !path.took_return_address => return Outcome::Returns,
                Some(0) if returns && !reads_through_pointer(code, &seen) => {
                    return Outcome::Returns;
                }
                Some(0) | Some(-2) if path.depth == Some(0) || code.is_computed(form) => {
                    data = Some(path.added.map_or(InlineData::Text, skipped));
                }
                _ => {}
            }
            if is_call && code[form].linked(Link::Next).next().is_none() {
                stops.push(form);
            }
            let onward = code[form].links.iter();
            let onward =
                onward.filter(|(link, _)| !jumps_away && (!is_call || *link == Link::Next));
            ahead.extend(onward.map(|&(_, site)| Path { site, ..path }));
        }
    }
    data.map_or(Outcome::Stays { stops }, Outcome::SkipsData)
}

/// A routine may lift its return address just to reach what lies beneath it on the stack.
fn reads_through_pointer(code: &Code, paths: &HashSet<Path>) -> bool {
    let forms = paths.iter().flat_map(|path| code.forms_of(path.site));
    forms.into_iter().any(|form| {
        let instruction = code[form].instruction;
        matches!(instruction.mode(), Mode::AtX | Mode::AtY) || code.is_patched(form)
    })
}
