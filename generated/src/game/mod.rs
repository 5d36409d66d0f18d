//! The game as plain Rust, with a function for each of its routines. Edit one, and it takes
//! that routine's place when the game is next built. Regenerating keeps your edits.
//!
//! `g` is the machine. `g[PLACE]` is a byte of memory, `g.peek` and `g.poke` reach the chips,
//! and all arithmetic wraps. No time passes, except at a `?`.
//!
//! # Where to start
//!
//! The program begins in [`flow::start`]. In play, most is called from [`storm::play_storm`], [`flow::round_frame`], [`storm::storm_frame`]
//! and [`flow::play_round`]. Interrupts lead to [`sprites::frame_irq`], [`sprites::multiplex_irq`]
//! and [`sprites::ignore_restore`]. [`data`] has the variables, each with its readers and
//! writers.
//!
//! # The modules
//!
//! [`mod@actors`] (21): An enemy's life: it waits, hunts, is trapped, is burst, and leaves
//! loot.
//!
//! [`mod@bubbles`] (12): Empty bubbles. One that catches an enemy ends here, and the enemy's
//! sprite carries on for both.
//!
//! [`mod@controls`] (10): The joysticks, and the autopilot that holds them in the demo.
//!
//! [`mod@enemies`] (20): How the eight kinds move. Each kind's routine runs enemy X, and
//! clobbers A and Y.
//!
//! [`mod@flow`] (21): Start-up, and the order of things: title, demo, rounds, storms, the end.
//!
//! [`mod@panel`] (11): Scores, lives and the clock, and the panel beside the field that shows
//! them.
//!
//! [`mod@physics`] (12): Moving an actor through the map, and telling whether two things touch.
//!
//! [`mod@players`] (14): The two ducks. They run on every frame.
//!
//! [`mod@scenery`] (11): Building a scene's map and backdrop, and the foam that hides the
//! change.
//!
//! [`mod@shots`] (12): What enemies shoot, throw and drop.
//!
//! [`mod@sound`] (12): The music and effects player, run by the frame interrupt.
//!
//! [`mod@sprites`] (19): The interrupts, and a multiplexer that shows twelve sprites on the
//! VIC's eight.
//!
//! [`mod@stamps`] (8): Bubbles and shots are stamps: characters drawn ahead at each offset
//! within a cell.
//!
//! [`mod@storm`] (19): The meteor storm. A type is a row of a table, and a live meteor a record
//! with a copy of its row.
//!
//! [`mod@text`] (12): Writing on both screens at once.
//!
//! [`mod@title`] (6): The title screen and the ending.
//!
//! [`mod@treats`] (3): Treats: the first enemy burst in each round leaves one in place of its
//! loot.

#![deny(unused_must_use)]
#![allow(arithmetic_overflow, reason = "bytes wrap")]
#![allow(
    clippy::eq_op,
    clippy::if_same_then_else,
    clippy::ifs_same_cond,
    clippy::impossible_comparisons,
    clippy::nonminimal_bool,
    clippy::overly_complex_bool_expr,
    clippy::redundant_comparisons,
    reason = "these judge the game's own logic"
)]
#![allow(
    clippy::explicit_counter_loop,
    clippy::implicit_saturating_add,
    clippy::implicit_saturating_sub,
    clippy::manual_clamp,
    clippy::int_plus_one,
    clippy::panicking_overflow_checks,
    reason = "these take it that bytes do not wrap"
)]

pub mod actors;
pub mod bubbles;
pub mod controls;
pub mod enemies;
pub mod flow;
pub mod panel;
pub mod physics;
pub mod players;
pub mod scenery;
pub mod shots;
pub mod sound;
pub mod sprites;
pub mod stamps;
pub mod storm;
pub mod text;
pub mod title;
pub mod treats;

pub mod data;
pub mod hooks;
pub mod mods;
pub mod prelude;
