//! Finding a game's player: the least of its calls that write the SID as the whole game does.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use ferric64_runtime::isa::{Access, Mnemonic, Mode};
use ferric64_runtime::watch::{Action, Step, Watcher};
use ferric64_runtime::{Registers, View};

use super::hearing::{Ear, MOST_TICKS_IN_FRAME, Tick, changed};
use super::sandbox::{Call, PORT, Player, Sandbox};

/// For so many frames every step is watched.
const WATCHED_FRAMES: usize = 24;
/// For so many each proposal is then tried.
const TRIED_FRAMES: u64 = 50;
/// A rehearsal starts afresh after so many ticks, since the game may have asked for an effect.
const REHEARSED_TICKS: usize = 25;
const MOST_CALLS: usize = 8;
const MOST_PROPOSALS: usize = 16;
const IRQ_VECTOR: u16 = 0x0314;
const NMI_VECTOR: u16 = 0x0318;

/// One run of a routine or of a handler.
struct Visit {
    call: Call,
    /// The JSR that made it, if one did.
    site: Option<u16>,
    caller: Option<usize>,
    /// It has returned once the stack pointer is above this.
    stack: u8,
    frame: usize,
    /// Counts the steps.
    time: usize,
    writes_sid: bool,
}

/// All the calls of a few frames.
struct Log {
    visits: Vec<Visit>,
    open: Vec<usize>,
    last_writers: Vec<Option<usize>>,
    /// Who read what which other had written.
    feeds: BTreeSet<(usize, usize)>,
    sid_writers: BTreeSet<u16>,
    frame: usize,
    time: usize,
}

impl Log {
    fn of(ear: &Ear) -> Log {
        let mut log = Log {
            visits: Vec::new(),
            open: Vec::new(),
            last_writers: vec![None; 0x1_0000],
            feeds: BTreeSet::new(),
            sid_writers: BTreeSet::new(),
            frame: 0,
            time: 0,
        };
        let mut session = ear.session.clone();
        while log.frame < WATCHED_FRAMES {
            (session.input).apply(session.machine.frame(), &mut session.machine);
            session
                .machine
                .watch_frame(Watcher::Steps(&mut |step, memory| {
                    log.add(step, memory);
                    ControlFlow::Continue(())
                }));
            log.frame += 1;
        }
        log
    }

    fn add(&mut self, step: &Step, memory: View) {
        self.time += 1;
        let current = self.open.last().copied();
        match step.action {
            Action::Interrupt => self.enter(step.after, None, None),
            Action::Instruction(jump, _) if jump.mnemonic() == Mnemonic::Jsr => {
                self.enter(step.after, Some(jump.address), current);
            }
            Action::Instruction(jump, _) if jump.mode() == Mode::Indirect => {
                if let IRQ_VECTOR | NMI_VECTOR = jump.operand {
                    self.enter(step.after, None, current);
                }
            }
            Action::Instruction(instruction, Some(operand)) => {
                let (access, port) = (instruction.access(), memory.ram(PORT as u16));
                let has_chips = port & 3 != 0 && port & 4 != 0;
                let last_writer = &mut self.last_writers[usize::from(operand.address)];
                if operand.address & 0xFC00 == 0xD400 && has_chips && access != Access::Read {
                    self.sid_writers.insert(instruction.address);
                    current.inspect(|&visit| self.visits[visit].writes_sid = true);
                    return;
                }
                if access != Access::Write && *last_writer != current {
                    self.feeds.extend(current.zip(*last_writer));
                }
                if access != Access::Read {
                    *last_writer = current;
                }
            }
            _ => {}
        }
        let visits = &self.visits;
        while self
            .open
            .pop_if(|open| visits[*open].stack < step.after.s)
            .is_some()
        {}
    }

    fn enter(&mut self, cpu: Registers, site: Option<u16>, caller: Option<usize>) {
        let Registers { a, x, y, pc, .. } = cpu;
        self.open.push(self.visits.len());
        self.visits.push(Visit {
            call: Call {
                address: pc,
                a,
                x,
                y,
                carry: cpu.p & Registers::CARRY != 0,
            },
            site,
            caller,
            stack: cpu.s,
            frame: self.frame,
            time: self.time,
            writes_sid: false,
        });
    }

    /// A visit, and then its callers.
    fn chain(&self, visit: usize) -> impl Iterator<Item = &Visit> {
        let caller = |visit: &&Visit| Some(&self.visits[visit.caller?]);
        std::iter::successors(Some(&self.visits[visit]), caller)
    }

