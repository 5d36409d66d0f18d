//! `play`: from a file to a running game. It is interpreted until the cache has it built.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread::{self, JoinHandle};

use clap::Args;
use ferric64_player::cli::play_interpreted;
use ferric64_runtime::Program;

use super::cache::Entry;
use super::cargo::{Job, Tether, check_cargo, launch};
use super::recompile::early_warnings;
use super::{Failure, tell, warn};
use crate::load::LoadOptions;
use crate::output::Name;

/// As much as the recompiler has on a main thread.
const STACK_BYTES: usize = 8 << 20;

const EXAMPLES: &str = "\
Examples:
  ferric64 play game.d64
  ferric64 play game.d64 -- --record game.input
  ferric64 play game.d64 -- verify --input game.input";

/// The arguments of `play`.
#[derive(Debug, Args)]
#[command(about = None, long_about = None, after_help = EXAMPLES)]
pub struct Play {
    /// A program, disk, tape or cartridge, or a zip, gzip or M3U of those
    pub file: PathBuf,
    /// Arguments for the game itself; `-- --help` lists them
    #[arg(last = true)]
    pub arguments: Vec<OsString>,
    #[command(flatten)]
    pub load: LoadOptions,
}

impl Play {
    /// Runs the built game if there is one. Else it plays at once and builds meanwhile, or builds
    /// first if the arguments need that.
    pub fn run(&self) -> Result<ExitCode, Failure> {
        // The game reads the pictures itself, so that a change to one needs no new build.
        let (mut options, mut arguments) = (self.load.clone(), self.arguments.clone());
        if let Some(folder) = options.assets.take() {
            arguments.push(OsString::from_iter([
                "--assets=".as_ref(),
                folder.as_os_str(),
            ]));
        }
        let name = Name::of_program(&self.file, options.program.as_deref());
        let mut loaded = super::look::loaded(&self.file, &options)?;
        loaded.name = name.to_string();
        let program = &*loaded.program;
        let entry = Entry::of(&name, program);
        if !entry.as_ref().is_ok_and(Entry::is_built) {
            let behind = OnceCell::new();
            let on_open = || {
                behind.get_or_init(|| match &entry {
                    Ok(entry) => Some(Behind::start(entry.clone(), program.clone())),
                    Err(why) => {
                        warn_of_no_build(why);
                        None
                    }
                });
            };
            let ended = play_interpreted(&loaded, &arguments, &on_open);
            if let Some(status) = ended {
                behind
                    .into_inner()
                    .flatten()
                    .into_iter()
                    .for_each(Behind::stop);
                return Ok(status);
            }
        }
        let entry = entry?;
        if !entry.is_built() {
            early_warnings(program).into_iter().for_each(warn);
            entry.build(program, Job::Foreground)?;
        }
        launch(&entry.binary, &arguments, &loaded.sources)
    }
}

/// A build that runs while the game is played.
struct Behind {
    thread: JoinHandle<()>,
    _tether: Tether,
}

impl Behind {
    fn start(entry: Entry, program: Program) -> Behind {
        let tether = Tether::new();
        let job = tether.job();
        let build = move || {
            let built = check_cargo().and_then(|()| {
                tell("Playing on the interpreter, and recompiling the game for the next time.");
                entry.build(&program, job)
            });
            match built {
                Ok(()) => tell("The game is built, and will run natively from its next start."),
                Err(why) => warn_of_no_build(&why),
            }
        };
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(build);
        Behind {
            thread: thread.expect("a thread can be started"),
            _tether: tether,
        }
    }

    fn stop(self) {
        if !self.thread.is_finished() {
            tell("The build is not finished, and will go on at the next start.");
        }
    }
}

fn warn_of_no_build(why: &Failure) {
    warn(format_args!("playing on the interpreter: {why}"));
}
