//! `bench`: the recompiled game against the interpreter, by CPU time.

use std::fmt::Write;

use clap::Args;
use cpu_time::ThreadTime;
use serde_json::json;

use super::failure::{Failure, Status, say};
use super::options::{StartOptions, frames_to_run};
use crate::engine::Engine;
use crate::machine::Output;
use crate::script::parse_number;
use crate::session::Session;

const OUTPUTS: [(&str, Output); 3] = [
    ("none", Output::None),
    ("picture", Output::Picture),
    ("all", Output::All),
];

/// An engine, and whether it skips wait loops.
const CONTENDERS: [(Engine, bool); 3] = [
    (Engine::Interpreter, false),
    (Engine::Recompiled, false),
    (Engine::Recompiled, true),
];

#[derive(Debug, Args)]
pub(super) struct BenchOptions {
    /// Time this many frames [default: to the end of the script, or else 3000]
    #[arg(long, value_name = "N", value_parser = parse_number::<u64>)]
    pub frames: Option<u64>,
    #[command(flatten)]
    pub start: StartOptions,
    /// Keep the best of this many runs
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = parse_number::<u32>)]
    pub rounds: u32,
    /// Print one line of JSON in place of the table
    #[arg(long)]
    pub json: bool,
}

/// Frames a second of CPU time, for each output and contender.
type Speeds = [[f64; CONTENDERS.len()]; OUTPUTS.len()];

pub(super) fn bench(mut session: Session, options: &BenchOptions) -> Result<Status, Failure> {
    options.start.apply(&mut session)?;
    let frames = frames_to_run(options.frames, &session);
    if frames == 0 || options.rounds == 0 {
        return Err(Failure(
            "--frames and --rounds must be at least 1".to_owned(),
        ));
    }
    let mut speeds = Speeds::default();
    let mut states = Vec::new();
    // Rounds are the outer loop, so that a busy spell on the host slows all contenders alike.
    for _ in 0..options.rounds {
        for (row, (_, output)) in speeds.iter_mut().zip(OUTPUTS) {
            for (best, (engine, skips_waits)) in row.iter_mut().zip(CONTENDERS) {
                let mut run = session.clone();
                run.machine.set_engine(engine);
                run.machine.set_output(output);
                run.machine.set_wait_skipping(skips_waits);
                *best = best.max(frames_a_second(&mut run, frames));
                states.push(run.machine.state_hash());
            }
        }
    }
    if states.iter().any(|state| *state != states[0]) {
        eprintln!("the runs ended in different states; `verify` finds where they part");
        return Ok(Status::Failed);
    }
    let report = if options.json { as_json } else { as_table };
    say(report(&speeds, frames, options.rounds));
    Ok(Status::Done)
}

fn frames_a_second(session: &mut Session, frames: u64) -> f64 {
    let started = ThreadTime::now();
    for _ in 0..frames {
        session.run_frame();
        session.machine.take_samples();
    }
    // A coarse clock can read zero for a short run.
    frames as f64 / started.elapsed().as_secs_f64().max(1e-6)
}

fn as_table(speeds: &Speeds, frames: u64, rounds: u32) -> String {
    let mut table = format!(
        "Frames a second of CPU time, best of {rounds} over {frames} frames\n\n\
         | output  | interpreter | recompiled, waits run | recompiled, waits skipped |\n\
         |---------|------------:|----------------------:|--------------------------:|"
    );
    for ((output, _), [interpreter, waiting, skipping]) in OUTPUTS.iter().zip(speeds) {
        let cell = |speed: &f64| format!("{speed:.0} ({:.2}x)", speed / interpreter);
        let (waiting, skipping) = (cell(waiting), cell(skipping));
        let _ = write!(
            table,
            "\n| {output:7} | {interpreter:11.0} | {waiting:>21} | {skipping:>25} |"
        );
    }
    table
}

fn as_json(speeds: &Speeds, frames: u64, rounds: u32) -> String {
    let rows = OUTPUTS.iter().zip(speeds);
    let rows = rows.map(|((output, _), [interpreter, waiting, skipping])| {
        json!({
            "output": output,
            "interpreter_fps": interpreter,
            "recompiled_fps": skipping,
            "speedup": skipping / interpreter,
            "recompiled_fps_without_wait_skipping": waiting,
            "speedup_without_wait_skipping": waiting / interpreter,
        })
    });
    json!({ "frames": frames, "rounds": rounds, "results": rows.collect::<Vec<_>>() }).to_string()
}
