//! The run that a command looks at: its options, its progress and its end.

use clap::Args;
use ferric64_runtime::{Output, Roms, Session, parse_number};

use crate::cli::options::{StartOptions, frames_to_run};
use crate::cli::run::{judge_replay, warn};
use crate::cli::status::Status;
use crate::failure::Failure;
use crate::system::terminal::{is_heard, progress_bar};

/// The options that all these commands take.
#[derive(Debug, Args)]
#[command(about = None, long_about = None)]
pub(super) struct ReplayOptions {
    #[command(flatten)]
    pub start: StartOptions,
    /// Run this many frames [default: to the end of the script, or else 3000]
    #[arg(long, value_name = "N", value_parser = parse_number::<u64>)]
    pub frames: Option<u64>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl ReplayOptions {
    /// Gives a session its state and input, with no picture or sound. Returns the frame to end at.
    pub fn begin(&self, session: &mut Session) -> Result<u64, Failure> {
        self.start.apply(session)?;
        session.machine.set_output(Output::None);
        let frames = frames_to_run(self.frames, session);
        Ok(session.machine.frame().saturating_add(frames))
    }
}

/// Calls `run_frame` until the session is at frame `end`, or nobody reads the output. Then tells
/// what went wrong on the way.
pub(super) fn replay(
    session: &mut Session,
    roms: &Roms,
    end: u64,
    mut run_frame: impl FnMut(&mut Session),
) -> Status {
    let bar = progress_bar("Replaying", end.saturating_sub(session.machine.frame()));
    let mut replayed = Ok(());
    while session.machine.frame() < end && is_heard() {
        run_frame(session);
        replayed = replayed.and_then(|()| session.check_replay());
        bar.inc(1);
    }
    drop(bar);
    warn(&session.machine, roms);
    judge_replay(Status::Done, replayed)
}
