//! Answers the page: which game it has, and the ways in which that starts.

use std::time::Duration;

use ferric64_inspect::atlas::Atlas;
use ferric64_inspect::explain::guide::NamedGuide;
use ferric64_inspect::page::Facts;
use ferric64_runtime::port::Entry;
use ferric64_runtime::{Game, Output, Recording, Roms, Saves, Script, Session, StateError};
use serde::Serialize;
use serde_json::{Value, json};

use super::inside::Inspector;
use super::playing::Playing;
use super::request::{Opening, Request};
use super::shelf::Shelf;
use crate::failure::Failure;
use crate::summary::summary;

/// What a page's script talks to.
pub struct Host {
    /// The time since some fixed moment.
    pub clock: fn() -> Duration,
    choose: Box<Chooser>,
    opened: Option<Opened>,
}

type Chooser = dyn Fn(&Opening, &[u8]) -> Result<Subject, Failure>;

/// JSON with either `value` or `error`, and any bytes that go with it.
pub struct Answer {
    pub json: Value,
    pub bytes: Vec<u8>,
}

impl Answer {
    pub(super) fn of(value: impl Serialize) -> Answer {
        Answer::with(value, Vec::new())
    }

    pub(super) fn with(value: impl Serialize, bytes: Vec<u8>) -> Answer {
        let json = json!({ "value": value });
        Answer { json, bytes }
    }
}

/// A game, recompiled or not.
struct Subject {
    name: String,
    roms: Roms,
    /// Before its first frame, with no mod on.
    untouched: Session,
    entries: &'static [Entry],
    named: &'static NamedGuide,
    atlas: &'static Atlas,
}

struct Opened {
    subject: Subject,
    mods: Vec<String>,
    playing: Playing,
    inspector: Inspector,
}

impl Host {
    /// For the page of one game.
    pub fn of(game: &'static Game) -> Host {
        Host::choosing(move |_, _| {
            let named = game.explain.map(|notes| serde_json::from_str(notes.guide));
            let named = named.transpose().map_err(Failure::of)?;
            Ok(Subject {
                name: game.name.to_owned(),
                roms: (game.program)().roms,
                untouched: Session::of(game),
                entries: game.port.entries(),
                // A page opens its game once.
                named: Box::leak(Box::new(named.unwrap_or_default())),
                atlas: Box::leak(Box::new(Atlas::parse(game.atlas).map_err(Failure::of)?)),
            })
        })
    }

    /// For a page that interprets the files that it is given.
    #[cfg(feature = "load")]
    pub fn of_any_file() -> Host {
        use std::path::Path;

        let (named, atlas) = (&*Box::leak(Box::default()), &*Box::leak(Box::default()));
        Host::choosing(move |opening, mut bytes| {
            let files = opening.files.iter();
            let files =
                files.map_while(|(name, size)| Some((Path::new(name), bytes.split_off(..*size)?)));
            let files = Vec::from_iter(files);
            let program =
                crate::load::from_files(&files, &Default::default(), &opening.known_games);
            let program = program.map_err(Failure::of)?;
            let name = files.first().and_then(|(path, _)| path.file_stem());
            let name = name.unwrap_or_default().to_string_lossy().into_owned();
            Ok(Subject {
                untouched: Session::new(&name, &program, ferric64_runtime::Machine::new(&program)),
                name,
                roms: program.roms,
                entries: &[],
                named,
                atlas,
            })
        })
    }

    fn choosing(choose: impl Fn(&Opening, &[u8]) -> Result<Subject, Failure> + 'static) -> Host {
        Host {
            clock: || Duration::ZERO,
            choose: Box::new(choose),
            opened: None,
        }
    }

    /// Carries out a request, which is JSON and may come with bytes.
    pub fn ask(&mut self, json: &[u8], bytes: &[u8]) -> Answer {
        let request = serde_json::from_slice(json).map_err(Failure::of);
        let answer = request.and_then(|request| self.answer(request, bytes));
        answer.unwrap_or_else(|failure| Answer {
            json: json!({ "error": failure.0 }),
            bytes: Vec::new(),
        })
    }

    fn answer(&mut self, request: Request, bytes: &[u8]) -> Result<Answer, Failure> {
        match (request, &mut self.opened) {
            (Request::Open(opening), _) => self.open(opening, bytes),
            (_, None) => Err(Failure::of("no game has been opened")),
            (Request::Stock { name }, Some(opened)) => {
                opened.playing.stock(name, bytes);
                Ok(Answer::of(()))
            }
            (Request::Start {}, Some(opened)) => opened.start().map(|()| opened.facts()),
            (Request::Replay { frames }, Some(opened)) => opened.replay(bytes, frames, self.clock),
            (Request::Import { name }, Some(opened)) => {
                let imported = opened.import(&name, bytes);
                let named = |failure| Failure(format!("{name}: {failure}"));
                imported.map(Answer::of).map_err(named)
            }
            (Request::Play(request), Some(opened)) => opened.playing.answer(request),
            (Request::Inside(request), Some(opened)) => {
                (opened.inspector).answer(request, &mut opened.playing.player)
            }
        }
    }

