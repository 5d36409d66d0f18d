//! A static recompiler from Commodore 64 programs to readable Rust.
//!
//! The modules are the pipeline: [`load`] a file; find its code by `trial` runs and `discover`y;
//! `analyse` that into routines and blocks; `structure` each routine; and `emit` Rust.

mod analyse;
mod code;
#[doc(hidden)]
pub mod commands;
mod discover;
mod emit;
pub mod load;
mod names;
pub mod output;
pub mod profile;
mod report;
mod structure;
pub mod symbols;
mod text_file;
mod trial;

use std::collections::BTreeMap;

use ferric64_runtime::{Program, Script};

use names::Names;
use profile::{Hints, Profile};
pub use report::{Report, RoutineReport};
use symbols::Symbols;

/// How to recompile. Start from the default, and set what you need.
#[derive(Default)]
#[non_exhaustive]
pub struct Options {
    /// Without one, or if it holds only hints, a shipped profile is used if it fits.
    pub profile: Option<Profile>,
    /// Label files, for names.
    pub symbols: Vec<Symbols>,
    /// More trial runs.
    pub scripts: Vec<Script>,
    /// Make no trial run but those of `scripts`.
    pub scripts_only: bool,
    /// Find the code by analysis alone, with no trial run and no shipped profile.
    pub static_only: bool,
    /// Put the disassembly beside the code.
    pub listing: bool,
}

/// How far the trial runs are, in frames. The total grows while they keep finding code.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

/// A program as Rust.
#[non_exhaustive]
pub struct Recompiled {
    /// The files of a module that exports `TRANSLATION` and `program()`, by path in its folder.
    pub files: BTreeMap<String, Vec<u8>>,
    pub report: Report,
    /// The profile that was given or recognised.
    pub profile: Option<Profile>,
}

/// Translates a program. The same input always gives the same bytes.
pub fn recompile(
    program: &Program,
    options: &Options,
    progress: &mut dyn FnMut(Progress),
) -> Recompiled {
    let given = options.profile.as_ref().filter(|own| !own.has_only_hints());
    let (mut code, recognised, way_in) = if options.static_only {
        (discover::entries(program), None, profile::WayIn::default())
    } else {
        let candidates = given.map_or(Profile::shipped(), std::slice::from_ref);
        trial::run(program, candidates, options, progress)
    };
    let profile = given
        .or(recognised)
        .map(|profile| profile.entered_by(&way_in));
    let profile = profile.as_ref();
    let misfits = given.is_some() && recognised.is_none() && !options.static_only;
    let names = Names::new(profile, &options.symbols);
    let named = names.routine_entries();
    let hints = Hints::of(profile.into_iter().chain(&options.profile));
    discover::extend(&mut code, &hints, &named);

    let routines = analyse::routines(&code, &named);
    let titles = emit::titles(&routines, &names);
    let files = emit::files(&emit::Subject {
        program,
        code: &code,
        routines: &routines,
        titles: &titles,
        names: &names,
        profile,
        listing: options.listing,
    });
    Recompiled {
        files,
        report: Report::new(
            &code,
            &routines,
            &titles,
            profile.map(Profile::title),
            misfits,
        ),
        profile: profile.cloned(),
    }
}
