//! The tunes of a run, as PSID files.
//!
//! Nothing here knows any music player. A `study` of a few frames proposes the calls that make up
//! the game's, and a `sandbox` proves that they write the SID alone as they do in the game. A
//! `follower` then keeps that sandbox beside the game, and where the two part for good, a new tune
//! has begun. Its `psid` is at last played on a whole machine, and compared with the game.

mod follower;
mod hearing;
mod psid;
mod sandbox;
mod study;
mod survey;

use std::collections::BTreeSet;

use ferric64_runtime::{Output, Session};

use self::follower::{Follower, MOST_TUNES, Take};
use self::hearing::{Ear, Passage};
use self::psid::Psid;
use self::sandbox::Player;

/// The run is heard, and then judged, so many frames at a time.
const PASSAGE_FRAMES: u64 = 50;
/// While no player is found, the searches come ever more rarely, down to one in so many passages.
const LONGEST_WAIT: u32 = 8;
/// Fewer changes to the SID than this, in a whole run, are only its being switched on or off.
const FEW_CHANGES: usize = 50;
/// One voice of a rip must agree with the game for so many seconds, or all its writes for half.
const SHORTEST_PROOF: f64 = 1.0;

/// A tune that was heard.
pub struct Tune {
    /// The routine that the game calls to play it, or the first of several.
    pub address: u16,
    /// It began in the frame after this many.
    pub frame: u64,
    pub psid: Vec<u8>,
    /// For how many seconds from there the game was compared with the PSID.
    pub compared: f64,
    /// For how many of those all their writes to the SID were the same.
    pub exact: f64,
    /// For how many at least one voice was, whatever the game played on the others.
    pub one_voice: f64,
}

/// What was heard in a run.
pub struct Music {
    pub tunes: Vec<Tune>,
    /// A sentence on each thing that was heard and is not among them.
    pub notes: Vec<String>,
}

/// Sound that no player accounts for.
#[derive(Default, Clone)]
struct Stray {
    changes: usize,
    frames: u64,
    first_frame: Option<u64>,
    last_frame: u64,
    /// The first few instructions that were seen to make it.
    writers: BTreeSet<u16>,
}

/// Where to go back to, once it is known who has been playing since.
struct Mark {
    ear: Ear,
    stray: Stray,
}

/// Listens to a run of its own.
pub struct Listener {
    ear: Ear,
    end: u64,
    player: Option<Player>,
    follower: Follower,
    stray: Stray,
    mark: Option<Mark>,
    /// The passages that the last wait for a search took, and those that this one still takes.
    waited: u32,
    waits: u32,
}

impl Listener {
    /// For the run that `session` is about to make, up to frame `end`.
    pub fn new(session: &Session, end: u64) -> Listener {
        let mut session = session.clone();
        session.machine.set_output(Output::None);
        Listener {
            follower: Follower::new(session.machine.model()),
            ear: Ear::new(session),
            end,
            player: None,
            stray: Stray::default(),
            mark: None,
            waited: 0,
            waits: 0,
        }
    }

    /// Listens up to this frame, or a little further.
    pub fn keep_up(&mut self, frame: u64) {
        while self.ear.frame() < frame.min(self.end) {
            let mark = Mark {
                ear: self.ear.clone(),
                stray: self.stray.clone(),
            };
            if self.hear_passage() {
                self.forget_mark();
                (self.waited, self.waits) = (0, 0);
                continue;
            }
            self.mark.get_or_insert(mark);
            match self.waits.checked_sub(1) {
                Some(waits) if self.ear.frame() < self.end => self.waits = waits,
                _ => self.search(),
            }
        }
    }

    /// The first player to be found may have made any of the sound so far, so its mark stays.
    fn forget_mark(&mut self) {
        self.mark.take_if(|_| self.player.is_some());
    }

