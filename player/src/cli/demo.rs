//! What a game does when it cannot open a window: shows that it works without one.

use ferric64_runtime::{Game, Output, Script, Session};

use super::bench::{self, BenchOptions};
use super::options::frames_to_run;
use super::status::Status;
use crate::failure::Failure;
use crate::system::terminal::{say, warn};
use crate::system::{files, media};

/// A minute of play, which keeps the reference engine's share to a few seconds.
const MAX_FRAMES: u64 = 3000;

pub(super) fn demo(game: &Game, mut session: Session, why: &str) -> Result<Status, Failure> {
    let frames = if session.input.frames() > session.machine.frame() {
        say(format_args!(
            "No window: {why}. Replaying the script without one."
        ));
        frames_to_run(None, &session)
    } else {
        say(format_args!(
            "No window: {why}. Replaying the demo without one."
        ));
        let demo = Script::parse(game.demo).map_err(|e| Failure(format!("the demo: {e}")))?;
        session.follow(&demo);
        frames_to_run(None, &session).min(MAX_FRAMES)
    };

    let mut shown = session.clone();
    shown.machine.set_output(Output::Picture);
    for _ in 0..frames {
        shown.run_frame();
    }
    let png = media::png(shown.machine.picture());
    match files::data_folder(game.name).and_then(|to| files::write_in(&to, "demo.png", &png)) {
        Ok(path) => say(format_args!("Saved the last frame as {}", path.display())),
        Err(failure) => warn(format_args!("no screenshot: {failure}")),
    }

    if super::verify::compare_engines(session.clone(), &(game.program)().roms, frames)
        != Status::Done
    {
        return Ok(Status::Failed);
    }
    let options = BenchOptions {
        frames: Some(frames),
        start: Default::default(),
        rounds: 1,
        json: false,
    };
    bench::bench(session, &options)
}
