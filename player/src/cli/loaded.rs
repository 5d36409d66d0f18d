//! A program that the tool has loaded and not built.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use ferric64_inspect::atlas::{Atlas, Chart};
use ferric64_runtime::{Hardware, Machine, Program, Recording, Script, Session};

use crate::system::files;

/// Finds the port's names: by a trial run that follows a script, or else by the recompiler's own.
pub type Survey = dyn Fn(&Program, Option<&Script>) -> Chart + Send + Sync;

#[derive(Clone)]
pub struct Loaded {
    /// What its save states bear.
    pub name: String,
    pub program: Arc<Program>,
    /// The files that it was loaded from, which no output may be.
    pub sources: Vec<PathBuf>,
    pub survey: Arc<Survey>,
}

impl Loaded {
    /// At frame 0, on the interpreter, and able to read the names in the script at `input`.
    ///
    /// Those are first sought among the names that the rest of that script leads to, which are the
    /// ones that `find` and `watch` gave before the lines with names were added.
    pub fn session(&self, input: Option<&Path>) -> Session {
        let mut session = self.nameless_session();
        let (loaded, input) = (self.clone(), input.map(Path::to_owned));
        let (played, explored) = (OnceLock::new(), OnceLock::new());
        session.set_names(move |name| {
            let played = played.get_or_init(|| loaded.atlas_of_script(input.as_deref()?));
            let explore = || Atlas::new((loaded.survey)(&loaded.program, None));
            let address = played.as_ref().and_then(|atlas| atlas.address(name).ok());
            address.map_or_else(|| explored.get_or_init(explore).address(name), Ok)
        });
        session
    }

    fn nameless_session(&self) -> Session {
        Session::new(&self.name, &self.program, Machine::new(&self.program))
    }

    /// Leaves out the lines that have a name. A pipe cannot be read again.
    fn atlas_of_script(&self, path: &Path) -> Option<Atlas> {
        let text = files::read_text(path.is_file().then_some(path)?, Script::MAX_BYTES).ok()?;
        let lines = text.split(['\r', '\n']);
        let lines = Vec::from_iter(lines.filter(|line| Script::parse(line).is_ok()));
        let mut session = self.nameless_session();
        session.replay(&Recording::parse(&lines.join("\n")).ok()?);
        let frames = Script::parse_with(&text, &|_| Ok(0)).ok()?.frames();
        session.input.end_at(frames);
        Some(self.atlas(&session.input, session.machine.hardware()))
    }

    /// The names of what runs with this input on this hardware, and of all that leads on from that.
    pub(super) fn atlas(&self, played: &Script, hardware: Hardware) -> Atlas {
        let mut program = Program::clone(&self.program);
        program.hardware = hardware;
        Atlas::new((self.survey)(&program, Some(played)))
    }
}
