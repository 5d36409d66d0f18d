//! The routines that a mod can hook or call.

use ferric64_runtime::mods::Routine;

pub const ADD_SCORE: Routine = Routine::new("add_score", 0x10BA);
pub const COPY_MEMORY: Routine = Routine::new("copy_memory", 0x1078);
pub const DELAY: Routine = Routine::new("delay", 0x1097);
pub const MULTIPLY: Routine = Routine::new("multiply", 0x10A2);
pub const RANDOM: Routine = Routine::new("random", 0x10D5);
pub const START: Routine = Routine::new("start", 0x1000);
pub const START_1000: Routine = Routine::new("start_1000", 0x1000);
pub const SUB_1021: Routine = Routine::new("sub_1021", 0x1021);
pub const SUB_1078: Routine = Routine::new("sub_1078", 0x1078);
pub const SUB_1097: Routine = Routine::new("sub_1097", 0x1097);
pub const SUB_10A2: Routine = Routine::new("sub_10a2", 0x10A2);
pub const SUB_10BA: Routine = Routine::new("sub_10ba", 0x10BA);
pub const SUB_10D5: Routine = Routine::new("sub_10d5", 0x10D5);
