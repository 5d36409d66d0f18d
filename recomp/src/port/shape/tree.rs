//! A function as Rust has it: expressions, variables and nested statements.

use std::rc::Rc;

use crate::ir::{BlockId, CpuOp, Op, Place, Slot, Transfer, Ty, Wait};
pub use crate::structure::Jump;

/// A position in a function's variables.
pub type Var = usize;

#[derive(Debug, Clone, PartialEq)]
pub enum Expr {
    Const(Ty, u16),
    Named(u8, Rc<str>),
    Var(Var),
    /// With the type of its result.
    Op(Op, Ty, Vec<Expr>),
    Load(Box<Place<Expr>>),
    /// With the results that are wanted.
    Call(Box<Transfer<Expr>>, Vec<Slot>),
    Cpu(CpuOp, Vec<Expr>),
    All(Vec<Expr>),
    Any(Vec<Expr>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Stmt {
    /// With no variable, it is only there for its effect.
    Assign(Vec<Var>, Expr),
    Store(Place<Expr>, Expr),
    StoreWord(Box<[Place<Expr>; 2]>, Expr),
    /// With the variables that the loop carries round.
    Wait(Wait, Vec<Var>),
    If(Expr, Vec<Stmt>, Vec<Stmt>),
    /// The last arm has no key, and takes what the others leave.
    Match(Expr, Vec<(Vec<u16>, Vec<Stmt>)>),
    Loop(BlockId, Head, Vec<Stmt>),
    /// Statements that can be left early.
    Block(BlockId, Vec<Stmt>),
    Jump(Jump),
    Return(Vec<Expr>),
    Leave(Transfer<Expr>),
    /// Declares variables, which the next statement may give their first values.
    Let(Vec<Var>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Head {
    Always,
    While(Expr),
    For(Var, Box<Range>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Range {
    pub first: u8,
    pub last: u8,
    pub step: i8,
    /// The named constants that it may be spelled with.
    pub names: Vec<(u8, Rc<str>)>,
}

#[derive(Debug, Clone)]
pub struct Variable {
    pub ty: Ty,
    /// Where the 6502 has it, if it is passed from or to elsewhere.
    pub slot: Option<Slot>,
    pub is_mutable: bool,
}

pub struct Tree {
    pub variables: Vec<Variable>,
    pub params: Vec<(Slot, Var)>,
    pub body: Vec<Stmt>,
}

impl Expr {
    pub fn flag(holds: bool) -> Expr {
        Expr::Const(Ty::Bool, holds.into())
    }

    pub fn number(&self) -> Option<u16> {
        match self {
            Expr::Const(_, number) => Some(*number),
            Expr::Named(number, _) => Some((*number).into()),
            _ => None,
        }
    }

    pub fn negated(self) -> Expr {
        let each = |parts: Vec<Expr>| parts.into_iter().map(Expr::negated).collect();
        match self {
            Expr::Const(_, number) => Expr::flag(number == 0),
            Expr::Op(Op::Not, _, mut inverse) => inverse.remove(0),
            Expr::All(parts) => Expr::Any(each(parts)),
            Expr::Any(parts) => Expr::All(each(parts)),
            other => Expr::Op(Op::Not, Ty::Bool, vec![other]),
        }
    }

    pub fn and(self, other: Expr) -> Expr {
        let parts = [self, other].into_iter().flat_map(|part| match part {
            Expr::All(parts) => parts,
            other => vec![other],
        });
        Expr::All(parts.collect())
    }

    pub fn or(self, other: Expr) -> Expr {
        self.negated().and(other.negated()).negated()
    }

    /// In the order of evaluation.
    pub fn parts(&self) -> Vec<&Expr> {
        match self {
            Expr::Const(..) | Expr::Named(..) | Expr::Var(_) => Vec::new(),
            Expr::Op(_, _, parts) | Expr::Cpu(_, parts) | Expr::All(parts) | Expr::Any(parts) => {
                parts.iter().collect()
            }
            Expr::Load(place) => place.operands(),
            Expr::Call(transfer, _) => transfer.operands(),
        }
    }

    pub fn parts_mut(&mut self) -> Vec<&mut Expr> {
        match self {
            Expr::Const(..) | Expr::Named(..) | Expr::Var(_) => Vec::new(),
            Expr::Op(_, _, parts) | Expr::Cpu(_, parts) | Expr::All(parts) | Expr::Any(parts) => {
                parts.iter_mut().collect()
            }
            Expr::Load(place) => place.operands_mut(),
            Expr::Call(transfer, _) => transfer.operands_mut(),
        }
    }

    /// Itself and all that it is made of.
    pub fn all(&self) -> Vec<&Expr> {
        let (mut all, mut next) = (vec![self], 0);
        while let Some(parts) = all.get(next).map(|expr| expr.parts()) {
            all.extend(parts);
            next += 1;
        }
        all
    }

    pub fn as_var(&self) -> Option<Var> {
        match self {
            Expr::Var(var) => Some(*var),
            _ => None,
        }
    }

    pub fn vars(&self) -> impl Iterator<Item = Var> {
        self.all().into_iter().filter_map(Expr::as_var)
    }

    /// Whether it needs the game for itself, as a call does.
    pub fn acts(&self) -> bool {
        self.all()
            .iter()
            .any(|part| matches!(part, Expr::Call(..) | Expr::Cpu(..)))
    }

    pub fn uses_game(&self) -> bool {
        self.acts() || self.all().iter().any(|part| matches!(part, Expr::Load(_)))
    }

    pub fn replace_vars(&mut self, new: &mut impl FnMut(Var) -> Expr) {
        match self {
            Expr::Var(var) => *self = new(*var),
            _ => self
                .parts_mut()
                .into_iter()
                .for_each(|part| part.replace_vars(new)),
        }
    }
}

impl Stmt {
    /// The expressions that it has outside its bodies.
    pub fn exprs(&self) -> Vec<&Expr> {
        match self {
            Stmt::Assign(_, expr) | Stmt::If(expr, ..) | Stmt::Match(expr, _) => vec![expr],
            Stmt::Loop(_, Head::While(test), _) => vec![test],
            Stmt::Store(place, value) => [vec![value], place.operands()].concat(),
            Stmt::StoreWord(places, value) => {
                [vec![value], places[0].operands(), places[1].operands()].concat()
            }
            Stmt::Return(results) => results.iter().collect(),
            Stmt::Leave(transfer) => transfer.operands(),
            _ => Vec::new(),
        }
    }

    pub fn exprs_mut(&mut self) -> Vec<&mut Expr> {
        match self {
            Stmt::Assign(_, expr) | Stmt::If(expr, ..) | Stmt::Match(expr, _) => vec![expr],
            Stmt::Loop(_, Head::While(test), _) => vec![test],
            Stmt::Store(place, value) => [value].into_iter().chain(place.operands_mut()).collect(),
            Stmt::StoreWord(places, value) => {
                let places = places.iter_mut().flat_map(Place::operands_mut);
                [value].into_iter().chain(places).collect()
            }
            Stmt::Return(results) => results.iter_mut().collect(),
            Stmt::Leave(transfer) => transfer.operands_mut(),
            _ => Vec::new(),
        }
    }

    pub fn reads(&self) -> Vec<Var> {
        match self {
            Stmt::Wait(_, kept) => kept.clone(),
            _ => self.exprs().into_iter().flat_map(Expr::vars).collect(),
        }
    }

    pub fn writes(&self) -> &[Var] {
        match self {
            Stmt::Assign(vars, _) => vars,
            _ => &[],
        }
    }

    pub fn bodies(&self) -> Vec<&Vec<Stmt>> {
        match self {
            Stmt::If(_, then, otherwise) => vec![then, otherwise],
            Stmt::Match(_, arms) => arms.iter().map(|arm| &arm.1).collect(),
            Stmt::Loop(_, _, body) | Stmt::Block(_, body) => vec![body],
            _ => Vec::new(),
        }
    }

    pub fn bodies_mut(&mut self) -> Vec<&mut Vec<Stmt>> {
        match self {
            Stmt::If(_, then, otherwise) => vec![then, otherwise],
            Stmt::Match(_, arms) => arms.iter_mut().map(|arm| &mut arm.1).collect(),
            Stmt::Loop(_, _, body) | Stmt::Block(_, body) => vec![body],
            _ => Vec::new(),
        }
    }

    /// The variables that it or any statement in it reads or writes.
    pub fn mentions(&self) -> impl Iterator<Item = Var> {
        let all = flatten(std::slice::from_ref(self)).into_iter();
        all.flat_map(|stmt| [&stmt.reads()[..], stmt.writes()].concat())
    }

    pub fn has(&self, jump: Jump) -> bool {
        *self == Stmt::Jump(jump) || self.bodies().into_iter().flatten().any(|s| s.has(jump))
    }
}

/// Every statement, in the order of the text.
pub fn flatten(code: &[Stmt]) -> Vec<&Stmt> {
    let (mut all, mut ahead) = (Vec::new(), Vec::from_iter(code.iter().rev()));
    while let Some(stmt) = ahead.pop() {
        ahead.extend(stmt.bodies().into_iter().flatten().rev());
        all.push(stmt);
    }
    all
}

/// Changes each list of statements, after those within it.
pub fn each_body(code: &mut Vec<Stmt>, change: &mut impl FnMut(&mut Vec<Stmt>)) {
    for body in code.iter_mut().flat_map(Stmt::bodies_mut) {
        each_body(body, change);
    }
    change(code);
}

/// Whether control never reaches the end of this code.
pub fn diverges(code: &[Stmt]) -> bool {
    code.last().is_some_and(|last| match last {
        Stmt::Jump(_) | Stmt::Return(_) | Stmt::Leave(_) => true,
        Stmt::If(..) | Stmt::Match(..) => last.bodies().into_iter().all(|body| diverges(body)),
        Stmt::Loop(head, Head::Always, _) => !last.has(Jump::Break(*head)),
        _ => false,
    })
}

/// How many statements there are.
pub fn weight(code: &[Stmt]) -> usize {
    flatten(code).len()
}
