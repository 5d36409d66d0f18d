//! The commands that look into a game, on a file and with no build.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use ferric64_player::cli::{self, Look};

use super::Failure;
use crate::load::{self, LoadOptions};
use crate::output::Name;
use crate::profile::Profile;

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
    let profile = game.config.as_deref().map(Profile::load).transpose()?;
    let profiles = profile
        .as_ref()
        .map_or(Profile::shipped(), std::slice::from_ref);
    let program = load::load_with_profiles(&game.file, &game.load, profiles)?;
    let mut sources = game.load.files(&game.file);
    let of_profile = profile.iter().flat_map(|profile| &profile.files);
    sources.extend(game.symbols.iter().chain(of_profile).cloned());
    let name = Name::of_file(&game.file).to_string();
    Ok(cli::look(&name, &program, &sources, command))
}
