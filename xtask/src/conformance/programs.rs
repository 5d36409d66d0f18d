//! Running the listed C64 test programs and reporting on them.

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ferric64::load::LoadOptions;
use ferric64_player::system::terminal::say;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::case::{Bench, Case, EngineName};
use super::known::{self, Rom};
use super::list::{self, Group, Kind, Test};
use super::recompiled::{self, Batch};
use super::report::{Report, Verdict};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// A copy of VICE's test programs
    folder: PathBuf,
    /// The programs to run: tab-separated folder, prg, kind, timeout_cycles, expect, options
    /// [default: all in the folder's own list that are for PAL and the old chips]
    #[arg(long, value_name = "TSV")]
    list: Option<PathBuf>,
    /// Of the folder's own list, run those for NTSC, the 8580 and the new CIA instead
    #[arg(long, conflicts_with = "list")]
    other_models: bool,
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
    /// Stop each program after this many cycles. If it has not ended, only compare the engines
    #[arg(long, value_name = "CYCLES")]
    limit: Option<u64>,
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
    /// Use this DOS for the drive's group
    #[arg(long, value_name = "ROM")]
    drive_rom: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<bool> {
    let causes = known::causes(&options.given_roms())?;
    let tests = options.chosen_tests()?;
    let (runnable, not_run): (Vec<_>, Vec<_>) = tests
        .iter()
        .partition(|test| test.kind == Kind::ExitCode || options.chargen.is_some());
    let mut cases = runnable
        .into_iter()
        .map(|test| Case::read(test, &options.folder, &options.load_options()))
        .collect::<Result<Vec<_>>>()?;
    for case in &mut cases {
        case.plan.cycles = case.plan.cycles.min(options.limit.unwrap_or(u64::MAX));
    }
    // The longest go first, so that no core is left with one at the end.
    cases.sort_by_key(|case| Reverse(case.plan.cycles));

    let bench = Bench {
        engines: &options.engine,
        batch: (options.engine.contains(&EngineName::Recompiled))
            .then(|| build_batch(&cases))
            .transpose()?,
        screenshots: options.screenshots.as_deref(),
    };
    let outcomes = each_case(&cases, "Running", |number, case| {
        Ok((case.test, case.run(number, &bench)?))
    })?;

    let mut report = Report::default();
    let mut verdicts = Vec::new();
    for (test, outcome) in outcomes {
        report.native_shares.extend(outcome.native);
        verdicts.push((test, outcome.verdict));
    }
    verdicts.extend(not_run.into_iter().map(|test| (test, Verdict::NotRun)));
    verdicts.sort_by_key(|(test, _)| (test.group(), test.name()));
    for (test, verdict) in verdicts {
        let name = test.name();
        let cause = causes.get(&name).map(String::as_str);
        report.add(test.group(), &name, &verdict, cause);
    }
    say(&report);
    Ok(report.is_as_expected())
}

fn build_batch(cases: &[Case]) -> Result<Batch> {
    let modules = each_case(cases, "Recompiling", |number, case| {
        let module = |program| Ok((number, recompiled::recompile(program, case.plan)?));
        case.program.as_ref().ok().map(module).transpose()
    })?;
    let mut modules = Vec::from_iter(modules.into_iter().flatten());
    modules.sort_by_key(|&(number, _)| number);
    Batch::build(&modules)
}

/// Works in parallel, under a progress bar. The results come in any order.
fn each_case<'a, T: Send>(
    cases: &[Case<'a>],
    doing: &'static str,
    work: impl Fn(usize, &Case<'a>) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let style = ProgressStyle::with_template("{prefix} {bar:40} {pos}/{len} {elapsed} {wide_msg}")?;
    let progress = ProgressBar::new(cases.len() as u64);
    let progress = progress.with_style(style).with_prefix(doing);
    let results = (cases.iter().enumerate().par_bridge())
        .map(|(number, case)| {
            progress.set_message(case.test.name());
            work(number, case).inspect(|_| progress.inc(1))
        })
        .collect();
    progress.finish_and_clear();
    results
}

impl Options {
    fn chosen_tests(&self) -> Result<Vec<Test>> {
        let in_group = |test: &Test| match (&self.group[..], test.group()) {
            ([], Group::Drive) => self.drive_rom.is_some(),
            (named, group) => named.is_empty() || named.contains(&group),
        };
        let matches = |test: &Test| {
            self.filter.is_empty() || self.filter.iter().any(|text| test.name().contains(text))
        };
        let listed = match &self.list {
            Some(path) => list::read(path)?,
            None => {
                let mut tests = list::read_testbench(&self.folder)?;
                tests.retain(|test| test.is_for_later_model() == self.other_models);
                tests
            }
        };
        let tests: Vec<Test> = listed
            .into_iter()
            .filter(|test| in_group(test) && matches(test))
            .step_by(self.every.get())
            .collect();
        ensure!(!tests.is_empty(), "no program in the list was chosen");
        Ok(tests)
    }

    fn load_options(&self) -> LoadOptions {
        let mut options = LoadOptions::default();
        options.kernal.clone_from(&self.kernal);
        options.basic.clone_from(&self.basic);
        options.chargen.clone_from(&self.chargen);
        options.drive_rom.clone_from(&self.drive_rom);
        options
    }

    fn given_roms(&self) -> Vec<Rom> {
        [(Rom::Kernal, &self.kernal), (Rom::Basic, &self.basic)]
            .into_iter()
            .filter_map(|(rom, path)| path.as_ref().map(|_| rom))
            .collect()
    }
}
