//! What holds of the project as a whole.

mod layout;
mod library;
