//! What went wrong, in words for the user.

use std::fmt::{self, Display};
use std::path::Path;

/// Bad usage or input, as one message for the user.
#[derive(Debug, Clone)]
pub struct Failure(pub String);

impl Failure {
    pub fn of(cause: impl Display) -> Failure {
        Failure(cause.to_string())
    }

    /// The message names the file, and then the cause.
    pub fn about(path: &Path, cause: impl Display) -> Failure {
        Failure(format!("{}: {cause}", path.display()))
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Failure {}
