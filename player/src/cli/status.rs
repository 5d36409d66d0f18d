//! How a command ends.

use std::process::ExitCode;

use crate::failure::Failure;
use crate::system::terminal::{check_output, tell};

/// The exit statuses in `docs/running.md`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Done = 0,
    /// The engines differ, a replay departs from its recording, or the program reported a failure.
    Failed = 1,
    BadInput = 2,
    /// The frames ran out before the program reported anything.
    TimedOut = 3,
    Jammed = 4,
}

pub(crate) fn exit_code(outcome: Result<Status, Failure>) -> ExitCode {
    let outcome = outcome.and_then(|status| check_output().map(|()| status).map_err(Failure));
    let status = outcome.unwrap_or_else(|failure| {
        tell(format_args!("error: {failure}"));
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