    fn open(&mut self, opening: Opening, bytes: &[u8]) -> Result<Answer, Failure> {
        let subject = (self.choose)(&opening, bytes)?;
        let session = subject.with_mods(&opening.mods)?;
        let key = session.game().key();
        self.opened = Some(Opened {
            playing: Playing::new(session, &subject.roms, self.clock),
            inspector: Inspector::new(subject.named, subject.atlas, subject.entries),
            subject,
            mods: opening.mods,
        });
        Ok(Answer::of(key))
    }
}

impl Subject {
    fn recording(&self, text: &[u8]) -> Result<Recording, Failure> {
        if text.len() > Script::MAX_BYTES {
            let limit = Script::MAX_BYTES >> 20;
            return Err(Failure(format!(
                "it is larger than the limit of {limit} MiB"
            )));
        }
        let text = String::from_utf8_lossy(text);
        Recording::parse_with(&text, &|name| self.atlas.address(name)).map_err(Failure::of)
    }

    fn with_mods(&self, mods: &[String]) -> Result<Session, Failure> {
        let mut session = self.untouched.clone();
        session.add_mods(mods).map_err(Failure::of)?;
        match session.machine.hidden_hook() {
            Some(hook) => Err(Failure::of(hook)),
            None => Ok(session),
        }
    }
}

impl Opened {
    fn facts(&self) -> Answer {
        let Subject {
            name,
            entries,
            named,
            atlas,
            ..
        } = &self.subject;
        let machine = &self.playing.player.session().machine;
        Answer::of(Facts::new(name, entries, named, atlas, machine))
    }

    fn start(&mut self) -> Result<(), Failure> {
        let start = self.subject.with_mods(&self.mods)?;
        let mut session = start.clone();
        let brought = Saves::bring_back(&mut session, self.shelf());
        self.begin(start, session);
        if let Err(error) = brought {
            self.playing.player.warn(&error.to_string());
        }
        Ok(())
    }

    fn shelf(&mut self) -> &mut Shelf {
        &mut self.playing.player.storage
    }

    fn begin(&mut self, start: Session, session: Session) {
        self.playing
            .begin(start.machine, session, &self.subject.roms);
        self.inspector.forget();
    }

    /// The game at its start, and the same about to follow a script or a recording.
    fn following(&self, recording: &Recording) -> Result<(Session, Session), Failure> {
        let start = (self.subject).with_mods(&[&self.mods[..], &recording.mods].concat())?;
        let (wanted, disks) = (recording.script.last_disk(), start.machine.disks());
        if wanted > disks {
            let cause = format!("it puts in disk {wanted}, and the game has {disks}");
            return Err(Failure(cause));
        }
        let mut session = start.clone();
        session.replay(recording);
        let cause = "its `saved` lines do not fit this game's disk or flash";
        session.take_saved().map_err(|_| Failure::of(cause))?;
        Ok((start, session))
    }

    fn replay(
        &mut self,
        script: &[u8],
        frames: u64,
        clock: fn() -> Duration,
    ) -> Result<Answer, Failure> {
        let (start, mut session) = self.following(&self.subject.recording(script)?)?;
        session.machine.set_output(Output::All);
        let (started, mut replayed) = (clock(), Ok(()));
        for _ in 0..frames {
            session.run_frame();
            session.machine.take_samples();
            replayed = replayed.and_then(|()| session.check_replay());
        }
        let summary = summary(&session.machine, (clock() - started).as_secs_f64());
        self.begin(start, session);
        self.playing.player.set_paused(true);
        if let Err(departure) = replayed {
            self.playing.player.warn(&departure.to_string());
        }
        Ok(Answer::of(summary))
    }

    /// Takes a file by its contents, or a save by its name. Returns whether it was any of those.
    fn import(&mut self, name: &str, bytes: &[u8]) -> Result<bool, Failure> {
        if self.playing.is_save(name) {
            let mut shelf = Shelf::default();
            shelf.put(name, bytes);
            let tried = Saves::bring_back(&mut self.subject.untouched.clone(), &mut shelf);
            tried.map_err(|error| Failure::of(error.cause))?;
            self.playing.flush();
            self.shelf().replace(name, bytes);
            self.start()?;
            self.playing.player.notify("Started from that save");
            return Ok(true);
        }
        let mut loaded = self.playing.player.session().clone();
        match loaded.load_state(bytes) {
            Ok(()) => {
                self.playing.player.go_on_from(loaded);
                self.playing.player.notify(&format!("Loaded {name}"));
            }
            Err(StateError::NotAState) if bytes.contains(&0) || str::from_utf8(bytes).is_err() => {
                return Ok(false);
            }
            Err(StateError::NotAState) => {
                let (start, session) = self.following(&self.subject.recording(bytes)?)?;
                self.begin(start, session);
                self.playing.player.notify(&format!("Replaying {name}"));
            }
            Err(error) => return Err(Failure::of(error)),
        }
        Ok(true)
    }
}
