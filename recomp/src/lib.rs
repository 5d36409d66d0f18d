//! A static recompiler from Commodore 64 programs to readable Rust.
//!
//! The modules are the pipeline: [`load`] a file; find its code by `trial` runs and `discover`y;
//! lift that to the `ir`, `guess` names, and write the `port` from it; `analyse` it into regions, and write the
//! `timed` code from those.

mod address;
mod analyse;
mod code;
#[doc(hidden)]
pub mod commands;
mod discover;
mod guess;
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
mod studied;
pub mod symbols;
mod text_file;
mod timed;
mod trial;

use std::collections::BTreeMap;

use ferric64_runtime::{Program, Script};

use profile::{Corrections, Profile};
pub use report::{Report, RoutineReport};
use studied::Studied;
use symbols::Symbols;

/// How to recompile. Start from the default, and set what you need.
#[derive(Default)]
#[non_exhaustive]
pub struct Options {
    /// Without one, or if it holds only hints or names, a shipped profile is used if it fits.
    pub profile: Option<Profile>,
    /// What the user has changed in an earlier output's names.
    pub corrections: Corrections,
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

impl Options {
    /// The profile, if it is one game's.
    fn given(&self) -> Option<&Profile> {
        self.profile.as_ref().filter(|own| !own.is_addition())
    }

    /// The profiles that the program may turn out to fit.
    pub(crate) fn candidates(&self) -> &[Profile] {
        self.given()
            .map_or(Profile::shipped(), std::slice::from_ref)
    }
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
    /// Names for what had none.
    pub guesses: Profile,
}

/// Translates a program. The same input always gives the same bytes.
pub fn recompile(
    program: &Program,
    options: &Options,
    progress: &mut dyn FnMut(Progress),
) -> Recompiled {
    let Studied {
        code,
        routines,
        lifted,
        parts,
        names,
        titles,
        plain_titles,
        profile,
        misfits,
        guesses,
    } = Studied::of(program, options, progress);
    let profile = profile.as_ref();
    let port = port::port(&port::Source {
        code: &code,
        program: &lifted,
        parts: &parts[1],
        titles: &titles,
        plain_titles: &plain_titles,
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
        guesses,
    }
}
