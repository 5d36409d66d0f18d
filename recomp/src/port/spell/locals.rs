//! Names for variables, from where their values come from and where they go.

use std::collections::{BTreeMap, BTreeSet};

use crate::ir::{FunctionId, Op, Place, Slot, Target, Transfer, Ty};
use crate::names::{Names, Viewpoint};
use crate::port::shape::tree::{Expr, Head, Stmt, Tree, Var, flatten};

/// What a function's text uses for itself.
const RESERVED: [&str; 3] = ["g", "laps", "after"];
/// The words with which a function's name may say what it returns.
const FETCHING: [&str; 9] = [
    "find", "get", "read", "pick", "choose", "count", "next", "fetch", "calc",
];

pub type Locals = BTreeMap<Var, String>;

/// How much a name says, from the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Stated,
    Source,
    Table,
    Passed,
    Destination,
    Role,
    Kind,
}

/// What a function calls its parameters and results, where that says something.
#[derive(Default)]
pub struct Signature {
    takes: BTreeMap<Slot, String>,
    returns: BTreeMap<Slot, String>,
}

pub struct Context<'a> {
    pub names: &'a Names,
    pub viewpoint: Viewpoint<'a>,
    pub address: u16,
    pub title: &'a str,
    pub results: &'a [Slot],
    /// Those of the functions that have been named so far.
    pub signatures: &'a BTreeMap<FunctionId, Signature>,
    /// The names of functions, which a variable would hide.
    pub taken: &'a BTreeSet<&'a str>,
}

struct Namer<'a> {
    context: &'a Context<'a>,
    tree: &'a Tree,
    ideas: BTreeMap<Var, Vec<(Rank, String)>>,
}

pub fn name(context: &Context, tree: &Tree) -> (Locals, Signature) {
    let mut namer = Namer {
        context,
        tree,
        ideas: BTreeMap::new(),
    };
    let stated = context
        .names
        .routine(context.address, context.viewpoint.memory)
        .map(|routine| routine.takes);
    for &(slot, var) in &tree.params {
        let name = stated.iter().flatten().find(|stated| stated.0 == slot);
        namer.suggest(var, Rank::Stated, name.map(|stated| stated.1.clone()));
    }
    flatten(&tree.body)
        .into_iter()
        .for_each(|stmt| namer.study(stmt));
    let spans = spans(tree);
    spans.keys().for_each(|&var| namer.fall_back(var));
    let mut assignments = BTreeMap::<Var, usize>::new();
    let is_number =
        |stmt: &&Stmt| matches!(stmt, Stmt::Assign(_, Expr::Const(..) | Expr::Named(..)));
    let assigned = flatten(&tree.body)
        .into_iter()
        .filter(|stmt| !is_number(stmt))
        .flat_map(Stmt::writes);
    let given = tree.params.iter().map(|param| &param.1);
    (assigned.chain(given)).for_each(|&var| *assignments.entry(var).or_default() += 1);
    for (var, ideas) in &mut namer.ideas {
        // One source among several does not say what a variable holds.
        let sources = ideas.clone();
        let is_rare = |idea: &(Rank, String)| {
            let count = sources.iter().filter(|&other| other == idea).count();
            idea.0 == Rank::Source && 2 * count < assignments.get(var).copied().unwrap_or(0)
        };
        ideas.retain(|idea| !is_rare(idea));
        let all = ideas.clone();
        // Of the tables that it indexes, the one that it indexes most.
        let votes = |idea: &(Rank, String)| {
            all.iter()
                .filter(|&other| other == idea && idea.0 == Rank::Table)
                .count()
        };
        ideas.sort_by_key(|idea| (idea.0, std::cmp::Reverse(votes(idea))));
    }

    let mut order = Vec::from_iter(spans.keys().copied());
    order.sort_by_key(|var| (namer.ideas[var][0].0, spans[var]));
    let mut locals = Locals::new();
    for var in order {
        let overlaps =
            |other: &Var| spans[other].0 < spans[&var].1 && spans[&var].0 < spans[other].1;
        let is_free = |name: &String| {
            !context.taken.contains(name.as_str())
                && !RESERVED.contains(&name.as_str())
                && syn::parse_str::<syn::Ident>(name).is_ok()
                && !locals
                    .iter()
                    .any(|(other, own)| own == name && overlaps(other))
        };
        let name = candidates(&namer.ideas[&var]).find(is_free);
        locals.insert(var, name.expect("numbers do not run out"));
    }
    let signature = namer.signature();
    (locals, signature)
}

