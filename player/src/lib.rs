//! Playing a game, and running it from a command line.
//!
//! `play` needs no file, clock or window, so any host can drive it. `system`, the window and `cli`
//! are the desktop's edge.

#[cfg(feature = "cli")]
pub mod cli;
mod failure;
#[cfg(feature = "cli")]
mod hardware;
#[cfg(feature = "play")]
pub mod play;
#[cfg(feature = "cli")]
pub mod system;
mod warnings;
#[cfg(feature = "window")]
mod window;

pub use failure::Failure;
pub use warnings::warnings;

/// This package's manifest and the folders that it is built from, for a standalone crate to carry.
#[cfg(feature = "source")]
pub static SOURCE: (&str, &[(&str, include_dir::Dir)]) = (
    include_str!("../Cargo.toml"),
    &[("src", include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"))],
);
