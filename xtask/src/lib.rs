//! Tasks for a ferric64 checkout.

mod assemble;
mod firmware;

pub use assemble::{Assembly, assemble, assemble_file};
pub use firmware::firmware_files;
