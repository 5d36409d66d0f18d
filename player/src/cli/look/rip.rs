//! `rip`: writes what a run showed and played into a folder, and replaces no file of those there.

use std::io::Write;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::{fs, thread};

use clap::Args;
use ferric64_inspect::rip::music::{Listener, Tune};
use ferric64_inspect::rip::{Catalogue, Gallery, Kind, Ripped};
use serde_json::json;

use super::Target;
use super::replay::{ReplayOptions, replay};
use crate::assets;
use crate::cli::status::Status;
use crate::failure::Failure;
use crate::system::files;
use crate::system::terminal::{say, tell};

const MUSIC: &str = "music";
/// The music has a run of its own, on another thread. The pictures' may be so far ahead of it.
const LEAD_FRAMES: usize = 1000;
/// No PSID is larger.
const MAX_TUNE_BYTES: usize = 1 << 20;

#[derive(Debug, Args)]
pub struct RipOptions {
    /// The folder for sprites/, charsets/, screens/ and music/. What is there already is kept
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    pub(super) replay: ReplayOptions,
}

pub(super) fn rip(target: Target, options: &RipOptions) -> Result<Status, Failure> {
    let (out, game) = (&options.out, target.program.fingerprint());
    let mut session = target.session;
    let end = options.replay.begin(&mut session)?;
    let inputs = target.sources.iter().chain(options.replay.start.files());
    let record = out.join(Catalogue::FILE);
    // A rip may be given itself as `--assets`, and only adds to its own catalogue.
    let is_catalogue = |path: &&PathBuf| path.ends_with(Catalogue::FILE);
    files::check_outputs(inputs.filter(|path| !is_catalogue(path)), [&record])?;
    catalogue(out, game)?;
    create(out)?;
    files::OutputFile::create(&record)?;

    let (mut gallery, mut listener) = (Gallery::default(), Listener::new(&session, end));
    let name = session.game().name().to_owned();
    let (reached, frames) = mpsc::sync_channel(LEAD_FRAMES);
    let listening = thread::spawn(move || {
        frames.iter().for_each(|frame| listener.keep_up(frame));
        listener.finish(&name)
    });
    let status = replay(&mut session, &target.program.roms, end, |session| {
        // Told first, so that an edited function that hangs does so in both runs, and is named.
        _ = reached.send(session.machine.frame() + 1);
        gallery.run_frame(session);
    });
    drop(reached);
    let pictures = gallery.finish(&session.machine);
    let mut music = listening
        .join()
        .unwrap_or_else(|panic| resume_unwind(panic));

    let picture_paths = write_pictures(out, game, &pictures)?;
    let tune_paths = write_tunes(out, &music.tunes)?;
    if options.replay.json {
        pictures
            .iter()
            .zip(picture_paths)
            .for_each(|(picture, path)| say_picture(picture, &path));
        music
            .tunes
            .iter()
            .zip(tune_paths)
            .for_each(|(tune, path)| say_tune(tune, &path));
    } else {
        say(summary(out, &pictures, &music.tunes));
        for (tune, path) in music.tunes.iter().zip(tune_paths) {
            say(format_args!("{}: {}", path.display(), proof(tune)));
        }
    }
    if session.machine.runs_whole_port() && !music.notes.is_empty() {
        music.notes = vec!["a PSID holds 6502 code, so rip the music without --port".to_owned()];
    }
    for note in gallery.overflows().chain(music.notes) {
        tell(format_args!("note: {note}"));
    }
    Ok(status)
}

fn create(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| Failure::about(folder, error))
}

fn catalogue(out: &Path, game: u32) -> Result<Catalogue, Failure> {
    let known = assets::catalogue(out)?;
    match known.unwrap_or_else(|| Catalogue::new(game)) {
        catalogue if catalogue.game == game => Ok(catalogue),
        _ => Err(Failure::about(
            out,
            "it holds the rip of another program; name another folder",
        )),
    }
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Writes a file whole or not at all, and fails if there is one of its name.
fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let write = || {
        let folder = path.parent().unwrap_or(path);
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(bytes)?;
        std::io::Result::Ok(file.persist_noclobber(path)?)
    };
    write()
        .map(drop)
        .map_err(|error| Failure::about(path, error))
}

