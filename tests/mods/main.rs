//! Mods and `explain`.

mod hooks;
