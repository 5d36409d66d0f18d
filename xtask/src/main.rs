//! `cargo xtask`: the tasks of a ferric64 checkout.

mod conformance;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{Args, Parser};
use ferric64::commands::{
    Export, Failure, Job, Play, Recompile, build_game, cargo, exit_code, launch,
};
use ferric64::load::LoadOptions;
use ferric64_player::system::terminal::tell;
use xtask::{Stage, root};

/// Tasks for a ferric64 checkout
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Recompile a game if it is stale, build it and play it
    Play(Game),
    /// Rebuild the ROMs, the bundled game and generated/; or recompile FILE, as `ferric64` does
    Regen {
        /// Change nothing, and fail if anything is stale
        #[arg(long, conflicts_with = "recompile")]
        check: bool,
        /// The arguments of `ferric64 recompile`
        #[arg(value_name = "FILE --out DIR", allow_hyphen_values = true)]
        recompile: Vec<OsString>,
    },
    /// Write the bundled game as one web page
    Web {
        /// The page to write
        #[arg(long, value_name = "PAGE.html", default_value = "suds.html")]
        out: PathBuf,
        /// Turn a mod on; may be repeated
        #[arg(long = "mod", value_name = "NAME")]
        mods: Vec<String>,
    },
    /// Time a recompiled game against the interpreter
    Bench(Game),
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

#[derive(Args)]
struct Game {
    /// A program, disk, tape or cartridge, or a zip, gzip or M3U of those [default: the bundled game]
    file: Option<PathBuf>,
    /// Arguments for the game itself; `-- --help` lists them
    #[arg(last = true)]
    arguments: Vec<OsString>,
    #[command(flatten)]
    load: LoadOptions,
}

fn main() -> ExitCode {
    exit_code(execute(Task::parse()))
}

fn execute(task: Task) -> Result<ExitCode, Failure> {
    let status = |held: bool| ExitCode::from(u8::from(!held));
    match task {
        Task::Play(game) => game.run(),
        Task::Regen { recompile, .. } if !recompile.is_empty() => {
            let arguments = ["cargo xtask regen".into()].into_iter().chain(recompile);
            Recompile::parse_from(arguments).run()?;
            Ok(ExitCode::SUCCESS)
        }
        Task::Regen { check: true, .. } => is_fresh().map(status),
        Task::Regen { .. } => regenerate().map(|()| ExitCode::SUCCESS),
        Task::Web { out, mods } => export_suds(out, mods).map(|()| ExitCode::SUCCESS),
        Task::Bench(game) => game.bench(),
        Task::Conformance(conformance) => Ok(status(conformance.run()?)),
        Task::Suds { record } => build_suds(record).map(|()| ExitCode::SUCCESS),
    }
}

impl Game {
    fn run(self) -> Result<ExitCode, Failure> {
        let Some(file) = self.file else {
            regenerate()?;
            let binary = build_game(&root().join("generated"), "suds", Job::Foreground)?;
            return launch(
                &binary,
                &self.arguments,
                &[root().join("games/suds/suds.prg")],
            );
        };
        let (arguments, load) = (self.arguments, self.load);
        Play {
            file,
            arguments,
            load,
        }
        .run()
    }

    fn bench(mut self) -> Result<ExitCode, Failure> {
        if self.file.is_none() && self.arguments.is_empty() {
            let demo = root().join("games/suds/scripts/demo.input");
            self.arguments = vec!["--input".into(), demo.into()];
        }
        self.arguments.insert(0, "bench".into());
        self.run()
    }
}

fn export_suds(web: PathBuf, mods: Vec<String>) -> Result<(), Failure> {
    if !xtask_launcher::is_fresh() {
        regenerate()?;
    }
    let export = Export {
        source: Some(root().join("generated")),
        web,
        mods,
        title: Some("Suds".to_owned()),
        keep_roms: false,
        load: LoadOptions::default(),
    };
    export.run()
}

fn build_suds(record: bool) -> Result<(), Failure> {
    let mut files = xtask::suds_files()?;
    if record {
        files.extend(xtask::suds_scripts()?);
    }
    for (path, bytes) in files {
        std::fs::write(&path, bytes).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

fn is_fresh() -> Result<bool, Failure> {
    let mut fresh = true;
    for stage in Stage::ALL {
        for stale in stage.stale_files()? {
            tell(format_args!(
                "{} is stale or edited; undo any edits, and run `cargo xtask regen`",
                stale.path.display()
            ));
            fresh = false;
        }
    }
    Ok(fresh)
}

fn regenerate() -> Result<(), Failure> {
    for stage in Stage::ALL {
        let files = stage.updates()?;
        for stale in &files {
            stale.refresh()?;
            tell(format_args!("Regenerated {}", stale.path.display()));
        }
        // This process holds the old ROMs, so one that is built anew does the rest.
        if stage == Stage::Firmware && !files.is_empty() {
            let rest = cargo(root()).args(["xtask", "regen"]).status()?;
            return rest.success().then_some(()).ok_or("regen failed".into());
        }
    }
    Ok(())
}