    fn is_within(&self, visit: usize, group: &BTreeSet<u16>) -> bool {
        self.chain(visit)
            .any(|visit| group.contains(&visit.call.address))
    }

    /// The routines that are called about as steadily as a player is.
    fn regulars(&self) -> BTreeSet<u16> {
        let mut frames: BTreeMap<u16, Vec<usize>> = BTreeMap::new();
        for visit in &self.visits {
            frames
                .entry(visit.call.address)
                .or_default()
                .push(visit.frame);
        }
        frames.retain(|_, frames| {
            let is_too_busy = frames.len() > WATCHED_FRAMES * MOST_TICKS_IN_FRAME;
            frames.dedup();
            frames.len() * 3 >= WATCHED_FRAMES && !is_too_busy
        });
        frames.into_keys().collect()
    }

    /// A player may add without clearing the carry, and so take in whatever its caller left there.
    fn usual_call(&self, visit: &Visit) -> Call {
        let is_alike =
            |other: &&Visit| (other.site, other.call.address) == (visit.site, visit.call.address);
        let alike = self.visits.iter().filter(is_alike);
        let carries = alike.clone().filter(|other| other.call.carry).count();
        Call {
            carry: carries * 2 > alike.count(),
            ..visit.call
        }
    }

    fn proposals(&self) -> BTreeSet<Player> {
        let regulars = self.regulars();
        let writers =
            Vec::from_iter((0..self.visits.len()).filter(|&at| self.visits[at].writes_sid));
        let chains = writers.iter().flat_map(|&writer| self.chain(writer));
        let sounding = BTreeSet::from_iter(chains.map(|visit| visit.call.address));
        let mut proposals = BTreeSet::new();
        for &address in sounding.intersection(&regulars).take(MOST_PROPOSALS) {
            let alone = BTreeSet::from([address]);
            let first = (self.visits.iter()).find(|visit| visit.call.address == address);
            proposals.extend(first.map(|visit| Player {
                anchor: address,
                calls: vec![self.usual_call(visit)],
            }));
            let with_writers = self.joined(&alone, writers.iter().copied(), &regulars, 1);
            for group in [alone, with_writers] {
                let feeds = self
                    .feeds
                    .iter()
                    .filter(|feed| self.is_within(feed.0, &group));
                let feeders = feeds.map(|feed| feed.1);
                let fed = self.joined(&group, feeders, &regulars, WATCHED_FRAMES / 3);
                proposals.extend([group, fed].iter().filter_map(|group| self.sequence(group)));
            }
        }
        proposals
    }

    /// A group, and the routines beside it within which some of `others` ran in so many frames.
    fn joined(
        &self,
        group: &BTreeSet<u16>,
        others: impl Iterator<Item = usize>,
        regulars: &BTreeSet<u16>,
        fewest_frames: usize,
    ) -> BTreeSet<u16> {
        let is_member = |&at: &usize| group.contains(&self.visits[at].call.address);
        let above = (0..self.visits.len())
            .filter(is_member)
            .flat_map(|at| self.chain(at));
        let above = BTreeSet::from_iter(above.map(|visit| visit.call.address));
        let mut frames: BTreeMap<u16, BTreeSet<usize>> = BTreeMap::new();
        for other in others.filter(|&other| !self.is_within(other, group)) {
            let beside = self
                .chain(other)
                .take_while(|visit| !above.contains(&visit.call.address));
            let is_fit =
                |visit: &&Visit| visit.site.is_some() && regulars.contains(&visit.call.address);
            if let Some(visit) = beside.filter(is_fit).last() {
                frames
                    .entry(visit.call.address)
                    .or_default()
                    .insert(visit.frame);
            }
        }
        frames.retain(|_, frames| frames.len() >= fewest_frames);
        frames.into_keys().chain(group.iter().copied()).collect()
    }

