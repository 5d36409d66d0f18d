//! `bench`: the recompiled game against the interpreter, by CPU time.

use std::fmt::Write;

use clap::Args;
use ferric64_runtime::{Engine, Output, Session, parse_number};
use serde_json::json;

use super::options::{StartOptions, frames_to_run};
use super::status::Status;
use crate::failure::Failure;
use crate::system::terminal::{say, tell};

// Windows counts a thread's time in steps of 15.6 ms, which is several turns.
#[cfg(windows)]
type Stopwatch = std::time::Instant;
#[cfg(not(windows))]
type Stopwatch = cpu_time::ThreadTime;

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

const RUNS: usize = OUTPUTS.len() * CONTENDERS.len();
const FRAMES_A_TURN: u64 = 250;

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
    // The contenders take turns of a few milliseconds, so that a busy spell on the host slows
    // all alike, and each turn counts at its best.
    let turns = frames.div_ceil(FRAMES_A_TURN);
    let mut best: Vec<[f64; RUNS]> = Vec::new();
    let mut states = Vec::new();
    for _ in 0..options.rounds {
        let mut runs = Vec::from_iter((0..RUNS).map(|run| contender(&session, run)));
        for (index, turn) in (0..turns).enumerate() {
            let length = FRAMES_A_TURN.min(frames - turn * FRAMES_A_TURN);
            best.resize(best.len().max(index + 1), [f64::INFINITY; RUNS]);
            for (best, run) in best[index].iter_mut().zip(&mut runs) {
                *best = best.min(seconds_for(run, length));
            }
        }
        states.extend(runs.iter().map(|run| run.machine.state_hash()));
    }
    let mut speeds = Speeds::default();
    for (run, speed) in speeds.as_flattened_mut().iter_mut().enumerate() {
        // A coarse clock can read zero for a short run.
        let seconds: f64 = best.iter().map(|turn| turn[run]).sum();
        *speed = frames as f64 / seconds.max(1e-6);
    }
    if states.iter().any(|state| *state != states[0]) {
        tell("the runs ended in different states; `verify` finds where they part");
        return Ok(Status::Failed);
    }
    let report = if options.json { as_json } else { as_table };
    say(report(&speeds, frames, options.rounds));
    Ok(Status::Done)
}

/// `run` counts through [`Speeds`], row by row.
fn contender(start: &Session, run: usize) -> Session {
    let (engine, skips_waits) = CONTENDERS[run % CONTENDERS.len()];
    let mut session = start.clone();
    session.machine.set_engine(engine);
    session
        .machine
        .set_output(OUTPUTS[run / CONTENDERS.len()].1);
    session.machine.set_wait_skipping(skips_waits);
    session
}

fn seconds_for(session: &mut Session, frames: u64) -> f64 {
    let started = Stopwatch::now();
    for _ in 0..frames {
        session.run_frame();
        session.machine.take_samples();
    }
    started.elapsed().as_secs_f64()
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
