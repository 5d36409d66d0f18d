//! The port: the game as plain Rust, in the module `game`, and what ties it to the machine.

mod chart;
mod docs;
mod entries;
mod extras;
mod first_page;
mod shape;
mod spell;
mod users;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use ferric64_runtime::isa::Instruction;
use proc_macro2::Ident;
use quote::quote;
use xxhash_rust::xxh3::xxh3_64;

use crate::code::{Code, Role, SiteId};
use crate::ir::lift::Facts;
use crate::ir::passes::pausing;
use crate::ir::{CpuOp, FunctionId, Inst, Program};
use crate::layout::{self, Module, Part};
use crate::names::{Names, Viewpoint};
use crate::profile::Profile;
use crate::report::RoutineReport;
use crate::rust::{docs, file, ident};
pub use chart::chart;
use shape::tree::Tree;
use spell::locals::{self, Locals};

/// The bytes that an interrupt pushes.
const INTERRUPT_FRAME: i16 = 3;
const NESTING: &str = "it is an interrupt handler that lets other interrupts in while it works";

/// What the port is made from.
pub struct Source<'a> {
    pub code: &'a Code,
    pub program: &'a Program,
    pub parts: &'a [Part],
    /// The name of each function, and of each timed routine.
    pub titles: &'a BTreeMap<SiteId, String>,
    /// The same with no guess, which a mod can rely on.
    pub plain_titles: &'a BTreeMap<SiteId, String>,
    pub names: &'a Names,
    pub profile: Option<&'a Profile>,
    pub listing: bool,
}

impl<'a> Source<'a> {
    fn viewpoint(&self, id: FunctionId, module: &'a str) -> Viewpoint<'a> {
        let memory = &self.parts[id].seen_in;
        Viewpoint { module, memory }
    }
}

/// That, and what has been worked out of each function that is not the firmware's.
struct Subject<'a> {
    source: &'a Source<'a>,
    pauses: Vec<bool>,
    trees: BTreeMap<FunctionId, Tree>,
    locals: BTreeMap<FunctionId, Locals>,
    why_not_editable: BTreeMap<FunctionId, &'static str>,
}

impl<'a> std::ops::Deref for Subject<'a> {
    type Target = Source<'a>;

    fn deref(&self) -> &Source<'a> {
        self.source
    }
}

pub struct Port {
    /// By path, in `game` and in `timed`.
    pub files: BTreeMap<String, Vec<u8>>,
    pub routines: Vec<RoutineReport>,
}

impl Facts for Names {
    fn entries(&self) -> Vec<u16> {
        self.routine_entries()
    }

    fn constant(&self, function: u16, instruction: Instruction) -> Option<Rc<str>> {
        let (module, mnemonic) = (self.module_near(function), instruction.mnemonic().name());
        let name = self.constant(
            module,
            instruction.address,
            mnemonic,
            instruction.operand as u8,
        );
        name.map(Rc::from)
    }

    fn end_of_table(&self, address: u16) -> Option<u16> {
        self.end_of_table(address)
    }
}

pub fn parts(code: &Code, program: &Program) -> Vec<Part> {
    let both = program.outlines.iter().zip(&program.functions);
    let parts = both.map(|(outline, function)| Part {
        entry: outline.entry,
        address: outline.address,
        seen_in: code[outline.entry].seen_in.clone(),
        role: outline.role,
        in_firmware: outline.in_firmware,
        only_waits: false,
        size: outline.sites.len(),
        callees: function.callees().collect(),
    });
    parts.collect()
}