/// Returns where each is. One that an earlier run ripped stays as it is, changed or not.
fn write_pictures(out: &Path, game: u32, pictures: &[Ripped]) -> Result<Vec<PathBuf>, Failure> {
    let mut catalogue = catalogue(out, game)?;
    let mut there = std::collections::BTreeMap::from_iter(assets::pictures(out));
    let (mut paths, mut missing) = (Vec::new(), Vec::new());
    for picture in pictures {
        let numbered = (1..).map(|number| match (picture.kind.folder(), &picture.name) {
            (folder, name) if number == 1 => format!("{folder}/{name}.png"),
            (folder, name) => format!("{folder}/{name}-{number}.png"),
        });
        let known = catalogue.path_of(&picture.original).map(str::to_owned);
        // One that has been deleted is ripped afresh.
        let name = known
            .filter(|name| there.contains_key(name) || catalogue.pictures.remove(name).is_none());
        let is_free =
            |name: &String| !catalogue.pictures.contains_key(name) && !there.contains_key(name);
        let name = name.or_else(|| numbered.clone().find(is_free));
        let name = name.expect("numbers do not run out");
        let path = there.entry(name.clone()).or_insert_with(|| {
            missing.push((out.join(&name), picture));
            catalogue
                .pictures
                .insert(name.clone(), picture.original.clone());
            out.join(&name)
        });
        paths.push(path.clone());
    }
    for kind in Kind::ALL {
        create(&out.join(kind.folder()))?;
    }
    // It comes first, so that no picture is ever without its record.
    files::write(&out.join(Catalogue::FILE), &catalogue.to_json())?;
    for (path, picture) in missing {
        write_new(&path, &picture.image.png())?;
    }
    Ok(paths)
}

fn write_tunes(out: &Path, tunes: &[Tune]) -> Result<Vec<PathBuf>, Failure> {
    let folder = out.join(MUSIC);
    create(&folder)?;
    let write = |tune: &Tune| {
        let is_it = |path: &Path| {
            path.is_file()
                && files::read_at_most(path, MAX_TUNE_BYTES).is_ok_and(|file| file == tune.psid)
        };
        let mut paths = (1..).map(|number| folder.join(format!("tune-{number:02}.sid")));
        let path = paths.find(|path| !is_taken(path) || is_it(path));
        match path.expect("numbers do not run out") {
            path if is_taken(&path) => Ok(path),
            path => write_new(&path, &tune.psid).map(|()| path),
        }
    };
    tunes.iter().map(write).collect()
}

fn say_picture(picture: &Ripped, path: &Path) {
    let mut line = picture.details.clone();
    line.extend(
        [
            ("kind", json!(picture.kind)),
            ("file", json!(path.to_string_lossy())),
            ("address", json!(picture.address)),
            ("frame", json!(picture.frame)),
            ("frames", json!(picture.frames)),
        ]
        .map(|(key, value)| (key.to_owned(), value)),
    );
    say(serde_json::Value::Object(line));
}

fn say_tune(tune: &Tune, path: &Path) {
    say(json!({
        "kind": "music",
        "file": path.to_string_lossy(),
        "address": tune.address,
        "frame": tune.frame,
        "compared_seconds": tune.compared,
        "exact_seconds": tune.exact,
        "one_voice_seconds": tune.one_voice,
    }));
}

fn summary(out: &Path, pictures: &[Ripped], tunes: &[Tune]) -> String {
    let counted =
        |count: usize, thing: &str| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
    let of = |kind, thing| counted(pictures.iter().filter(|it| it.kind == kind).count(), thing);
    format!(
        "Ripped {}, {}, {} and {} into {}",
        of(Kind::Sprite, "sprite"),
        of(Kind::Charset, "sheet") + " of characters",
        of(Kind::Screen, "screen"),
        counted(tunes.len(), "tune"),
        out.display()
    )
}

fn proof(tune: &Tune) -> String {
    let Tune {
        address,
        frame,
        compared,
        exact,
        one_voice,
        ..
    } = *tune;
    let span = if exact == compared {
        format!("for all the {exact} s that were compared")
    } else if exact == 0.0 {
        format!("for {one_voice} s, beside the game's other sounds")
    } else if one_voice > exact + 1.0 {
        format!("for {exact} s, and beside the game's other sounds for {one_voice} s")
    } else {
        format!("for {exact} s, until the game plays something else")
    };
    format!("played by ${address:04X} from frame {frame}; writes the SID as the game does {span}")
}
