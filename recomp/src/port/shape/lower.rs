//! From SSA to blocks of statements, in which edges assign to the parameters of their blocks.

use std::collections::{BTreeMap, BTreeSet};

use super::placement::{Placement, place};
use super::tree::{Expr, Range, Stmt, Var, Variable};
use crate::ir::{BlockId, Count, Edge, Exit, Function, Inst, Node, Op, Place, Slot, Ty, Value};

pub struct Flat {
    pub variables: Vec<Variable>,
    pub params: Vec<(Slot, Var)>,
    pub blocks: Vec<Block>,
}

#[derive(Default)]
pub struct Block {
    pub address: u16,
    /// If it has several edges, the last is an `if` or a `match` with empty arms, unless the
    /// block ends a counted loop: then the first edge goes round again.
    pub code: Vec<Stmt>,
    pub edges: Vec<BlockId>,
    /// The counter of the loop whose head it is.
    pub counter: Option<(Var, Range)>,
}

struct Lowering<'a> {
    function: &'a Function,
    placement: &'a Placement,
    computed: BTreeSet<Value>,
    counts: Vec<u32>,
    vars: BTreeMap<Value, Var>,
    /// For a parameter of a counted loop, the variable that brings its value. A `for` loop's last
    /// round also passes values on, which must not change what is read after it.
    couriers: BTreeMap<Value, Var>,
    flat: Flat,
}

pub fn lower(function: &Function) -> Flat {
    let placement = place(function);
    let mut this = Lowering {
        function,
        placement: &placement,
        computed: placement.computed.values().flatten().copied().collect(),
        counts: function.use_counts(),
        vars: BTreeMap::new(),
        couriers: BTreeMap::new(),
        flat: Flat {
            variables: Vec::new(),
            params: Vec::new(),
            blocks: function.blocks.iter().map(|_| Block::default()).collect(),
        },
    };
    for block in &function.blocks {
        for (&slot, &param) in &block.params {
            let var = this.var(param);
            this.flat.variables[var].slot = Some(slot);
            if let [Inst::Count(..), ..] = block.insts[..] {
                let courier = this.new_var(slot.ty());
                this.couriers.insert(param, courier);
            }
        }
    }
    this.flat.params = function
        .params()
        .iter()
        .map(|(&slot, v)| (slot, this.vars[v]))
        .collect();
    for id in 0..function.blocks.len() {
        this.flat.blocks[id] = this.block(id);
    }
    this.flat
}

