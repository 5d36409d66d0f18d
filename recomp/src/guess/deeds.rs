//! What a function does, in the terms that names are guessed from: where values come from, and
//! where they go.

use std::collections::{BTreeMap, BTreeSet};

use super::Study;
use super::areas::{Area, unmirrored};
use super::arrays::Pointers;
use crate::code::Usage;
use crate::ir::{
    BlockId, Exit, Function, FunctionId, Graph, Inst, Node, Op, Place, Slot, Target, Transfer,
    Value, Wait,
};

/// How far a value is followed back.
const MOST_STEPS: usize = 48;
/// How many of the tests above a store are taken to decide it.
const NEAREST_GUARDS: usize = 3;

/// Where a value may be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    /// A byte, or the array that starts there.
    Memory(u16),
    /// Through the pointer at this address, if that is known, into this area, if that is.
    Pointed(Option<u16>, Option<Area>),
    Parameter(FunctionId, Slot),
    Result(FunctionId, Slot),
    Number(u16),
    /// A counted loop's.
    Counter,
}

/// What has become of a value on its way, from the least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    None,
    /// By a constant.
    Adjusted,
    /// Other values were added to it, or taken from it.
    Moved,
    Shifted,
    /// It was added to the value that counts, or taken from it.
    Addend,
    Mixed,
}

pub type Sources = BTreeMap<Spot, Change>;

/// How a store changes what was there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Update {
    Set(u16),
    Replace,
    Step(i16),
    /// By another value.
    Add,
    AddDecimal,
    SubtractDecimal,
    Toggle,
    Shift,
    Mask,
}

pub struct Access {
    pub spot: Spot,
    pub block: BlockId,
    pub index: Option<(Value, Sources)>,
    pub in_loop: bool,
}

pub struct Store<'a> {
    pub to: Access,
    pub update: Update,
    pub sources: Sources,
    /// What is tested on the way to it.
    pub guards: BTreeSet<Spot>,
    pub usage: Option<&'a Usage>,
}

pub struct Test {
    pub spots: Sources,
    /// The constant that it compares with, where it does.
    pub against: Option<u16>,
    /// The bits that it looks at, if not all.
    pub mask: Option<u16>,
    /// It ends a loop that does nothing but wait.
    pub is_awaited: bool,
    pub is_switch: bool,
}

pub struct Call<'a> {
    pub usage: Option<&'a Usage>,
    pub callee: Option<FunctionId>,
    pub guards: BTreeSet<Spot>,
    pub in_loop: bool,
}

#[derive(Default)]
pub struct Deeds<'a> {
    pub loads: Vec<Access>,
    pub stores: Vec<Store<'a>>,
    pub tests: Vec<Test>,
    pub calls: Vec<Call<'a>>,
    /// Into callees' parameters, and into its own results.
    pub passes: Vec<(Sources, Spot)>,
    /// The bytes that it may read before it has written them.
    pub inherits: BTreeSet<u16>,
    pub ops: Vec<Op>,
    pub has_loop: bool,
    pub has_delay: bool,
    pub returns: bool,
}

struct Reader<'a, 's> {
    study: &'s Study<'a>,
    id: FunctionId,
    function: &'a Function,
    graph: Graph,
    pointers: Pointers,
    /// What each given value is: a spot, or one of several other values.
    spots: BTreeMap<Value, Spot>,
    merges: BTreeMap<Value, Vec<Value>>,
    /// For each block in a loop, whether that loop only waits.
    loops: BTreeMap<BlockId, bool>,
}

