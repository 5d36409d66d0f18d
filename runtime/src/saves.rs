//! Keeping what a game writes to its disk or flash from one run to the next.
//!
//! Each medium is kept whole, under a name that its untouched contents give. Where the bytes go
//! is up to a [`SaveStore`].

use std::io;

use crate::error::InvalidState;
use crate::exec::Snapshot;
use crate::machine::Machine;
use crate::media::written::{Changes, Contents, Medium, Wear};
use crate::script::Script;
use crate::session::Session;

/// A save is taken to be complete when nothing has been written for this many frames.
const QUIET_FRAMES: u32 = 10;
/// Complete or not, it is stored after this many.
const LONGEST_WAIT_FRAMES: u32 = 250;

/// A place for saves, such as a folder.
pub trait SaveStore {
    /// `None` if there is nothing of this name.
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Must store all of `bytes`, or else leave what was there.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
}

/// A save that could not be read or stored.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {cause}")]
#[non_exhaustive]
pub struct SaveError {
    pub name: String,
    pub cause: io::Error,
}

/// Watches a machine's media, and stores what the game writes to them.
#[derive(Clone)]
pub struct Saves {
    media: Vec<Watched>,
}

#[derive(Clone)]
struct Watched {
    medium: Medium,
    /// Such as `disk-0123456789abcdef`.
    stem: String,
    extension: &'static str,
    seen: Wear,
    /// The last image that the machine's is known to come from by the game's own writes.
    ancestor: Vec<u8>,
    unstored: Option<Unstored>,
}

#[derive(Clone)]
struct Unstored {
    image: Vec<u8>,
    ancestor: Vec<u8>,
    frames_waited: u32,
    quiet_frames: u32,
}

impl Session {
    /// Before the first frame, puts in the saves that the input starts from. That frame would do
    /// the same, but could not say that they are another game's.
    pub fn take_saved(&mut self) -> Result<(), InvalidState> {
        match self.machine.cycles() {
            0 => self.input.saved.apply(&mut self.machine),
            _ => Ok(()),
        }
    }

    /// Goes back to `start`, the machine before its first frame, with no input to come. As when a
    /// C64 is switched off and on, the disk and the flash stay as they are.
    pub fn restart(&mut self, start: &Snapshot) -> Result<(), InvalidState> {
        let mut script = Script::default();
        for medium in Medium::all() {
            let changes = self
                .machine
                .medium(medium)
                .map(|contents| contents.changes());
            script.saved.set(medium, changes.unwrap_or_default());
        }
        self.machine.restore(start)?;
        self.follow(&script);
        self.input = script;
        self.take_saved()
    }
}

impl Saves {
    /// Starts to watch. Only later writes are stored.
    pub fn watch(machine: &Machine) -> Saves {
        let watched = |medium: Medium| {
            let contents = machine.medium(medium)?;
            let sum = xxhash_rust::xxh3::xxh3_64(contents.original);
            Some(Watched {
                medium,
                stem: format!("{}-{sum:016x}", medium.kind()),
                extension: machine.extension(medium),
                seen: contents.wear,
                ancestor: contents.image.to_vec(),
                unstored: None,
            })
        };
        let mut media: Vec<Watched> = Vec::new();
        for mut watched in Medium::all().filter_map(watched) {
            // Two blank disks are alike until they are written to.
            if media.iter().any(|earlier| earlier.stem == watched.stem) {
                watched.stem = format!("{}-{}", watched.stem, watched.medium.name());
            }
            media.push(watched);
        }
        Saves { media }
    }

    /// Puts the stored saves into a session that has not run yet, and starts to watch. Input that
    /// has saves of its own keeps those.
    ///
    /// They become part of its input, so its recordings and states do not depend on the store.
    pub fn bring_back(
        session: &mut Session,
        store: &mut impl SaveStore,
    ) -> Result<Saves, SaveError> {
        if !session.input.saved.is_empty() {
            return Ok(Saves::watch(&session.machine));
        }
        for watched in Saves::watch(&session.machine).media {
            let name = watched.name();
            let stored = store.read(&name).map_err(failure(&name))?;
            let (Some(image), Some(contents)) = (stored, session.machine.medium(watched.medium))
            else {
                continue;
            };
            let (size, wanted) = (image.len(), contents.original.len());
            if size != wanted {
                let cause = format!(
                    "this save has {size} bytes, and not {wanted}; move it away to start afresh"
                );
                return Err(failure(&name)(io::Error::new(
                    io::ErrorKind::InvalidData,
                    cause,
                )));
            }
            let changes = Changes::between(contents.original, &image);
            session.input.saved.set(watched.medium, changes);
        }
        session
            .take_saved()
            .expect("the changes were taken from these media");
        Ok(Saves::watch(&session.machine))
    }