pub fn port(source: &Source) -> Port {
    let titles = Vec::from_iter(
        source
            .parts
            .iter()
            .map(|part| source.titles[&part.entry].clone()),
    );
    let mut modules = layout::modules(source.parts, &titles, source.names);
    modules.retain(|module| !source.parts[module.routines[0]].in_firmware);
    let subject = Subject::new(source, &modules);
    let relations = docs::Relations::of(&subject);
    let mut data = spell::Data::new(source.program);
    let (mut files, mut users) = (BTreeMap::new(), users::Users::default());
    for module in &modules {
        let import = quote!(
            use super::prelude::*;
        );
        let functions = module.routines.iter().map(|&id| {
            let (docs, listing) = (
                docs(&relations.paragraphs(&subject, id)),
                docs::listing(&subject, id),
            );
            let function = spell::function(&subject, id, &module.subsystem, &mut data);
            users.add(&subject, id, &module.subsystem, &mut data);
            quote!(#docs #listing #function)
        });
        let text = file(
            std::slice::from_ref(&module.about),
            [import].into_iter().chain(functions),
        );
        files.insert(format!("game/{}.rs", module.name), text);
    }
    let names = Vec::from_iter(modules.iter().map(|module| ident(&module.name)));
    data.needs.users = users.sentences(&subject);
    let data = source.names.data_file(&data.needs);
    let fixed = [
        (
            "game/mod.rs",
            root_file(&first_page::paragraphs(&subject, &modules), &names),
        ),
        ("game/prelude.rs", prelude_file(&names, source.names)),
        ("game/data.rs", data.into_bytes()),
    ];
    let version = xxh3_64(&Vec::from_iter(files.values().flatten().copied()));
    let fixed = fixed
        .into_iter()
        .chain(entries::files(&subject, &modules, version));
    files.extend(fixed.map(|(path, bytes)| (path.to_owned(), bytes)));
    files.extend(extras::files(&subject, &modules));
    if source.listing {
        let text =
            |&id: &FunctionId| format!("f{id}: {}\n{}\n", titles[id], source.program.functions[id]);
        files.insert(
            "timed/port.ir".to_owned(),
            String::from_iter(subject.trees.keys().map(text)).into(),
        );
    }
    let report = |&id: &FunctionId| RoutineReport {
        name: titles[id].clone(),
        address: source.parts[id].address,
        structured: true,
        editable: !subject.why_not_editable.contains_key(&id),
        why_not: subject.why_not_editable.get(&id).map(|&why| why.to_owned()),
        instructions: source.parts[id].size,
        code: subject.code_hash(id),
        registers: subject.registers(id),
    };
    Port {
        files,
        routines: subject.trees.keys().map(report).collect(),
    }
}

impl<'a> Subject<'a> {
    fn new(source: &'a Source<'a>, modules: &[Module]) -> Subject<'a> {
        let program = source.program;
        let homes = modules
            .iter()
            .flat_map(|module| module.routines.iter().map(move |&id| (id, module)));
        let homes = BTreeMap::from_iter(homes);
        let trees = homes
            .keys()
            .map(|&id| (id, shape::shape(program, &program.functions[id])));
        let trees = BTreeMap::from_iter(trees);
        let taken = source
            .titles
            .values()
            .map(String::as_str)
            .chain(spell::HELPERS);
        let taken = BTreeSet::from_iter(taken);
        let (mut signatures, mut all_locals) = (BTreeMap::new(), BTreeMap::new());
        for id in program
            .callees_first()
            .into_iter()
            .flatten()
            .filter(|id| homes.contains_key(id))
        {
            let context = locals::Context {
                names: source.names,
                viewpoint: source.viewpoint(id, &homes[&id].subsystem),
                address: source.parts[id].address,
                title: &source.titles[&source.parts[id].entry],
                results: &program.functions[id].results,
                signatures: &signatures,
                taken: &taken,
            };
            let (own, signature) = locals::name(&context, &trees[&id]);
            all_locals.insert(id, own);
            signatures.insert(id, signature);
        }
        let nesting = homes
            .keys()
            .filter(|&&id| lets_interrupts_nest(program, id));
        Subject {
            source,
            pauses: pausing(program),
            why_not_editable: nesting.map(|&id| (id, NESTING)).collect(),
            trees,
            locals: all_locals,
        }
    }

    fn code_hash(&self, id: FunctionId) -> u64 {
        let sites = self.program.outlines[id].sites.iter();
        let bytes = BTreeSet::from_iter(sites.flat_map(|&site| self.code[site].fixed_bytes()));
        xxh3_64(&Vec::from_iter(bytes.into_iter().map(|(_, byte)| byte)))
    }

    fn registers(&self, id: FunctionId) -> String {
        let function = &self.program.functions[id];
        format!("{:?} {:?}", function.params().keys(), function.results)
    }

    fn title(&self, id: FunctionId) -> &'a str {
        &self.source.titles[&self.parts[id].entry]
    }

    fn name(&self, id: FunctionId) -> Ident {
        ident(self.title(id))
    }
}

/// As plain Rust, such a handler would clear its own busy flag before its time has passed.
fn lets_interrupts_nest(program: &Program, id: FunctionId) -> bool {
    let (outline, function) = (&program.outlines[id], &program.functions[id]);
    let is_handler =
        matches!(outline.role, Role::Irq | Role::Nmi) || outline.habits.reach >= INTERRUPT_FRAME;
    let unmasks = |inst: &Inst| matches!(inst, Inst::Cpu(CpuOp::Gate { masks: false }, ..));
    let mut later = function.insts().skip_while(|inst| !unmasks(inst)).skip(1);
    is_handler && outline.habits.returns && later.next().is_some()
}

fn root_file(about: &[String], names: &[Ident]) -> Vec<u8> {
    let parts = [
        quote! {
            #![deny(unused_must_use)]
            #![allow(arithmetic_overflow, reason = "bytes wrap")]
            #![allow(
                clippy::eq_op,
                clippy::if_same_then_else,
                clippy::ifs_same_cond,
                clippy::impossible_comparisons,
                clippy::nonminimal_bool,
                clippy::overly_complex_bool_expr,
                clippy::redundant_comparisons,
                reason = "these judge the game's own logic"
            )]
            #![allow(
                clippy::explicit_counter_loop,
                clippy::implicit_saturating_add,
                clippy::implicit_saturating_sub,
                clippy::manual_clamp,
                clippy::int_plus_one,
                clippy::panicking_overflow_checks,
                reason = "these take it that bytes do not wrap"
            )]
        },
        quote!(#(pub mod #names;)*),
        quote!(
            pub mod data;
            pub mod hooks;
            pub mod mods;
            pub mod prelude;
        ),
    ];
    file(about, parts)
}

fn prelude_file(modules: &[Ident], names: &Names) -> Vec<u8> {
    let helpers = spell::HELPERS
        .into_iter()
        .filter(|name| !names.is_taken(name))
        .map(ident);
    let parts = [
        quote!(#![allow(unused_imports, reason = "a program need not use all of these")]),
        quote! {
            pub use ferric64_runtime::native::hardware::*;
            pub use ferric64_runtime::native::{Abs, Zp};
            pub use ferric64_runtime::port::{Flow, Game, Laps #(, #helpers)*};
        },
        quote! {
            pub use super::super::timed::{call, jump};
            pub use super::data::*;
            #(pub use super::#modules::*;)*
        },
    ];
    file(&["All that a function can name.".to_owned()], parts)
}