impl<'a> Deeds<'a> {
    pub fn of(study: &Study<'a>, id: FunctionId) -> Deeds<'a> {
        let function = &study.program.functions[id];
        let mut reader = Reader {
            study,
            id,
            function,
            graph: Graph::of(function),
            pointers: Pointers::of(study, id),
            spots: BTreeMap::new(),
            merges: BTreeMap::new(),
            loops: BTreeMap::new(),
        };
        reader.find_origins();
        reader.find_loops();
        reader.deeds()
    }
}

impl<'a> Reader<'a, '_> {
    fn find_origins(&mut self) {
        for (&slot, &value) in self.function.params() {
            self.spots.insert(value, Spot::Parameter(self.id, slot));
        }
        for &id in &self.graph.order {
            let block = &self.function.blocks[id];
            for inst in &block.insts {
                match inst {
                    Inst::Load(value, place) => {
                        _ = self.spots.insert(*value, self.spot(place, false))
                    }
                    Inst::Count(value, _) => _ = self.spots.insert(*value, Spot::Counter),
                    Inst::Call(
                        Transfer {
                            to: Target::Function(callee),
                            ..
                        },
                        results,
                    ) => {
                        let results = results.iter();
                        self.spots.extend(
                            results.map(|(&slot, &value)| (value, Spot::Result(*callee, slot))),
                        );
                    }
                    _ => {}
                }
            }
            for edge in block.exit.edges() {
                for (slot, param) in &self.function.blocks[edge.to].params {
                    self.merges
                        .entry(*param)
                        .or_default()
                        .extend(edge.args.get(slot));
                }
            }
        }
    }

    fn find_loops(&mut self) {
        for each in self.graph.loops() {
            let insts = || {
                each.members
                    .iter()
                    .flat_map(|&id| &self.function.blocks[id].insts)
            };
            let is_work = |inst: &Inst| {
                matches!(inst, Inst::Call(..)) || inst.written().iter().any(|to| !to.is_chip())
            };
            let only_waits =
                !insts().any(is_work) && insts().any(|inst| *inst == Inst::Wait(Wait::Lap));
            for &member in &each.members {
                self.loops.entry(member).or_insert(only_waits);
            }
        }
    }

    fn spot(&self, place: &Place, is_write: bool) -> Spot {
        let values = &self.function.values;
        let pointer = match *place {
            Place::Fixed(address) => {
                return Spot::Memory(self.study.arrays.start_of(unmirrored(address)));
            }
            Place::Indexed { base, .. } => return Spot::Memory(base),
            Place::Pointed(pointer, _) => pointer,
        };
        if let Some(address) = values.number(pointer) {
            return Spot::Memory(address);
        }
        let halves = values.as_op::<2>(pointer, Op::Word).into_iter().flatten();
        let loaded = halves
            .zip(0..)
            .find_map(|(half, offset)| match values.origin(half)? {
                Place::Fixed(address) => address.checked_sub(offset),
                _ => None,
            });
        self.pointers.spot(loaded, is_write)
    }

    /// The spots that a value is made from.
    fn sources(&self, value: Value) -> Sources {
        let values = &self.function.values;
        let (mut sources, mut seen) = (Sources::new(), BTreeSet::new());
        let mut ahead = BTreeSet::from([(Change::None, value)]);
        while let Some((change, value)) = ahead.pop_first().filter(|_| seen.len() < MOST_STEPS) {
            if !seen.insert(value) {
                continue;
            }
            let spot = values.number(value).map(Spot::Number);
            if let Some(spot) = spot.or(self.spots.get(&value).copied()) {
                sources.entry(spot).or_insert(change);
            } else if let Node::Op(op, operands) = values.node(value) {
                ahead.extend(
                    self.parts(*op, operands)
                        .map(|(more, part)| (change.max(more), part)),
                );
            } else {
                let merged = self.merges.get(&value).into_iter().flatten();
                ahead.extend(merged.map(|&other| (change, other)));
            }
        }
        sources
    }

