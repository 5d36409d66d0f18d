//! The instructions that the program changes. Their operands start at `+ 1`.

use super::prelude::*;

/// In `read_controls`.
pub const BIT_0D2B: Abs = Abs(0x0D2B);
/// In `actor_loop`.
pub const JSR_11F7: Abs = Abs(0x11F7);
/// In `load_theme`.
pub const LDA_1CC7: Abs = Abs(0x1CC7);
/// In `paint_tints`.
pub const LDA_1EF3: Abs = Abs(0x1EF3);
/// In `merge_glyphs`.
pub const LDA_204B: Abs = Abs(0x204B);
/// In `merge_glyphs`.
pub const ORA_204E: Abs = Abs(0x204E);
/// In `merge_glyphs`.
pub const STA_2051: Abs = Abs(0x2051);
