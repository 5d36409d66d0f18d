//! Playing a game, and running it from a command line.
//!
//! `play` needs no file, clock or window, so any host can drive it. `system`, the window and `cli`
//! are the desktop's edge, and `web` is a browser's.

#[cfg(any(feature = "load", all(feature = "cli", not(target_family = "wasm"))))]
mod assets;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub mod cli;
/// In a browser, a game has a page in place of a command line.
#[cfg(all(feature = "web", target_family = "wasm"))]
pub mod cli {
    pub use crate::web::main;
}
mod failure;
#[cfg(any(feature = "load", all(feature = "cli", not(target_family = "wasm"))))]
mod hardware;
#[cfg(feature = "load")]
pub mod load;
#[cfg(feature = "play")]
pub mod play;
#[cfg(any(feature = "load", all(feature = "cli", not(target_family = "wasm"))))]
mod reading;
#[cfg(any(feature = "cli", feature = "web"))]
mod summary;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub mod system;
mod warnings;
#[cfg(feature = "web")]
pub mod web;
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
