//! From routines to the timed code: what runs an unedited game, exact to the cycle.

mod body;
mod index;
mod operands;
mod phrases;

use std::collections::BTreeMap;

use ferric64_runtime::Program;
use proc_macro2::Ident;
use quote::quote;

use crate::analyse::{Routine, RoutineId};
use crate::code::Code;
use crate::layout::{Module, Part};
use crate::rust::{docs, file, ident};

/// All that the timed code is made from.
pub struct Subject<'a> {
    pub program: &'a Program,
    pub code: &'a Code,
    pub routines: &'a [Routine],
    /// Each routine's name.
    pub titles: &'a [String],
    pub listing: bool,
}

impl Subject<'_> {
    fn function(&self, routine: RoutineId) -> Ident {
        ident(&self.titles[routine])
    }
}

pub fn parts(routines: &[Routine]) -> Vec<Part> {
    let part = |routine: &Routine| Part {
        entry: routine.entry,
        address: routine.address,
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
    let mut files = BTreeMap::new();
    for module in modules {
        let [source, index] = module_files(subject, module);
        files.insert(format!("{}.rs", module.name), source);
        files.insert(format!("index/{}.rs", module.name), index);
    }
    let names = Vec::from_iter(modules.iter().map(|module| ident(&module.name)));
    let fixed = [
        ("mod.rs", root_file(subject, &names)),
        ("prelude.rs", prelude_file(&names)),
        ("index/mod.rs", index_file(&names)),
        ("image.bin", subject.program.to_image()),
    ];
    files.extend(fixed.map(|(path, bytes)| (path.to_owned(), bytes)));
    files
}

/// A module's functions, and their rows of the index.
fn module_files(subject: &Subject, module: &Module) -> [Vec<u8>; 2] {
    let import = quote!(
        use super::prelude::*;
    );
    let (mut functions, mut rows) = (vec![import], Vec::new());
    for &id in &module.routines {
        let routine = &subject.routines[id];
        let (body, written_as_taken) = body::body(subject, routine);
        let (docs, name) = (
            docs(&[format!("`${:04X}`", routine.address)]),
            subject.function(id),
        );
        functions.push(quote!(#docs pub fn #name(c64: &mut C64) -> Flow { #body }));
        rows.push(index::entry(subject, id, &written_as_taken));
    }
    let table = [
        quote!(
            use super::{super::prelude::*, Routine};
        ),
        quote!(pub const ROUTINES: &[Routine] = &[#(#rows),*];),
    ];
    let about_index = format!("The bytes and blocks of the routines in `{}`.", module.name);
    [
        file(
            &["Timed code. To change the game, edit `src/game`.".to_owned()],
            functions,
        ),
        file(&[about_index], table),
    ]
}

fn root_file(subject: &Subject, names: &[Ident]) -> Vec<u8> {
    let about = [
        "The program for the compiler: a function for each 6502 routine, exact to the cycle, and \
         the tables that tie `game` to the machine.",
        "Regenerating replaces all of this. To change the game, edit `game`.",
    ];
    let listing = subject.listing.then(|| {
        quote!(#![allow(unused_doc_comments, reason = "the listing is written as doc comments")])
    });
    let parts = [
        quote!(#listing),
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
            pub use ferric64_runtime::native::{A, Abs, C64, Flow, JMP, Patched, Zp};
        ),
        quote!(#(pub use super::#names::*;)*),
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
