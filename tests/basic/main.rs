//! The built-in BASIC, as people type to it and as programs call it.

mod arithmetic;
mod entries;
mod sessions;
mod terminal;