    /// The operands that are no constants, each with what the operation does to it.
    fn parts(&self, op: Op, operands: &[Value]) -> impl Iterator<Item = (Change, Value)> {
        let values = &self.function.values;
        let is_carry = |value: Value| values.ones(value) == 1 && operands.len() > 1;
        let mut parts = Vec::from_iter(operands.iter().copied().filter(|&part| {
            values.number(part).is_none()
                && (!is_carry(part) || matches!(op, Op::And | Op::Or | Op::Xor))
        }));
        // Of a sum's parts, the one that the program changes is the one that counts.
        let is_fixed = |part: &Value| match self.spots.get(part) {
            Some(Spot::Memory(address)) => !self.study.arrays.is_written(*address),
            Some(Spot::Pointed(..) | Spot::Counter) => true,
            _ => false,
        };
        if matches!(op, Op::Add | Op::Adc) {
            parts.sort_by_key(is_fixed);
        }
        let is_alone = parts.len() == 1;
        parts.into_iter().enumerate().map(move |(position, part)| {
            let change = match op {
                Op::Widen(_) | Op::Low | Op::Select | Op::Not => Change::None,
                Op::Word if position == 0 => Change::None,
                Op::Add | Op::Adc | Op::Sub | Op::Sbc | Op::And | Op::Or | Op::Xor if is_alone => {
                    Change::Adjusted
                }
                Op::Add | Op::Adc | Op::Sub | Op::Sbc | Op::BcdAdd | Op::BcdSub
                    if position == 0 =>
                {
                    Change::Moved
                }
                Op::Add | Op::Adc | Op::Sub | Op::Sbc | Op::BcdAdd | Op::BcdSub => Change::Addend,
                Op::Shl(_) | Op::Shr(_) | Op::Rol | Op::Ror | Op::Bit(_) => Change::Shifted,
                _ => Change::Mixed,
            };
            (change, part)
        })
    }

    fn access(&self, place: &Place, block: BlockId, is_write: bool) -> Access {
        let index = match *place {
            Place::Indexed { index, .. } | Place::Pointed(_, Some(index)) => Some(index),
            _ => None,
        };
        Access {
            spot: self.spot(place, is_write),
            block,
            index: index.map(|index| (index, self.sources(index))),
            in_loop: self.loops.contains_key(&block),
        }
    }

    fn update(&self, spot: Spot, value: Value, sources: &Sources) -> Update {
        let values = &self.function.values;
        if let Some(number) = values.number(value) {
            return Update::Set(number);
        }
        let mut inner = value;
        loop {
            let amount = |at: usize| {
                values
                    .operands(inner)
                    .get(at)
                    .and_then(|&part| values.number(part))
            };
            let signed = |amount: u16| {
                if amount <= 0xFF {
                    i16::from(amount as i8)
                } else {
                    amount as i16
                }
            };
            return match (values.op_of(inner), amount(1)) {
                _ if !sources.contains_key(&spot) => Update::Replace,
                (Some(Op::BcdAdd), _) => Update::AddDecimal,
                (Some(Op::BcdSub), _) => Update::SubtractDecimal,
                (Some(Op::Add | Op::Adc), Some(amount)) => Update::Step(signed(amount)),
                (Some(Op::Sub | Op::Sbc), Some(amount)) => {
                    Update::Step(signed(amount).wrapping_neg())
                }
                (Some(Op::Add | Op::Adc | Op::Sub | Op::Sbc), None) => Update::Add,
                (Some(Op::Xor), Some(_)) if sources[&spot] == Change::Adjusted => Update::Toggle,
                (Some(Op::Shl(_) | Op::Shr(_) | Op::Rol | Op::Ror | Op::Xor), _) => Update::Shift,
                (Some(Op::And | Op::Low | Op::High), _)
                    if values.op_of(values.operands(inner)[0]).is_some() =>
                {
                    inner = values.operands(inner)[0];
                    continue;
                }
                (Some(Op::And | Op::Or), _) => Update::Mask,
                _ => Update::Replace,
            };
        }
    }

    fn guards(&self, block: BlockId) -> BTreeSet<Spot> {
        let deciding =
            self.graph
                .above(block)
                .filter_map(|below| match self.graph.sources[below][..] {
                    [above] => self.function.blocks[above].exit.test(),
                    _ => None,
                });
        let tests = deciding.take(NEAREST_GUARDS);
        tests
            .flat_map(|test| self.sources(test).into_keys())
            .collect()
    }

    fn test(&self, mut value: Value, block: BlockId) -> Test {
        let values = &self.function.values;
        while let Some([inner]) = values.as_op(value, Op::Not) {
            value = inner;
        }
        let (mut against, mut mask, mut parts) = (None, None, vec![value]);
        match (values.op_of(value), values.operands(value)) {
            (Some(Op::Eq | Op::Ge), &[left, right]) => {
                against = values.number(right).or(values.number(left));
                parts = Vec::from_iter(
                    [left, right]
                        .into_iter()
                        .filter(|&part| values.number(part).is_none()),
                );
                mask = values
                    .as_op(left, Op::And)
                    .and_then(|[_, mask]| values.number(mask));
            }
            (Some(Op::Bit(bit)), &[inner]) => (mask, parts) = (Some(1 << bit), vec![inner]),
            _ => {}
        }
        Test {
            spots: parts
                .into_iter()
                .flat_map(|part| self.sources(part))
                .collect(),
            against,
            mask,
            is_awaited: self.loops.get(&block) == Some(&true),
            is_switch: matches!(self.function.blocks[block].exit, Exit::Switch(..)),
        }
    }

