//! Printing. Unlike `println!`, it never panics, and it lets nothing through that a terminal
//! would act on.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Why standard output stopped taking lines.
static OUTPUT_ERROR: OnceLock<io::Error> = OnceLock::new();

/// Text with no control character but line ends and tabs.
pub fn printable(text: impl Display) -> String {
    let is_command = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    text.to_string().replace(is_command, "\u{FFFD}")
}

/// Prints lines of a command's result. If they cannot be written, the command fails as it ends.
pub fn say(text: impl Display) {
    if let Err(error) = writeln!(io::stdout(), "{}", printable(text).trim_end()) {
        let _ = OUTPUT_ERROR.set(error);
    }
}

/// As [`say`], while a bar is shown.
pub fn say_past(bar: &ProgressBar, text: impl Display) {
    match io::stdout().is_terminal() {
        true => bar.suspend(|| say(text)),
        false => say(text),
    }
}

/// Prints lines about a command's work, on standard error.
pub fn tell(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(text).trim_end());
}

/// Tells of something that is wrong, but does not stop the command.
pub fn warn(text: impl Display) {
    tell(format_args!("warning: {text}"));
}

/// Whether standard output still takes what is said.
pub fn is_heard() -> bool {
    OUTPUT_ERROR.get().is_none()
}

/// Fails if something that was said is lost. A reader that has left a pipe has lost nothing.
pub fn check_output() -> Result<(), String> {
    match OUTPUT_ERROR.get() {
        Some(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("standard output: {error}"))
        }
        _ => Ok(()),
    }
}

/// A bar that counts frames. It shows only on a terminal, and only until it is dropped.
pub fn progress_bar(task: &'static str, frames: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len} frames, {eta} left");
    ProgressBar::new(frames)
        .with_style(style.expect("the template is valid").progress_chars("=> "))
        .with_message(task)
        .with_finish(ProgressFinish::AndClear)
}
