//! The game as plain Rust, with a function for each of its routines. Edit one, and it takes
//! that routine's place when the game is next built. Regenerating keeps your edits.
//!
//! `g` is the machine. `g[PLACE]` is a byte of memory, `g.peek` and `g.poke` reach the chips,
//! and all arithmetic wraps. No time passes, except at a `?`.
//!
//! # Where to start
//!
//! The program begins in [`flow::start`]. [`data`] has the variables, each with its readers and
//! writers.
//!
//! # The modules
//!
//! [`mod@flow`] (1): The start, the main loop, and what they call in turn.
//!
//! [`mod@logic`] (1): What no guess has placed.
//!
//! [`mod@maths`] (2): Arithmetic and random numbers.
//!
//! [`mod@memory`] (1): Copying and filling.
//!
//! [`mod@score`] (1): The score and the lives.
//!
//! [`mod@timing`] (1): Waits and timers.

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

pub mod flow;
pub mod logic;
pub mod maths;
pub mod memory;
pub mod score;
pub mod timing;

pub mod data;
pub mod hooks;
pub mod mods;
pub mod prelude;
