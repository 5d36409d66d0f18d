//! All that is worked out of a program before any Rust is written.

use std::collections::BTreeMap;

use ferric64_runtime::Program;
use ferric64_runtime::native::MOST_REGIONS;

use crate::code::{Code, MOST_TRANSLATED, SiteId};
use crate::layout::{self, Part};
use crate::names::{Authority, Names};
use crate::profile::{Hints, Profile, WayIn};
use crate::{Options, Progress, analyse, discover, guess, ir, port, timed, trial};

pub struct Studied {
    pub code: Code,
    pub routines: Vec<analyse::Routine>,
    pub lifted: ir::Program,
    /// Of the timed routines, and of the port's functions.
    pub parts: [Vec<Part>; 2],
    pub names: Names,
    pub titles: BTreeMap<SiteId, String>,
    /// As they would be with no guess and no correction.
    pub plain_titles: BTreeMap<SiteId, String>,
    /// The one that was given or recognised.
    pub profile: Option<Profile>,
    /// It was given, and no run recognised it.
    pub misfits: bool,
    pub guesses: Profile,
}

impl Studied {
    pub fn of(program: &Program, options: &Options, progress: &mut dyn FnMut(Progress)) -> Studied {
        let (mut code, recognised, way_in) = match options.static_only {
            true => (discover::entries(program), None, WayIn::default()),
            false => trial::run(program, options.candidates(), options, progress),
        };
        let profile = options
            .given()
            .or(recognised)
            .map(|profile| profile.entered_by(&way_in));
        let mut names = Names::new(profile.as_ref(), &options.symbols);
        let given = names.clone();
        let of_names = options.profile.iter().filter(|given| given.only_names);
        let corrections = Vec::from_iter(of_names.chain([&options.corrections.profile]));
        corrections
            .iter()
            .for_each(|own| names.add(own, Authority::Correction));
        let named = names.routine_entries();
        let hints = Hints::of(
            profile
                .iter()
                .chain(&options.profile)
                .chain([&options.corrections.profile]),
        );
        // Analysis is not spent on what the trials show to be past the limit.
        code.keep_busiest(MOST_TRANSLATED);
        discover::extend(&mut code, &hints, &named);

        let routines = routines_within_limits(&mut code, &named);
        let lifted = ir::passes::plain(&code, &names);
        let parts = [timed::parts(&code, &routines), port::parts(&code, &lifted)];
        let unnamed = profile
            .iter()
            .chain(corrections)
            .flat_map(|each| each.unnamed.clone());
        let guesses = guess::guess(&guess::Known {
            code: &code,
            program: &lifted,
            parts: &parts[1],
            names: &names,
            has_modules: profile
                .as_ref()
                .is_some_and(|profile| !profile.modules.is_empty()),
            unnamed: &Vec::from_iter(unnamed),
        });
        names.add(&guesses, Authority::Guess);
        Studied {
            titles: layout::titles(parts.iter().map(Vec::as_slice), &names),
            plain_titles: layout::titles(parts.iter().map(Vec::as_slice), &given),
            misfits: options.given().is_some() && recognised.is_none() && !options.static_only,
            code,
            routines,
            lifted,
            parts,
            names,
            profile,
            guesses,
        }
    }
}

/// Drops the code that runs least, if with what analysis added there is more than is translated.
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
