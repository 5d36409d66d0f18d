//! `cargo xtask`: the tasks of a ferric64 checkout.

mod conformance;

use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;

/// Tasks for a ferric64 checkout
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run outside test material from a folder that you name
    #[command(subcommand)]
    Conformance(conformance::Conformance),
    /// Assemble Suds, without recompiling it
    Suds {
        /// Also play it, to record its input scripts again
        #[arg(long)]
        record: bool,
    },
}

fn build_suds(record: bool) -> anyhow::Result<bool> {
    let mut files = xtask::suds_files()?;
    if record {
        files.extend(xtask::suds_scripts()?);
    }
    for (path, bytes) in files {
        std::fs::write(&path, bytes).with_context(|| path.display().to_string())?;
    }
    Ok(true)
}

fn main() -> ExitCode {
    let checks_held = match Task::parse() {
        Task::Conformance(conformance) => conformance.run(),
        Task::Suds { record } => build_suds(record),
    };
    match checks_held {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
