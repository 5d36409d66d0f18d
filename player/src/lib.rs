//! Playing a game, and running it from a command line.
//!
//! `play` needs no file, clock or window, so any host can drive it. `system`, the window and `cli`
//! are the desktop's edge.

#[cfg(any(feature = "cli", feature = "load"))]
mod assets;
#[cfg(feature = "cli")]
pub mod cli;
mod failure;
#[cfg(any(feature = "cli", feature = "load"))]
mod hardware;
#[cfg(feature = "load")]
pub mod load;
#[cfg(feature = "play")]
pub mod play;
#[cfg(any(feature = "cli", feature = "load"))]
mod reading;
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
