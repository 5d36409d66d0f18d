//! The results of the test programs, set against the known failures.

use std::collections::BTreeMap;
use std::fmt;

use super::list::Group;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed(String),
    /// Never excused by a known failure.
    EnginesDiffer(String),
    /// It compares screenshots, and Commodore's font was not given.
    NotRun,
    /// The engines agreed up to the limit, where it was stopped.
    CutShort,
}

#[derive(Default)]
struct Tally {
    programs: usize,
    passed: usize,
    known: usize,
    not_run: usize,
    cut_short: usize,
    unexpected: usize,
}

#[derive(Default)]
pub struct Report {
    groups: BTreeMap<Group, Tally>,
    notes: Vec<String>,
    /// For each recompiled program, the share of its cycles that ran in generated code.
    pub native_shares: Vec<f64>,
}

impl Report {
    pub fn add(&mut self, group: Group, name: &str, verdict: &Verdict, known_cause: Option<&str>) {
        let tally = self.groups.entry(group).or_default();
        tally.programs += 1;
        tally.passed += usize::from(*verdict == Verdict::Passed);
        let (count, note) = match (verdict, known_cause) {
            (Verdict::Passed, None) => return,
            (Verdict::NotRun, _) => return tally.not_run += 1,
            (Verdict::CutShort, _) => (&mut tally.cut_short, format!("cut     {name}")),
            (Verdict::Failed(_), Some(cause)) => {
                (&mut tally.known, format!("known   {name}: {cause}"))
            }
            (Verdict::Failed(how), None) => {
                (&mut tally.unexpected, format!("FAILED  {name}: {how}"))
            }
            (Verdict::Passed, Some(_)) => (
                &mut tally.unexpected,
                format!("PASSED  {name}: remove it from the known failures"),
            ),
            (Verdict::EnginesDiffer(how), _) => {
                (&mut tally.unexpected, format!("DIFFERS {name}: {how}"))
            }
        };
        *count += 1;
        self.notes.push(note);
    }

    pub fn is_as_expected(&self) -> bool {
        self.groups.values().all(|tally| tally.unexpected == 0)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for note in &self.notes {
            writeln!(f, "{note}")?;
        }
        writeln!(
            f,
            "\nGroup       Programs  Passed          Known failures  Unexpected  Cut short"
        )?;
        for (group, tally) in &self.groups {
            writeln!(
                f,
                "{:<10}  {:>8}  {:>6}  {:>5.1}%  {:>14}  {:>10}  {:>9}",
                group.title(),
                tally.programs,
                tally.passed,
                100.0 * tally.passed as f64 / tally.programs as f64,
                tally.known,
                tally.unexpected,
                tally.cut_short,
            )?;
        }
        if !self.native_shares.is_empty() {
            let count = self.native_shares.len();
            let mean = 100.0 * self.native_shares.iter().sum::<f64>() / count as f64;
            writeln!(
                f,
                "\nRecompiled: {count}, with a mean of {mean:.1}% of their cycles in generated code."
            )?;
        }
        match self.groups.values().map(|tally| tally.not_run).sum() {
            0usize => Ok(()),
            count => writeln!(
                f,
                "\nNot run: {count} that compare screenshots, which need Commodore's font as --chargen."
            ),
        }
    }
}
