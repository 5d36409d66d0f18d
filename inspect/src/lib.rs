//! Looking into a program as it runs. Nothing here reads a file or prints.

pub mod atlas;
pub mod diff;
pub mod explain;
pub mod find;
pub mod ledger;
pub mod observe;
pub mod page;
pub mod rip;
mod stack;
mod terms;
pub mod trace;
pub mod watch;
pub mod xref;

/// This package's manifest and the folders that it is built from, for a standalone crate to carry.
#[cfg(feature = "source")]
pub static SOURCE: (&str, &[(&str, include_dir::Dir)]) = (
    include_str!("../Cargo.toml"),
    &[("src", include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"))],
);
