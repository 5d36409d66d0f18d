//! Tasks for a ferric64 checkout.

mod assemble;
mod firmware;
mod firmware_link;
mod firmware_source;
mod firmware_ways;
mod regen;
mod suds;

pub use assemble::{Assembly, assemble, assemble_file};
pub use firmware::firmware_files;
pub use regen::{Stage, Stale, root};
pub use suds::{assemble_suds, suds_files, suds_scripts};
