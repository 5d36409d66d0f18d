//! How long the chip's floating nodes keep their charge, in cycles.
//!
//! Real chips vary widely, and with their temperature. The 8580's process leaks far less.

use crate::hardware::SidModel;

pub(super) struct Leaks {
    /// The data bus keeps the last byte that crossed it.
    pub bus: u32,
    /// A voice's output keeps its level with no waveform selected.
    pub output: u32,
    /// Under the test bit, the noise register fills with ones.
    pub noise: u32,
}

pub(super) const fn leaks(model: SidModel) -> Leaks {
    match model {
        SidModel::Mos6581 => Leaks {
            bus: 0x1D00,
            output: 54_000,
            noise: 35_000,
        },
        SidModel::Mos8580 => Leaks {
            bus: 0xA_2000,
            output: 4_400_000,
            noise: 0x95_0000,
        },
    }
}
