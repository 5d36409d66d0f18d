//! What `rip` takes from small programs, and what changed pictures do to them.

mod music;
mod pictures;

use ferric64_runtime::{Machine, Program, Session, Standard};

/// A program that starts with interrupts off.
fn session(source: &str, standard: Standard) -> Session {
    let assembly = xtask::assemble(&format!("#addr $1000\nsei\n{source}")).unwrap();
    let mut program = Program::new(assembly.origin, assembly.bytes, assembly.origin);
    program.hardware.standard = standard;
    Session::new("test", &program, Machine::new(&program))
}
