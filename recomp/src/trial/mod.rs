//! Trial runs: playing the program headless, to see which code runs and which it changes.
//!
//! They also unpack a packed program, and recognise a known game when it reaches its entry.

mod banks;
mod menu;
mod monkey;
mod observer;
mod recorder;

use std::collections::BTreeSet;

use ferric64_runtime::trace::Trail;
use ferric64_runtime::watch::Watcher;
use ferric64_runtime::{Controls, Machine, Program};

use crate::code::{Code, Role};
use crate::profile::Profile;
use crate::profile::WayIn;
use crate::{Options, Progress};
use monkey::Monkey;
use observer::Observer;
use recorder::Recorder;

/// For each run of an unknown program, the frames for which it is first left alone.
const IDLE_FRAMES: [u64; 5] = [0, 3_000, 200, 50, 600];
/// Such a run ends when this many frames of input have shown nothing new, or at the limit.
const PATIENCE: u64 = 3_000;
const LONGEST_RUN: u64 = 15_000;
/// Frames of loading do not count towards that, up to as many again. The first load may take this
/// many, which is a long tape.
const LONGEST_LOADING: u64 = 45_000;
/// A first load is over after a pause that is longer than a gap on a tape, or a motor's start.
const LOADING_PAUSE: u64 = 400;
/// A user's script is followed for this long after its last event.
const AFTERMATH: u64 = 250;
const FRAMES_BETWEEN_MOMENTS: u64 = 128;
/// After so many, the gap widens as the run goes on, so that a long one takes little more memory.
const MOMENTS_OF_A_RUN: u64 = 256;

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
        observer: Observer::default(),
        progress,
        done: 0,
        total: script_frames.sum(),
    };

    let entry = start.registers().pc;
    trials.recorder.recognise(entry, start.view());
    let at_entry = match trials.recorder.recognised {
        _ if options.scripts_only => None,
        Some(_) => Some(Run::from(&start)),
        None => {
            let loaded = trials.sit_through_loading(program, &start);
            let known = trials.recorder.recognised.map(|_| loaded.clone());
            (known.or_else(|| trials.explore(&loaded, true)))
                .or_else(|| trials.work_menu(program, &start))
        }
    };
    if let (Some(run), Some(profile)) = (&at_entry, trials.recorder.recognised) {
        trials.follow(profile, &run.machine);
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
    let way_in = at_entry.map(|run| run.way_in);
    (code, recognised, way_in.unwrap_or_default())
}

/// A machine, and the input that brought it to where it is.
#[derive(Clone)]
struct Run {
    machine: Machine,
    way_in: WayIn,
}

impl Run {
    fn from(start: &Machine) -> Run {
        Run {
            machine: start.clone(),
            way_in: WayIn::default(),
        }
    }

    fn hold(&mut self, controls: Controls) {
        let WayIn { script, frames } = &mut self.way_in;
        script.record(*frames, self.machine.controls(), controls);
        self.machine.set_controls(controls);
    }

    fn next_disk(&mut self) {
        if let (Some(current), count @ 2..) = (self.machine.disk(), self.machine.disks()) {
            let next = current % count + 1;
            self.way_in
                .script
                .change_disk(self.way_in.frames, next as u8);
            self.machine.insert_disk(next);
        }
    }

    fn released(mut self) -> Run {
        self.hold(Controls::default());
        self
    }
}

struct Trials<'a, 'p> {
    recorder: Recorder<'a>,
    trail: Trail,
    observer: Observer,
    progress: &'p mut dyn FnMut(Progress),
    done: u64,
    total: u64,
}

impl Trials<'_, '_> {
    /// Waits for a loader once, and not in every run, and with no keys to disturb it.
    fn sit_through_loading(&mut self, program: &Program, start: &Machine) -> Run {
        let mut run = Run::from(start);
        let mut loaded = run.clone();
        if program.disk.is_none() && program.tape.is_none() {
            return loaded;
        }
        self.trail.start_run();
        let mut pause = 0;
        while pause < LOADING_PAUSE && run.way_in.frames < LONGEST_LOADING {
            self.total += 1;
            self.advance(&mut run);
            if self.recorder.recognised.is_some() {
                return run;
            }
            pause = if run.machine.is_loading() {
                0
            } else {
                pause + 1
            };
            if pause == 1 && run.way_in.frames > 1 {
                loaded = run.clone();
            }
        }
        loaded
    }

