//! suds, recompiled by ferric64. Regenerating replaces this file.

#[rustfmt::skip]
pub mod game;
mod mods;

use ferric64_runtime::Game;

/// The game, as the command line and the window take it.
pub static GAME: Game = Game {
    name: "suds",
    program: game::program,
    translation: &game::TRANSLATION,
    demo: include_str!("demo.input"),
    mods: || game::mods::all().into_iter().chain(mods::all()).collect(),
    explain: game::explain::NOTES,
};
