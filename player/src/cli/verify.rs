//! `verify`: the engines against each other, or the port against the 6502.

use clap::Args;
use ferric64_runtime::port::Findings;
use ferric64_runtime::{Roms, Session, parse_number, verify_port, verify_watched};

use super::options::{StartOptions, frames_to_run};
use super::run;
use super::status::Status;
use crate::failure::Failure;
use crate::system::terminal::{progress_bar, say, tell};

/// The most functions whose differences are shown. Most others only call one of the first.
const MOST_SHOWN: usize = 8;

#[derive(Debug, Args)]
pub(super) struct VerifyOptions {
    /// Compare this many frames [default: to the end of the script, or else 3000]
    #[arg(long, value_name = "N", value_parser = parse_number::<u64>)]
    frames: Option<u64>,
    #[command(flatten)]
    start: StartOptions,
    /// With --port, end with one line of JSON
    #[arg(long, requires = "port")]
    json: bool,
}

pub(super) fn verify(
    mut session: Session,
    roms: &Roms,
    options: &VerifyOptions,
) -> Result<Status, Failure> {
    options.start.apply(&mut session)?;
    let frames = frames_to_run(options.frames, &session);
    Ok(match session.machine.runs_whole_port() {
        true => check_port(&session, frames, options.json),
        false => compare_engines(session, roms, frames),
    })
}

pub(super) fn compare_engines(mut session: Session, roms: &Roms, frames: u64) -> Status {
    let bar = progress_bar("Verifying", frames);
    let (checkpoint, mut replayed) = (session.checkpoint(), Ok(()));
    let outcome = verify_watched(&mut session.machine, &session.input, frames, |machine| {
        bar.inc(1);
        replayed = replayed.and_then(|()| checkpoint.map_or(Ok(()), |point| point.check(machine)));
    });
    drop(bar);
    run::warn(&session.machine, roms);
    match outcome {
        Ok(summary) => {
            say(summary);
            run::judge_replay(Status::Done, replayed)
        }
        Err(mismatch) => {
            say(mismatch);
            Status::Failed
        }
    }
}

fn check_port(session: &Session, frames: u64, json: bool) -> Status {
    let bar = progress_bar("Checking the port", frames.saturating_mul(2));
    let findings = verify_port(&session.machine, &session.input, frames, || bar.inc(1));
    drop(bar);
    let Findings {
        calls,
        routines,
        differing,
        branch_coverage,
        ..
    } = findings;
    findings.differences.iter().take(MOST_SHOWN).for_each(say);
    if let Some(more @ 1..) = findings.differences.len().checked_sub(MOST_SHOWN) {
        say(format_args!("{more} more functions differ."));
    }
    if !findings.left_out.is_empty() {
        let names = findings.left_out.join(", ");
        tell(format_args!(
            "note: these are edited, or call one that is, and were not checked: {names}"
        ));
    }
    if json {
        say(serde_json::json!({
            "calls": calls,
            "routines": routines,
            "differing": differing,
            "branch_coverage": branch_coverage,
        }));
    } else {
        let share = (branch_coverage * 1e3).floor() / 10.0;
        say(format_args!(
            "Checked {calls} calls of {routines} functions against the 6502: {differing} differ.\n\
             They took {share:.1}% of the ways out of the port's branches."
        ));
    }
    if differing == 0 {
        Status::Done
    } else {
        Status::Failed
    }
}