    /// The names that this game's saves have in a store.
    pub fn names(&self) -> Vec<String> {
        self.media.iter().map(Watched::name).collect()
    }

    /// Call this after each frame, and after a state is loaded. Stores a save once it is complete.
    ///
    /// A stored save that this run did not go on from, as after a rewind past it, is first copied
    /// to another name. Returns those names.
    pub fn after_frame(
        &mut self,
        machine: &Machine,
        store: &mut impl SaveStore,
    ) -> Result<Vec<String>, SaveError> {
        self.store_if(machine, store, |unstored, contents| {
            unstored.frames_waited >= LONGEST_WAIT_FRAMES
                || unstored.quiet_frames >= QUIET_FRAMES && !contents.is_busy
        })
    }

    /// As [`Saves::after_frame`], but waits for nothing.
    pub fn flush(
        &mut self,
        machine: &Machine,
        store: &mut impl SaveStore,
    ) -> Result<Vec<String>, SaveError> {
        self.store_if(machine, store, |_, _| true)
    }

    /// Whether the game has changed a medium, and that has not been stored.
    pub fn has_unstored(&mut self, machine: &Machine) -> bool {
        self.media.iter_mut().any(|watched| {
            (machine.medium(watched.medium)).inspect(|contents| watched.look(contents));
            watched.unstored.as_ref().is_some_and(Unstored::is_news)
        })
    }

    fn store_if(
        &mut self,
        machine: &Machine,
        store: &mut impl SaveStore,
        is_due: impl Fn(&Unstored, &Contents) -> bool,
    ) -> Result<Vec<String>, SaveError> {
        let mut set_aside = Vec::new();
        for watched in &mut self.media {
            let Some(contents) = machine.medium(watched.medium) else {
                continue;
            };
            // What was written before other contents came in is not to be overtaken by them.
            if contents.wear.swaps != watched.seen.swaps {
                set_aside.extend(watched.store(store)?);
            }
            watched.look(&contents);
            if (watched.unstored.as_ref()).is_some_and(|unstored| is_due(unstored, &contents)) {
                set_aside.extend(watched.store(store)?);
            }
        }
        Ok(set_aside)
    }
}

fn failure(name: &str) -> impl FnOnce(io::Error) -> SaveError {
    move |cause| SaveError {
        name: name.to_owned(),
        cause,
    }
}

impl Unstored {
    fn is_news(&self) -> bool {
        self.ancestor != self.image
    }
}

impl Watched {
    fn name(&self) -> String {
        format!("{}.{}", self.stem, self.extension)
    }

    fn look(&mut self, contents: &Contents) {
        let seen = std::mem::replace(&mut self.seen, contents.wear);
        if let Some(unstored) = &mut self.unstored {
            unstored.frames_waited += 1;
            unstored.quiet_frames += 1;
        }
        if contents.wear.swaps != seen.swaps {
            // Any writes that came with it were a rewind's, on its way to a frame.
            self.ancestor = contents.image.to_vec();
        } else if contents.wear.writes != seen.writes {
            let image = contents.image.to_vec();
            let ancestor = std::mem::replace(&mut self.ancestor, image.clone());
            let earlier = self.unstored.take();
            self.unstored = Some(Unstored {
                image,
                frames_waited: earlier.as_ref().map_or(0, |earlier| earlier.frames_waited),
                ancestor: earlier.map_or(ancestor, |earlier| earlier.ancestor),
                quiet_frames: 0,
            });
        }
    }

    /// Returns the name that an earlier save was copied to, if one was. After a failure the next
    /// try comes as late as it would after a write.
    fn store(&mut self, store: &mut impl SaveStore) -> Result<Option<String>, SaveError> {
        let (name, extension) = (self.name(), self.extension);
        let mut set_aside = None;
        if let Some(unstored) = self.unstored.as_mut().filter(|unstored| unstored.is_news()) {
            (unstored.frames_waited, unstored.quiet_frames) = (0, 0);
            let stored = store.read(&name).map_err(failure(&name))?;
            let is_superseded = |old: &Vec<u8>| *old == unstored.image || *old == unstored.ancestor;
            if let Some(old) = stored.filter(|old| !is_superseded(old)) {
                let copy = format!(
                    "{}.earlier-{:08x}.{extension}",
                    self.stem,
                    crc32fast::hash(&old)
                );
                store.write(&copy, &old).map_err(failure(&copy))?;
                set_aside = Some(copy);
            }
            store
                .write(&name, &unstored.image)
                .map_err(failure(&name))?;
        }
        self.unstored = None;
        Ok(set_aside)
    }
}
