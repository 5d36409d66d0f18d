//! The ways between the port and the machine: in through a table of entries, and out through
//! the modules `call` and `jump`.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenStream;
use quote::quote;

use super::Subject;
use super::spell::{register, result_type, tuple, type_of};
use crate::code::is_branch;
use crate::ir::{FunctionId, Implied, Inst, Slot};
use crate::layout::Module;
use crate::rust::{code_runs, decimal, docs, file, hex_byte, hex_word, ident};

/// `version` stands for the text of the functions.
pub fn files(subject: &Subject, modules: &[Module], version: u64) -> [(&'static str, Vec<u8>); 3] {
    let own = subject.trees.keys().copied();
    let used = own
        .clone()
        .flat_map(|id| subject.program.functions[id].callees());
    let remote = BTreeSet::from_iter(own.chain(used).filter(|&id| subject.program.is_remote(id)));
    let blocks = subject
        .trees
        .keys()
        .flat_map(|&id| &subject.program.functions[id].blocks);
    let mut jumped_to = remote.clone();
    jumped_to.extend(blocks.filter_map(|block| block.exit.jumps_to()));
    let ways_out = |about: &str,
                    targets: &BTreeSet<FunctionId>,
                    wrapper: fn(&Subject, FunctionId) -> TokenStream| {
        let import = (!targets.is_empty()).then(|| {
            quote!(
                use ferric64_runtime::port::{Flow, Game, regs};
            )
        });
        let wrappers = targets.iter().map(|&id| wrapper(subject, id));
        file(&[about.to_owned()], import.into_iter().chain(wrappers))
    };
    let calling =
        "Calls that go through the machine: of the ROMs, and of routines that need the real stack.";
    let jumping = "Jumps that go through the machine. The function that makes one has ended.";
    [
        ("timed/entries.rs", table(subject, modules, version)),
        ("timed/call.rs", ways_out(calling, &remote, call)),
        ("timed/jump.rs", ways_out(jumping, &jumped_to, jump)),
    ]
}

/// A function's doc comment, its parameters, and the arguments of `g.call` and `g.jump`.
fn passing(subject: &Subject, id: FunctionId) -> [TokenStream; 3] {
    let slots = Vec::from_iter(subject.program.functions[id].params().keys().copied());
    let names = Vec::from_iter(slots.iter().map(|&slot| register(slot)));
    let (types, address) = (
        slots.iter().map(|slot| type_of(slot.ty())),
        subject.parts[id].address,
    );
    let (about, address) = (docs(&[format!("`${address:04X}`")]), hex_word(address));
    let allowance = (slots.len() > 6).then(|| quote!(#[allow(clippy::too_many_arguments)]));
    [
        quote!(#about #allowance),
        quote!(g: &mut Game #(, #names: #types)*),
        quote!(#address, regs() #(.#names(#names))*),
    ]
}

fn call(subject: &Subject, id: FunctionId) -> TokenStream {
    let ([about, params, args], name) = (passing(subject, id), subject.name(id));
    let results = &subject.program.functions[id].results;
    let fields = results
        .iter()
        .map(|&slot| register(slot))
        .map(|field| quote!(after.#field));
    let (fields, result) = (tuple(&Vec::from_iter(fields)), result_type(results, true));
    let pick = if results.is_empty() {
        quote!(drop)
    } else {
        quote!(|after| #fields)
    };
    quote!(#about pub fn #name(#params) #result { g.call(#args).map(#pick) })
}

fn jump(subject: &Subject, id: FunctionId) -> TokenStream {
    let ([about, params, args], name) = (passing(subject, id), subject.name(id));
    quote!(#about pub fn #name<T>(#params) -> Flow<T> { g.jump(#args) })
}

fn table(subject: &Subject, modules: &[Module], version: u64) -> Vec<u8> {
    let homes = modules
        .iter()
        .flat_map(|module| module.routines.iter().map(move |&id| (id, &module.name)));
    let homes = BTreeMap::from_iter(homes);
    let rows = BTreeMap::from_iter(homes.keys().copied().zip(0u64..));
    let entries = homes
        .iter()
        .map(|(&id, module)| entry(subject, id, module, &rows));
    let parts = [
        quote!(#![allow(unused_imports, reason = "a program need not use all of these")]),
        quote!(
            use ferric64_runtime::port::{Entry, Port, regs};
            use super::super::game;
        ),
        quote! {
            #[doc = " Every function of the port, as the machine finds and runs it."]
            pub static PORT: Port = Port::new(#version, &[#(#entries),*]);
        },
    ];
    file(
        &["How each function of `game` takes the 6502's place.".to_owned()],
        parts,
    )
}

fn entry(
    subject: &Subject,
    id: FunctionId,
    module: &str,
    rows: &BTreeMap<FunctionId, u64>,
) -> TokenStream {
    let (code, outline, function) = (
        subject.code,
        &subject.program.outlines[id],
        &subject.program.functions[id],
    );
    let (name, address) = (subject.title(id), hex_word(outline.address));
    let bytes = code_runs(
        outline
            .sites
            .iter()
            .flat_map(|&site| code[site].fixed_bytes())
            .collect(),
    );
    let run = match subject.why_not_editable.contains_key(&id) {
        true => quote!(None),
        false => adapter(subject, id, module),
    };
    let callees = BTreeSet::from_iter(function.callees().filter_map(|callee| rows.get(&callee)));
    let callees = callees.into_iter().map(|&row| decimal(row));
    let waits = function
        .blocks
        .iter()
        .filter(|block| block.insts.iter().any(|i| matches!(i, Inst::Wait(_))));
    let waits = waits.map(|block| hex_word(block.address));
    let sites = outline.sites.iter().map(|&site| &code[site]);
    let branches = sites.filter(|site| site.forms.iter().any(|form| is_branch(form.instruction)));
    let branches = branches.map(|site| hex_word(site.address));
    let scratch = outline.scratch.iter().map(|&byte| hex_byte(byte));
    let (stands_apart, takes_decimal) = (
        outline.habits.stands_apart,
        function.params().contains_key(&Slot::Decimal),
    );
    let continues_at = outline.continues_at.map(|(_, address)| hex_word(address));
    let continues_at = continues_at.map_or(quote!(None), |address| quote!(Some(#address)));
    quote!(Entry {
        name: #name,
        address: #address,
        run: #run,
        continues_at: #continues_at,
        code: #bytes,
        callees: &[#(#callees),*],
        waits: &[#(#waits),*],
        branches: &[#(#branches),*],
        scratch: &[#(#scratch),*],
        stands_apart: #stands_apart,
        takes_decimal: #takes_decimal
    })
}

/// Calls a function with what the 6502 has, and says what it is to have afterwards.
fn adapter(subject: &Subject, id: FunctionId, module: &str) -> TokenStream {
    let function = &subject.program.functions[id];
    let args = function.params().keys().map(|&slot| match slot {
        Slot::Scratch(byte) => {
            let address = hex_byte(byte);
            quote!(g.peek(#address))
        }
        _ => {
            let field = register(slot);
            quote!(g.registers().#field)
        }
    });
    let results = Vec::from_iter(function.results.iter().map(|&slot| register(slot)));
    let flags = function
        .implied
        .iter()
        .filter(|(flag, _)| !function.results.contains(flag));
    let flags = flags.filter_map(|(&flag, implied)| {
        let value = match *implied {
            Implied::Flag(holds) => quote!(#holds),
            Implied::FlagOf(slot) if function.results.contains(&slot) => {
                let byte = register(slot);
                if flag == Slot::Zero {
                    quote!(#byte == 0)
                } else {
                    quote!(#byte >= 0x80)
                }
            }
            _ => return None,
        };
        let flag = register(flag);
        Some(quote!(.#flag(#value)))
    });
    let (module, name, pause) = (
        ident(module),
        subject.name(id),
        subject.pauses[id].then(|| quote!(?)),
    );
    let pattern = tuple(&Vec::from_iter(
        results.iter().map(|result| quote!(#result)),
    ));
    let binding = (!results.is_empty()).then(|| quote!(let #pattern =));
    quote!(Some(|g| {
        #binding game::#module::#name(g #(, #args)*) #pause;
        Ok(regs() #(.#results(#results))* #(#flags)*)
    }))
}
