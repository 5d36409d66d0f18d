//! The baseline by which a crate's edits are found, and keeping them.

use std::fs;
use std::path::Path;

use ferric64_edits::{BASELINE, Files, Kept, Routine};
use ferric64_runtime::{Hardware, Program};

use super::{Crate, OutputError, Owner};
use crate::Report;

const SOURCES: &str = "src/";
const IMAGE: &str = "timed/image.bin";

impl Crate {
    /// By their paths from `src`.
    fn sources(&self) -> Files {
        let files = self.files();
        let source = |(path, bytes): (&str, &[u8])| {
            Some((path.strip_prefix(SOURCES)?.to_owned(), bytes.to_vec()))
        };
        files.filter_map(source).collect()
    }

    pub(super) fn add_baseline(&mut self, report: &Report) {
        let routines = report.routines.iter().map(|routine| Routine {
            name: &routine.name,
            address: routine.address,
            code: routine.code,
            registers: &routine.registers,
            why_not: routine.why_not.as_deref(),
        });
        let sources = self.sources();
        // On any C64 it is the same program, with its routines at the same addresses.
        let mut program = Program::from_image(&sources[IMAGE]).expect("it was just written");
        program.hardware = Hardware::default();
        let text =
            ferric64_edits::baseline(&sources, &Vec::from_iter(routines), &program.to_image());
        self.add(&format!("{SOURCES}{BASELINE}"), Owner::Tool, text);
    }

    /// What is to be written under `src` for the edits in the crate at `folder` to last.
    pub fn kept_from(&self, folder: &Path) -> Result<Kept, OutputError> {
        let read = |path: &str| fs::read(folder.join(SOURCES).join(path)).ok();
        ferric64_edits::keep(&read, &self.sources()).map_err(|problems| {
            let lines = problems
                .iter()
                .map(|problem| format!("\n  {}", folder.join(problem.to_string()).display()));
            OutputError::WouldLoseEdits(lines.collect())
        })
    }

    pub(super) fn take_over_edits(&mut self, folder: &Path) -> Result<(), OutputError> {
        let kept = self.kept_from(folder)?;
        for (path, bytes) in kept.files {
            let path = format!("{SOURCES}{path}");
            match self.files.contains_key(&path) {
                true => self.merge(&path, bytes),
                false => drop(self.renamed_in.insert(path, bytes)),
            }
        }
        self.emptied = kept
            .emptied
            .iter()
            .map(|path| format!("{SOURCES}{path}"))
            .collect();
        Ok(())
    }
}
