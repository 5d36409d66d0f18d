//! The commands that look into a game. Each is both `GAME COMMAND` and `ferric64 COMMAND FILE`.
//!
//! `docs/inspecting.md` is the reference.

mod find;
mod replay;
mod rip;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use ferric64_runtime::{Program, Session};

use self::find::FindOptions;
use self::rip::RipOptions;
use super::status::Status;
use crate::failure::Failure;

/// `S` are the arguments that say which game: a file for the tool, and none for a game itself.
#[derive(Debug, Subcommand)]
pub enum Look<S: Args> {
    /// Find the bytes that hold a number, such as the lives or the score
    Find(About<S, FindOptions>),
    /// Save the sprites, character sets and screens that are shown, and the music
    Rip(About<S, RipOptions>),
}

/// A command's own options, after those that name its game.
#[derive(Debug, Args)]
#[command(about = None, long_about = None)]
pub struct About<S: Args, O: Args> {
    #[command(flatten)]
    game: S,
    #[command(flatten, next_help_heading = None::<&str>)]
    options: O,
}

#[derive(Debug, Args)]
#[command(about = None, long_about = None)]
pub(super) struct ThisGame {}

/// The game that a command looks into.
pub(super) struct Target<'a> {
    /// At frame 0, with no input yet.
    pub session: Session,
    pub program: &'a Program,
    /// The files that it was loaded from, which no output may be.
    pub sources: &'a [PathBuf],
}

impl<S: Args> Look<S> {
    /// The arguments that say which game.
    pub fn game(&self) -> &S {
        match self {
            Look::Find(about) => &about.game,
            Look::Rip(about) => &about.game,
        }
    }

    pub(super) fn run(&self, target: Target) -> Result<Status, Failure> {
        match self {
            Look::Find(about) => find::find(target, &about.options),
            Look::Rip(about) => rip::rip(target, &about.options),
        }
    }
}
