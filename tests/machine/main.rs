//! The machine as small programs meet it: its chips, its firmware, and the files that it loads.

mod cia;
mod drive;
mod firmware_states;
mod interrupts;
mod kernal;
mod kernal_effects;
mod kernal_guard;
mod load;
mod media;
mod models;
mod probe;
mod recordings;
mod rip;
mod saves;
mod sid;
mod watching;