fn candidates(ideas: &[(Rank, String)]) -> impl Iterator<Item = String> {
    let (rank, best) = &ideas[0];
    let (good, plain): (Vec<_>, Vec<_>) = ideas
        .iter()
        .partition(|idea| idea.0 < Rank::Role || *rank >= Rank::Role);
    let variants = ["this", "other"].map(|word| format!("{word}_{best}"));
    let variants = variants.into_iter().skip(usize::from(*rank >= Rank::Role));
    let [good, plain] = [good, plain].map(|ideas| ideas.into_iter().map(|idea| idea.1.clone()));
    good.chain(variants)
        .chain(plain)
        .chain((2..).map(move |number| format!("{best}_{number}")))
}

/// From where each variable is declared to where it is last needed, in half statements.
fn spans(tree: &Tree) -> BTreeMap<Var, (usize, usize)> {
    let mut spans = BTreeMap::from_iter(tree.params.iter().map(|param| (param.1, (0, 1))));
    let all = flatten(&tree.body);
    for (index, stmt) in all
        .iter()
        .enumerate()
        .map(|(index, stmt)| (2 * index + 2, stmt))
    {
        let declared = match stmt {
            Stmt::Let(vars) => &vars[..],
            Stmt::Loop(_, Head::For(counter, _), _) => std::slice::from_ref(counter),
            _ => &[],
        };
        // A `let` hides a name only after its own value has been worked out.
        let is_joined = all
            .get(index / 2)
            .is_some_and(|next| next.writes() == declared);
        let start = if is_joined { index + 2 } else { index };
        spans.extend(declared.iter().map(|&var| (var, (start, start + 1))));
        let (mentions, end) = match stmt {
            Stmt::Loop(..) => (
                stmt.mentions().collect(),
                index + 2 * flatten(std::slice::from_ref(stmt)).len(),
            ),
            _ => ([&stmt.reads()[..], stmt.writes()].concat(), index),
        };
        for var in mentions {
            spans.entry(var).and_modify(|span| span.1 = span.1.max(end));
        }
    }
    spans
}

fn singular(plural: &str) -> String {
    match plural.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        None if ["sses", "xes", "ches", "shes"]
            .iter()
            .any(|end| plural.ends_with(end)) =>
        {
            plural[..plural.len() - 2].to_owned()
        }
        None if plural.ends_with("ss") => format!("{plural}_row"),
        None => plural
            .strip_suffix('s')
            .map_or(format!("{plural}_row"), String::from),
    }
}

