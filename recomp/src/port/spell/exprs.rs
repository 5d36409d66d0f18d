//! Expressions.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::places::word_in_memory;
use super::{Speller, register, type_of};
use crate::ir::{CpuOp, Op, Place, Slot, Target, Transfer, Ty};
use crate::port::shape::is_assigned;
use crate::port::shape::tree::{Expr, Stmt, flatten};
use crate::rust::{decimal, hex_byte, hex_word, ident};

/// What binds an expression together, which decides where it needs parentheses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Atom,
    Arithmetic(Op),
    Comparison,
    All,
    Any,
    Choice,
}

pub type Spelled = (TokenStream, Level);

/// Masks and large numbers read better in hex.
pub fn number(ty: Ty, value: u16, is_mask: bool) -> TokenStream {
    match ty {
        Ty::Bool => (value != 0).into_token_stream(),
        _ if value < 10
            || (!is_mask && value < 0xF0 && (value < 0x80 || !value.is_multiple_of(0x40))) =>
        {
            decimal(value).into_token_stream()
        }
        _ if value <= 0xFF => hex_byte(value as u8).into_token_stream(),
        _ => hex_word(value).into_token_stream(),
    }
}

pub fn operator(op: Op) -> Option<&'static str> {
    Some(match op {
        Op::Add => "+",
        Op::Sub => "-",
        Op::And => "&",
        Op::Or => "|",
        Op::Xor => "^",
        Op::Shl(_) => "<<",
        Op::Shr(_) => ">>",
        _ => return None,
    })
}

pub fn symbol(text: &str) -> TokenStream {
    text.parse().expect("it is an operator")
}

