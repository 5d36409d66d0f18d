//! How a command ends.

use std::fmt::{self, Display};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

/// The exit statuses in `docs/running.md`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Done = 0,
    /// The engines differ, or the program reported a failure.
    Failed = 1,
    BadInput = 2,
    /// The frames ran out before the program reported anything.
    TimedOut = 3,
}

/// Bad usage or input, as one message for the user.
#[derive(Debug, Clone)]
pub(crate) struct Failure(pub String);

impl Failure {
    pub fn about(path: &Path, cause: impl Display) -> Failure {
        Failure(format!("{}: {cause}", printable(path)))
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A path with nothing in it that a terminal would act on.
pub(crate) fn printable(path: &Path) -> String {
    let text = path.to_string_lossy();
    text.replace(char::is_control, "\u{FFFD}")
}

/// Prints a line. Unlike `println!`, it does not panic when the reader of a pipe has gone.
pub(crate) fn say(line: impl Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

pub(crate) fn exit_code(outcome: Result<Status, Failure>) -> ExitCode {
    let status = outcome.unwrap_or_else(|failure| {
        eprintln!("error: {failure}");
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
