//! A static recompiler from Commodore 64 programs to readable Rust.

pub mod load;
