//! The commands that look into a game. Each is both `GAME COMMAND` and `ferric64 COMMAND FILE`.
//!
//! `docs/inspecting.md` is the reference.

pub(super) mod diff;
mod find;
pub(super) mod replay;
mod rip;
mod trace;
pub(super) mod watch;
mod xref;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use ferric64_inspect::atlas::Atlas;
use ferric64_runtime::{Game, Hardware, Program, Script, Session};

use self::find::FindOptions;
use self::replay::ReplayOptions;
use self::rip::RipOptions;
use self::trace::TraceOptions;
use self::watch::WatchOptions;
use self::xref::XrefOptions;
use super::status::Status;
use crate::failure::Failure;

/// `S` are the arguments that say which game: a file for the tool, and none for a game itself.
#[derive(Debug, Subcommand)]
pub enum Look<S: Args> {
    /// Tell who writes, reads or runs a place, from where, and why
    Watch(About<S, WatchOptions>),
    /// List who reads, writes and calls a place
    Xref(About<S, XrefOptions>),
    /// Show a frame's call tree with its cycles, or what only one of two recordings runs
    Trace(About<S, TraceOptions>),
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
    /// Its names, given all that is played.
    pub names: &'a dyn Fn(&Script, Hardware) -> Result<Atlas, Failure>,
    pub program: &'a Program,
    /// The files that it was loaded from, which no output may be.
    pub sources: &'a [PathBuf],
}

impl Target<'_> {
    /// For a session that has its input, and will run up to frame `end`.
    fn atlas(&self, end: u64) -> Result<Atlas, Failure> {
        let mut played = self.session.input.clone();
        played.end_at(end);
        (self.names)(&played, self.session.machine.hardware())
    }
}

pub(super) fn embedded_atlas(game: &Game) -> Result<Atlas, Failure> {
    Atlas::parse(game.atlas).map_err(|error| Failure(format!("src/timed/atlas.json: {error}")))
}

impl<S: Args> Look<S> {
    /// The arguments that say which game.
    pub fn game(&self) -> &S {
        match self {
            Look::Watch(about) => &about.game,
            Look::Xref(about) => &about.game,
            Look::Trace(about) => &about.game,
            Look::Find(about) => &about.game,
            Look::Rip(about) => &about.game,
        }
    }

    pub(super) fn replay(&self) -> &ReplayOptions {
        match self {
            Look::Watch(about) => &about.options.replay,
            Look::Xref(about) => &about.options.replay,
            Look::Trace(about) => &about.options.replay,
            Look::Find(about) => &about.options.replay,
            Look::Rip(about) => &about.options.replay,
        }
    }

    pub(super) fn run(&self, target: Target) -> Result<Status, Failure> {
        match self {
            Look::Watch(about) => watch::watch(target, &about.options),
            Look::Xref(about) => xref::xref(target, &about.options),
            Look::Trace(about) => trace::trace(target, &about.options),
            Look::Find(about) => find::find(target, &about.options),
            Look::Rip(about) => rip::rip(target, &about.options),
        }
    }
}
