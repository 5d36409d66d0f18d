//! A program together with all that the recompiler made of it.

use crate::exec::mods::Mod;
use crate::exec::native::Translation;
use crate::exec::port::{Edit, Port};
use crate::media::program::Program;

/// A recompiled program.
pub struct Game {
    pub name: &'static str,
    pub program: fn() -> Program,
    pub translation: &'static Translation,
    pub port: &'static Port,
    /// The functions of the port that are not as they were generated.
    pub edits: &'static [Edit],
    /// An input script that shows the game off, replayed when there is no display. May be empty.
    pub demo: &'static str,
    /// Every mod that `--mod` can turn on. Of two with one name, the later counts.
    pub mods: fn() -> Vec<Mod>,
    /// `None` if the profile has nothing for `explain`.
    pub explain: Option<Notes>,
    /// The generated `atlas.json`: the port's names, for the commands that look into the game.
    pub atlas: &'static str,
}

impl Game {
    /// The mod with this name, in its first state.
    pub fn find_mod(&self, name: &str) -> Option<Mod> {
        (self.mods)()
            .into_iter()
            .rfind(|found| found.name() == name)
    }
}

/// What the recompiler leaves for `explain`.
#[derive(Debug, Clone, Copy)]
pub struct Notes {
    /// The generated `explain.json`.
    pub guide: &'static str,
    /// Each generated file's path and text.
    pub sources: &'static [(&'static str, &'static str)],
}

impl Notes {
    /// Takes the generated `explain.json`, and each generated file's path and text.
    pub const fn new(
        guide: &'static str,
        sources: &'static [(&'static str, &'static str)],
    ) -> Notes {
        Notes { guide, sources }
    }
}
