//! The mods of Suds.
