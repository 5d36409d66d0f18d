//! Runs a function where the CPU reaches its routine, and keeps the calls that have not ended.
//!
//! While a function's time passes, or the machine does something for it, the CPU's place is
//! [`PARKED`]. Interrupts and calls return there, and the stack pointer tells for which function.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::check::{Audit, Checker, Difference, Findings};
use super::host::{Host, Map};
use super::link::{Link, Then};
use super::log::{Log, Reader};
use super::roster::{HiddenHook, Role, Roster};
use super::shadow::{Progress, Shadow, Trace, copy_of};
use super::{Edit, Game, Port};
use crate::cpu::isa::JMP_CYCLES;
use crate::cpu::{Act, Registers};
use crate::error::InvalidState;
use crate::time::CYCLES_PER_FRAME;

/// The processor port, where no program runs.
pub const PARKED: u16 = 1;
/// The cycles of the JSR and the RTS that both the shadow and the CPU run for a call.
const CALL_CYCLES: u32 = 12;

static RUNNING: Mutex<(Option<&'static str>, u64)> = Mutex::new((None, 0));

/// The function that the machine has last entered, if it is still running, and a number that is
/// new for each call. It is for reporting a panic or a hang.
pub fn running() -> Option<(&'static str, u64)> {
    let (name, number) = *RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    Some((name?, number))
}

fn set_running(name: Option<&'static str>) {
    let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    *running = (name, running.1.wrapping_add(1));
}

/// The calls that have not ended, by the stack pointer with which the CPU is parked for each.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Frames(BTreeMap<u8, Frame>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Frame {
    /// The cycles that are still to pass.
    owed: u32,
    then: Then,
    /// If the function is to go on.
    call: Option<Box<Paused>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Paused {
    start: Start,
    log: Log,
    shadow: Progress,
    /// Whether the machine is running a routine for it, and does not only let time pass.
    is_calling: bool,
}

/// A call as it began.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Start {
    function: String,
    /// The roster's.
    version: u64,
    registers: Registers,
    map: Map,
    ram: Vec<u8>,
}

/// What the CPU is to do next, with these registers.
pub(crate) enum Step {
    Act(Registers, Act),
    /// A function's RTS.
    Rts(Registers),
}

#[derive(Clone)]
pub struct Takeover {
    roster: Arc<Roster>,
    is_hooked: Arc<[bool]>,
    frames: Frames,
    checker: Option<Checker>,
}

impl Frames {
    pub fn check(&self) -> Result<(), InvalidState> {
        let is_sound = |frame: &Frame| match &frame.call {
            Some(call) => call.start.ram.len() == 0x1_0000,
            None => !matches!(frame.then, Then::Resume | Then::Call(_)),
        };
        let all_are = self.0.values().all(is_sound);
        all_are
            .then_some(())
            .ok_or(InvalidState("a call of the port"))
    }
}

impl Default for Takeover {
    fn default() -> Takeover {
        Takeover {
            roster: Arc::new(Roster::new(Port::none(), &[], Role::None, &[])),
            is_hooked: Arc::new([false, true]),
            frames: Frames::default(),
            checker: None,
        }
    }
}

