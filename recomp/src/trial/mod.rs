//! Trial runs: playing the program headless, to see which code runs and which it changes.
//!
//! They also unpack a packed program, and recognise a known game when it reaches its entry.

mod monkey;
mod recorder;
mod way_in;

use ferric64_runtime::trace::Trail;
use ferric64_runtime::{Controls, Machine, Program, Script};

use crate::code::{Code, Role};
use crate::profile::Profile;
use crate::{Options, Progress};
use monkey::Monkey;
use recorder::Recorder;
pub use way_in::WayIn;

/// For each run of an unknown program, the frames for which it is first left alone.
const IDLE_FRAMES: [u64; 5] = [0, 3_000, 200, 50, 600];
/// Such a run ends when this many frames of input have shown nothing new, or at the limit.
const PATIENCE: u64 = 3_000;
const LONGEST_RUN: u64 = 15_000;
/// A user's script is followed for this long after its last event.
const AFTERMATH: u64 = 250;
const FRAMES_BETWEEN_MOMENTS: u64 = 128;

/// Runs the program. Returns its code, the first of `profiles` that it turned out to fit, and the
/// way to that profile's entry.
pub fn run<'a>(
    program: &Program,
    profiles: &'a [Profile],
    options: &Options,
    progress: &mut dyn FnMut(Progress),
) -> (Code, Option<&'a Profile>, WayIn) {
    let start = Machine::new(program);
    let scripts = &options.scripts;
    let script_frames = scripts.iter().map(|script| script.frames() + AFTERMATH);
    let mut trials = Trials {
        recorder: Recorder::new(profiles),
        trail: Trail::default(),
        progress,
        done: 0,
        total: script_frames.sum(),
    };

    let entry = start.registers().pc;
    trials.recorder.recognise(entry, start.view());
    let at_entry = match trials.recorder.recognised {
        _ if options.scripts_only => None,
        Some(_) => Some((start.clone(), WayIn::default())),
        None => trials.explore(&start, true),
    };
    if let (Some((machine, _)), Some(profile)) = (&at_entry, trials.recorder.recognised) {
        trials.follow(profile, machine);
    }
    for script in scripts {
        trials.trail.start_run();
        let mut machine = start.clone();
        for frame in 0..script.frames() + AFTERMATH {
            script.apply(frame, &mut machine);
            trials.frame(frame, &mut machine);
        }
    }

    let Recorder {
        mut code,
        recognised,
        ..
    } = trials.recorder;
    if let Some(form) = code.find(entry, &start.view()) {
        code.give_role(form.site, Role::Start);
    }
    let way_in = at_entry.map(|(_, way_in)| way_in);
    (code, recognised, way_in.unwrap_or_default())
}

struct Trials<'a, 'p> {
    recorder: Recorder<'a>,
    trail: Trail,
    progress: &'p mut dyn FnMut(Progress),
    done: u64,
    total: u64,
}

impl Trials<'_, '_> {
    /// Plays at random. If `until_recognised`, returns the machine as soon as a profile fits.
    fn explore(&mut self, start: &Machine, until_recognised: bool) -> Option<(Machine, WayIn)> {
        for (seed, idle) in (0..).zip(IDLE_FRAMES) {
            self.trail.start_run();
            let mut machine = start.clone();
            let mut monkey = Monkey::new(seed, true);
            let mut script = Script::default();
            let (mut frame, mut end) = (0, idle + PATIENCE);
            self.total += end;
            while frame < end && machine.jammed_at().is_none() {
                if frame >= idle {
                    let controls = monkey.controls();
                    script.record(frame, machine.controls(), controls);
                    machine.set_controls(controls);
                }
                let known = self.recorder.code.len();
                self.frame(frame, &mut machine);
                frame += 1;
                if until_recognised && self.recorder.recognised.is_some() {
                    self.total -= end - frame;
                    script.record(frame, machine.controls(), Controls::default());
                    machine.set_controls(Controls::default());
                    let frames = frame;
                    return Some((machine, WayIn { script, frames }));
                }
                if self.recorder.code.len() > known {
                    monkey.found_new_code();
                    let later = (frame + PATIENCE).clamp(end, LONGEST_RUN);
                    self.total += later - end;
                    end = later;
                }
            }
            self.total -= end - frame;
        }
        None
    }

    /// Runs a profile's trials, which count their frames from the game's entry.
    fn follow(&mut self, profile: &Profile, at_entry: &Machine) {
        if profile.trials().is_empty() {
            self.explore(at_entry, false);
        }
        let frames = profile.trials().iter().map(|trial| u64::from(trial.frames));
        self.total += frames.sum::<u64>();
        for (seed, trial) in (0..).zip(profile.trials()) {
            self.trail.start_run();
            let mut machine = at_entry.clone();
            let mut monkey = Monkey::new(seed, false);
            for frame in 0..trial.frames {
                trial.script.apply(frame.into(), &mut machine);
                if trial.random_from.is_some_and(|first| frame >= first) {
                    let mut controls = monkey.controls();
                    controls.keys = machine.controls().keys;
                    machine.set_controls(controls);
                }
                self.frame(frame.into(), &mut machine);
            }
        }
    }

    fn frame(&mut self, frame: u64, machine: &mut Machine) {
        self.recorder.start_frame();
        machine.trace_frame(&mut self.trail, &mut self.recorder);
        if frame.is_multiple_of(FRAMES_BETWEEN_MOMENTS) || frame.is_power_of_two() {
            self.recorder.keep_moment(&self.trail, machine.view());
        }
        self.done += 1;
        (self.progress)(Progress {
            done: self.done,
            total: self.total,
        });
    }
}
