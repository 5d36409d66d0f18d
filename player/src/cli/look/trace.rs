//! `trace`: what ran in some frames, or in one recording and not in another.

use std::path::{Path, PathBuf};

use clap::Args;
use ferric64_inspect::observe;
use ferric64_inspect::trace::{Call, CallTree, Coverage, Listing, Novelty};
use ferric64_runtime::parse_number;

use super::Target;
use super::replay::{ReplayOptions, json, line, replay, replay_telling};
use crate::cli::options::StartOptions;
use crate::cli::status::Status;
use crate::failure::Failure;
use crate::system::terminal::{say, tell};

/// Following begins this many frames early, to know which calls are interrupts.
const LEAD_IN: u64 = 50;

#[derive(Debug, Args)]
#[command(mut_arg("frames", |frames| frames.help(
    "Trace this many frames [default: 1; with --against, to the end of the script]"
)))]
pub struct TraceOptions {
    /// Begin at this frame
    #[arg(long, value_name = "F", value_parser = parse_number::<u64>)]
    #[arg(required_unless_present_any = ["against", "load_state"])]
    from: Option<u64>,
    /// List each instruction instead
    #[arg(long)]
    instructions: bool,
    /// List instead the code that runs with --input and never with this script
    #[arg(long, value_name = "SCRIPT", conflicts_with = "instructions")]
    against: Option<PathBuf>,
    #[command(flatten)]
    pub(super) replay: ReplayOptions,
}

pub(super) fn trace(mut target: Target, options: &TraceOptions) -> Result<Status, Failure> {
    if let Some(other) = &options.against {
        return contrast(target, options, other);
    }
    let mut span = options.replay.span(&mut target.session, options.from)?;
    span.end = span
        .start
        .saturating_add(options.replay.frames.unwrap_or(1));
    let (atlas, as_json) = (target.atlas(span.end)?, options.replay.json);
    let (mut tree, mut listing) = (None, None);
    let (session, roms) = (&mut target.session, &target.program.roms);
    Ok(replay_telling(session, roms, span.end, |session| {
        let (machine, frame) = (&session.machine, session.machine.frame());
        let mut lines = Vec::from_iter((!as_json).then(|| format!("frame {frame}")));
        if frame.saturating_add(LEAD_IN) < span.start {
            session.run_frame();
        } else if options.instructions {
            let listing = listing.get_or_insert_with(|| Listing::new(&atlas, machine));
            observe::run_frame(session, listing);
            let steps = listing.steps().iter().filter(|_| frame >= span.start);
            lines.extend(steps.map(|step| line(step, as_json)));
        } else {
            let tree = tree.get_or_insert_with(|| CallTree::new(&atlas, machine));
            observe::run_frame(session, tree);
            lines.extend((!as_json).then(|| "cycles    own  calls  routine".to_owned()));
            lines.extend(tree.calls().iter().map(if as_json { json } else { row }));
        }
        lines.retain(|_| frame >= span.start);
        lines
    }))
}

fn row(call: &Call) -> String {
    let (cycles, own, calls) = (call.cycles, call.own_cycles, call.calls);
    let (indent, routine) = (2 * call.depth, &call.routine);
    format!("{cycles:6} {own:6} {calls:6}  {:indent$}{routine}", "")
}

fn contrast(mut target: Target, options: &TraceOptions, other: &Path) -> Result<Status, Failure> {
    let mut against = target.session.clone();
    let other = ReplayOptions {
        start: StartOptions {
            input: Some(other.to_owned()),
            ..options.replay.start.clone()
        },
        frames: None,
        json: false,
    };
    let other_end = other.begin(&mut against)?;
    let span = options.replay.span(&mut target.session, options.from)?;
    let (atlas, roms) = (target.atlas(span.end)?, &target.program.roms);
    let (mut own, mut others) = (Coverage::new(&atlas), Coverage::new(&atlas));
    let status = replay(&mut target.session, roms, span.end, |session| {
        match session.machine.frame() < span.start {
            true => drop(session.run_frame()),
            false => own.run_frame(session),
        }
    });
    let other_status = replay(&mut against, roms, other_end, |session| {
        others.run_frame(session)
    });
    let novelties = own.beyond(&others);
    for novelty in &novelties {
        say(if options.replay.json {
            json(novelty)
        } else {
            sentence(novelty)
        });
    }
    if novelties.is_empty() {
        tell("all that ran in this recording ran in the other too");
    }
    Ok(if status == Status::Done {
        other_status
    } else {
        status
    })
}

fn sentence(novelty: &Novelty) -> String {
    let (frame, pc, count) = (novelty.frame, novelty.pc, novelty.instructions);
    let routine = novelty.routine.unwrap_or("unknown code");
    let plural = if count == 1 { "" } else { "s" };
    match novelty.whole {
        true => format!("frame {frame}: {routine}"),
        false => format!("frame {frame}: {count} instruction{plural} of {routine}, from ${pc:04X}"),
    }
}