    /// One round of a group's calls, from the one that follows the longest pause.
    fn sequence(&self, group: &BTreeSet<u16>) -> Option<Player> {
        let is_outermost = |visit: &&Visit| {
            group.contains(&visit.call.address)
                && !visit
                    .caller
                    .is_some_and(|caller| self.is_within(caller, group))
        };
        let visits = Vec::from_iter(self.visits.iter().filter(is_outermost));
        let pause = |&at: &usize| visits[at].time - visits[at - 1].time;
        let (first, rest) = visits[(1..visits.len() / 2).max_by_key(pause)?..].split_first()?;
        let round = rest.iter().take_while(|visit| visit.site != first.site);
        let calls = Vec::from_iter(
            [first]
                .into_iter()
                .chain(round)
                .map(|visit| self.usual_call(visit)),
        );
        let anchor = first.site?;
        (2..=MOST_CALLS)
            .contains(&calls.len())
            .then_some(Player { anchor, calls })
    }
}

/// How a player does alone.
#[derive(Default)]
pub(super) struct Rehearsal {
    /// How many changes of a voice it makes as the game does.
    pub foreseen: usize,
    /// In how many ticks it makes all of the game's writes.
    exact: usize,
    instructions: usize,
    reads_other_chips: bool,
    /// Whether none of it has to be rewritten.
    is_subroutine: bool,
}

pub(super) fn rehearse(player: &Player, ticks: &[Tick]) -> Rehearsal {
    let mut rehearsal = Rehearsal::default();
    for ticks in ticks.chunks(REHEARSED_TICKS) {
        let mut sandbox = Sandbox::before(&ticks[0]);
        for tick in ticks {
            if sandbox.tick(player).is_err() {
                break;
            }
            rehearsal.exact += usize::from(sandbox.writes == tick.writes);
            let (game, alone) = (tick.after.voices(), sandbox.sid.voices());
            let changed = changed(tick.before.voices(), game);
            rehearsal.foreseen += changed.filter(|&voice| game[voice] == alone[voice]).count();
        }
        rehearsal.instructions += sandbox.instructions;
        rehearsal.reads_other_chips |= sandbox.reads_other_chips;
        rehearsal.is_subroutine = sandbox.rewritten.is_empty();
    }
    rehearsal
}

pub(super) struct Findings {
    /// One that is better than the one that is known.
    pub player: Option<Player>,
    /// The instructions that wrote the SID.
    pub writers: BTreeSet<u16>,
}

/// Studies the frames that come next.
pub(super) fn find_player(ear: &Ear, known: Option<&Player>) -> Findings {
    let try_out = |player: &Player| {
        let mut ear = ear.clone();
        ear.forget_tick();
        let passage = ear.hear(Some(player), TRIED_FRAMES);
        let rehearsal = rehearse(player, &passage.ticks);
        let is_steady = passage.ticks.len() < TRIED_FRAMES as usize * (MOST_TICKS_IN_FRAME - 1);
        (is_steady && rehearsal.foreseen * 2 >= passage.changes.of_voices).then_some(rehearsal)
    };
    if known.and_then(try_out).is_some() {
        return Findings {
            player: None,
            writers: BTreeSet::new(),
        };
    }
    let log = Log::of(ear);
    let proposals = log.proposals().into_iter().take(MOST_PROPOSALS);
    let mut fit = Vec::from_iter(proposals.filter_map(|player| Some((try_out(&player)?, player))));
    fit.retain(|(rehearsal, _)| rehearsal.foreseen > 0);
    // What reads the joysticks or the collisions is the game, which foresees its own effects too.
    if fit
        .iter()
        .any(|(rehearsal, _)| !rehearsal.reads_other_chips)
    {
        fit.retain(|(rehearsal, _)| !rehearsal.reads_other_chips);
    }
    let best = fit.iter().map(|(rehearsal, _)| rehearsal.foreseen).max();
    fit.retain(|(rehearsal, _)| Some(rehearsal.foreseen + rehearsal.foreseen / 20) >= best);
    // A part of the player foresees as much as the whole, while the other voices rest.
    let best = fit.iter().map(|(rehearsal, _)| rehearsal.exact).max();
    fit.retain(|(rehearsal, _)| Some(rehearsal.exact * 2) >= best);
    // A routine that is a little wider may play what is silent just now.
    let least = fit
        .iter()
        .map(|(rehearsal, _)| rehearsal.instructions)
        .min();
    fit.retain(|(rehearsal, _)| Some(rehearsal.instructions * 4 / 5) <= least);
    let widest = fit.into_iter().max_by_key(|(rehearsal, player)| {
        let is_plain = rehearsal.is_subroutine && player.calls.len() == 1;
        (rehearsal.foreseen, is_plain, rehearsal.instructions)
    });
    Findings {
        player: widest.map(|(_, player)| player),
        writers: log.sid_writers,
    }
}
