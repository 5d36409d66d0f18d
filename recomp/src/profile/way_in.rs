//! The input that leads through a copy's depacker and intros to the game itself.

use ferric64_runtime::Script;

/// Empty for a game that starts where its file does.
#[derive(Clone, Default)]
pub struct WayIn {
    pub script: Script,
    /// The game's own frame 0.
    pub frames: u64,
}
