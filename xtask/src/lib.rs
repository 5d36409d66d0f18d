//! Tasks for a ferric64 checkout.

mod assemble;

pub use assemble::{Assembly, assemble, assemble_file};
