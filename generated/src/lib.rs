//! suds, recompiled by ferric64. Regenerating keeps the modules that you add here.

#[rustfmt::skip]
pub mod game;
mod mods;
#[rustfmt::skip]
pub mod timed;

use ferric64_runtime::Game;

/// The game, as the command line and the window take it.
pub static GAME: Game = Game {
    name: "suds",
    program: timed::program,
    translation: &timed::TRANSLATION,
    port: &timed::PORT,
    edits: include!(concat!(env!("OUT_DIR"), "/edits.rs")),
    demo: include_str!("demo.input"),
    mods: || game::mods::all().into_iter().chain(mods::all()).collect(),
    explain: timed::explain::NOTES,
    atlas: include_str!("timed/atlas.json"),
};
