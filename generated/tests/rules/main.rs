//! The rules of Suds, on the recompiled game: each test sets a scene up in RAM and watches it.

mod bubbles;
mod enemies;
mod engines;
mod input;
mod kinds;
mod music;
mod scene;
mod storm;
mod whole_game;
