//! The 6502 code of the port's functions, and which of it ran.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use ferric64_runtime::isa::{Access, Instruction, Mnemonic};
use ferric64_runtime::port::Entry;
use ferric64_runtime::watch::{Action, Step};
use serde::Serialize;

/// One instruction of a listing.
#[derive(Debug, Serialize)]
pub struct Row {
    pub address: u16,
    pub text: String,
    /// Where it branches, jumps or calls to.
    pub target: Option<u16>,
    /// The memory that it names.
    pub operand: Option<u16>,
}

impl Row {
    fn of(instruction: Instruction) -> Row {
        Row {
            address: instruction.address,
            text: instruction.to_string(),
            target: instruction.target(),
            operand: (instruction.access() != Access::None).then_some(instruction.operand),
        }
    }

    /// Whatever lies at an address, read as code.
    pub fn starting_at(address: u16, count: usize, memory: impl Fn(u16) -> u8) -> Vec<Row> {
        let decode = |address| Instruction::decode(address, &memory);
        let code = std::iter::successors(Some(decode(address)), |last| Some(decode(last.next())));
        code.take(count).map(Row::of).collect()
    }
}

/// What ran in a frame.
#[derive(Debug, Default, Serialize)]
pub(super) struct Ran {
    /// Positions among the port's functions.
    functions: Vec<usize>,
    /// The first and the last address of each run of instructions.
    spans: Vec<[u16; 2]>,
}

/// A port's functions, by the bytes that they were made from.
pub struct Code {
    entries: &'static [Entry],
    /// For each address, the functions that have a byte there, and that byte.
    owners: HashMap<u16, Vec<(usize, u8)>>,
    /// The instructions that have run since [`Code::take_ran`].
    steps: Vec<Option<Instruction>>,
    /// Where a hook or an edited function has taken the CPU's place since then.
    takeovers: BTreeSet<u16>,
}

fn bytes_of(entry: &Entry) -> impl Iterator<Item = (u16, u8)> {
    let runs = entry.code.iter();
    runs.flat_map(|&(start, bytes)| (start..=u16::MAX).zip(bytes.iter().copied()))
}

impl Code {
    pub fn new(entries: &'static [Entry]) -> Code {
        let mut owners = HashMap::<u16, Vec<_>>::new();
        for (id, entry) in entries.iter().enumerate() {
            for (address, byte) in bytes_of(entry) {
                owners.entry(address).or_default().push((id, byte));
            }
        }
        Code {
            entries,
            owners,
            steps: vec![None; 1 << 16],
            takeovers: BTreeSet::new(),
        }
    }

    /// A function's instructions, in or out of memory. Only what the program patches is read there.
    pub fn listing(&self, id: usize, memory: impl Fn(u16) -> u8) -> Vec<Row> {
        let Some(entry) = self.entries.get(id) else {
            return Vec::new();
        };
        let own = BTreeMap::from_iter(bytes_of(entry));
        let byte = |address| {
            own.get(&address)
                .copied()
                .unwrap_or_else(|| memory(address))
        };
        let (mut found, mut unread) = (BTreeSet::new(), own.clone());
        let mut ahead = vec![entry.address];
        // What only a table leads to is left over at the end.
        while let Some(address) = ahead.pop().or_else(|| Some(*unread.first_key_value()?.0)) {
            let instruction = Instruction::decode(address, byte);
            let bytes = || (0..instruction.size()).map(|offset| address.wrapping_add(offset));
            let is_own = address == entry.address || bytes().any(|at| own.contains_key(&at));
            if is_own && found.insert(instruction) {
                bytes().for_each(|at| _ = unread.remove(&at));
                let is_call = instruction.mnemonic() == Mnemonic::Jsr;
                let target = instruction.target().filter(|_| !is_call);
                ahead.extend(target.filter(|target| own.contains_key(target)));
                let next = instruction.next();
                let is_patched = !self.owners.contains_key(&next);
                if instruction.runs_on() && (own.contains_key(&next) || is_patched && !is_call) {
                    ahead.push(next);
                }
            }
        }
        found.into_iter().map(Row::of).collect()
    }

    pub(super) fn follow(&mut self, step: &Step) {
        match step.action {
            Action::Instruction(instruction, _) => {
                self.steps[usize::from(instruction.address)] = Some(instruction);
            }
            Action::Other | Action::Return => _ = self.takeovers.insert(step.before.pc),
            Action::Interrupt => {}
        }
    }

    /// Of the functions that share an address, as overlays do, it counts those whose bytes ran.
    pub(super) fn take_ran(&mut self, edited: &[&str]) -> Ran {
        let (mut spans, mut next) = (Vec::<[u16; 2]>::new(), None);
        let mut fits = BTreeMap::new();
        for instruction in self.steps.iter_mut().filter_map(Option::take) {
            let address = instruction.address;
            match spans.last_mut().filter(|_| next == Some(address)) {
                Some([_, last]) => *last = address,
                None => spans.push([address; 2]),
            }
            next = Some(instruction.next());
            let [low, high] = instruction.operand.to_le_bytes();
            for (offset, ran) in (0..instruction.size()).zip([instruction.opcode, low, high]) {
                let owners = self.owners.get(&address.wrapping_add(offset));
                for &(id, byte) in owners.into_iter().flatten() {
                    *fits.entry(id).or_insert(true) &= byte == ran;
                }
            }
        }
        let takeovers = std::mem::take(&mut self.takeovers);
        let has_run = |(id, entry): &(usize, &Entry)| {
            let took_over = takeovers.contains(&entry.address) && edited.contains(&entry.name);
            took_over || fits.get(id) == Some(&true)
        };
        let functions = self.entries.iter().enumerate().filter(has_run);
        Ran {
            functions: functions.map(|(id, _)| id).collect(),
            spans,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use ferric64_runtime::watch::Watcher;
    use ferric64_runtime::{Machine, Program};

    use super::*;

    const fn entry(code: &'static [(u16, &'static [u8])]) -> Entry {
        Entry {
            name: "",
            address: 0x1000,
            run: None,
            continues_at: None,
            code,
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        }
    }

    /// `SEI; LDA #1; BNE *-2; RTS`, whose 1 is patched, and an overlay that starts alike.
    const LOOP: &[u8] = b"\x78\xA9\x01\xD0\xFC\x60";
    static ENTRIES: [Entry; 2] = [
        entry(&[(0x1000, b"\x78\xA9"), (0x1003, b"\xD0\xFC\x60")]),
        entry(&[(0x1000, b"\x78\xE8\x60")]),
    ];

    #[test]
    fn overlays_are_told_apart_and_patches_are_read_from_memory() {
        let mut machine = Machine::new(&Program::new(0x1000, LOOP.to_vec(), 0x1000));
        let mut code = Code::new(&ENTRIES);
        let texts = |id| {
            let rows = code.listing(id, |address| machine.peek(address));
            Vec::from_iter(rows.into_iter().map(|row| row.text))
        };
        assert_eq!(texts(0), ["SEI", "LDA #$01", "BNE $1001", "RTS"]);
        assert_eq!(texts(1), ["SEI", "INX", "RTS"]);
        machine.watch_frame(Watcher::Steps(&mut |step, _| {
            code.follow(step);
            ControlFlow::Continue(())
        }));
        let ran = code.take_ran(&[]);
        assert_eq!(
            (ran.functions, ran.spans),
            (vec![0], vec![[0x1000, 0x1003]])
        );
    }
}
