//! The file of `--record`.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::Duration;

use ferric64_runtime::Recording;

use super::files::{self, OutputFile};
use crate::failure::Failure;

/// A recording is also written this often, so that a game that is killed leaves one.
const INTERVAL: Duration = Duration::from_secs(5);

pub(crate) struct Recorder {
    pub path: PathBuf,
    /// Writes the recording so far, away from the frames, which a slow disk would hold up.
    writer: Option<JoinHandle<Result<(), Failure>>>,
    written_at: Duration,
}

impl Recorder {
    /// Fails now if the file could not be written later.
    pub fn new(path: &Path) -> Result<Recorder, Failure> {
        OutputFile::create(path)?;
        Ok(Recorder {
            path: path.to_owned(),
            writer: None,
            written_at: Duration::ZERO,
        })
    }

    /// Starts a write if one is due, and says how the one before it went.
    pub fn keep_up(
        &mut self,
        now: Duration,
        recording: impl FnOnce() -> Recording,
    ) -> Result<(), Failure> {
        let is_idle = self.writer.as_ref().is_none_or(JoinHandle::is_finished);
        if !is_idle || now < self.written_at + INTERVAL || !files::is_replaceable(&self.path) {
            return Ok(());
        }
        self.written_at = now;
        let (path, text) = (self.path.clone(), recording().to_string());
        let writer = std::thread::spawn(move || files::write(&path, text.as_bytes()));
        let earlier = self.writer.replace(writer);
        earlier.and_then(|done| done.join().ok()).unwrap_or(Ok(()))
    }

    /// Keeps a time line that was left in a file of its own: `game.1.input` beside `game.input`.
    pub fn set_aside(&self, recording: &Recording) -> Result<PathBuf, Failure> {
        let path = files::free_path(|number| {
            let numbered = self.path.with_extension(number.to_string());
            let numbered = numbered.with_added_extension(self.path.extension().unwrap_or_default());
            match numbered.file_name() {
                // A pipe or a device has nothing beside it.
                Some(name) if !files::is_replaceable(&self.path) => name.into(),
                _ => numbered,
            }
        });
        files::write(&path, recording.to_string().as_bytes()).map(|()| path)
    }

    pub fn finish(self, recording: &Recording) -> Result<(), Failure> {
        // Whatever the last background write did, this one replaces it.
        let _ = self.writer.map(JoinHandle::join);
        files::write(&self.path, recording.to_string().as_bytes())
    }
}
