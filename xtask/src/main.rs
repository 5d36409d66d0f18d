//! `cargo xtask`: the tasks of a ferric64 checkout.

mod conformance;

use std::process::ExitCode;

use clap::Parser;

/// Tasks for a ferric64 checkout
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run outside test material from a folder that you name
    #[command(subcommand)]
    Conformance(conformance::Conformance),
}

fn main() -> ExitCode {
    let checks_held = match Task::parse() {
        Task::Conformance(conformance) => conformance.run(),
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
