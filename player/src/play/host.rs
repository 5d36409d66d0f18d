//! What a [`Player`](super::player::Player) needs of the system that it runs on.

use std::time::Duration;

use ferric64_runtime::{Picture, Recording};

use crate::failure::Failure;

/// Where one game's belongings are kept.
pub trait Storage {
    /// The save state in a slot, unless it is empty.
    fn slot(&self, slot: u8) -> Result<Option<Vec<u8>>, Failure>;
    fn save_slot(&mut self, slot: u8, state: &[u8]) -> Result<(), Failure>;
    /// Keeps a picture beside the earlier ones, and returns its name.
    fn save_screenshot(&mut self, picture: &Picture) -> Result<String, Failure>;
    /// Takes the play that a load or a reset is about to leave out of the recording.
    fn set_aside(&mut self, recording: &Recording) -> Result<(), Failure>;
}

/// The host's time. It is only measured, and never changes what the machine does.
pub trait Clock {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;
}
