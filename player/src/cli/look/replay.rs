//! The run that a command looks at: its options, its progress and its end.

use std::fmt::Display;
use std::ops::Range;

use clap::Args;
use ferric64_runtime::{Output, Roms, Session, parse_number};
use serde::Serialize;

use crate::cli::options::{StartOptions, frames_from, frames_to_run};
use crate::cli::run::{judge_replay, warn};
use crate::cli::status::Status;
use crate::failure::Failure;
use crate::system::terminal::{is_heard, progress_bar, say_past};

/// The frames to tell of.
pub(in crate::cli) type Span = Range<u64>;

/// The options that all these commands take.
#[derive(Debug, Args)]
#[command(about = None, long_about = None)]
pub(in crate::cli) struct ReplayOptions {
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

    /// The same for a command that begins `from` a frame, from which `--frames` then counts.
    pub fn span(&self, session: &mut Session, from: Option<u64>) -> Result<Span, Failure> {
        self.begin(session)?;
        span(session, from, self.frames)
    }
}

pub(in crate::cli) fn span(
    session: &Session,
    from: Option<u64>,
    frames: Option<u64>,
) -> Result<Span, Failure> {
    let now = session.machine.frame();
    let from = from.unwrap_or(now);
    if from < now {
        return Err(Failure(format!(
            "--from {from}: the state is of frame {now}"
        )));
    }
    Ok(from..from.saturating_add(frames_from(from, frames, session)))
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

pub(in crate::cli) fn line(value: &(impl Serialize + Display), as_json: bool) -> String {
    match as_json {
        true => json(value),
        false => value.to_string(),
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
    replay_telling(session, roms, end, |session| {
        run_frame(session);
        Vec::new()
    })
}

/// The same, and prints each frame's lines as it ends.
pub(super) fn replay_telling(
    session: &mut Session,
    roms: &Roms,
    end: u64,
    mut run_frame: impl FnMut(&mut Session) -> Vec<String>,
) -> Status {
    let bar = progress_bar("Replaying", end.saturating_sub(session.machine.frame()));
    let mut replayed = Ok(());
    while session.machine.frame() < end && is_heard() {
        let lines = run_frame(session);
        if !lines.is_empty() {
            say_past(&bar, lines.join("\n"));
        }
        replayed = replayed.and_then(|()| session.check_replay());
        bar.inc(1);
    }
    drop(bar);
    warn(&session.machine, roms);
    judge_replay(Status::Done, replayed)
}
