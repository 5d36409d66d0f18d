//! The mods that are on, and their part of the machine's state.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::opening::Opening;
use super::pending::Frame;
use super::{HookFn, Mod, State};
use crate::error::InvalidState;
use crate::exec::C64;
use crate::exec::native::Translation;

pub(super) struct Hook {
    pub address: u16,
    routine: &'static str,
    /// `None` if nothing is known of the routine's bytes.
    opening: Option<Opening>,
    /// Its mod's position.
    pub owner: usize,
    pub run: HookFn,
}

/// What never changes.
pub(super) struct Table {
    names: Vec<&'static str>,
    first_states: Vec<Box<dyn State>>,
    /// Where several hook one routine, each takes the later ones for the original.
    pub hooks: Vec<Hook>,
    is_hooked: Box<[bool; 0x1_0000]>,
}

pub(crate) struct Mods {
    pub(super) table: Arc<Table>,
    pub(super) states: Vec<Box<dyn State>>,
    /// The hooks that are not done, innermost last.
    pub(super) frames: Vec<Frame>,
    /// The code that the CPU first met at each hooked address whose bytes were not known.
    seen: BTreeMap<u16, Opening>,
    /// What hooks have said, if anyone listens. It is no part of the state.
    pub reasons: Option<Vec<String>>,
}

impl Clone for Mods {
    fn clone(&self) -> Mods {
        Mods {
            table: Arc::clone(&self.table),
            states: self.states.iter().map(|state| state.duplicate()).collect(),
            frames: self.frames.clone(),
            seen: self.seen.clone(),
            reasons: None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ModsState {
    pub names: Vec<String>,
    states: Vec<Vec<u8>>,
    frames: Vec<Frame>,
    /// A save state has it in a section of its own.
    #[serde(skip)]
    pub seen: BTreeMap<u16, Opening>,
}

impl Mods {
    fn new(mut mods: Vec<Mod>, translation: &Translation) -> Mods {
        // The order in which they were asked for must not make two machines differ.
        mods.sort_by_key(Mod::name);
        let mut table = Table {
            names: mods.iter().map(Mod::name).collect(),
            first_states: mods.iter().map(|one| one.state.duplicate()).collect(),
            hooks: Vec::new(),
            is_hooked: Box::new([false; 0x1_0000]),
        };
        let mut states = Vec::new();
        for (owner, Mod { state, hooks, .. }) in mods.into_iter().enumerate() {
            states.push(state);
            for (routine, run) in hooks {
                table.is_hooked[usize::from(routine.address)] = true;
                table.hooks.push(Hook {
                    address: routine.address,
                    routine: routine.name,
                    opening: Opening::known(routine, translation),
                    owner,
                    run,
                });
            }
        }
        Mods {
            table: Arc::new(table),
            states,
            frames: Vec::new(),
            seen: BTreeMap::new(),
            reasons: None,
        }
    }

    pub fn names(&self) -> &[&'static str] {
        &self.table.names
    }

    /// The name and address of each hook's routine.
    pub fn hooked(&self) -> impl Iterator<Item = (&'static str, u16)> {
        self.table
            .hooks
            .iter()
            .map(|hook| (hook.routine, hook.address))
    }

    #[inline]
    pub fn is_hooked(&self, address: u16) -> bool {
        self.table.is_hooked[usize::from(address)]
    }

    /// Whether the CPU is at a hook's routine, and not at a ROM or an overlay in its place.
    pub(super) fn applies(&mut self, hook: usize, c64: &C64) -> bool {
        let (hook, memory) = (&self.table.hooks[hook], &c64.board.memory);
        let address = hook.address;
        if c64.board.cpu.pc != address {
            return false;
        }
        match hook.opening.as_ref().or(self.seen.get(&address)) {
            Some(opening) => opening.is_in(memory),
            // The routine that is meant may lie beneath the ROM.
            None if memory.is_firmware(address) => true,
            None => {
                self.seen.insert(address, Opening::seen(address, memory));
                true
            }
        }
    }

    /// Whether a hook is taking its time, or waiting for a routine to return.
    pub fn is_pending(&self) -> bool {
        !self.frames.is_empty()
    }

    pub fn save(&self) -> ModsState {
        ModsState {
            names: self.names().iter().map(|&name| name.to_owned()).collect(),
            states: self.states.iter().map(|state| state.save()).collect(),
            frames: self.frames.clone(),
            seen: self.seen.clone(),
        }
    }

    /// A mod that the state does not have starts afresh.
    pub fn restore(&self, saved: &ModsState) -> Result<Box<Mods>, InvalidState> {
        let position = |name: &&str| saved.names.iter().position(|saved| saved == name);
        let positions = Vec::from_iter(self.names().iter().map(position));
        let hooks = self.table.hooks.iter().enumerate();
        let hooks = Vec::from_iter(
            hooks
                .filter(|(_, hook)| positions[hook.owner].is_some())
                .map(|hook| hook.0),
        );
        let renumbered = |frame: &Frame| {
            let mut frame = frame.clone();
            frame.hook = *hooks.get(frame.hook)?;
            Some(frame)
        };
        let frames: Option<_> = saved.frames.iter().map(renumbered).collect();
        let is_whole = positions.iter().flatten().copied().eq(0..saved.names.len());
        let frames = frames.filter(|_| is_whole && saved.states.len() == saved.names.len());
        let states = self.table.first_states.iter().zip(positions);
        let states = states.map(|(first, position)| match position {
            Some(position) => first.load(saved.states.get(position)?),
            None => Some(first.duplicate()),
        });
        Ok(Box::new(Mods {
            table: Arc::clone(&self.table),
            frames: frames.ok_or(InvalidState("the list of mods and hooks"))?,
            states: states
                .collect::<Option<_>>()
                .ok_or(InvalidState("a mod's state"))?,
            seen: saved.seen.clone(),
            reasons: None,
        }))
    }
}

impl C64 {
    #[inline]
    pub(crate) fn fit_mods(&mut self, mods: Option<Box<Mods>>) {
        self.board.is_lent = mods.as_ref().is_some_and(|mods| mods.is_pending());
        self.mods = mods;
    }

    pub(crate) fn set_mods(&mut self, mods: Vec<Mod>, translation: &Translation) {
        self.fit_mods((!mods.is_empty()).then(|| Box::new(Mods::new(mods, translation))));
    }
}