    /// Plays at random. If `until_recognised`, returns the run as soon as a profile fits.
    fn explore(&mut self, start: &Run, until_recognised: bool) -> Option<Run> {
        for (seed, idle) in (0..).zip(IDLE_FRAMES) {
            self.trail.start_run();
            let mut run = start.clone();
            let mut monkey = Monkey::new(seed, true);
            let (mut frame, mut end) = (0, idle + PATIENCE);
            let mut loading = 0;
            self.total += end;
            while frame < end && run.machine.jammed_at().is_none() {
                if frame >= idle {
                    run.hold(monkey.controls());
                    if monkey.wants_other_disk() {
                        run.next_disk();
                    }
                }
                let known = self.recorder.code.len();
                self.advance(&mut run);
                frame += 1;
                if until_recognised && self.recorder.recognised.is_some() {
                    self.total -= end - frame;
                    return Some(run.released());
                }
                if run.machine.is_loading() && loading < LONGEST_RUN {
                    (loading, end, self.total) = (loading + 1, end + 1, self.total + 1);
                }
                if self.recorder.code.len() > known {
                    monkey.found_new_code();
                    let later = (frame + PATIENCE).clamp(end, LONGEST_RUN + loading);
                    self.total += later - end;
                    end = later;
                }
            }
            self.total -= end - frame;
        }
        None
    }

    /// Tries to choose each program of a disk from its menu, and explores those that are opened.
    /// Returns the run as soon as a profile fits.
    fn work_menu(&mut self, program: &Program, start: &Machine) -> Option<Run> {
        let choices = menu::choices(program);
        let mut explored = BTreeSet::new();
        for approach in menu::approaches().iter().filter(|_| !choices.is_empty()) {
            let at_menu = self.make_moves(&Run::from(start), approach);
            explored.extend(at_menu.machine.files_opened());
            for choice in &choices {
                let chosen = self.make_moves(&at_menu, choice);
                let known = explored.len();
                explored.extend(chosen.machine.files_opened());
                if self.recorder.recognised.is_some() {
                    return Some(chosen.released());
                } else if explored.len() > known
                    && let Some(at_entry) = self.explore(&chosen, true)
                {
                    return Some(at_entry);
                }
            }
        }
        None
    }

    /// Stops early if a profile fits.
    fn make_moves(&mut self, start: &Run, moves: &[Controls]) -> Run {
        self.trail.start_run();
        let mut run = start.clone();
        for &controls in moves {
            if self.recorder.recognised.is_none() {
                self.total += 1;
                run.hold(controls);
                self.advance(&mut run);
            }
        }
        run
    }

    /// Runs a profile's trials, which count their frames from the game's entry.
    fn follow(&mut self, profile: &Profile, at_entry: &Machine) {
        if profile.trials().is_empty() {
            self.explore(&Run::from(at_entry), false);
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

    fn advance(&mut self, run: &mut Run) {
        self.frame(run.way_in.frames, &mut run.machine);
        run.way_in.frames += 1;
    }

    fn frame(&mut self, frame: u64, machine: &mut Machine) {
        self.recorder.start_frame();
        self.observer.before_frame(machine, &self.recorder.code);
        machine.watch_frame(Watcher::Paths(&mut self.trail, &mut self.recorder));
        let Recorder { code, banks, .. } = &mut self.recorder;
        self.observer.after_frame(machine, code, banks);
        let gap = FRAMES_BETWEEN_MOMENTS.max(frame.next_power_of_two() / MOMENTS_OF_A_RUN);
        if frame.is_multiple_of(gap) || frame.is_power_of_two() {
            self.recorder.keep_moment(&self.trail, machine.view());
        }
        self.done += 1;
        (self.progress)(Progress {
            done: self.done,
            total: self.total,
        });
    }
}
