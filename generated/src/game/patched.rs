//! The instructions that the program changes. Their operands start at `+ 1`.

use super::prelude::*;

/// In `read_controls`.
pub const BIT_0D38: Abs = Abs(0x0D38);
/// In `actor_loop`.
pub const JSR_11DE: Abs = Abs(0x11DE);
/// In `load_theme`.
pub const LDA_1CA1: Abs = Abs(0x1CA1);
/// In `paint_tints`.
pub const LDA_1E6C: Abs = Abs(0x1E6C);
/// In `merge_glyphs`.
pub const LDA_1FBD: Abs = Abs(0x1FBD);
/// In `merge_glyphs`.
pub const ORA_1FC0: Abs = Abs(0x1FC0);
/// In `merge_glyphs`.
pub const STA_1FC3: Abs = Abs(0x1FC3);
