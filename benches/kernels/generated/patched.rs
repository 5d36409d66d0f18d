//! The instructions that the program changes. Their operands start at `+ 1`.

use super::prelude::*;

/// In `start_1000`.
pub const JSR_100F: Abs = Abs(0x100F);
/// In `sub_10d5`.
pub const LDA_10DC: Abs = Abs(0x10DC);
/// In `sub_10d5`.
pub const ADC_10DF: Abs = Abs(0x10DF);
