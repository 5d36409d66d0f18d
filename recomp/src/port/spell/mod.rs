//! From a function's tree to the tokens of Rust.

mod chips;
mod exprs;
pub mod locals;
mod places;
mod statements;

use std::collections::BTreeMap;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Subject;
use super::shape::tree::{Stmt, Tree, Var, flatten};
use crate::ir::{BlockId, FunctionId, Slot, Ty};
use crate::rust::ident;
pub use places::{Data, patched_site};

/// What the runtime lends to the port, unless the game has a use for the name.
pub const HELPERS: [&str; 16] = [
    "bcd_add",
    "bcd_carries",
    "bcd_overflows",
    "bcd_sub",
    "bcd_sum",
    "bits",
    "borrows",
    "carries",
    "colours",
    "high",
    "low",
    "overflows",
    "regs",
    "signed_overflow",
    "status",
    "word",
];

struct Speller<'a> {
    subject: &'a Subject<'a>,
    id: FunctionId,
    tree: &'a Tree,
    /// The profile's module, which may have names of its own.
    module: &'a str,
    data: &'a mut Data,
    locals: &'a BTreeMap<Var, String>,
    /// The loop that a plain `break` would leave. A labelled block allows none.
    innermost_loop: Option<BlockId>,
    labels: Vec<(BlockId, bool)>,
    /// The variable whose `let` takes the value of the arms that are being written.
    yielded: Option<Var>,
}

pub fn type_of(ty: Ty) -> Ident {
    ident(match ty {
        Ty::Bool => "bool",
        Ty::Byte => "u8",
        Ty::Word => "u16",
    })
}

/// One thing, or a tuple of several.
pub fn tuple(parts: &[TokenStream]) -> TokenStream {
    match parts {
        [only] => only.clone(),
        _ => quote!((#(#parts),*)),
    }
}

/// The name of a register, as `regs()` and what comes back from the 6502 have it.
pub fn register(slot: Slot) -> Ident {
    ident(&format!("{slot:?}").to_lowercase())
}

pub fn result_type(results: &[Slot], pauses: bool) -> TokenStream {
    let types = results
        .iter()
        .map(|slot| type_of(slot.ty()))
        .map(|ty| quote!(#ty));
    let all = tuple(&Vec::from_iter(types));
    match (pauses, results.is_empty()) {
        (true, true) => quote!(-> Flow),
        (true, false) => quote!(-> Flow<#all>),
        (false, true) => quote!(),
        (false, false) => quote!(-> #all),
    }
}

/// A function, less its doc comment.
pub fn function(subject: &Subject, id: FunctionId, module: &str, data: &mut Data) -> TokenStream {
    let tree = &subject.trees[&id];
    let mut speller = Speller {
        subject,
        id,
        tree,
        module,
        data,
        locals: &subject.locals[&id],
        innermost_loop: None,
        labels: Vec::new(),
        yielded: None,
    };
    let body = speller.body();
    let params = tree.params.iter().map(|&(slot, var)| {
        let (pattern, ty) = (speller.pattern(var), type_of(slot.ty()));
        quote!(#pattern: #ty)
    });
    let results = &subject.program.functions[id].results;
    let result = result_type(results, subject.pauses[id]);
    let name = subject.name(id);
    let allowance = has_idle_params(tree).then(|| quote!(#[allow(unused_variables)]));
    quote!(#allowance pub fn #name(g: &mut Game #(, #params)*) #result { #body })
}

fn has_idle_params(tree: &Tree) -> bool {
    let all = flatten(&tree.body);
    let uses_game = |stmt: &&Stmt| {
        matches!(
            stmt,
            Stmt::Store(..) | Stmt::StoreWord(..) | Stmt::Wait(..) | Stmt::Leave(_)
        ) || stmt.exprs().iter().any(|expr| expr.uses_game())
    };
    let is_read = |var| all.iter().any(|stmt| stmt.reads().contains(&var));
    !all.iter().any(uses_game) || !tree.params.iter().all(|param| is_read(param.1))
}

impl Speller<'_> {
    fn helper(&self, name: &str) -> TokenStream {
        let own = ident(name);
        match self.subject.names.is_taken(name) {
            true => quote!(ferric64_runtime::port::#own),
            false => quote!(#own),
        }
    }

    fn var(&self, var: Var) -> Ident {
        ident(&self.locals[&var])
    }

    fn pattern(&self, var: Var) -> TokenStream {
        let (keyword, name) = (
            self.tree.variables[var].is_mutable.then(|| quote!(mut)),
            self.var(var),
        );
        quote!(#keyword #name)
    }
}
