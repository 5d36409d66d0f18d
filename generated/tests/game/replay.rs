//! The game in this process, to see what RAM holds.

use std::fs;
use std::path::Path;

use ferric64_runtime::{Machine, Script, Session};
use recompiled_suds::GAME;

/// A game with these mods, about to follow a script.
pub fn session(script: &Path, mods: &[&str]) -> Session {
    let program = (GAME.program)();
    let mut machine = Machine::with_translation(&program, GAME.translation);
    machine.set_mods(
        mods.iter()
            .map(|name| GAME.find_mod(name).unwrap())
            .collect(),
    );
    let mut session = Session::new(GAME.name, &program, machine);
    session.follow(&Script::parse(&fs::read_to_string(script).unwrap()).unwrap());
    session
}

pub fn run_to(session: &mut Session, frame: u64) {
    while session.machine.frame() < frame {
        session.run_frame();
    }
}
