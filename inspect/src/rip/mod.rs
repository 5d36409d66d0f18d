//! What a game has shown and played, taken from a run; and changed pictures, made into assets.
//!
//! `docs/assets.md` is the manual. A [`Gallery`] follows the beam through each frame, works out
//! what the VIC-II must have fetched, and keeps only what it then finds in the picture.

mod catalogue;
mod charsets;
mod frame;
mod gallery;
mod image;
pub mod music;
mod repaint;
mod screens;
mod sprites;
mod tile;

pub use catalogue::{Catalogue, CatalogueError, Kind, Original};
pub use gallery::{Gallery, Ripped, on_show};
pub use image::{CLEAR, Image};
pub use repaint::Misfit;
