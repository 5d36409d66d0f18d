//! From routines to the timed code: what runs an unedited game, exact to the cycle.

mod accesses;
mod index;
mod registers;
mod routine;
mod text;

use std::collections::BTreeMap;

use ferric64_runtime::Program;
use proc_macro2::Ident;
use quote::quote;

use crate::analyse::Routine;
use crate::code::Code;
use crate::layout::{Module, Part};
use crate::rust::{file, ident};

/// All that the timed code is made from.
pub struct Subject<'a> {
    pub program: &'a Program,
    pub code: &'a Code,
    pub routines: &'a [Routine],
    /// Each routine's name.
    pub titles: &'a [String],
    pub listing: bool,
}

/// How a routine is named from elsewhere.
#[derive(Clone, Default)]
struct Handle {
    path: String,
    /// The number of its first region.
    first_region: usize,
}

fn handles(subject: &Subject, modules: &[Module]) -> Vec<Handle> {
    let mut handles = vec![Handle::default(); subject.routines.len()];
    let mut first_region = 0;
    for module in modules {
        for &id in &module.routines {
            let path = format!("{}::{}", module.name, subject.titles[id]);
            handles[id] = Handle { path, first_region };
            first_region += subject.routines[id].regions.len();
        }
    }
    handles
}

pub fn parts(code: &Code, routines: &[Routine]) -> Vec<Part> {
    let part = |routine: &Routine| Part {
        entry: routine.entry,
        address: routine.address,
        seen_in: code[routine.entry].seen_in.clone(),
        role: routine.role,
        in_firmware: routine.in_firmware,
        only_waits: routine.only_waits(),
        size: routine.sites.len(),
        callees: routine.callees(),
    };
    routines.iter().map(part).collect()
}

/// The files of the `timed` module, but for those that tie the port to the machine.
pub fn files(subject: &Subject, modules: &[Module]) -> BTreeMap<String, Vec<u8>> {
    let (mut files, handles) = (BTreeMap::new(), handles(subject, modules));
    for module in modules {
        let [source, index] = module_files(subject, &handles, module);
        files.insert(format!("{}.rs", module.name), source);
        files.insert(format!("index/{}.rs", module.name), index);
    }
    let names = Vec::from_iter(modules.iter().map(|module| ident(&module.name)));
    let fixed = [
        ("mod.rs", root_file(&names)),
        ("prelude.rs", prelude_file(&names)),
        ("index/mod.rs", index_file(&names)),
        ("image.bin", subject.program.to_image()),
    ];
    files.extend(fixed.map(|(path, bytes)| (path.to_owned(), bytes)));
    files
}

/// A module's functions, and their rows of the index.
fn module_files(subject: &Subject, handles: &[Handle], module: &Module) -> [Vec<u8>; 2] {
    let mut source =
        "//! Timed code. To change the game, edit `src/game`.\n\nuse super::prelude::*;\n"
            .to_owned();
    let mut index = format!(
        "//! The bytes and regions of the routines in `{0}`.\n\n\
         use super::{{super::{0}, Routine}};\n\npub static ROUTINES: &[Routine] = &[\n",
        module.name
    );
    for &id in &module.routines {
        source += "\n";
        source += &routine::function(subject, handles, id);
        index += &index::row(subject, id, &handles[id].path);
    }
    [source.into_bytes(), (index + "];\n").into_bytes()]
}

fn root_file(names: &[Ident]) -> Vec<u8> {
    let about = [
        "The program for the compiler: a function for each 6502 routine, exact to the cycle, and \
         the tables that tie `game` to the machine.",
        "Regenerating replaces all of this. To change the game, edit `game`.",
    ];
    let parts = [
        quote!(#(mod #names;)*),
        quote!(
            pub mod call;
            mod entries;
            pub mod explain;
            mod index;
            pub mod jump;
            mod prelude;
        ),
        quote!(
            pub use entries::PORT;
            use ferric64_runtime::Program;
            pub use index::TRANSLATION;
        ),
        quote! {
            #[doc = " The program as it lies in memory when it starts."]
            pub fn program() -> Program {
                Program::from_image(include_bytes!("image.bin")).expect("the image is damaged")
            }
        },
    ];
    file(&about.map(String::from), parts)
}

fn prelude_file(names: &[Ident]) -> Vec<u8> {
    let parts = [
        quote!(#![allow(unused_imports, reason = "a program need not use all of these")]),
        quote!(
            pub use ferric64_runtime::native::{Alu, C64, CALLED, Exit, RegionId, Tick, regions};
        ),
        quote!(pub(super) use super::{#(#names),*};),
    ];
    file(&["All that a routine can name.".to_owned()], parts)
}

fn index_file(names: &[Ident]) -> Vec<u8> {
    let parts = [
        quote!(#(mod #names;)*),
        match names[..] {
            [] => quote!(
                use ferric64_runtime::native::Translation;
            ),
            _ => quote!(
                use ferric64_runtime::native::{Routine, Translation};
            ),
        },
        quote! {
            #[doc = " Every routine, as the machine finds it."]
            pub static TRANSLATION: Translation = Translation::new(&[#(#names::ROUTINES),*]);
        },
    ];
    let about = "The tables by which the machine checks routines against memory, and goes on in \
        the middle of one after an interrupt.";
    file(&[about.to_owned()], parts)
}
