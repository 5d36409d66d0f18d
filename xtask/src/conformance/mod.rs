//! Runs test material that was written for real hardware, from files that the user names.

mod case;
mod cpu;
mod known;
mod list;
mod picture;
mod programs;
mod recompiled;
mod report;
mod run;

use std::path::PathBuf;

use anyhow::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Conformance {
    /// Check single instructions, bus cycle by bus cycle, against SingleStepTests cases
    Steps {
        /// Gzipped JSON, one case a line
        file: PathBuf,
    },
    /// Run Klaus Dormann's functional test on flat RAM
    Functional {
        /// 6502_functional_test.bin
        file: PathBuf,
    },
    /// Run C64 test programs, and compare with the known failures
    Programs(Box<programs::Options>),
}

impl Conformance {
    /// Prints the results, and says whether all were as expected.
    pub fn run(&self) -> Result<bool> {
        match self {
            Conformance::Steps { file } => cpu::steps(file),
            Conformance::Functional { file } => cpu::functional(file),
            Conformance::Programs(options) => programs::run(options),
        }
    }
}
