//! Hooks, and the behaviour that profiles share.

mod hooks;
mod squocket;
