//! Where the interpreter had to stand in for generated code, and what to do about it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::validity::is_patch;
use crate::cpu::isa::Instruction;
use crate::exec::C64;

const LONGEST_RUN: u16 = 256;
const MOST_LISTED: usize = 8;

#[derive(Clone)]
pub(super) struct Miss {
    cycles: u64,
    cause: Cause,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    NotFound,
    Patched(&'static str, Vec<u16>),
    Replaced(&'static str),
}

impl C64 {
    /// Counts cycles that were interpreted from `address`, though the deadline left room.
    pub(crate) fn note_miss(&mut self, address: u16, cycles: u64) {
        // Code that is part-way through a region only waits for the next.
        let index = self.natives.index;
        let mut holders =
            (index.holder(address).into_iter()).chain(index.routines_holding(address));
        if holders.any(|routine| self.is_whole(routine)) || self.region_at(address).is_some() {
            return;
        }
        match self.natives.misses.get_mut(&address) {
            Some(Some(miss)) => miss.cycles += cycles,
            Some(None) => {}
            None => {
                let cause = self.cause_of_miss(address);
                let miss = cause.map(|cause| Miss { cycles, cause });
                self.natives.misses.insert(address, miss);
            }
        }
    }

    /// `None` if a mod keeps the routine from running natively, as it should.
    fn cause_of_miss(&self, address: u16) -> Option<Cause> {
        let index = self.natives.index;
        let changes = index.routines_holding(address).map(|id| {
            let routine = index.routines[id];
            (routine, Vec::from_iter(self.changed_bytes(routine)))
        });
        Some(match changes.min_by_key(|(_, changed)| changed.len()) {
            None => Cause::NotFound,
            Some((_, changed)) if changed.is_empty() => return None,
            Some((routine, changed)) if is_patch(routine, changed.len()) => {
                Cause::Patched(routine.name, changed)
            }
            Some((routine, _)) => Cause::Replaced(routine.name),
        })
    }

    /// Whether the code at `start` reaches `address` with no jump.
    fn runs_into(&self, start: u16, address: u16) -> bool {
        let next = |&at: &u16| {
            let instruction = Instruction::decode(at, |at| self.board.peek(at));
            instruction.runs_on().then(|| instruction.next())
        };
        let run = std::iter::successors(Some(start), next);
        run.take_while(|at| (start..=address).contains(at))
            .any(|at| at == address)
    }

    pub(crate) fn misses(&self) -> Option<Misses> {
        // After each interrupt the interpreter goes on from another address, for the same cause.
        let mut misses: Vec<(u16, Miss)> = Vec::new();
        let mut by_cause = BTreeMap::<&Cause, Vec<usize>>::new();
        for (&address, miss) in &self.natives.misses {
            let Some(miss) = miss else { continue };
            let alike = by_cause.entry(&miss.cause).or_default();
            let earlier = match miss.cause {
                Cause::NotFound => {
                    let first = alike.partition_point(|&n| address - misses[n].0 >= LONGEST_RUN);
                    let mut near = alike[first..].iter();
                    near.find(|&&n| self.runs_into(misses[n].0, address))
                }
                _ => alike.first(),
            };
            match earlier {
                Some(&earlier) => misses[earlier].1.cycles += miss.cycles,
                None => {
                    alike.push(misses.len());
                    misses.push((address, miss.clone()));
                }
            }
        }
        misses.sort_by_key(|(_, miss)| std::cmp::Reverse(miss.cycles));
        (!misses.is_empty()).then_some(Misses(misses))
    }
}

/// A report, the costliest place first, that ends in hints for `ferric64 recompile`.
pub(crate) struct Misses(Vec<(u16, Miss)>);

fn hex_list(addresses: impl IntoIterator<Item = u16>, prefix: &str) -> String {
    let numbers = addresses
        .into_iter()
        .map(|address| format!("{prefix}{address:04X}"));
    Vec::from_iter(numbers).join(", ")
}

impl fmt::Display for Misses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("some code ran in the interpreter:")?;
        let (mut code, mut patched) = (BTreeSet::new(), BTreeSet::new());
        for (rank, (address, Miss { cycles, cause })) in self.0.iter().enumerate() {
            let why = match cause {
                Cause::NotFound => {
                    code.insert(*address);
                    "no code was found there".to_owned()
                }
                Cause::Patched(name, bytes) => {
                    patched.extend(bytes);
                    format!("`{name}` was patched at {}", hex_list(bytes.clone(), "$"))
                }
                Cause::Replaced(name) => format!("other code has replaced `{name}`"),
            };
            if rank < MOST_LISTED {
                write!(f, "\n  ${address:04X}  {cycles:>10} cycles  {why}")?;
            }
        }
        if self.0.len() > MOST_LISTED {
            write!(f, "\n  and {} more places", self.0.len() - MOST_LISTED)?;
        }
        f.write_str("\nTo translate it, recompile with this run's script as --input")?;
        if code.is_empty() && patched.is_empty() {
            return f.write_str(".");
        }
        let (code, patched) = (hex_list(code, "0x"), hex_list(patched, "0x"));
        write!(f, ", or with this as --config:\nformat = 1\n[hints]\n")?;
        write!(f, "code = [{code}]\npatched = [{patched}]")
    }
}