fn enclosed((tokens, level): Spelled, is_bare: impl Fn(Level) -> bool) -> TokenStream {
    if level == Level::Atom || is_bare(level) {
        tokens
    } else {
        quote!((#tokens))
    }
}

/// Whether rustc can tell its type without its context.
pub fn is_typed(expr: &Expr) -> bool {
    match expr {
        Expr::Const(ty, _) => *ty == Ty::Bool,
        Expr::Op(Op::Select, _, parts) => parts[1..].iter().any(is_typed),
        _ => true,
    }
}

/// `a + 1 == 0` as `a == 0xFF`.
fn without_offset(sides: &[Expr]) -> Option<Expr> {
    let [
        Expr::Op(op @ (Op::Add | Op::Sub), ty, parts),
        Expr::Const(_, sum),
    ] = sides
    else {
        return None;
    };
    let Expr::Const(_, offset) = parts[1] else {
        return None;
    };
    let before = if *op == Op::Add {
        sum.wrapping_sub(offset)
    } else {
        sum.wrapping_add(offset)
    };
    Some(Expr::Op(
        Op::Eq,
        Ty::Bool,
        vec![parts[0].clone(), Expr::Const(*ty, before & ty.mask())],
    ))
}

/// The two sides of a comparison, and whether the test is that it holds.
fn sides_of(test: &Expr, op: Op) -> Option<(&[Expr], bool)> {
    match test {
        Expr::Op(Op::Not, _, parts) => {
            sides_of(&parts[0], op).map(|(sides, holds)| (sides, !holds))
        }
        Expr::Op(own, _, sides) if *own == op => Some((sides, true)),
        _ => None,
    }
}

/// A variable and a bound, if this holds where the variable is at least that.
fn lower_bound(expr: &Expr) -> Option<(&Expr, &Expr)> {
    match expr {
        Expr::Op(Op::Ge, _, parts)
            if parts[0].as_var().is_some() && parts[1].number().is_some() =>
        {
            Some((&parts[0], &parts[1]))
        }
        _ => None,
    }
}

impl Speller<'_> {
    pub(super) fn expr(&mut self, expr: &Expr) -> TokenStream {
        self.spell(expr).0
    }

    fn list<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) -> Vec<TokenStream> {
        exprs.into_iter().map(|expr| self.expr(expr)).collect()
    }

    fn spell(&mut self, expr: &Expr) -> Spelled {
        let atom = match expr {
            Expr::Const(ty, value) => number(*ty, *value, false),
            Expr::Named(_, name) => {
                let path = name.split("::").map(ident);
                let as_byte = name.contains("::").then(|| quote!(.byte()));
                quote!(#(#path)::* #as_byte)
            }
            Expr::Var(var) => self.var(*var).into_token_stream(),
            Expr::Load(place) => self.load(place),
            Expr::Call(call, results) => {
                let (call_itself, pauses) = self.call(call);
                let field = match (&call.to, &results[..]) {
                    (&Target::Function(callee), [wanted]) => {
                        let all = &self.subject.program.functions[callee].results;
                        let position = all
                            .iter()
                            .position(|slot| slot == wanted)
                            .filter(|_| all.len() > 1);
                        position.map(|position| decimal(position as u64).into_token_stream())
                    }
                    (_, [wanted]) => Some(register(*wanted).into_token_stream()),
                    _ => None,
                };
                let (pause, field) = (pauses.then(|| quote!(?)), field.into_iter());
                quote!(#call_itself #pause #(.#field)*)
            }
            Expr::Cpu(op, operands) => self.cpu(*op, operands),
            Expr::All(parts) => return self.chain(parts, Level::All),
            Expr::Any(parts) => return self.chain(parts, Level::Any),
            Expr::Op(op, ty, parts) => return self.operation(expr, *op, *ty, parts),
        };
        (atom, Level::Atom)
    }

    fn load(&mut self, place: &Place<Expr>) -> TokenStream {
        let (method, address) = self.access("peek", place);
        if is_assigned(place) {
            quote!(g[#address])
        } else {
            quote!(g.#method(#address))
        }
    }

    /// A call with no `?`, and whether it needs one.
    pub(super) fn call(&mut self, call: &Transfer<Expr>) -> (TokenStream, bool) {
        match &call.to {
            Target::Function(id) => {
                let (name, args) = (self.subject.name(*id), self.list(call.args.values()));
                let is_remote = self.subject.program.is_remote(*id);
                let module = is_remote.then(|| quote!(call::));
                (
                    quote!(#module #name(g #(, #args)*)),
                    is_remote || self.subject.pauses[*id],
                )
            }
            Target::Stray(address) => (self.by_address("run", Some(address), call), false),
            Target::Address(address) => (self.by_address("call", Some(address), call), true),
            Target::Rts(_) | Target::Rti => unreachable!("a return is no call"),
        }
    }

    pub(super) fn leave(&mut self, jump: &Transfer<Expr>) -> TokenStream {
        match &jump.to {
            Target::Function(id) => {
                let (name, args) = (self.subject.name(*id), self.list(jump.args.values()));
                quote!(jump::#name(g #(, #args)*))
            }
            Target::Address(address) | Target::Stray(address) => {
                self.by_address("jump", Some(address), jump)
            }
            Target::Rts(_) => self.by_address("rts", None, jump),
            Target::Rti => self.by_address("rti", None, jump),
        }
    }

    fn by_address(
        &mut self,
        method: &str,
        address: Option<&Expr>,
        to: &Transfer<Expr>,
    ) -> TokenStream {
        let (method, regs, address) = (ident(method), self.helper("regs"), self.list(address));
        let (names, args) = (
            to.args.keys().map(|&slot: &Slot| register(slot)),
            self.list(to.args.values()),
        );
        quote!(g.#method(#(#address,)* #regs() #(.#names(#args))*))
    }

    fn cpu(&mut self, op: CpuOp, operands: &[Expr]) -> TokenStream {
        let method = ident(match (op, operands) {
            (CpuOp::Gate { masks: false }, _) => return quote!(g.enable_interrupts()?),
            (CpuOp::Gate { masks: true }, _) => return quote!(g.disable_interrupts()?),
            (CpuOp::EntryOverflow, _) => return quote!(g.registers().overflow),
            (CpuOp::SetMask, _) => "set_interrupts_disabled",
            (CpuOp::GetMask, _) => "interrupts_disabled",
            (CpuOp::Push, _) => "push",
            (CpuOp::Pull, _) => "pull",
            (CpuOp::GetStackPointer, _) => "stack_pointer",
            (CpuOp::SetStackPointer, _) => "set_stack_pointer",
        });
        let operands = self.list(operands);
        quote!(g.#method(#(#operands)*))
    }

    fn chain(&mut self, parts: &[Expr], level: Level) -> Spelled {
        let (mut spelled, mut left) = (Vec::new(), parts.to_vec());
        while !left.is_empty() {
            let first = left.remove(0);
            if let Some(test) = left
                .first()
                .and_then(|next| self.one_test([&first, next], level))
            {
                left.remove(0);
                spelled.push(test);
                continue;
            }
            let mut later = left.iter().take_while(|part| !part.acts()).enumerate();
            let range =
                later.find_map(|(n, other)| Some((n, self.range_test([&first, other], level)?)));
            spelled.push(match range {
                Some((used, test)) => {
                    left.remove(used);
                    test
                }
                None => enclosed(self.spell(&first), |inner| inner == Level::Comparison),
            });
        }
        match level {
            _ if spelled.len() == 1 => (spelled.remove(0), Level::Comparison),
            Level::All => (quote!(#(#spelled)&&*), level),
            _ => (quote!(#(#spelled)||*), level),
        }
    }

    /// The two branches with which the 6502 tests for `>` or `<=`.
    fn one_test(&mut self, tests: [&Expr; 2], level: Level) -> Option<TokenStream> {
        let [a, b] = tests.map(|test| match level {
            Level::All => test.clone(),
            _ => test.clone().negated(),
        });
        let ((equal, false), (sides, is_at_least)) = (sides_of(&a, Op::Eq)
            .zip(sides_of(&b, Op::Ge)))
        .or_else(|| sides_of(&b, Op::Eq).zip(sides_of(&a, Op::Ge)))?
        else {
            return None;
        };
        let is_chip = |part: &&Expr| matches!(part, Expr::Load(place) if place.is_chip());
        let is_steady = !a.acts() && !a.all().iter().any(is_chip);
        let are_same = equal == sides || equal.iter().eq(sides.iter().rev());
        let relation = match (level, is_at_least) {
            (Level::All, true) => ">",
            (Level::All, false) => "<",
            (_, true) => "<=",
            (_, false) => ">=",
        };
        (is_steady && are_same).then(|| self.comparison(&sides[0], relation, &sides[1]))
    }

    fn comparison(&mut self, left: &Expr, relation: &str, right: &Expr) -> TokenStream {
        let is_bare = |level| matches!(level, Level::Arithmetic(_));
        let [left, right] = [left, right].map(|side| enclosed(self.spell(side), is_bare));
        let relation = symbol(relation);
        quote!(#left #relation #right)
    }

    /// Two bounds on one variable.
    fn range_test(&mut self, tests: [&Expr; 2], level: Level) -> Option<TokenStream> {
        let tests = tests.map(|test| {
            if level == Level::All {
                test.clone()
            } else {
                test.clone().negated()
            }
        });
        let (at_least, below) = match lower_bound(&tests[0]) {
            Some(_) => (&tests[0], tests[1].clone().negated()),
            None => (&tests[1], tests[0].clone().negated()),
        };
        let ((var, first), (same, end)) = (lower_bound(at_least)?, lower_bound(&below)?);
        (var == same && first.number() < end.number()).then(|| {
            let [var, first, end] = [var, first, end].map(|part| self.expr(part));
            let not = (level == Level::Any).then(|| quote!(!));
            quote!(#not(#first..#end).contains(&#var))
        })
    }

    fn operation(&mut self, whole: &Expr, op: Op, ty: Ty, parts: &[Expr]) -> Spelled {
        if let Some(text) = operator(op) {
            let is_sum = |op| matches!(op, Op::Add | Op::Sub);
            let goes_on = |level| matches!(level, Level::Arithmetic(inner) if inner == op || is_sum(inner) && is_sum(op));
            let (left, symbol) = (enclosed(self.spell(&parts[0]), goes_on), symbol(text));
            let right = enclosed(self.right_side(op, parts), |_| false);
            return (quote!(#left #symbol #right), Level::Arithmetic(op));
        }
        let is_clear = |carry: &Expr| carry.number() == Some(0);
        let mut parts = parts.to_vec();
        let helper = match op {
            Op::Not | Op::Eq | Op::Ge | Op::Bit(_) | Op::SbcCarry if ty == Ty::Bool => {
                return self.test(whole, true);
            }
            Op::Not => {
                let inverse = enclosed(self.spell(&parts[0]), |_| false);
                return (quote!(!#inverse), Level::Atom);
            }
            Op::Select => return self.choice(&parts, None),
            Op::Widen(_) => {
                let (ty, narrow) = (type_of(ty), self.expr(&parts[0]));
                return (quote!(#ty::from(#narrow)), Level::Atom);
            }
            Op::Word => match word_in_memory(whole).map(|place| self.place(place)) {
                Some(place) => return (quote!(g.word(#place)), Level::Atom),
                None => {
                    let halves = parts.iter().map(|half| match half {
                        Expr::Const(ty, byte) => number(*ty, *byte, true),
                        _ => self.expr(half),
                    });
                    let (halves, word) = (Vec::from_iter(halves), self.helper("word"));
                    return (quote!(#word(#(#halves),*)), Level::Atom);
                }
            },
            Op::Distance => {
                let (ty, args) = (type_of(ty), self.list(&parts));
                return (quote!(#ty::abs_diff(#(#args),*)), Level::Atom);
            }
            Op::Low => "low",
            Op::High => "high",
            Op::AdcCarry if parts.pop_if(|carry| is_clear(carry)).is_some() => "overflows",
            Op::AdcCarry => "carries",
            Op::Overflow => "signed_overflow",
            Op::BcdAdd if parts.pop_if(|carry| is_clear(carry)).is_some() => "bcd_sum",
            Op::BcdAdd => "bcd_add",
            Op::BcdCarry if parts.pop_if(|carry| is_clear(carry)).is_some() => "bcd_overflows",
            Op::BcdCarry => "bcd_carries",
            Op::BcdSub => {
                parts[2] = parts[2].clone().negated();
                "bcd_sub"
            }
            Op::Status => "status",
            _ => unreachable!("{op:?} has been spelled out"),
        };
        let (helper, args) = (self.helper(helper), self.list(&parts));
        (quote!(#helper(#(#args),*)), Level::Atom)
    }

    /// The second operand of an operator.
    pub(super) fn right_side(&mut self, op: Op, parts: &[Expr]) -> Spelled {
        let is_mask = matches!(op, Op::And | Op::Or | Op::Xor);
        match (op, parts) {
            (Op::Shl(by) | Op::Shr(by), _) => (decimal(by).into_token_stream(), Level::Atom),
            (_, [left, Expr::Const(ty, value)]) if is_mask => self.mask(left, op, *ty, *value),
            _ => self.spell(&parts[1]),
        }
    }

    fn mask(&mut self, masked: &Expr, op: Op, ty: Ty, value: u16) -> Spelled {
        let register = self
            .origin(masked)
            .and_then(|at| self.for_register(at, value as u8, Some(op)));
        register.unwrap_or_else(|| (number(ty, value, true), Level::Atom))
    }

    /// The address that a value was read from, if it always is.
    fn origin(&self, expr: &Expr) -> Option<u16> {
        let Expr::Var(var) = expr else {
            return if let Expr::Load(place) = expr {
                place.base()
            } else {
                None
            };
        };
        let mut sources = flatten(&self.tree.body)
            .into_iter()
            .filter(|stmt| stmt.writes().contains(var));
        match (sources.next(), sources.next()) {
            _ if self.tree.params.iter().any(|param| param.1 == *var) => None,
            (Some(Stmt::Assign(_, Expr::Load(place))), None) => place.base(),
            _ => None,
        }
    }

    /// A value that goes to an address, which may give names to constants.
    pub(super) fn value_for(&mut self, address: Option<u16>, value: &Expr) -> TokenStream {
        match (address, value) {
            (_, Expr::Op(Op::Select, _, parts)) => self.choice(parts, address).0,
            (Some(address), &Expr::Const(Ty::Byte, byte)) => {
                let variant = self
                    .variant(address, byte as u8)
                    .map(|variant| quote!(#variant.byte()));
                let register = || Some(self.for_register(address, byte as u8, None)?.0);
                let named = variant
                    .or_else(register)
                    .or_else(|| self.for_opcode(address, byte as u8));
                named.unwrap_or_else(|| self.expr(value))
            }
            _ => self.expr(value),
        }
    }

    fn variant(&self, address: u16, byte: u8) -> Option<TokenStream> {
        let names = self.subject.names;
        let name = names.variant(
            names.enum_at(self.subject.viewpoint(self.id, self.module), address)?,
            byte,
        )?;
        let path = name.split("::").map(ident);
        Some(quote!(#(#path)::*))
    }

    fn choice(&mut self, parts: &[Expr], address: Option<u16>) -> Spelled {
        let test = self.expr(&parts[0]);
        let [a, b] = [&parts[1], &parts[2]].map(|part| self.value_for(address, part));
        (quote!(if #test { #a } else { #b }), Level::Choice)
    }

    /// What a value is compared with for equality.
    fn equal_to(&mut self, left: &Expr, right: &Expr) -> Spelled {
        let named = match (self.origin(left), right) {
            (_, Expr::Named(_, name)) => {
                let path = name.split("::").map(ident);
                Some(quote!(#(#path)::*))
            }
            (Some(address), &Expr::Const(Ty::Byte, byte)) => {
                (self.variant(address, byte as u8)).or_else(|| self.for_opcode(address, byte as u8))
            }
            _ => None,
        };
        named.map_or_else(|| self.spell(right), |name| (name, Level::Atom))
    }

    /// A condition, or its opposite if it is not to `hold`.
    fn test(&mut self, expr: &Expr, holds: bool) -> Spelled {
        let pick = |[if_not, if_so]: [&'static str; 2]| if holds { if_so } else { if_not };
        let zero = (quote!(0), Level::Atom);
        let (left, relation, right) = match expr {
            Expr::Op(Op::Not, _, parts) => return self.test(&parts[0], !holds),
            Expr::Op(Op::Eq, _, parts) if let Some(simpler) = without_offset(parts) => {
                return self.test(&simpler, holds);
            }
            Expr::Op(Op::Eq, _, parts) => (
                self.spell(&parts[0]),
                pick(["!=", "=="]),
                self.equal_to(&parts[0], &parts[1]),
            ),
            Expr::Op(Op::Ge, _, parts) if parts[0].number().is_some() => (
                self.spell(&parts[1]),
                pick([">", "<="]),
                self.spell(&parts[0]),
            ),
            Expr::Op(Op::Ge, _, parts) => (
                self.spell(&parts[0]),
                pick(["<", ">="]),
                self.spell(&parts[1]),
            ),
            Expr::Op(Op::Bit(7), _, parts)
                if matches!(parts[0], Expr::Op(Op::Add | Op::Sub, Ty::Byte, _)) =>
            {
                (
                    self.spell(&parts[0]),
                    pick(["<", ">="]),
                    (quote!(0x80), Level::Atom),
                )
            }
            Expr::Op(Op::Bit(bit), _, parts) => {
                let value = enclosed(self.spell(&parts[0]), |_| false);
                let (mask, _) = self.mask(&parts[0], Op::And, Ty::Word, 1 << bit);
                (
                    (quote!(#value & #mask), Level::Arithmetic(Op::And)),
                    pick(["==", "!="]),
                    zero,
                )
            }
            Expr::Op(Op::SbcCarry, _, parts) => {
                let args = self.list([&parts[0], &parts[1], &parts[2].clone().negated()]);
                let (not, helper) = (holds.then(|| quote!(!)), self.helper("borrows"));
                return (quote!(#not #helper(#(#args),*)), Level::Atom);
            }
            _ if holds => return self.spell(expr),
            _ => {
                let inverse = enclosed(self.spell(expr), |_| false);
                return (quote!(!#inverse), Level::Atom);
            }
        };
        let [left, right] =
            [left, right].map(|side| enclosed(side, |l| matches!(l, Level::Arithmetic(_))));
        let relation = symbol(relation);
        (quote!(#left #relation #right), Level::Comparison)
    }
}
