//! Names for what has none, from what the code does and where its values go.
//!
//! The guesses are a profile that only gives names, so a wrong one can mislead but never change
//! the game. A rule that is in doubt says nothing, since an address misleads nobody.

mod areas;
mod arrays;
mod contents;
mod deeds;
mod flows;
mod kernal;
mod listing;
mod routines;
mod sound;
mod study;
mod tables;
mod topics;
mod uses;
mod variables;
mod worlds;

use crate::code::Code;
use crate::ir::Program;
use crate::layout::Part;
use crate::names::Names;
use crate::profile::Profile;
use deeds::Deeds;
use listing::Listing;
use study::Study;

pub const MAIN_LOOP: &str = "main_loop";

/// What is known before any guess.
pub struct Known<'a> {
    pub code: &'a Code,
    pub program: &'a Program,
    /// One for each function.
    pub parts: &'a [Part],
    pub names: &'a Names,
    /// Whether the game's profile has modules, which guesses then leave alone.
    pub has_modules: bool,
    /// The addresses for which the user wants no guess.
    pub unnamed: &'a [u16],
}

pub fn guess(known: &Known) -> Profile {
    let mut listing = Listing::new(known);
    for (number, world) in worlds::worlds(known.code, known.program).iter().enumerate() {
        let study = Study::of(known.code, known.program, &world.functions);
        let deeds = world
            .functions
            .iter()
            .map(|&id| (id, Deeds::of(&study, id)))
            .collect();
        let uses = uses::gather(&study, &deeds);
        let mut variables = variables::Variables {
            study: &study,
            deeds: &deeds,
            uses: &uses,
            flows: &flows::Flows::of(&study, &deeds, &uses),
            sound: &sound::Sound::of(&study, &deeds, &uses),
            meanings: variables::Meanings::new(),
        };
        variables.guess();
        listing.add_world(world, number == 0, &variables);
    }
    listing.finish()
}
