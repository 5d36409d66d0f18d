//! The player's edge in a browser. `docs/web.md` is the manual.
//!
//! A game's own binary is built for WebAssembly, where its `main` only sets up a [`Host`]. The
//! page's script then puts requests to that, as JSON, and does all that needs the browser.

#[cfg(target_family = "wasm")]
mod bridge;
mod finder;
mod follower;
mod host;
mod inside;
mod playing;
mod request;
mod shelf;

#[cfg(target_family = "wasm")]
pub use bridge::{main, serve};
pub use host::{Answer, Host};
