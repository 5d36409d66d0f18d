//! The game's variables and tables.
#![allow(dead_code, reason = "mods may use what the game's own code does not")]
#![allow(clippy::style, reason = "the names are the profile's")]
