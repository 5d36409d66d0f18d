//! A static recompiler from Commodore 64 programs to readable Rust.
//!
//! The modules are the pipeline: [`load`] a file; find its code by `trial` runs and `discover`y;
//! lift that to the `ir`, and write the `port` from it; `analyse` it into regions, and write the
//! `timed` code from those.

mod analyse;
mod code;
#[doc(hidden)]
pub mod commands;
mod discover;
mod ir;
mod layout;
pub mod load;
mod meaning;
mod names;
pub mod output;
mod port;
pub mod profile;
mod report;
mod rust;
mod structure;
mod survey;
pub mod symbols;
mod text_file;
mod timed;
mod trial;

use std::collections::BTreeMap;

use ferric64_runtime::native::MOST_REGIONS;
use ferric64_runtime::{Program, Script};

use code::{Code, MOST_TRANSLATED};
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
    /// The files of two modules that lie side by side, by path: `game`, the port, and `timed`,
    /// which exports `program()`, `TRANSLATION` and `PORT`.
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
    code.keep_busiest(MOST_TRANSLATED);
    discover::extend(&mut code, &hints, &named);

    let routines = routines_within_limits(&mut code, &named);
    let lifted = ir::passes::plain(&code, &names);
    let parts = [timed::parts(&routines), port::parts(&lifted)];
    let titles = layout::titles(parts.iter().map(Vec::as_slice), &names);
    let port = port::port(&port::Source {
        code: &code,
        program: &lifted,
        parts: &parts[1],
        titles: &titles,
        names: &names,
        profile,
        listing: options.listing,
    });
    let titles = Vec::from_iter(
        routines
            .iter()
            .map(|routine| titles[&routine.entry].clone()),
    );
    let subject = timed::Subject {
        program,
        code: &code,
        routines: &routines,
        titles: &titles,
        listing: options.listing,
    };
    let timed = timed::files(&subject, &layout::modules(&parts[0], &titles, &names));
    let timed = timed
        .into_iter()
        .map(|(path, bytes)| (format!("timed/{path}"), bytes));
    let title = profile.map(Profile::title);
    Recompiled {
        files: timed.chain(port.files).collect(),
        report: Report::new(&code, &routines, port.routines, title, misfits),
        profile: profile.cloned(),
    }
}

/// Drops the code that runs least, if there is more than is translated.
fn routines_within_limits(code: &mut Code, named: &[u16]) -> Vec<analyse::Routine> {
    code.keep_busiest(MOST_TRANSLATED);
    loop {
        let routines = analyse::routines(code, named);
        let regions: usize = routines.iter().map(|routine| routine.regions.len()).sum();
        if regions <= MOST_REGIONS {
            return routines;
        }
        code.keep_busiest(code.len() * MOST_REGIONS / regions * 9 / 10);
    }
}
