//! The chips. Each knows nothing of the others, nor of what it is wired to.

#[cfg(feature = "bare-chips")]
pub mod bare;
pub(crate) mod cia;
mod kernels;
pub(crate) mod sid;
pub(crate) mod via;
pub(crate) mod vic;
