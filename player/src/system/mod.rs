//! The desktop's files and terminal.

#[cfg(feature = "window")]
pub(crate) mod desktop;
pub(crate) mod faults;
pub mod files;
pub(crate) mod media;
#[cfg(feature = "window")]
pub(crate) mod recorder;
pub(crate) mod saves;
pub mod terminal;
