//! A static recompiler from Commodore 64 programs to readable Rust.

pub mod load;
#[allow(dead_code, unused_imports)]
mod names;
#[allow(dead_code)]
pub mod profile;
pub mod symbols;
mod text_file;
