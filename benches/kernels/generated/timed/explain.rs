//! What `explain` knows of the game.

use ferric64_runtime::Notes;

pub const NOTES: Option<Notes> = None;
