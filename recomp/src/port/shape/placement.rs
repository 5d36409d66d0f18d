//! Which values get a variable, and where they are worked out. The rest are written where they
//! are used.

use std::collections::{BTreeMap, BTreeSet};

use crate::ir::{BlockId, Exit, Function, Graph, Inst, Node, Place, Value};

/// Expressions are not nested deeper than this.
const DEEPEST: u8 = 5;
/// How many instructions a load may be moved past.
const FURTHEST: usize = 64;

/// Before an instruction of a block, or its exit, or on an edge that leaves it.
pub type Position = (BlockId, usize);

#[derive(Default)]
pub struct Placement {
    /// The operations that get a variable, in the order in which they are worked out there.
    pub computed: BTreeMap<Position, Vec<Value>>,
    /// The loads that are written where their value is used.
    pub moved: BTreeMap<Value, Place>,
}

/// What is known of a value's users so far.
#[derive(Clone, Copy)]
struct Use {
    at: Position,
    depth: u8,
    /// It picks the byte that is assigned to, where Rust lets nothing else be read.
    is_index_of_store: bool,
    is_passed_on: bool,
}

struct Placer<'a> {
    function: &'a Function,
    graph: Graph,
    /// The head of the innermost loop that holds each block.
    loop_of: BTreeMap<BlockId, BlockId>,
    counts: Vec<u32>,
    loads: BTreeMap<Value, (Position, Place)>,
    /// With how many users each has yet to hear from.
    uses: BTreeMap<Value, (Use, u32)>,
    ready: Vec<(Value, Use)>,
    placement: Placement,
}

pub fn place(function: &Function) -> Placement {
    let graph = Graph::of(function);
    let loops = graph.loops().into_iter().rev();
    let loop_of = loops.flat_map(|each| each.members.into_iter().map(move |id| (id, each.head)));
    let mut placer = Placer {
        function,
        loop_of: loop_of.collect(),
        graph,
        counts: function.use_counts(),
        loads: BTreeMap::new(),
        uses: BTreeMap::new(),
        ready: Vec::new(),
        placement: Placement::default(),
    };
    placer.note_roots();
    while let Some((value, used)) = placer.ready.pop() {
        placer.decide(value, used);
    }
    let mut placement = placer.placement;
    placement
        .computed
        .values_mut()
        .for_each(|values| values.reverse());
    placement
}

/// Whether a store is spelled as an assignment, and not as a call.
pub fn is_assigned<T>(place: &Place<T>) -> bool {
    !place.is_chip() && place.base().is_some()
}

impl Use {
    fn at(at: Position) -> Use {
        Use {
            at,
            depth: 0,
            is_index_of_store: false,
            is_passed_on: false,
        }
    }
}

impl Placer<'_> {
    fn note_roots(&mut self) {
        for (id, block) in self.function.blocks.iter().enumerate() {
            for (index, inst) in block.insts.iter().enumerate() {
                let used = Use::at((id, index));
                match inst {
                    Inst::Load(value, place) if self.counts[value.index()] > 0 => {
                        self.loads.insert(*value, (used.at, *place));
                    }
                    Inst::Store(place, value) => {
                        self.note(*value, used);
                        let is_index_of_store = is_assigned(place);
                        for &operand in place.operands() {
                            self.note(
                                operand,
                                Use {
                                    is_index_of_store,
                                    ..used
                                },
                            );
                        }
                    }
                    _ => inst
                        .operands()
                        .into_iter()
                        .for_each(|each| self.note(each, used)),
                }
            }
            let end = block.insts.len();
            let own = match &block.exit {
                Exit::Return(_) | Exit::Leave(_) => block.exit.operands(),
                exit => Vec::from_iter(exit.test()),
            };
            own.into_iter()
                .for_each(|value| self.note(value, Use::at((id, end))));
            for &arg in block
                .exit
                .edges()
                .iter()
                .flat_map(|edge| edge.args.values())
            {
                self.note(
                    arg,
                    Use {
                        is_passed_on: true,
                        ..Use::at((id, end + 1))
                    },
                );
            }
        }
    }

    fn note(&mut self, value: Value, new: Use) {
        let (used, left) = self
            .uses
            .entry(value)
            .or_insert((new, self.counts[value.index()]));
        let block = self.graph.meeting(used.at.0, new.at.0);
        let within = [used.at, new.at]
            .into_iter()
            .filter(|at| at.0 == block)
            .min();
        used.at = within.unwrap_or((block, self.function.blocks[block].insts.len()));
        used.is_passed_on |= new.is_passed_on;
        *left -= 1;
        if *left == 0 {
            self.ready.push((value, *used));
        }
    }

    fn decide(&mut self, value: Value, used: Use) {
        let (values, is_single) = (&self.function.values, self.counts[value.index()] == 1);
        let within = Use {
            depth: used.depth + 1,
            is_passed_on: false,
            ..used
        };
        let (operands, next) = match (values.node(value), self.loads.get(&value)) {
            (_, Some(&(home, place))) => {
                let moves =
                    is_single && !used.is_index_of_store && self.can_move(&place, home, used.at);
                self.placement.moved.extend(moves.then_some((value, place)));
                let operands = place.operands().into_iter().copied().collect();
                (operands, if moves { within } else { Use::at(home) })
            }
            (Node::Op(_, operands), _) => {
                let is_repeated = !used.is_passed_on && self.is_cheap(value);
                if (is_single && used.depth < DEEPEST) || is_repeated {
                    (operands.clone(), within)
                } else {
                    let at = (
                        used.at.0,
                        used.at.1.min(self.function.blocks[used.at.0].insts.len()),
                    );
                    self.placement.computed.entry(at).or_default().push(value);
                    (operands.clone(), Use::at(at))
                }
            }
            _ => return,
        };
        operands
            .into_iter()
            .for_each(|operand| self.note(operand, next));
    }

    /// One step from what is in a variable anyway, so that a name would say no more.
    fn is_cheap(&self, value: Value) -> bool {
        let values = &self.function.values;
        let mut varying = (values.operands(value).iter()).filter(|&&v| values.number(v).is_none());
        let is_variable = |&operand: &Value| {
            let is_read_once =
                self.loads.contains_key(&operand) && self.counts[operand.index()] == 1;
            *values.node(operand) == Node::Given && !is_read_once
        };
        self.counts[value.index()] <= 2
            && varying.next().is_none_or(is_variable)
            && varying.next().is_none()
    }

    /// Whether a load gives the same at `to`, however that is reached from it.
    fn can_move(&self, place: &Place, from: Position, to: Position) -> bool {
        let blocks = &self.function.blocks;
        let may_notice = place.is_chip() || place.base().is_none();
        let is_on_edge = to.1 > blocks[to.0].insts.len();
        if (may_notice && (to.0 != from.0 || is_on_edge))
            || self.loop_of.get(&from.0) != self.loop_of.get(&to.0)
        {
            return false;
        }
        let (mut ahead, mut seen, mut passed) = (vec![to], BTreeSet::new(), 0);
        while let Some((id, end)) = ahead.pop() {
            let insts = &blocks[id].insts[..end.min(blocks[id].insts.len())];
            let between = &insts[if id == from.0 { from.1 + 1 } else { 0 }..];
            passed += between.len() + 1;
            if passed > FURTHEST || between.iter().any(|inst| inst.bars(place, false)) {
                return false;
            }
            let sources = self.graph.sources[id].iter().filter(|_| id != from.0);
            ahead.extend(
                sources
                    .filter(|&&source| seen.insert(source))
                    .map(|&s| (s, usize::MAX)),
            );
        }
        true
    }
}
