//! One test program: running it on each engine, and judging how it ends.

use std::path::Path;

use anyhow::{Context, Result};
use ferric64::load::{LoadError, LoadOptions, Refusal, load};
use ferric64_runtime::{Engine, Machine, Program, Roms};

use super::list::{Expect, Group, Kind, Test};
use super::picture::Picture;
use super::recompiled::Batch;
use super::report::Verdict;
use super::run::{self, Ending, Plan};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum EngineName {
    Reference,
    Interpreter,
    Recompiled,
}

/// A test with its files read.
pub struct Case<'a> {
    pub test: &'a Test,
    /// A program that cannot be started is a failed test, and the run goes on.
    pub program: Result<Program, String>,
    pub plan: Plan,
    reference: Option<Picture>,
}

/// What is common to the runs of all cases.
pub struct Bench<'a> {
    pub engines: &'a [EngineName],
    pub batch: Option<Batch>,
    pub screenshots: Option<&'a Path>,
}

pub struct Outcome {
    pub verdict: Verdict,
    /// The share of its cycles that the recompiled engine ran in generated code.
    pub native: Option<f64>,
}

impl<'a> Case<'a> {
    pub fn read(test: &'a Test, folder: &Path, options: &LoadOptions) -> Result<Case<'a>> {
        let reference = (test.kind == Kind::Screenshot)
            .then(|| Picture::read(&test.reference(folder), test.hardware().standard.model()))
            .transpose()?;
        let mut options = options.clone();
        options.hardware = test.options;
        options.disk.extend(test.disk(folder));
        options.drive_rom.take_if(|_| test.group() != Group::Drive);
        Ok(Case {
            test,
            program: match load(&test.program(folder), &options) {
                Ok(program) => Ok(program),
                Err(LoadError {
                    cause: Refusal::NoEntry(cause),
                    ..
                }) => Err(cause.to_string()),
                Err(error) => return Err(error.into()),
            },
            plan: Plan {
                cycles: test.timeout_cycles,
                draw: reference.is_some(),
                stop_at_jam: test.kind == Kind::ExitCode && test.expect == Expect::Pass,
            },
            reference,
        })
    }

    /// `number` is this program's in the batch.
    pub fn run(&self, number: usize, bench: &Bench) -> Result<Outcome> {
        let mut native = None;
        let verdict = self.judge(bench.screenshots, |program| {
            let run_on = |&engine: &EngineName| {
                let ending = match engine {
                    EngineName::Reference => interpret(program, Engine::Reference, self.plan),
                    EngineName::Interpreter => interpret(program, Engine::Interpreter, self.plan),
                    EngineName::Recompiled => {
                        let batch = bench.batch.as_ref().context("nothing was recompiled")?;
                        let run = batch.run(number, self.plan)?;
                        native =
                            Some(1.0 - run.interpreted_cycles as f64 / run.ending.cycles as f64);
                        run.ending
                    }
                };
                Ok((engine, ending))
            };
            bench.engines.iter().map(run_on).collect()
        })?;
        Ok(Outcome { verdict, native })
    }

    fn judge(
        &self,
        screenshots: Option<&Path>,
        run: impl FnOnce(&Program) -> Result<Vec<(EngineName, Ending)>>,
    ) -> Result<Verdict> {
        let program = match &self.program {
            Ok(program) => program,
            Err(refusal) => return Ok(Verdict::Failed(refusal.clone())),
        };
        let mut endings = match run(program) {
            Ok(endings) => endings.into_iter(),
            Err(crash) => return Ok(Verdict::EnginesDiffer(format!("{crash:#}"))),
        };
        let (first, ending) = endings.next().context("no engine was chosen")?;
        if let Some((engine, other)) = endings.find(|(_, other)| *other != ending) {
            let (at, other_at) = (ending.cycles, other.cycles);
            return Ok(Verdict::EnginesDiffer(format!(
                "{first:?} ends at cycle {at}, {engine:?} in another state at {other_at}"
            )));
        }
        if ending.exit_code.is_none()
            && (self.plan.cycles..self.test.timeout_cycles).contains(&ending.cycles)
        {
            return Ok(Verdict::CutShort);
        }
        let Some(fault) = self.fault(&ending, &program.roms) else {
            return Ok(Verdict::Passed);
        };
        if let Some(folder) = screenshots {
            self.save_picture(program, ending, folder)?;
        }
        Ok(Verdict::Failed(fault))
    }

    fn fault(&self, ending: &Ending, roms: &Roms) -> Option<String> {
        let jam = (ending.jam).map(|(address, opcode)| roms.explain_jam(address, opcode));
        if let (Some(reference), Some(colours)) = (&self.reference, &ending.picture) {
            let wrong = Picture::from_colours(colours).differences(reference);
            let (x, y) = wrong.first()?;
            let count = wrong.len();
            return jam.or(Some(format!(
                "{count} pixels differ, the first at ({x},{y})"
            )));
        }
        match (ending.exit_code, self.test.expect) {
            (Some(0), Expect::Pass) | (None, Expect::Timeout) => None,
            (Some(code), _) => Some(format!("it wrote ${code:02X} at cycle {}", ending.cycles)),
            (None, Expect::Pass) => jam.or(Some("it ran out of time".into())),
        }
    }

    fn save_picture(&self, program: &Program, ending: Ending, folder: &Path) -> Result<()> {
        let drawn = Plan {
            draw: true,
            ..self.plan
        };
        let colours = (ending.picture)
            .or_else(|| interpret(program, Engine::Interpreter, drawn).picture)
            .context("no picture was drawn")?;
        let path = folder.join(self.test.name().replace(['/', '\\'], "_") + ".png");
        std::fs::create_dir_all(folder)
            .map_err(anyhow::Error::from)
            .and_then(|()| Picture::from_colours(&colours).save(self.reference.as_ref(), &path))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

fn interpret(program: &Program, engine: Engine, plan: Plan) -> Ending {
    let mut machine = Machine::new(program);
    machine.set_engine(engine);
    run::run(&mut machine, plan).ending
}
