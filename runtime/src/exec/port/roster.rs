//! Which functions take over, and what each reaches.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::OnceLock;

use xxhash_rust::xxh3::Xxh3;

use super::host::Host;
use super::{Edit, Entry, Flow, Game, Port, Regs};
use crate::cpu::Registers;

/// What is done with the functions that have not been edited.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    None,
    /// They take over too.
    Run,
    /// Each is tried on a copy whenever the 6502 enters its routine.
    Try,
}

/// A mod's hook that would never run, since an edited function does not go through the 6502.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HiddenHook {
    pub routine: &'static str,
    pub edited: &'static str,
}

impl fmt::Display for HiddenHook {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let HiddenHook { routine, edited } = self;
        write!(
            f,
            "a mod hooks `{routine}`, which your edited `{edited}` runs as plain Rust, where no \
             hook can reach it; make the mod's change in src/game, or leave the mod out"
        )
    }
}

impl std::error::Error for HiddenHook {}

/// What a function and those that it leads to have between them.
pub struct Reach {
    /// Those that it runs as plain Rust, itself included.
    pub functions: BTreeSet<usize>,
    pub waits: Vec<u16>,
    pub scratch: BTreeSet<u16>,
}

pub struct Roster {
    pub port: &'static Port,
    pub role: Role,
    /// Changes with the text of any function.
    pub version: u64,
    edited: BTreeMap<usize, &'static Edit>,
    by_name: BTreeMap<&'static str, usize>,
    /// The functions that take over or are tried, by address.
    pub chosen: BTreeMap<u16, Vec<usize>>,
    pub hidden_hook: Option<HiddenHook>,
    reaches: Vec<OnceLock<Reach>>,
}

impl Roster {
    /// `hooks` are the routines that mods have hooked.
    pub fn new(
        port: &'static Port,
        edits: &'static [Edit],
        role: Role,
        hooks: &[(&'static str, u16)],
    ) -> Roster {
        let by_name = BTreeMap::from_iter(port.entries.iter().map(|entry| entry.name).zip(0..));
        let mut version = Xxh3::with_seed(port.version);
        edits
            .iter()
            .for_each(|edit| version.update(&edit.hash.to_le_bytes()));
        let mut roster = Roster {
            port,
            role,
            version: version.digest(),
            edited: edits
                .iter()
                .filter_map(|edit| Some((*by_name.get(edit.name)?, edit)))
                .collect(),
            by_name,
            chosen: BTreeMap::new(),
            hidden_hook: None,
            reaches: port.entries.iter().map(|_| OnceLock::new()).collect(),
        };
        for (id, entry) in port.entries.iter().enumerate() {
            let is_edited = roster.edited.contains_key(&id);
            if entry.run.is_none() || (role == Role::None && !is_edited) {
                continue;
            }
            match hooks.iter().find(|hook| roster.hides(id, hook.1)) {
                Some(&(routine, _)) if is_edited => {
                    roster.hidden_hook = Some(HiddenHook {
                        routine,
                        edited: entry.name,
                    });
                }
                Some(_) => {}
                None => roster.chosen.entry(entry.address).or_default().push(id),
            }
        }
        roster
    }

    /// A hook on a plain function's own start runs before it, and so is not hidden.
    fn hides(&self, id: usize, address: u16) -> bool {
        let entries = self.port.entries;
        let is_own_start = entries[id].address == address && entries[id].is_subroutine();
        let mut functions = self.reach(id).functions.iter();
        !is_own_start && functions.any(|&other| entries[other].holds(address))
    }

    pub fn is_edited(&self, id: usize) -> bool {
        self.edited.contains_key(&id)
    }

    /// Whether it and all that it calls are as they were generated.
    pub fn is_pristine(&self, id: usize) -> bool {
        self.edited
            .keys()
            .all(|edited| !self.reach(id).functions.contains(edited))
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// The function that stands for the routine at the CPU's address.
    pub fn choose(&self, host: &dyn Host) -> Option<usize> {
        let registers = host.registers();
        let fitting = self.chosen.get(&registers.pc)?.iter().filter_map(|&id| {
            let entry = &self.port.entries[id];
            let (same, all) = likeness(entry, host);
            let is_in_other_mode = registers.p & Registers::DECIMAL != 0 && !entry.takes_decimal;
            // An edit holds through a trainer's pokes, but not for another overlay.
            let fits = if self.is_edited(id) {
                4 * same >= 3 * all
            } else {
                same == all && !is_in_other_mode
            };
            (fits && !host.is_firmware(registers.pc)).then_some((same == all, same, id))
        });
        fitting.max().map(|(.., id)| id)
    }

    /// The edited function that Rust can call for an address.
    pub fn edit_at(&self, address: u16) -> Option<fn(&mut Game) -> Flow<Regs>> {
        let mut entries = self.edited.keys().map(|&id| &self.port.entries[id]);
        entries
            .find(|entry| entry.address == address && entry.is_subroutine())?
            .run
    }

    pub fn reach(&self, id: usize) -> &Reach {
        self.reaches[id].get_or_init(|| {
            let entries = self.port.entries;
            let functions = self.closure(id, |other| !entries[other].stands_apart);
            let all = self.closure(id, |_| true).into_iter();
            let waits = BTreeSet::from_iter(all.flat_map(|other| entries[other].waits).copied());
            let scratch = functions.iter().flat_map(|&other| entries[other].scratch);
            Reach {
                waits: waits.into_iter().collect(),
                scratch: scratch.map(|&byte| byte.into()).collect(),
                functions,
            }
        })
    }

    fn closure(&self, id: usize, is_followed: impl Fn(usize) -> bool) -> BTreeSet<usize> {
        let (mut found, mut ahead) = (BTreeSet::from([id]), vec![id]);
        while let Some(id) = ahead.pop() {
            let added = self.edited.get(&id).into_iter().flat_map(|edit| edit.calls);
            let own = self.port.entries[id]
                .callees
                .iter()
                .map(|&callee| callee as usize);
            let callees = own.chain(added.filter_map(|name| self.find(name)));
            ahead.extend(callees.filter(|&callee| is_followed(callee) && found.insert(callee)));
        }
        found
    }
}

/// How many of a routine's bytes memory holds, and how many it has.
fn likeness(entry: &Entry, host: &dyn Host) -> (usize, usize) {
    let (map, mut same, mut all) = (host.map(), 0, 0);
    for &(start, bytes) in entry.code {
        let is_same = |&(at, &byte): &(u16, &u8)| host.memory(at) == Some(byte);
        all += bytes.len();
        same += match map.reads_ram(start) && host.ram()[start.into()..].starts_with(bytes) {
            true => bytes.len(),
            false => (start..=u16::MAX).zip(bytes).filter(is_same).count(),
        };
    }
    (same, all)
}
