//! Running the listed C64 test programs and judging how they end.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ferric64::load::{LoadError, LoadOptions, Refusal, load};
use ferric64_runtime::{Engine, Machine, Program, Roms};
use image::RgbImage;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::known::{self, Rom};
use super::list::{self, Expect, Group, Kind, Test};
use super::picture;
use super::report::{Report, Verdict};
use super::run::{self, Ending, Plan};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// A copy of VICE's test programs
    folder: PathBuf,
    /// The programs to run: tab-separated folder, prg, kind, timeout_cycles, expect
    #[arg(long, value_name = "TSV")]
    list: PathBuf,
    /// Give several to require that they end in the same state, on the same cycle
    #[arg(long, value_delimiter = ',', default_value = "interpreter")]
    engine: Vec<EngineName>,
    /// Run only these groups
    #[arg(long, value_delimiter = ',')]
    group: Vec<Group>,
    /// Run only programs whose path contains one of these
    #[arg(long, value_delimiter = ',', value_name = "TEXT")]
    filter: Vec<String>,
    /// Run only every Nth of the chosen programs
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
    /// Save each failing program's picture here, beside its reference and their differences
    #[arg(long, value_name = "DIR")]
    screenshots: Option<PathBuf>,
    /// Use this KERNAL instead of the built-in one
    #[arg(long, value_name = "ROM")]
    kernal: Option<PathBuf>,
    /// Use this BASIC
    #[arg(long, value_name = "ROM")]
    basic: Option<PathBuf>,
    /// Commodore's font, without which screenshots are not compared
    #[arg(long, value_name = "ROM")]
    chargen: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum EngineName {
    Reference,
    Interpreter,
}

/// A test with its files read.
struct Case<'a> {
    test: &'a Test,
    /// A program that cannot be started is a failed test, and the run goes on.
    program: Result<Program, String>,
    reference: Option<RgbImage>,
    plan: Plan,
}

pub fn run(options: &Options) -> Result<bool> {
    let causes = known::causes(&options.given_roms())?;
    let tests = options.chosen_tests()?;
    let (runnable, not_run): (Vec<_>, Vec<_>) = tests
        .iter()
        .partition(|test| test.kind == Kind::ExitCode || options.chargen.is_some());
    let mut cases = runnable
        .into_iter()
        .map(|test| Case::read(test, options))
        .collect::<Result<Vec<_>>>()?;
    // The longest go first, so that no core is left with one at the end.
    cases.sort_by_key(|case| Reverse(case.plan.cycles));

    let progress = ProgressBar::new(cases.len() as u64).with_style(ProgressStyle::with_template(
        "{bar:40} {pos}/{len} {elapsed} {wide_msg}",
    )?);
    let mut verdicts = (cases.iter().par_bridge())
        .map(|case| {
            progress.set_message(case.test.name());
            let verdict = case.run(options)?;
            progress.inc(1);
            Ok((case.test, verdict))
        })
        .collect::<Result<Vec<_>>>()?;
    progress.finish_and_clear();

    verdicts.extend(not_run.into_iter().map(|test| (test, Verdict::NotRun)));
    verdicts.sort_by_key(|(test, _)| (test.group(), test.name()));
    let mut report = Report::default();
    for (test, verdict) in verdicts {
        let name = test.name();
        let cause = causes.get(&name).map(String::as_str);
        report.add(test.group(), &name, &verdict, cause);
    }
    print!("{report}");
    Ok(report.is_as_expected())
}

impl Options {
    fn chosen_tests(&self) -> Result<Vec<Test>> {
        let in_group = |test: &Test| self.group.is_empty() || self.group.contains(&test.group());
        let matches = |test: &Test| {
            self.filter.is_empty() || self.filter.iter().any(|text| test.name().contains(text))
        };
        let tests: Vec<Test> = list::read(&self.list)?
            .into_iter()
            .filter(|test| in_group(test) && matches(test))
            .step_by(self.every.get())
            .collect();
        let list = self.list.display();
        ensure!(!tests.is_empty(), "no program in {list} was chosen");
        Ok(tests)
    }

    fn load(&self, test: &Test) -> Result<Program, LoadError> {
        let options = LoadOptions {
            kernal: self.kernal.clone(),
            basic: self.basic.clone(),
            chargen: self.chargen.clone(),
            ..LoadOptions::default()
        };
        load(&self.folder.join(test.name()), &options)
    }

    fn given_roms(&self) -> Vec<Rom> {
        [(Rom::Kernal, &self.kernal), (Rom::Basic, &self.basic)]
            .into_iter()
            .filter_map(|(rom, path)| path.as_ref().map(|_| rom))
            .collect()
    }
}

impl<'a> Case<'a> {
    fn read(test: &'a Test, options: &Options) -> Result<Case<'a>> {
        let reference = (test.kind == Kind::Screenshot)
            .then(|| picture::read_reference(&test.reference(&options.folder)))
            .transpose()?;
        Ok(Case {
            test,
            program: match options.load(test) {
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

    fn run(&self, options: &Options) -> Result<Verdict> {
        let program = match &self.program {
            Ok(program) => program,
            Err(refusal) => return Ok(Verdict::Failed(refusal.clone())),
        };
        let first = options.engine[0];
        let ending = interpret(program, first, self.plan);
        for &engine in &options.engine[1..] {
            let other = interpret(program, engine, self.plan);
            if other != ending {
                let (at, other_at) = (ending.cycles, other.cycles);
                return Ok(Verdict::EnginesDiffer(format!(
                    "{first:?} ends at cycle {at}, {engine:?} in another state at {other_at}"
                )));
            }
        }
        let Some(fault) = self.fault(&ending, &program.roms) else {
            return Ok(Verdict::Passed);
        };
        if let Some(folder) = &options.screenshots {
            self.save_picture(program, ending, folder)?;
        }
        Ok(Verdict::Failed(fault))
    }

    fn fault(&self, ending: &Ending, roms: &Roms) -> Option<String> {
        let jam = (ending.jam).map(|(address, opcode)| roms.explain_jam(address, opcode));
        if let (Some(reference), Some(colours)) = (&self.reference, &ending.picture) {
            let wrong = picture::differences(&picture::from_colours(colours), reference);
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
            .or_else(|| interpret(program, EngineName::Interpreter, drawn).picture)
            .context("no picture was drawn")?;
        let mut image = picture::from_colours(&colours);
        if let Some(reference) = &self.reference {
            image = picture::side_by_side(&image, reference)?;
        }
        let path = folder.join(self.test.name().replace(['/', '\\'], "_") + ".png");
        std::fs::create_dir_all(folder)
            .and_then(|()| image.save(&path).map_err(std::io::Error::other))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

fn interpret(program: &Program, engine: EngineName, plan: Plan) -> Ending {
    let mut machine = Machine::new(program);
    machine.set_engine(match engine {
        EngineName::Reference => Engine::Reference,
        EngineName::Interpreter => Engine::Interpreter,
    });
    run::run(&mut machine, plan)
}
