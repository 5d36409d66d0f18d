//! A game being played: keys, pause, rewind, slots and recording. `docs/playing.md` is the manual.
//!
//! A host gives the [`Player`] a [`Storage`] and a [`Clock`], passes on its key events, calls
//! [`Player::tick`] when the [`Pacer`] says so, and shows [`Player::view`].

mod bindings;
mod config;
mod host;
mod key_code;
mod keyboard;
mod overlay;
mod pacing;
mod player;
mod rewind;

pub use bindings::Action;
pub use config::Config;
pub use host::{Clock, Storage};
pub use key_code::KeyCode;
pub use keyboard::Keyboard;
pub use overlay::SHADED;
pub use pacing::Pacer;
pub use player::Player;