impl Namer<'_> {
    fn suggest(&mut self, var: Var, rank: Rank, name: Option<impl Into<String>>) {
        self.ideas
            .entry(var)
            .or_default()
            .extend(name.map(|name| (rank, name.into())));
    }

    /// A place's table, if it is a field of one, and its own name.
    fn name_of(&self, address: Option<u16>) -> Option<(Option<String>, String)> {
        let data = self
            .context
            .names
            .data_in(self.context.viewpoint, address?)?;
        let name = data.name.to_ascii_lowercase();
        Some(match name.split_once("::") {
            Some((table, field)) => (Some(singular(table)), field.to_owned()),
            None => (None, name),
        })
    }

    fn suggest_place(&mut self, var: Var, rank: Rank, place: &Place<Expr>) {
        let Some((table, own)) = self.name_of(place.base()) else {
            let register = super::places::hardware(place.base().unwrap_or(2));
            let last_word =
                register.and_then(|r| Some(r.name.split_once('_')?.1.to_ascii_lowercase()));
            let last_word = last_word.filter(|word| word.starts_with(char::is_alphabetic));
            return self.suggest(var, Rank::Role, last_word);
        };
        let own = self.part_of(own, place, self.tree.variables[var].ty);
        let is_entry =
            table.is_none() && matches!(place, Place::Indexed { .. }) && own.ends_with('s');
        self.suggest(
            var,
            rank,
            Some(if is_entry {
                singular(&own)
            } else {
                own.clone()
            }),
        );
        self.suggest(var, rank, table.map(|table| format!("{table}_{own}")));
    }

    /// A name that tells a word from its bytes, and one byte of a variable from the next.
    fn part_of(&self, name: String, place: &Place<Expr>, ty: Ty) -> String {
        let data = |at: u16| self.context.names.data_in(self.context.viewpoint, at);
        let (Place::Fixed(address), Ty::Byte) = (place, ty) else {
            let whole = name.strip_suffix("_low").filter(|_| ty == Ty::Word);
            return whole.unwrap_or(&name).to_owned();
        };
        let Some(own) = data(*address).filter(|own| !own.name.contains("::")) else {
            return name;
        };
        let has = |offset| data(own.base.wrapping_add(offset)).is_some_and(|d| d.base == own.base);
        match (own.offset, has(1) && !has(2)) {
            (0, true) if name.ends_with("pointer") => format!("{name}_low"),
            (1, true) => format!("{name}_high"),
            (0, _) => name,
            (offset, _) => format!("{name}_{offset}"),
        }
    }

    fn study(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Assign(vars, Expr::Call(call, slots)) => {
                for (&var, slot) in vars.iter().zip(slots) {
                    let name = self
                        .signature_of(call)
                        .and_then(|known| known.returns.get(slot));
                    self.suggest(var, Rank::Source, name.cloned());
                }
            }
            Stmt::Assign(vars, source) => {
                vars.iter().for_each(|&var| self.study_source(var, source))
            }
            Stmt::Store(place, value) => {
                self.study_index(place);
                value
                    .as_var()
                    .into_iter()
                    .for_each(|var| self.suggest_place(var, Rank::Destination, place));
            }
            Stmt::StoreWord(places, value) => {
                self.study_index(&places[0]);
                value
                    .as_var()
                    .into_iter()
                    .for_each(|var| self.suggest_place(var, Rank::Destination, &places[0]));
            }
            Stmt::Match(test, _) => test
                .as_var()
                .into_iter()
                .for_each(|v| self.suggest(v, Rank::Table, Some("target"))),
            Stmt::Loop(_, Head::For(counter, _), _) => {
                ["i", "j", "k"]
                    .into_iter()
                    .for_each(|name| self.suggest(*counter, Rank::Role, Some(name)));
            }
            Stmt::Leave(jump) => self.study_args(jump),
            _ => {}
        }
        for part in stmt.exprs().into_iter().flat_map(Expr::all) {
            match part {
                Expr::Load(place) => self.study_index(place),
                Expr::Call(call, _) => self.study_args(call),
                Expr::Op(Op::Widen(_), _, narrow) => {
                    let is_flag = |&var: &Var| self.tree.variables[var].ty == Ty::Bool;
                    if let Some(var) = narrow[0].as_var().filter(is_flag) {
                        self.suggest(var, Rank::Stated, Some("carry"));
                    }
                }
                Expr::Op(Op::Word, _, halves) => {
                    for (half, name) in halves.iter().zip(["low_byte", "high_byte"]) {
                        half.as_var()
                            .into_iter()
                            .for_each(|var| self.suggest(var, Rank::Role, Some(name)));
                    }
                }
                _ => {}
            }
        }
    }

    fn signature_of(&self, call: &Transfer<Expr>) -> Option<&Signature> {
        match call.to {
            Target::Function(callee) => self.context.signatures.get(&callee),
            _ => None,
        }
    }

    fn study_args(&mut self, call: &Transfer<Expr>) {
        for (slot, var) in call
            .args
            .iter()
            .filter_map(|(slot, arg)| Some((slot, arg.as_var()?)))
        {
            let name = self
                .signature_of(call)
                .and_then(|known| known.takes.get(slot));
            self.suggest(var, Rank::Passed, name.cloned());
        }
    }

    fn study_index(&mut self, place: &Place<Expr>) {
        let (Place::Indexed { index, .. } | Place::Pointed(_, Some(index))) = place else {
            return;
        };
        if let Some(var) = index.as_var() {
            let table = self.name_of(place.base()).and_then(|name| name.0);
            self.suggest(var, Rank::Table, table);
            let role = if place.base().is_some() {
                "index"
            } else {
                "offset"
            };
            [role, "slot", "row"]
                .into_iter()
                .for_each(|name| self.suggest(var, Rank::Role, Some(name)));
        }
    }

    fn study_source(&mut self, var: Var, source: &Expr) {
        let (op, ty, parts) = match source {
            Expr::Load(place) => return self.suggest_place(var, Rank::Source, place),
            Expr::Op(op, ty, parts) => (*op, *ty, parts),
            _ => return,
        };
        // A value that is only adjusted is still much the same thing.
        let is_adjusted = matches!(
            op,
            Op::Add | Op::Sub | Op::And | Op::Or | Op::Xor | Op::Word
        );
        if let (Expr::Load(place), true) = (&parts[0], is_adjusted) {
            self.suggest_place(var, Rank::Destination, place);
        }
        let is_step =
            parts[0].as_var() == Some(var) && parts.get(1).and_then(Expr::number) == Some(1);
        let kind = match op {
            Op::Add | Op::Sub if is_step => "count",
            Op::Add | Op::BcdAdd => "sum",
            Op::Sub | Op::BcdSub => "difference",
            Op::Distance => "distance",
            Op::Eq => "is_equal",
            Op::Ge => "is_at_least",
            Op::Bit(_) => "is_set",
            Op::AdcCarry | Op::SbcCarry | Op::BcdCarry => "carry",
            Op::And | Op::Or | Op::Xor | Op::Not if ty != Ty::Bool => "bits",
            Op::Shl(_) | Op::Shr(_) => "shifted",
            Op::High => "high_byte",
            Op::Low => "low_byte",
            Op::Status => "flags",
            _ => return,
        };
        self.suggest(var, Rank::Kind, Some(kind));
    }

    fn fall_back(&mut self, var: Var) {
        let variable = &self.tree.variables[var];
        if let Some(Slot::Scratch(byte)) = variable.slot {
            self.suggest_place(var, Rank::Source, &Place::Fixed(byte.into()));
        }
        let names = match (variable.ty, variable.slot) {
            (Ty::Bool, Some(flag)) => vec![format!("{flag:?}").to_lowercase()],
            (Ty::Bool, None) => vec!["holds".to_owned()],
            (Ty::Word, _) => vec!["address".to_owned()],
            (Ty::Byte, Some(Slot::Pushed(_))) => vec!["saved".to_owned()],
            (Ty::Byte, _) => vec!["value".to_owned(), "byte".to_owned()],
        };
        names
            .into_iter()
            .for_each(|name| self.suggest(var, Rank::Kind, Some(name)));
    }

    fn signature(&self) -> Signature {
        let telling = |var: Var| {
            self.ideas[&var]
                .first()
                .filter(|idea| idea.0 < Rank::Role)
                .map(|idea| idea.1.clone())
        };
        let takes = self
            .tree
            .params
            .iter()
            .filter_map(|&(slot, var)| Some((slot, telling(var)?)));
        let (title, results) = (self.context.title, self.context.results);
        let by_title = |slot: Slot| match title.split_once('_') {
            Some(("is" | "has" | "can", _)) if slot.ty() == Ty::Bool => {
                Some(title[title.find('_')? + 1..].to_owned())
            }
            Some(("find", _)) if slot.ty() == Ty::Bool => Some("found".to_owned()),
            _ if slot.ty() == Ty::Bool && title.ends_with("_test") => {
                title.rsplit('_').nth(1).map(|what| format!("is_{what}"))
            }
            None if title == "random" && slot.ty() == Ty::Byte => Some("roll".to_owned()),
            Some((verb, what)) if FETCHING.contains(&verb) && results.len() == 1 => {
                Some(what.to_owned())
            }
            _ => None,
        };
        let by_value = |position: usize| {
            let mut returns = flatten(&self.tree.body).into_iter().rev();
            returns.find_map(|stmt| match stmt {
                Stmt::Return(all) if all.len() == results.len() => match &all[position] {
                    Expr::Var(var) => telling(*var),
                    Expr::Load(place) => Some(self.name_of(place.base())?.1),
                    Expr::Op(Op::Eq, ..) => Some("is_equal".to_owned()),
                    Expr::Op(Op::Ge, ..) => Some("is_at_least".to_owned()),
                    _ => None,
                },
                _ => None,
            })
        };
        let returns = results.iter().enumerate().filter_map(|(position, &slot)| {
            Some((slot, by_title(slot).or_else(|| by_value(position))?))
        });
        Signature {
            takes: takes.collect(),
            returns: returns.collect(),
        }
    }
}