impl Takeover {
    /// Chooses anew which functions take over. The calls that are under way go on.
    pub fn arrange(
        &mut self,
        port: &'static Port,
        edits: &'static [Edit],
        role: Role,
        hooks: &[(&'static str, u16)],
    ) -> Option<HiddenHook> {
        self.roster = Arc::new(Roster::new(port, edits, role, hooks));
        let is_hooked = |address| address == PARKED || self.roster.chosen.contains_key(&address);
        let last = self.addresses().last().unwrap_or(0).max(PARKED);
        self.is_hooked = (0..=last).map(is_hooked).collect();
        self.roster.hidden_hook
    }

    pub fn addresses(&self) -> impl Iterator<Item = u16> {
        self.roster.chosen.keys().copied()
    }

    /// Whether there is anything for it to do.
    pub fn is_active(&self) -> bool {
        !self.roster.chosen.is_empty() || !self.frames.0.is_empty()
    }

    #[inline]
    pub fn is_hooked(&self, address: u16) -> bool {
        self.is_hooked.get(usize::from(address)) == Some(&true)
    }

    pub fn save(&self) -> Option<Frames> {
        (!self.frames.0.is_empty()).then(|| self.frames.clone())
    }

    pub fn restore(&mut self, frames: Option<&Frames>) {
        self.frames = frames.cloned().unwrap_or_default();
    }

    /// From now on, calls are compared with their routines and the results added to these.
    pub fn check_with(&mut self, checker: Checker) {
        self.checker = Some(checker);
    }

    pub fn findings(&self) -> (Checker, Findings) {
        let checker = self.checker.clone().unwrap_or_default();
        let findings = checker.findings(&self.roster);
        (checker, findings)
    }

    /// Whether the function here is only to be tried. That takes a host that changes nothing.
    pub fn only_tries(&self, host: &dyn Host) -> bool {
        let is_edited = || {
            self.roster
                .choose(host)
                .is_some_and(|id| self.roster.is_edited(id))
        };
        self.roster.role == Role::Try && host.registers().pc != PARKED && !is_edited()
    }

    pub fn try_out(&mut self, host: &mut dyn Host, now: u64) {
        let checker = self.checker.get_or_insert_default();
        let is_due = |id: &usize| checker.busy_until.get(id).is_none_or(|&until| now >= until);
        if let Some(id) = self
            .roster
            .choose(host)
            .filter(is_due)
            .filter(|&id| self.roster.is_pristine(id))
        {
            let (frame, _) = self.run(id, None, host);
            let rest = if frame.then == Then::Resume {
                CYCLES_PER_FRAME
            } else {
                0
            };
            let checker = self.checker.get_or_insert_default();
            checker
                .busy_until
                .insert(id, now + u64::from(frame.owed) + rest);
        }
    }

    /// Takes the CPU's next step, at a hooked address.
    pub(crate) fn step(&mut self, host: &mut dyn Host) -> Step {
        let registers = host.registers();
        if registers.pc == PARKED {
            return self.go_on(host);
        }
        let Some(id) = self.roster.choose(host) else {
            return Step::Act(registers, Act::Instruction);
        };
        // Their part of the stack is gone, so nothing will come back to them.
        self.frames.0.retain(|&s, _| s > registers.s);
        let stopped = self.run(id, None, host);
        self.park(stopped)
    }

    /// The CPU looks for an interrupt in an idle cycle, which counts towards the function's time.
    fn park(&mut self, (mut frame, registers): (Frame, Registers)) -> Step {
        frame.owed = frame.owed.saturating_sub(1);
        self.frames.0.insert(registers.s, frame);
        Step::Act(
            Registers {
                pc: PARKED,
                ..registers
            },
            Act::Idle,
        )
    }

    fn go_on(&mut self, host: &mut dyn Host) -> Step {
        let registers = host.registers();
        self.frames.0.retain(|&s, _| s >= registers.s);
        let Some(mut frame) = self.frames.0.remove(&registers.s) else {
            return Step::Act(registers, Act::Instruction);
        };
        if frame.owed > 0 {
            frame.owed -= host.idle(
                frame.owed - 1,
                registers.p & Registers::INTERRUPT_DISABLE != 0,
            );
            return self.park((frame, registers));
        }
        match (frame.then, frame.call) {
            (Then::Jump(pc), _) => Step::Act(registers, Act::Jump(pc)),
            (Then::Rti, _) => Step::Act(registers, Act::ReturnFromInterrupt),
            (Then::Call(address), call) => {
                self.frames.0.insert(
                    registers.s,
                    Frame {
                        owed: 0,
                        then: Then::Resume,
                        call,
                    },
                );
                // As from a JSR just before the place to come back to.
                Step::Act(
                    Registers {
                        pc: PARKED.wrapping_sub(3),
                        ..registers
                    },
                    Act::Call(address),
                )
            }
            (Then::Resume, Some(mut call)) => {
                if call.is_calling {
                    let Registers { pc, s, .. } = call.shadow.registers;
                    call.shadow.registers = Registers { pc, s, ..registers };
                    call.shadow.is_returning = true;
                }
                let function = self.roster.find(&call.start.function);
                match function
                    .filter(|&id| call.start.version == self.roster.version && self.runs(id))
                {
                    Some(id) => {
                        let stopped = self.run(id, Some(*call), host);
                        self.park(stopped)
                    }
                    None => hand_back(&call.shadow, host),
                }
            }
            _ => Step::Rts(registers),
        }
    }

    fn runs(&self, id: usize) -> bool {
        let entry = &self.roster.port.entries[id];
        let is_chosen = self
            .roster
            .chosen
            .get(&entry.address)
            .is_some_and(|all| all.contains(&id));
        is_chosen && (self.roster.role == Role::Run || self.roster.is_edited(id))
    }

    /// Runs a function up to its next stop, and returns that with the registers there.
    fn run(
        &mut self,
        id: usize,
        paused: Option<Paused>,
        host: &mut dyn Host,
    ) -> (Frame, Registers) {
        let (roster, is_new) = (&*self.roster, paused.is_none());
        let (entry, reach) = (&roster.port.entries[id], roster.reach(id));
        let (start, log, progress) = match paused {
            Some(Paused {
                start, log, shadow, ..
            }) => (start, Some(log), shadow),
            None => {
                let start = Start {
                    function: entry.name.to_owned(),
                    version: roster.version,
                    registers: host.registers(),
                    map: host.map(),
                    ram: host.ram().to_vec(),
                };
                (start, None, Progress::at(host.registers()))
            }
        };
        let checker = self
            .checker
            .as_mut()
            .filter(|_| !progress.is_lost && roster.is_pristine(id));
        let mut shadow = Shadow::new(progress, host.ram(), &reach.waits);
        shadow.trace = checker.is_some().then(Trace::default);
        let ram = copy_of(&start.ram);
        let link = Link {
            host,
            roster: Some(roster),
            log: Reader::new(log),
            shadow,
            committed: 0,
            outcome: None,
            audit: checker.is_some().then(|| Audit::new(&reach.scratch)),
        };
        let mut game = Game::new(ram, start.map, start.registers, link);
        set_running(Some(entry.name));
        if let Ok(results) = entry.run.expect("it is editable")(&mut game) {
            _ = game.stop::<()>(entry.continues_at.map_or(Then::Rts, Then::Jump), results);
        }
        let Link {
            host,
            log,
            mut shadow,
            outcome,
            audit,
            ..
        } = game.link.into_inner();
        let (then, registers) = outcome.expect("only a stop makes a `Pause`");

        // What the routine leaves in its scratch bytes is dead, unless the analysis has missed a reader.
        for &address in &reach.scratch {
            let (own, original) = (
                game.memory.bytes[usize::from(address)],
                shadow.ram[usize::from(address)],
            );
            if own != original
                && !shadow.progress.is_lost
                && !game.memory.journal.contains(&address)
            {
                host.set_ram(address, original);
            }
        }
        if let (Some(checker), Some(audit), Some(trace)) = (checker, audit, shadow.trace.take()) {
            checker.note_branches(&trace.branches);
            if is_new {
                checker.note_call(id);
            }
            if !audit.lines.is_empty() {
                let (function, frame) = (entry.name, host.frame());
                let (inputs, lines) = (start.registers, audit.lines);
                checker.note_difference(
                    id,
                    Difference {
                        function,
                        frame,
                        inputs,
                        lines,
                        calls: 0,
                    },
                );
            }
        }
        let is_calling = matches!(then, Then::Call(_));
        let owed = shadow.cycles.saturating_sub(match then {
            Then::Call(_) => CALL_CYCLES,
            Then::Jump(_) => JMP_CYCLES.into(),
            _ => 0,
        });
        let call = (is_calling || then == Then::Resume).then(|| {
            let (log, shadow) = (log.finish(), shadow.into_progress(registers.s));
            Box::new(Paused {
                start,
                log,
                shadow,
                is_calling,
            })
        });
        set_running(None);
        (Frame { owed, then, call }, registers)
    }
}

/// Lets the original go on from where its shadow is. That is for a call that was saved with
/// another text of the port.
fn hand_back(shadow: &Progress, host: &mut dyn Host) -> Step {
    if shadow.is_lost {
        return Step::Rts(host.registers());
    }
    shadow
        .stack_addresses()
        .zip(&shadow.stack)
        .for_each(|(address, &byte)| host.set_ram(address, byte));
    if shadow.is_returning {
        Step::Rts(shadow.registers)
    } else {
        Step::Act(shadow.registers, Act::Idle)
    }
}

/// Runs plain Rust on the machine, with no routine beside it and in no time.
pub fn run_at_once<T>(host: &mut dyn Host, work: impl FnOnce(&mut Game) -> T) -> T {
    let (ram, map, registers) = (copy_of(host.ram()), host.map(), host.registers());
    let lost = Progress {
        is_lost: true,
        ..Progress::at(registers)
    };
    let link = Link {
        shadow: Shadow::new(lost, &ram, &[]),
        host,
        roster: None,
        log: Reader::new(None),
        committed: 0,
        outcome: None,
        audit: None,
    };
    let mut game = Game::new(ram, map, registers, link);
    let result = work(&mut game);
    game.settle();
    let link = game.link.get_mut();
    assert!(
        link.outcome.is_none(),
        "a hook cannot call a function that waits; ask for it with `Next::Call`"
    );
    link.commit(&game.memory);
    result
}
