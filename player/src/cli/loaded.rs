//! A program that the tool has loaded and not built.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use ferric64_inspect::atlas::{Atlas, Chart};
use ferric64_runtime::{Hardware, Machine, Program, Script, Session};

/// Finds the port's names: by a trial run that follows a script, or else by the recompiler's own.
pub type Survey = dyn Fn(&Program, Option<&Script>) -> Chart + Send + Sync;

pub struct Loaded {
    /// What its save states bear.
    pub name: String,
    pub program: Arc<Program>,
    /// The files that it was loaded from, which no output may be.
    pub sources: Vec<PathBuf>,
    pub survey: Arc<Survey>,
}

impl Loaded {
    /// At frame 0, on the interpreter.
    pub fn session(&self) -> Session {
        let mut session = Session::new(&self.name, &self.program, Machine::new(&self.program));
        // A profile's names and labels need no trial run, so they are tried first.
        let (survey, given, found) = (Arc::clone(&self.survey), OnceLock::new(), OnceLock::new());
        let program = Arc::clone(&self.program);
        session.set_names(move |name| {
            let given =
                given.get_or_init(|| Atlas::new(survey(&program, Some(&Script::default()))));
            let found = || found.get_or_init(|| Atlas::new(survey(&program, None)));
            given.address(name).or_else(|_| found().address(name))
        });
        session
    }

    /// The names of what runs with this input on this hardware, and of all that leads on from that.
    pub(super) fn atlas(&self, played: &Script, hardware: Hardware) -> Atlas {
        let mut program = Program::clone(&self.program);
        program.hardware = hardware;
        Atlas::new((self.survey)(&program, Some(played)))
    }
}
