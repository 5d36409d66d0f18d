//! What is put into a machine: a program, its disk, tape or cartridge, and the ROMs.

pub(crate) mod assets;
pub(crate) mod cartridge;
pub(crate) mod disk;
pub(crate) mod firmware;
pub(crate) mod program;
pub(crate) mod tape;
pub(crate) mod written;
