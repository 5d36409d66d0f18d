//! Statements.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Lifetime, LitInt};

use super::exprs::{is_typed, number, operator, symbol};
use super::places::are_halves;
use super::{Speller, register, tuple, type_of};
use crate::ir::{BlockId, Op, Place, Target, Ty, Wait};
use crate::port::shape::is_assigned;
use crate::port::shape::tree::{Expr, Head, Jump, Range, Stmt, Var, diverges, flatten};
use crate::rust::{decimal, hex_word, ident};

/// Whether each way through the code ends by giving the variable its first value, or leaves.
fn yields(code: &[Stmt], var: Var) -> bool {
    let Some((last, before)) = code.split_last() else {
        return false;
    };
    let is_untouched = |stmts: &[Stmt]| {
        stmts
            .iter()
            .flat_map(Stmt::mentions)
            .all(|other| other != var)
    };
    match last {
        _ if diverges(code) => is_untouched(code),
        _ if !is_untouched(before) || last.reads().contains(&var) => false,
        Stmt::If(..) | Stmt::Match(..) => last.bodies().into_iter().all(|arm| yields(arm, var)),
        Stmt::Assign(_, Expr::Call(_, results)) if results.len() > 1 => false,
        _ => last.writes() == [var],
    }
}

impl Speller<'_> {
    pub(super) fn body(&mut self) -> TokenStream {
        let code = &self.tree.body[..];
        if !self.subject.pauses[self.id] || diverges(code) {
            return self.statements(code, true);
        }
        // A last call that waits has the very result that this function needs.
        if let [before @ .., Stmt::Assign(vars, Expr::Call(call, _))] = code
            && let Target::Function(callee) = call.to
            && self.subject.program.functions[callee].results.is_empty()
            && vars.is_empty()
            && let (last, true) = self.call(call)
        {
            let before = self.statements(before, false);
            return quote!(#before #last);
        }
        let all = self.statements(code, false);
        quote!(#all Ok(()))
    }

    /// `is_tail` if the last statement's value is the function's.
    fn statements(&mut self, code: &[Stmt], is_tail: bool) -> TokenStream {
        let (mut tokens, mut rest) = (TokenStream::new(), code);
        while let Some((stmt, later)) = rest.split_first() {
            rest = later;
            if let Stmt::Let(vars) = stmt {
                let joined = later.first().and_then(|next| self.declaration(vars, next));
                rest = &later[usize::from(joined.is_some())..];
                tokens.extend(joined.unwrap_or_else(|| self.bare_lets(vars)));
            } else {
                tokens.extend(self.statement(stmt, is_tail && later.is_empty()));
            }
        }
        tokens
    }

    fn bare_lets(&self, vars: &[Var]) -> TokenStream {
        let each = |&var: &Var| {
            let (pattern, ty) = (self.pattern(var), type_of(self.tree.variables[var].ty));
            quote!(let #pattern: #ty;)
        };
        vars.iter().map(each).collect()
    }

    /// A `let` that takes in the statement after it.
    fn declaration(&mut self, vars: &[Var], next: &Stmt) -> Option<TokenStream> {
        let ty = type_of(self.tree.variables[vars[0]].ty);
        match next {
            Stmt::Assign(all, source)
                if all.len() == vars.len() && all.iter().all(|v| vars.contains(v)) =>
            {
                let patterns = Vec::from_iter(all.iter().map(|&var| self.pattern(var)));
                let annotation = (!is_typed(source)).then(|| quote!(: #ty));
                let (pattern, source) = self.destructuring(&patterns, source);
                Some(quote!(let #pattern #annotation = #source;))
            }
            Stmt::If(..) | Stmt::Match(..)
                if vars.len() == 1 && yields(std::slice::from_ref(next), vars[0]) =>
            {
                let is_typed = flatten(std::slice::from_ref(next)).into_iter().any(|stmt| {
                    matches!(stmt, Stmt::Assign(to, source) if to == vars && is_typed(source))
                });
                let outer = self.yielded.replace(vars[0]);
                let (pattern, choice) = (self.pattern(vars[0]), self.statement(next, false));
                self.yielded = outer;
                let annotation = (!is_typed).then(|| quote!(: #ty));
                Some(quote!(let #pattern #annotation = #choice;))
            }
            _ => None,
        }
    }

    /// The two sides of an assignment to some of a call's results, or to one variable.
    fn destructuring(
        &mut self,
        targets: &[TokenStream],
        source: &Expr,
    ) -> (TokenStream, TokenStream) {
        let (Expr::Call(call, wanted), 2..) = (source, targets.len()) else {
            return (tuple(targets), self.expr(source));
        };
        let Target::Function(callee) = call.to else {
            let whole = self.expr(&Expr::Call(call.clone(), Vec::new()));
            let fields = wanted.iter().map(|&slot| register(slot));
            return (
                tuple(targets),
                quote!({ let after = #whole; (#(after.#fields),*) }),
            );
        };
        let target_for = |slot| match wanted.iter().position(|other| other == slot) {
            Some(position) => targets[position].clone(),
            None => quote!(_),
        };
        let all = self.subject.program.functions[callee]
            .results
            .iter()
            .map(target_for);
        (tuple(&Vec::from_iter(all)), self.expr(source))
    }

    fn statement(&mut self, stmt: &Stmt, is_tail: bool) -> TokenStream {
        match stmt {
            Stmt::If(test, then, otherwise) => self.conditional(test, then, otherwise, is_tail),
            Stmt::Match(test, arms) => {
                let test = self.expr(test);
                let arms = arms
                    .iter()
                    .map(|(keys, body)| self.arm(keys, body, is_tail));
                quote!(match #test { #(#arms)* })
            }
            Stmt::Loop(id, head, body) => self.repetition(*id, head, body),
            Stmt::Block(id, body) => {
                self.labels.push((*id, false));
                let (label, body) = (self.label(*id, false), self.within(None, body));
                quote!(#label: { #body })
            }
            _ => {
                let (tokens, is_value) = self.simple(stmt, is_tail);
                if is_value { tokens } else { quote!(#tokens;) }
            }
        }
    }

    /// A statement with no body and no semicolon, and whether it is its block's value.
    fn simple(&mut self, stmt: &Stmt, is_tail: bool) -> (TokenStream, bool) {
        let tokens = match stmt {
            Stmt::Assign(vars, source) if self.yielded.is_some_and(|var| *vars == [var]) => {
                return (self.expr(source), true);
            }
            Stmt::Assign(vars, source) => self.assignment(vars, source),
            Stmt::Store(place, value) => self.store(place, value),
            Stmt::StoreWord(places, value) => {
                let (low, value) = (self.place(&places[0]), self.expr(value));
                match are_halves(&places[0], &places[1]) {
                    true => quote!(g.set_word(#low, #value)),
                    false => {
                        let high = self.place(&places[1]);
                        quote!(g.set_pair(#low, #high, #value))
                    }
                }
            }
            Stmt::Wait(Wait::Delay, _) => quote!(g.wait()?),
            Stmt::Wait(Wait::Lap, kept) if kept.is_empty() => quote!(g.lap(&mut laps)?),
            Stmt::Wait(Wait::Lap, kept) => {
                let kept = kept.iter().map(|&var| self.var(var));
                quote!(g.lap_with(&mut laps, [#(&mut #kept),*])?)
            }
            Stmt::Jump(jump) => self.jump(*jump),
            Stmt::Return(_) | Stmt::Leave(_) => {
                let value = self.outcome(stmt);
                return (
                    if is_tail {
                        value
                    } else {
                        quote!(return #value)
                    },
                    is_tail,
                );
            }
            _ => unreachable!("it has a body, or is a `let`"),
        };
        (tokens, false)
    }

    fn outcome(&mut self, stmt: &Stmt) -> TokenStream {
        let results = match stmt {
            Stmt::Leave(jump) => return self.leave(jump),
            _ => stmt.exprs(),
        };
        if let [Expr::Call(call, wanted)] = &results[..]
            && let (&Target::Function(callee), (itself, true)) = (&call.to, self.call(call))
            && *wanted == self.subject.program.functions[callee].results
        {
            return itself;
        }
        let results = Vec::from_iter(results.into_iter().map(|result| self.expr(result)));
        let all = tuple(&results);
        match self.subject.pauses[self.id] {
            true => quote!(Ok(#all)),
            false if results.is_empty() => quote!(),
            false => all,
        }
    }

    fn assignment(&mut self, vars: &[Var], source: &Expr) -> TokenStream {
        let targets = Vec::from_iter(vars.iter().map(|&var| self.var(var).into_token_stream()));
        match (vars, source) {
            ([], Expr::Call(..) | Expr::Cpu(..) | Expr::Load(_)) => return self.expr(source),
            ([], _) => {
                let test = self.expr(source);
                return quote!(_ = #test);
            }
            (&[var], _) => {
                if let Some(change) = self.change(&Expr::Var(var), source) {
                    return quote!(#(#targets)* #change);
                }
            }
            _ => {}
        }
        let (targets, source) = self.destructuring(&targets, source);
        quote!(#targets = #source)
    }

    /// `+= 1`, if the new value is the old one with one operator applied.
    fn change(&mut self, old: &Expr, new: &Expr) -> Option<TokenStream> {
        let Expr::Op(op, _, parts) = new else {
            return None;
        };
        let (mut parts, symbol) = (parts.clone(), symbol(&format!("{}=", operator(*op)?)));
        if parts[0] != *old && *op != Op::Sub {
            parts.reverse();
        }
        let (operand, _) = (parts[0] == *old).then(|| self.right_side(*op, &parts))?;
        Some(quote!(#symbol #operand))
    }

    fn store(&mut self, place: &Place<Expr>, value: &Expr) -> TokenStream {
        let ((method, address), old) = (
            self.access("poke", place),
            Expr::Load(Box::new(place.clone())),
        );
        // A byte that is stored where it was read comes from a ROM, and goes to the RAM beneath.
        let is_assigned = is_assigned(place) && *value != old;
        if is_assigned && let Some(change) = self.change(&old, value) {
            return quote!(g[#address] #change);
        }
        let value = self.value_for(place.base(), value);
        if is_assigned {
            quote!(g[#address] = #value)
        } else {
            quote!(g.#method(#address, #value))
        }
    }

    fn conditional(
        &mut self,
        test: &Expr,
        then: &[Stmt],
        other: &[Stmt],
        is_tail: bool,
    ) -> TokenStream {
        let is_tail = is_tail && !other.is_empty();
        let (test, then) = (self.expr(test), self.statements(then, is_tail));
        let otherwise = self.statements(other, is_tail);
        match other {
            [] => quote!(if #test { #then }),
            [Stmt::If(..)] => quote!(if #test { #then } else #otherwise),
            _ => quote!(if #test { #then } else { #otherwise }),
        }
    }

    fn arm(&mut self, keys: &[u16], body: &[Stmt], is_tail: bool) -> TokenStream {
        let is_wide = keys.iter().any(|&key| key > 0xFF);
        let key = |&key: &u16| {
            if is_wide {
                hex_word(key).into_token_stream()
            } else {
                number(Ty::Byte, key, true)
            }
        };
        let keys = Vec::from_iter(keys.iter().map(key));
        let pattern = if keys.is_empty() {
            quote!(_)
        } else {
            quote!(#(#keys)|*)
        };
        let has_value = |stmt: &Stmt| match stmt {
            Stmt::Assign(vars, Expr::Call(call, _)) if vars.is_empty() => match call.to {
                Target::Function(callee) => {
                    !self.subject.program.functions[callee].results.is_empty()
                }
                _ => true,
            },
            Stmt::Assign(vars, _) => vars.is_empty(),
            _ => false,
        };
        match body {
            [only] if only.bodies().is_empty() && !has_value(only) => {
                let (only, _) = self.simple(only, is_tail);
                quote!(#pattern => #only,)
            }
            _ => {
                let body = self.statements(body, is_tail);
                quote!(#pattern => { #body })
            }
        }
    }

    fn repetition(&mut self, id: BlockId, head: &Head, body: &[Stmt]) -> TokenStream {
        if let [Stmt::Wait(Wait::Lap, kept), Stmt::If(test, then, otherwise)] = body
            && (kept.is_empty() && otherwise.is_empty() && !test.acts())
            && then[..] == [Stmt::Jump(Jump::Break(id))]
        {
            let (game, test) = (
                ident(if test.uses_game() { "g" } else { "_" }),
                self.expr(test),
            );
            return quote!(g.wait_until(|#game| #test)?;);
        }
        let start = match head {
            Head::Always => quote!(loop),
            Head::While(test) => {
                let test = self.expr(test);
                quote!(while #test)
            }
            Head::For(counter, range) => self.counting(*counter, range, body),
        };
        let has_laps = matches!(body.first(), Some(Stmt::Wait(Wait::Lap, _)));
        let laps = has_laps.then(|| quote!(let mut laps = Laps::new();));
        let body = self.within(Some(id), body);
        let label = self
            .labels
            .contains(&(id, true))
            .then(|| self.label(id, true));
        let label = label.map(|label| quote!(#label:));
        quote!(#laps #label #start { #body })
    }

    fn counting(&mut self, counter: Var, range: &Range, body: &[Stmt]) -> TokenStream {
        let all = flatten(body);
        let is_read = all.iter().any(|stmt| stmt.reads().contains(&counter));
        let is_counter = |expr: &&Expr| expr.as_var() == Some(counter);
        let gives_type = |stmt: &&Stmt| {
            let parts = stmt.exprs().into_iter().flat_map(Expr::all);
            let mut typed = parts.filter(|part| matches!(part, Expr::Load(_) | Expr::Call(..)));
            (matches!(stmt, Stmt::Store(..)) && stmt.exprs().iter().any(is_counter))
                || typed.any(|part| part.parts().iter().any(is_counter))
        };
        let (low, high) = (range.first.min(range.last), range.first.max(range.last));
        let stride = range.step.unsigned_abs();
        let mut named = |wanted: Option<u8>| {
            let name = range.names.iter().find(|name| Some(name.0) == wanted)?;
            Some(self.expr(&Expr::Named(name.0, name.1.clone())))
        };
        let past = high.checked_add(if range.step > 0 { stride } else { 1 });
        let (start, end) = (named(Some(low)), named(past).map(|past| quote!(..#past)));
        let end = end.or_else(|| named(Some(high)).map(|last| quote!(..=#last)));
        let is_typed = !is_read || start.is_some() || end.is_some() || all.iter().any(gives_type);
        let start = start.unwrap_or_else(|| match is_typed {
            true => number(Ty::Byte, low.into(), false),
            false => LitInt::new(&format!("{low}u8"), Span::call_site()).into_token_stream(),
        });
        let end = end.unwrap_or_else(|| {
            let (symbol, end) = match past {
                Some(past) if low == 0 => (quote!(..), past),
                _ => (quote!(..=), high),
            };
            let end = number(Ty::Byte, end.into(), false);
            quote!(#symbol #end)
        });
        let reversed = (range.step < 0 && (is_read || stride > 1)).then(|| quote!(.rev()));
        let strides = (stride > 1)
            .then(|| decimal(stride))
            .map(|stride| quote!(.step_by(#stride)));
        let name = if is_read {
            self.var(counter)
        } else {
            ident("_")
        };
        match (&reversed, &strides) {
            (None, None) => quote!(for #name in #start #end),
            _ => quote!(for #name in (#start #end) #reversed #strides),
        }
    }

    fn within(&mut self, innermost: Option<BlockId>, body: &[Stmt]) -> TokenStream {
        let outer = std::mem::replace(&mut self.innermost_loop, innermost);
        let body = self.statements(body, false);
        self.innermost_loop = outer;
        body
    }

    fn jump(&mut self, jump: Jump) -> TokenStream {
        let (keyword, head) = match jump {
            Jump::Forward(block) => {
                let label = self.label(block, false);
                return quote!(break #label);
            }
            Jump::Break(head) => (quote!(break), head),
            Jump::Continue(head) => (quote!(continue), head),
        };
        let label = (self.innermost_loop != Some(head)).then(|| self.label(head, true));
        quote!(#keyword #label)
    }

    /// The first of each kind in a function has no number.
    fn label(&mut self, id: BlockId, is_loop: bool) -> Lifetime {
        if !self.labels.contains(&(id, is_loop)) {
            self.labels.push((id, is_loop));
        }
        let mut of_kind = self.labels.iter().filter(|label| label.1 == is_loop);
        let stem = if is_loop { "'outer" } else { "'skip" };
        let name = match of_kind.position(|label| label.0 == id) {
            Some(earlier @ 1..) => format!("{stem}_{}", earlier + 1),
            _ => stem.to_owned(),
        };
        Lifetime::new(&name, Span::call_site())
    }
}