    fn deeds(&self) -> Deeds<'a> {
        let (values, mut deeds) = (&self.function.values, Deeds::default());
        for &id in &self.graph.order {
            let block = &self.function.blocks[id];
            for inst in &block.insts {
                match inst {
                    Inst::Load(_, place) => self.add_load(&mut deeds, place, id),
                    Inst::Store(place, value) => self.add_store(&mut deeds, place, *value, id),
                    Inst::StoreWord([low, high], value) => {
                        let [low_value, high_value] =
                            values.as_op(*value, Op::Word).unwrap_or([*value; 2]);
                        self.add_store(&mut deeds, low, low_value, id);
                        self.add_store(&mut deeds, high, high_value, id);
                    }
                    Inst::Call(transfer, _) => self.add_call(&mut deeds, transfer, id),
                    Inst::Wait(wait) => deeds.has_delay |= *wait == Wait::Delay,
                    Inst::Cpu(..) | Inst::Count(..) => {}
                }
            }
            deeds
                .tests
                .extend(block.exit.test().map(|value| self.test(value, id)));
            match &block.exit {
                Exit::Leave(transfer) if matches!(transfer.to, Target::Rti | Target::Rts(_)) => {
                    deeds.returns = true
                }
                Exit::Leave(transfer) => self.add_call(&mut deeds, transfer, id),
                Exit::Return(results) => {
                    let pass = |(&slot, &value)| (self.sources(value), Spot::Result(self.id, slot));
                    deeds.passes.extend(results.iter().map(pass));
                    deeds.returns = true;
                }
                _ => {}
            }
        }
        let counts = self.function.use_counts();
        let used = values.all().filter(|value| counts[value.index()] > 0);
        deeds.ops = used.filter_map(|value| values.op_of(value)).collect();
        deeds.has_loop = !self.loops.is_empty();
        deeds
    }

    fn usage(&self, block: BlockId) -> Option<&'a Usage> {
        let (code, outline) = (self.study.code, &self.study.program.outlines[self.id]);
        let mut sites = code.at(self.function.blocks[block].address).iter();
        sites
            .find(|site| outline.sites.contains(site))
            .map(|&site| &code[site].usage)
    }

    fn add_load(&self, deeds: &mut Deeds, place: &Place, block: BlockId) {
        let load = self.access(place, block, false);
        let comes_first = |store: &Store| {
            store.to.spot == load.spot
                && matches!(store.update, Update::Set(_) | Update::Replace)
                && self.graph.dominates(store.to.block, block)
        };
        if let (Spot::Memory(address), false) = (load.spot, deeds.stores.iter().any(comes_first)) {
            deeds.inherits.insert(address);
        }
        deeds.loads.push(load);
    }

    fn add_store(&self, deeds: &mut Deeds<'a>, place: &Place, value: Value, block: BlockId) {
        let (to, sources) = (self.access(place, block, true), self.sources(value));

        deeds.stores.push(Store {
            update: self.update(to.spot, value, &sources),
            to,
            sources,
            guards: self.guards(block),
            usage: self.usage(block),
        });
    }

    fn add_call(&self, deeds: &mut Deeds<'a>, transfer: &Transfer, block: BlockId) {
        let callee = match transfer.to {
            Target::Function(callee) => Some(callee),
            Target::Stray(_) => return,
            _ => None,
        };
        for (&slot, &value) in &transfer.args {
            deeds
                .passes
                .extend(callee.map(|callee| (self.sources(value), Spot::Parameter(callee, slot))));
        }
        deeds.calls.push(Call {
            usage: self.usage(block),
            callee,
            guards: self.guards(block),
            in_loop: self.loops.contains_key(&block),
        });
    }
}
