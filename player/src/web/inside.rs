//! Looking into the game that is being played.

use ferric64_inspect::atlas::Atlas;
use ferric64_inspect::explain::cast::cast;
use ferric64_inspect::explain::guide::NamedGuide;
use ferric64_inspect::explain::start::{Habit, first_turn};
use ferric64_inspect::observe;
use ferric64_inspect::page::{Code, Row};
use ferric64_inspect::rip::on_show;
use ferric64_inspect::watch::{Kinds, Watch};
use ferric64_runtime::port::Entry;
use ferric64_runtime::{Output, Script};
use serde_json::json;

use super::finder::Finder;
use super::follower::Follower;
use super::host::Answer;
use super::request::Inside;
use super::shelf::Shelf;
use crate::failure::Failure;
use crate::play::Player;

/// How long a player keeps up a habit: ten minutes or so.
const HABIT_FRAMES: u64 = 30_000;
/// The instructions that are shown of code that no function has.
const DISASSEMBLY_ROWS: usize = 64;

pub(super) struct Inspector {
    named: &'static NamedGuide,
    atlas: &'static Atlas,
    follower: Follower,
    finder: Finder,
}

impl Inspector {
    pub fn new(
        named: &'static NamedGuide,
        atlas: &'static Atlas,
        entries: &'static [Entry],
    ) -> Inspector {
        Inspector {
            named,
            atlas,
            follower: Follower::new(named, Code::new(entries)),
            finder: Finder::default(),
        }
    }

    /// Call this when the game starts anew.
    pub fn forget(&mut self) {
        self.follower.forget();
    }

    pub fn answer(
        &mut self,
        request: Inside,
        player: &mut Player<Shelf>,
    ) -> Result<Answer, Failure> {
        let machine = &player.session().machine;
        let memory = |address| machine.view().byte(address);
        Ok(match request {
            Inside::Round { round, habit } => Answer::of(self.start_round(player, &round, habit)?),
            Inside::Frames {} => Answer::of(self.follower.catch_up(player)),
            Inside::Listing { function } => {
                Answer::of(self.follower.observer.code.listing(function, memory))
            }
            Inside::Disassembly { address } => Answer::of(Row::starting_at(
                address.unwrap_or(machine.registers().pc),
                DISASSEMBLY_ROWS,
                memory,
            )),
            Inside::Memory {} => Answer::with((), machine.ram().to_vec()),
            Inside::Graphics {} => graphics(player),
            Inside::Clue(clue) => Answer::of(self.finder.tell(clue, machine.ram())?),
            Inside::Found {} => Answer::of(self.finder.found(machine.ram())),
            Inside::Cast {} => Answer::of(cast(self.named, machine)),
            Inside::LastWrite { address, before } => self.last_write(player, address, before),
            Inside::Freeze { address, value } => {
                player.freeze(address, value);
                Answer::of(())
            }
            Inside::Frozen {} => {
                let runs = player.session().frozen();
                let bytes = runs.flat_map(|(first, bytes)| (first..=u16::MAX).zip(bytes));
                Answer::of(Vec::from_iter(bytes))
            }
        })
    }

    /// Runs again what lies between rewind's last state before a frame and that frame.
    fn last_write(&self, player: &Player<Shelf>, address: u16, before: u64) -> Answer {
        let before = before.min(player.session().machine.frame());
        let mut copy = player.session_before(before.saturating_sub(1));
        copy.machine.set_output(Output::None);
        let (from, place) = (copy.machine.frame(), (address..=address).into());
        let mut watch = Watch::new(self.atlas, &[place], Kinds::WRITES, &copy.machine);
        while copy.machine.frame() < before {
            observe::run_frame(&mut copy, &mut watch);
        }
        let hits = watch.take_hits();
        let change = hits.iter().rfind(|hit| hit.old != hit.new);
        Answer::of(json!({ "write": hits.last(), "change": change, "from": from }))
    }

    /// Pauses after the first frame of a round in which an actor runs, as `explain --round` starts.
    fn start_round(
        &self,
        player: &mut Player<Shelf>,
        round: &str,
        habit: Habit,
    ) -> Result<(), Failure> {
        let no_way = || Failure::of("the game's profile does not say how to start a round");
        let start = self.named.guide.start.as_ref().ok_or_else(no_way)?;
        let mut session = player.session_at_reset();
        session.follow(&start.way_to(round).map_err(Failure)?);
        session.machine.set_output(Output::None);
        while session.machine.frame() < session.input.frames() {
            session.run_frame();
        }
        let begins = first_turn(session.clone(), self.named, 0).map_err(Failure)?;
        let before = session.input.spliced(begins, &Script::default());
        session.input = before.followed_at(begins, &start.play(habit, HABIT_FRAMES));
        session.machine.set_output(Output::All);
        player.go_on_from(session);
        player.go_to(begins + 1);
        Ok(())
    }
}

/// The sprites and characters of the frame on show, which is run again for them.
fn graphics(player: &Player<Shelf>) -> Answer {
    let shown = player.session().machine.frame().saturating_sub(1);
    let mut copy = player.session_before(shown);
    copy.machine.set_output(Output::None);
    while copy.machine.frame() < shown {
        copy.run_frame();
    }
    copy.input.apply(copy.machine.frame(), &mut copy.machine);
    let (mut images, mut pixels) = (Vec::new(), Vec::new());
    for ripped in on_show(&copy.machine) {
        let start = pixels.len();
        pixels.extend(ripped.image.pixels);
        images.push(json!({
            "kind": ripped.kind,
            "address": ripped.address,
            "width": ripped.image.width,
            "pixels": start..pixels.len(),
        }));
    }
    Answer::with(images, pixels)
}