    /// Returns whether the player accounts for most of it.
    fn hear_passage(&mut self) -> bool {
        let from = self.ear.frame();
        let frames = PASSAGE_FRAMES.min(self.end - from);
        let Passage { ticks, changes } = self.ear.hear(self.player.as_ref(), frames);
        let foreseen = match &self.player {
            Some(player) if changes.of_voices > 0 => study::rehearse(player, &ticks).foreseen,
            _ => 0,
        };
        let has_ticks = !ticks.is_empty();
        if let Some(player) = &self.player {
            ticks
                .into_iter()
                .for_each(|tick| self.follower.add(player, tick));
        }
        let is_sampled = changes.of_volume > 2 * PASSAGE_FRAMES as usize;
        let is_explained = foreseen * 2 >= changes.of_voices;
        if is_sampled || !is_explained && (!has_ticks || foreseen == 0) {
            let stray = &mut self.stray;
            stray.changes += changes.of_voices + changes.of_volume;
            stray.frames += frames;
            stray.first_frame.get_or_insert(from);
            stray.last_frame = from + frames;
        }
        is_explained && changes.far_from_ticks == 0
    }

    /// Looks for a player in the frames that come next, and hears what it has played so far.
    fn search(&mut self) {
        let findings = study::find_player(&self.ear, self.player.as_ref());
        let now = self.ear.frame();
        let Some(player) = findings.player else {
            self.forget_mark();
            let room = 4usize.saturating_sub(self.stray.writers.len());
            (self.stray.writers).extend(findings.writers.into_iter().take(room));
            self.waits = self.waited;
            self.waited = (self.waited * 2).clamp(1, LONGEST_WAIT);
            return;
        };
        self.follower.finish();
        self.player = Some(player);
        if let Some(mark) = self.mark.take() {
            (self.ear, self.stray) = (mark.ear, mark.stray);
        }
        self.ear.forget_tick();
        while self.ear.frame() < now {
            self.hear_passage();
        }
    }

    /// Makes the PSID files, which bear the game's `name`, and tries each.
    pub fn finish(mut self, name: &str) -> Music {
        self.follower.finish();
        let machine = &self.ear.session.machine;
        let mut music = Music {
            tunes: Vec::new(),
            notes: Vec::new(),
        };
        for (take, survey) in self.follower.tunes() {
            let title = format!("{name}, tune {}", music.tunes.len() + 1);
            let psid = Psid::new(take, survey, machine);
            match psid.and_then(|psid| prove(take, &psid, &title)) {
                Ok(tune) => music.tunes.push(tune),
                Err(why) => music.notes.push(format!(
                    "the tune that ${:04X} plays from frame {} is not ripped: {why}",
                    take.player.address(),
                    take.frame
                )),
            }
        }
        if self.follower.has_overflowed {
            (music.notes).push(format!("only the first {MOST_TUNES} tunes are ripped"));
        }
        music.notes.extend(self.stray.note());
        music
    }
}

fn prove(take: &Take, psid: &Psid, title: &str) -> Result<Tune, &'static str> {
    let agreement = take.agreement(psid.play(take.writes.len()));
    let seconds = |ticks: usize| (ticks as f64 * psid.tick_seconds() * 10.0).round() / 10.0;
    let tune = Tune {
        address: take.player.address(),
        frame: take.frame,
        psid: psid.file(title),
        compared: seconds(take.writes.len()),
        exact: seconds(agreement.exact),
        one_voice: seconds(agreement.one_voice.max(agreement.exact)),
    };
    match tune.one_voice.max(2.0 * tune.exact) >= SHORTEST_PROOF.min(tune.compared) {
        true => Ok(tune),
        false => Err("its player cannot be isolated, and plays otherwise when it is called alone"),
    }
}

impl Stray {
    fn note(&self) -> Option<String> {
        let first = self.first_frame.filter(|_| self.changes >= FEW_CHANGES)?;
        let writers = Vec::from_iter(self.writers.iter().map(|at| format!("${at:04X}")));
        let writers = match writers.is_empty() {
            true => String::new(),
            false => format!(", such as that at {}", writers.join(", ")),
        };
        Some(format!(
            "the sound of about {} frames between {first} and {} is not ripped, since no player \
             can be isolated: it is samples, or effects that the game's own code makes{writers}",
            self.frames, self.last_frame
        ))
    }
}
