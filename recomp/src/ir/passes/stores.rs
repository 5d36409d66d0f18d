//! Stores that belong together: several to one byte, and two to the halves of a word.

use std::collections::{BTreeMap, BTreeSet};

use crate::ir::{Function, Graph, Inst, Op, Place, Program, Substitution, Ty, Value, Values};
use crate::meaning::BANKED;

/// How many instructions apart two stores may be.
const REACH: usize = 24;
/// Those of the interrupts, in the KERNAL's table and in the CPU's.
pub const VECTORS: [u16; 5] = [0x0314, 0x0316, 0x0318, 0xFFFA, 0xFFFE];

/// A byte that is stored, read back and stored again is stored once.
pub fn forward(function: &mut Function) {
    let mut substitution = Substitution::new();
    for block in &mut function.blocks {
        let mut first = 0;
        while first < block.insts.len() {
            match overwritten(&block.insts[first..]) {
                Some((value, reads)) => {
                    for &read in reads.iter().rev() {
                        let read = block.insts.remove(first + read);
                        substitution.extend(read.results().into_iter().map(|old| (old, value)));
                    }
                    block.insts.remove(first);
                }
                None => first += 1,
            }
        }
    }
    function.substitute(substitution);
}

/// If the first is a store that another replaces, its value and the loads that see it.
fn overwritten(insts: &[Inst]) -> Option<(Value, Vec<usize>)> {
    let Inst::Store(place, value) = insts.first()? else {
        return None;
    };
    let mut reads = Vec::new();
    for (position, inst) in insts.iter().enumerate().skip(1).take(REACH) {
        match inst {
            _ if place.is_chip() || place.base().is_none() => return None,
            Inst::Load(_, same) if same == place => reads.push(position),
            Inst::Store(same, _) if same == place => return Some((*value, reads)),
            _ if inst.bars(place, true) => return None,
            _ => {}
        }
    }
    None
}

/// A byte that was just set to a number, and is then counted up or down, has a known value. That
/// is how the 6502 makes a branch that is always taken.
pub fn count_from_numbers(function: &mut Function) {
    let (graph, mut substitution) = (Graph::of(function), Substitution::new());
    for id in 0..function.blocks.len() {
        let insts = &function.blocks[id].insts;
        let known = insts.windows(2).enumerate().find_map(|(position, pair)| {
            let [Inst::Load(old, place), Inst::Store(same, _)] = pair else {
                return None;
            };
            let source = match graph.sources[id][..] {
                [only] => &function.blocks[only].insts[..],
                _ => &[],
            };
            let mut before = source.iter().chain(&insts[..position]).rev().take(REACH);
            let Inst::Store(stored, value) = before.find(|inst| inst.bars(place, false))? else {
                return None;
            };
            let is_ram = place.base().is_some() && !place.is_chip() && !place.may_be_in(BANKED);
            let is_number = function.values.literal(*value).is_some();
            (place == same && place == stored && is_ram && is_number)
                .then_some((position, *old, *value))
        });
        if let Some((position, old, value)) = known {
            function.blocks[id].insts.remove(position);
            substitution.insert(old, value);
        }
    }
    function.substitute(substitution);
}

/// The addresses that the program or the CPU reads a word from.
pub fn pointers(program: &Program) -> BTreeSet<u16> {
    let read = program.functions.iter().flat_map(words_read_by);
    read.chain(VECTORS).collect()
}

/// Where it reads a word from two bytes that follow each other.
pub fn words_read_by(function: &Function) -> BTreeSet<u16> {
    let fixed = function.insts().filter_map(|inst| match inst {
        Inst::Load(value, Place::Fixed(address)) => Some((*value, *address)),
        _ => None,
    });
    let fixed = BTreeMap::from_iter(fixed);
    let (values, counts) = (&function.values, function.use_counts());
    let used = values.all().filter(|word| counts[word.index()] > 0);
    used.filter_map(|word| {
        let [low, high] = values.as_op(word, Op::Word)?;
        let (&low, &high) = (fixed.get(&low)?, fixed.get(&high)?);
        (low.checked_add(1) == Some(high)).then_some(low)
    })
    .collect()
}

/// Makes one store of those of a word's two bytes, where the second one was.
pub fn pair(function: &mut Function, pointers: &BTreeSet<u16>) {
    for block in &mut function.blocks {
        let mut first = 0;
        while first < block.insts.len() {
            match partner(&mut function.values, &block.insts[first..], pointers) {
                Some((second, both)) => {
                    block.insts[first + second] = both;
                    block.insts.remove(first);
                }
                None => first += 1,
            }
        }
    }
}

fn partner(values: &mut Values, insts: &[Inst], pointers: &BTreeSet<u16>) -> Option<(usize, Inst)> {
    let &Inst::Store(place, value) = insts.first()? else {
        return None;
    };
    for (position, inst) in insts.iter().enumerate().skip(1).take(REACH) {
        if place.is_chip() || inst.bars(&place, true) {
            return None;
        }
        let &Inst::Store(other_place, other) = inst else {
            continue;
        };
        let orders = [
            [(place, value), (other_place, other)],
            [(other_place, other), (place, value)],
        ];
        for [(low_place, low), (high_place, high)] in orders {
            let is_pointer = matches!((low_place, high_place), (Place::Fixed(low), Place::Fixed(high))
                if pointers.contains(&low) && high == low + 1);
            let is_counter = |place, value| {
                values
                    .as_offset(value)
                    .is_some_and(|(old, _)| values.origin(old) == Some(place))
            };
            let is_pointer =
                is_pointer && !is_counter(low_place, low) && !is_counter(high_place, high);
            if is_pointer || (!other_place.is_chip() && values.word(low, high).is_some()) {
                let word = values.op(Op::Word, &[low, high]);
                return Some((position, Inst::StoreWord([low_place, high_place], word)));
            }
        }
    }
    None
}

/// A branch on what was just stored reads it back, so that the store can stand as `+=` does.
pub fn reload(function: &mut Function) {
    let counts = function.use_counts();
    let values = &mut function.values;
    for block in &mut function.blocks {
        let Some(test) = block.exit.test().filter(|test| counts[test.index()] == 1) else {
            continue;
        };
        let is_tested = |value: Value| {
            let is_sum = values.op_of(value).is_some();
            is_sum && counts[value.index()] == 2 && values.operands(test).contains(&value)
        };
        let found = block
            .insts
            .iter()
            .enumerate()
            .rev()
            .find_map(|(position, inst)| match *inst {
                Inst::Store(place, value) if is_tested(value) => Some((position, place, value)),
                _ => None,
            });
        let Some((position, place, value)) = found else {
            continue;
        };
        let is_steady = !block.insts[position + 1..]
            .iter()
            .any(|inst| inst.bars(&place, false));
        // Beneath a ROM, what is read is not what was stored. There only a byte that was read counts.
        let was_read =
            (block.insts.iter()).any(|inst| matches!(inst, Inst::Load(_, p) if *p == place));
        if is_steady && was_read && !place.is_chip() && place.base().is_some() {
            let again = values.given(Ty::Byte);
            block.insts.push(Inst::Load(again, place));
            let mut operands = values.operands(test).to_vec();
            operands
                .iter_mut()
                .filter(|each| **each == value)
                .for_each(|each| *each = again);
            let op = values.op_of(test).expect("it has operands");
            *block.exit.operands_mut()[0] = values.op(op, &operands);
        }
    }
}
