//! The instructions that the program changes. Their operands start at `+ 1`.

use super::prelude::*;

/// In `read_controls`.
pub const BIT_0D1C: Abs = Abs(0x0D1C);
/// In `actor_loop`.
pub const JSR_11E8: Abs = Abs(0x11E8);
/// In `load_theme`.
pub const LDA_1CB8: Abs = Abs(0x1CB8);
/// In `paint_tints`.
pub const LDA_1EE4: Abs = Abs(0x1EE4);
/// In `merge_glyphs`.
pub const LDA_203C: Abs = Abs(0x203C);
/// In `merge_glyphs`.
pub const ORA_203F: Abs = Abs(0x203F);
/// In `merge_glyphs`.
pub const STA_2042: Abs = Abs(0x2042);
