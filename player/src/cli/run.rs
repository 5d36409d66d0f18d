//! `run`: frames without a window, and the files that they leave.

use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use ferric64_runtime::{Departure, Machine, Model, Output, Roms, Session, parse_number};

use super::options::{EngineName, OutputName, StartOptions, frames_to_run};
use super::status::Status;
use crate::failure::Failure;
use crate::summary::summary;
use crate::system::files::{self, OutputFile};
use crate::system::media::{self, Gif, Wav};
use crate::system::saves::Keeper;
use crate::system::terminal::{self, say, tell};
use crate::warnings;

/// The options of a headless run, shared by a game's `run` and `ferric64 run`.
#[derive(Debug, Args)]
pub struct RunOptions {
    /// Run this many more frames [default: to the end of the script, or else 3000]
    #[arg(long, value_name = "N", value_parser = parse_number::<u64>)]
    frames: Option<u64>,
    /// How to run the program [default: the fastest there is]
    #[arg(long, ignore_case = true)]
    engine: Option<EngineName>,
    #[command(flatten)]
    pub(super) start: StartOptions,
    /// What to draw and synthesise even if it is not saved [default: the least needed]
    #[arg(long, ignore_case = true)]
    output: Option<OutputName>,
    /// Save the last frame
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// Save the frames as an animation
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Start the animation at this frame
    #[arg(long, value_name = "F", requires = "gif", value_parser = parse_number::<u64>)]
    gif_from: Option<u64>,
    /// Save the sound, at 44.1 kHz
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Save all 65,536 bytes of RAM, however the run ends
    #[arg(long, value_name = "FILE")]
    dump_ram: Option<PathBuf>,
    /// Save the state at the end
    #[arg(long, value_name = "FILE")]
    save_state: Option<PathBuf>,
    /// Stop at a write to $D7FF, and exit with 0 if it was $00
    #[arg(long)]
    debug_exit: bool,
    /// End with one line of JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(
    mut session: Session,
    roms: &Roms,
    sources: &[PathBuf],
    options: &RunOptions,
) -> Result<Status, Failure> {
    if let Some(engine) = options.engine {
        engine.select(&mut session.machine)?;
    }
    session.machine.set_debug_exit(options.debug_exit);
    options.start.apply(&mut session)?;
    let first = session.machine.frame();
    let end = first.saturating_add(frames_to_run(options.frames, &session));
    let mut keeper = Keeper::new(&session.machine, options.start.saves.as_deref());
    options.check(sources, &keeper.files(), first, end)?;
    keeper.prepare()?;
    let mut outputs = Outputs::create(options, end - first, session.machine.model())?;

    let started = Instant::now();
    let (mut written, mut replayed, mut notes) = (None, Ok(()), Vec::new());
    let bar = terminal::progress_bar("Running", end - first);
    for frame in bar.wrap_iter(first..end) {
        let wanted = options.output_for(frame, end);
        if session.machine.output() != wanted {
            session.machine.set_output(wanted);
        }
        written = session.run_frame().debug_exit();
        notes.extend(keeper.keep_up(&session.machine)?);
        outputs.add_frame(&mut session.machine, options.animates(frame))?;
        if written.is_some() {
            break;
        }
        replayed = replayed.and_then(|()| session.check_replay());
    }
    drop(bar);
    let seconds = started.elapsed().as_secs_f64();
    notes.extend(keeper.finish(&session.machine)?);
    outputs.commit(&session)?;

    let machine = &session.machine;
    warn(machine, roms);
    for note in notes.into_iter().chain(machine.misses()) {
        tell(format_args!("note: {note}"));
    }
    for name in machine.unused_assets() {
        tell(format_args!(
            "note: the original of {name} was never in memory in this run"
        ));
    }
    let status = match written {
        Some(0) => Status::Done,
        Some(value) => {
            tell(format_args!("the program wrote ${value:02X} to $D7FF"));
            Status::Failed
        }
        None if options.debug_exit => {
            let frames = end - first;
            tell(format_args!(
                "the program wrote nothing to $D7FF in {frames} frames"
            ));
            Status::TimedOut
        }
        None if machine.jammed_at().is_some() => Status::Jammed,
        None => Status::Done,
    };
    say(report(machine, seconds, options.json));
    Ok(judge_replay(status, replayed))
}