impl Lowering<'_> {
    fn new_var(&mut self, ty: Ty) -> Var {
        self.flat.variables.push(Variable {
            ty,
            slot: None,
            is_mutable: false,
        });
        self.flat.variables.len() - 1
    }

    fn var(&mut self, value: Value) -> Var {
        if !self.vars.contains_key(&value) {
            let var = self.new_var(self.function.values.ty(value));
            self.vars.insert(value, var);
        }
        self.vars[&value]
    }

    fn expr(&mut self, value: Value) -> Expr {
        match self.placement.moved.get(&value) {
            Some(&place) => Expr::Load(Box::new(self.place(place))),
            None if self.computed.contains(&value) => Expr::Var(self.var(value)),
            None => self.definition(value),
        }
    }

    fn definition(&mut self, value: Value) -> Expr {
        let values = &self.function.values;
        match values.node(value) {
            Node::Const(number) => Expr::Const(values.ty(value), *number),
            Node::Named(number, name) => Expr::Named(*number, name.clone()),
            Node::Given => Expr::Var(self.var(value)),
            Node::Op(op, operands) => {
                let operands = operands.iter().map(|&operand| self.expr(operand));
                Expr::Op(*op, values.ty(value), operands.collect())
            }
        }
    }

    fn place(&mut self, place: Place) -> Place<Expr> {
        place.map(|value| self.expr(value))
    }

    fn block(&mut self, id: BlockId) -> Block {
        let source = &self.function.blocks[id];
        let mut block = Block {
            address: source.address,
            ..Block::default()
        };
        for param in source.params.values() {
            let courier = self.couriers.get(param).map(|&courier| Expr::Var(courier));
            block
                .code
                .extend(courier.map(|from| Stmt::Assign(vec![self.vars[param]], from)));
        }
        for index in 0..=source.insts.len() {
            for &value in self
                .placement
                .computed
                .get(&(id, index))
                .into_iter()
                .flatten()
            {
                block
                    .code
                    .push(Stmt::Assign(vec![self.var(value)], self.definition(value)));
            }
            match source.insts.get(index) {
                Some(Inst::Count(value, count)) => {
                    block.counter = Some((self.var(*value), self.range(count)));
                }
                Some(Inst::Wait(wait)) => block.code.insert(0, Stmt::Wait(*wait, Vec::new())),
                Some(inst) => block.code.extend(self.statement(inst)),
                None => self.exit(&source.exit, &mut block),
            }
        }
        block
    }

    fn range(&self, count: &Count) -> Range {
        let name = |value: Value| match self.function.values.node(value) {
            Node::Named(number, name) => Some((*number, name.clone())),
            _ => None,
        };
        Range {
            first: count.first,
            last: count.last,
            step: count.step,
            names: count
                .bounds
                .into_iter()
                .flatten()
                .filter_map(name)
                .collect(),
        }
    }

    fn statement(&mut self, inst: &Inst) -> Option<Stmt> {
        let source = match inst {
            Inst::Load(value, _) if self.placement.moved.contains_key(value) => return None,
            Inst::Store(place, value) => {
                return Some(Stmt::Store(self.place(*place), self.expr(*value)));
            }
            Inst::StoreWord(places, value) => {
                let places = Box::new(places.map(|place| self.place(place)));
                return Some(Stmt::StoreWord(places, self.expr(*value)));
            }
            Inst::Load(_, place) => Expr::Load(Box::new(self.place(*place))),
            Inst::Call(call, results) => {
                for (&slot, &value) in results {
                    let var = self.var(value);
                    self.flat.variables[var].slot = Some(slot);
                }
                let call = Box::new(call.clone().map(|value| self.expr(value)));
                Expr::Call(call, results.keys().copied().collect())
            }
            Inst::Cpu(op, operand, _) => {
                Expr::Cpu(*op, operand.iter().map(|&v| self.expr(v)).collect())
            }
            Inst::Wait(_) | Inst::Count(..) => return None,
        };
        let used = Vec::from_iter(
            inst.results()
                .into_iter()
                .filter(|value| self.counts[value.index()] > 0),
        );
        let vars = used.into_iter().map(|value| self.var(value));
        Some(Stmt::Assign(vars.collect(), source))
    }

    fn exit(&mut self, exit: &Exit, block: &mut Block) {
        let mut edges = exit.edges();
        let last = match exit {
            Exit::Jump(edge) | Exit::Repeat([edge, _]) => {
                block.code.extend(self.copies(edge));
                block.edges.push(edge.to);
                edges = &edges[1..];
                None
            }
            Exit::Branch(test, _) => Some(Stmt::If(self.expr(*test), Vec::new(), Vec::new())),
            Exit::Switch(test, keys, _) => {
                let (ty, test) = (self.function.values.ty(*test), self.expr(*test));
                let arms = keys.iter().map(|&key| vec![key]).chain([Vec::new()]);
                Some(match keys[..] {
                    [only] => {
                        let is_key = Expr::Op(Op::Eq, Ty::Bool, vec![test, Expr::Const(ty, only)]);
                        Stmt::If(is_key, Vec::new(), Vec::new())
                    }
                    _ => Stmt::Match(test, arms.map(|keys| (keys, Vec::new())).collect()),
                })
            }
            Exit::Return(results) => Some(Stmt::Return(
                results.values().map(|&v| self.expr(v)).collect(),
            )),
            Exit::Leave(jump) => Some(Stmt::Leave(jump.clone().map(|value| self.expr(value)))),
        };
        block.code.extend(last);
        for edge in edges {
            let on_the_way = Block {
                address: self.function.blocks[edge.to].address.min(block.address),
                code: self.copies(edge),
                edges: vec![edge.to],
                counter: None,
            };
            block.edges.push(self.flat.blocks.len());
            self.flat.blocks.push(on_the_way);
        }
    }

    /// The assignments of an edge, which are all meant to happen at once.
    fn copies(&mut self, edge: &Edge) -> Vec<Stmt> {
        let mut left = Vec::new();
        for (slot, param) in &self.function.blocks[edge.to].params {
            let to = self.couriers.get(param).unwrap_or(&self.vars[param]);
            left.push((*to, self.expr(edge.args[slot])));
        }
        let mut code = Vec::new();
        while !left.is_empty() {
            let is_read = |to| {
                left.iter()
                    .any(|other| other.0 != to && other.1.vars().any(|v| v == to))
            };
            let (to, value) = match left.iter().position(|copy| !is_read(copy.0)) {
                Some(free) => left.remove(free),
                None => {
                    let old = left[0].0;
                    let spare = self.new_var(self.flat.variables[old].ty);
                    let mut moved = |var| Expr::Var(if var == old { spare } else { var });
                    left.iter_mut()
                        .for_each(|copy| copy.1.replace_vars(&mut moved));
                    (spare, Expr::Var(old))
                }
            };
            code.push(Stmt::Assign(vec![to], value));
        }
        code
    }
}
