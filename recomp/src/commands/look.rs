//! The commands that look into a game, on a file and with no build.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;
use ferric64_inspect::atlas::Chart;
use ferric64_player::cli::{self, Loaded, Look};
use ferric64_player::system::terminal;
use ferric64_runtime::{Program, Script};

use super::{Failure, charts};
use crate::Options;
use crate::load::{self, LoadOptions};
use crate::output::Name;
use crate::port::chart;
use crate::profile::Profile;
use crate::studied::Studied;
use crate::symbols::Symbols;

/// Which game to look into, and where its names come from.
#[derive(Debug, Args)]
#[command(about = None, long_about = None)]
pub(super) struct GameFile {
    /// A program, disk, tape or cartridge, or a zip, gzip or M3U of those
    file: PathBuf,
    /// The game's profile [default: a built-in one, if it fits]
    #[arg(long, value_name = "TOML")]
    config: Option<PathBuf>,
    /// Take names from an assembler's or a monitor's label file; may be repeated
    #[arg(long, value_name = "FILE")]
    symbols: Vec<PathBuf>,
    #[command(flatten)]
    load: LoadOptions,
}

pub(super) fn look(command: &Look<GameFile>) -> Result<ExitCode, Failure> {
    let game = command.game();
    let symbols = game.symbols.iter().map(|path| Symbols::load(path));
    let options = Options {
        profile: game.config.as_deref().map(Profile::load).transpose()?,
        symbols: symbols.collect::<Result<_, _>>()?,
        ..Options::default()
    };
    let mut program = load::load_with_profiles(&game.file, &game.load, options.candidates())?;
    if let Some(profile) = &options.profile {
        program.prefer_hardware(profile.hardware);
    }
    let mut sources = game.load.files(&game.file);
    let of_profile = options.profile.iter().flat_map(|profile| &profile.files);
    sources.extend(game.symbols.iter().chain(of_profile).cloned());
    let loaded = Loaded {
        sources,
        ..with_names(&game.file, program, &options)
    };
    Ok(cli::look(&loaded, command))
}

/// A program with no names but those that the recompiler finds.
pub(super) fn loaded(file: &Path, options: &LoadOptions) -> Result<Loaded, Failure> {
    Ok(Loaded {
        sources: options.files(file),
        ..with_names(file, load::load(file, options)?, &Options::default())
    })
}

/// A program that has the names which `recompile` would give it with these options.
pub(super) fn with_names(file: &Path, program: Program, options: &Options) -> Loaded {
    let (profile, symbols) = (options.profile.clone(), options.symbols.clone());
    let corrections = options.corrections.clone();
    let survey = move |program: &Program, script: Option<&Script>| {
        let options = Options {
            profile: profile.clone(),
            symbols: symbols.clone(),
            corrections: corrections.clone(),
            scripts: script.into_iter().cloned().collect(),
            scripts_only: script.is_some(),
            ..Options::default()
        };
        charts::kept_or(program, &options, || find_names(program, &options))
    };
    Loaded {
        name: Name::of_file(file).to_string(),
        program: Arc::new(program),
        sources: Vec::new(),
        survey: Arc::new(survey),
    }
}

fn find_names(program: &Program, options: &Options) -> Chart {
    let bar = terminal::progress_bar("Finding names", 0);
    let Studied {
        code,
        lifted,
        titles,
        names,
        profile,
        ..
    } = Studied::of(program, options, &mut |progress| {
        bar.set_length(progress.total);
        bar.set_position(progress.done);
    });
    chart(&code, &lifted, &titles, &names, profile.as_ref())
}