/// A replay that departs from its recording fails a command that would have succeeded.
pub(super) fn judge_replay(status: Status, replayed: Result<(), Departure>) -> Status {
    match replayed.inspect_err(|departure| tell(departure)) {
        Err(_) if status == Status::Done => Status::Failed,
        _ => status,
    }
}

pub(super) fn warn(machine: &Machine, roms: &Roms) {
    warnings(machine, roms).into_iter().for_each(terminal::warn);
}

fn report(machine: &Machine, seconds: f64, json: bool) -> String {
    if json {
        return summary(machine, seconds).to_string();
    }
    let (frames, state) = (machine.frame(), machine.state_hash());
    format!("Reached frame {frames} in {seconds:.2} s; state {state:016x}")
}

impl RunOptions {
    /// Refuses options that would write an empty picture or one file over another.
    fn check(
        &self,
        sources: &[PathBuf],
        saves: &[PathBuf],
        first: u64,
        end: u64,
    ) -> Result<(), Failure> {
        let undrawn = |path, from: u64| match path {
            Some(path) if from.max(first) >= end => {
                let cause = format!("there is nothing to draw: the run ends at frame {end}");
                Err(Failure::about(path, cause))
            }
            _ => Ok(()),
        };
        undrawn(self.screenshot.as_deref(), first)?;
        undrawn(self.gif.as_deref(), self.gif_from.unwrap_or(first))?;
        let start = &self.start;
        let others = [&self.screenshot, &self.gif, &self.wav, &self.dump_ram];
        let others = || others.into_iter().flatten().chain(saves);
        files::check_outputs(&start.load_state, others())?;
        // Saving over the state that was loaded is the way to go on in stages.
        let inputs = sources.iter().chain(&start.input);
        files::check_outputs(inputs, others().chain(&self.save_state))
    }

    fn animates(&self, frame: u64) -> bool {
        self.gif.is_some() && frame >= self.gif_from.unwrap_or(0)
    }

    fn output_for(&self, frame: u64, end: u64) -> Output {
        // A state holds the SID's filter, which moves only while sound is made.
        let saves_sound = self.save_state.is_some() && self.output.is_none();
        let may_be_last = self.debug_exit || frame + 1 == end;
        if self.wav.is_some() || saves_sound || self.output == Some(OutputName::All) {
            Output::All
        } else if self.output == Some(OutputName::Picture)
            || self.animates(frame)
            || self.screenshot.is_some() && may_be_last
        {
            Output::Picture
        } else {
            Output::None
        }
    }
}

/// The files of a run. All are opened before it starts, and none is replaced until it ends.
struct Outputs {
    wav: Option<Wav>,
    gif: Option<Gif>,
    screenshot: Option<OutputFile>,
    ram: Option<OutputFile>,
    state: Option<OutputFile>,
}

impl Outputs {
    fn create(options: &RunOptions, frames: u64, model: &Model) -> Result<Outputs, Failure> {
        let create = |path: &Option<PathBuf>| path.as_deref().map(OutputFile::create).transpose();
        let wav = options.wav.as_deref().map(|path| Wav::create(path, frames));
        Ok(Outputs {
            wav: wav.transpose()?,
            gif: options
                .gif
                .as_deref()
                .map(|path| Gif::create(path, model))
                .transpose()?,
            screenshot: create(&options.screenshot)?,
            ram: create(&options.dump_ram)?,
            state: create(&options.save_state)?,
        })
    }

    fn add_frame(&mut self, machine: &mut Machine, animate: bool) -> Result<(), Failure> {
        let samples = machine.take_samples();
        if let Some(wav) = &mut self.wav {
            wav.add(&samples)?;
        }
        match &mut self.gif {
            Some(gif) if animate => gif.add(machine.picture()),
            _ => Ok(()),
        }
    }

    fn commit(self, session: &Session) -> Result<(), Failure> {
        let machine = &session.machine;
        let fill = |file: OutputFile, bytes: &[u8]| file.write_all(bytes).map(|()| file);
        let files = [
            self.wav.map(Wav::finish),
            self.gif.map(Gif::finish),
            self.screenshot
                .map(|file| fill(file, &media::png(machine.picture()))),
            self.ram.map(|file| fill(file, machine.ram())),
            self.state.map(|file| fill(file, &session.save_state())),
        ];
        let files: Vec<_> = files.into_iter().flatten().collect::<Result<_, _>>()?;
        files.into_iter().try_for_each(OutputFile::commit)
    }
}
