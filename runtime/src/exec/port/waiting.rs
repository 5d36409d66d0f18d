//! The ways in which a function lets the machine run on.

use super::game::{Address, Game, MOST_ACCESSES};
use super::link::Then;
use super::log::{Event, Leap, Turn, went_astray};
use super::registers::{Cpu, Regs};
use super::shadow::Goal;
use super::{Flow, Pause, regs};
use crate::cpu::isa::{Instruction, Mnemonic};
use crate::cpu::{Registers, flat};

/// A round of a loop that the original does not have takes about as long as a short one of its.
const LAP_CYCLES: u32 = 8;
const RETURN_ADDRESS_SIZE: u8 = 2;

/// Lets a loop go on for ever, by forgetting all its rounds but the last. See [`Game::lap`].
#[derive(Default)]
pub struct Laps {
    /// Where its leap is in the log, and how much of the journal that has.
    marks: Option<(usize, usize)>,
}

impl Laps {
    pub fn new() -> Laps {
        Laps::default()
    }
}

/// A variable that a loop can carry from one lap to the next.
pub trait Kept {
    fn save(&self) -> u16;
    fn load(&mut self, saved: u16);
}

impl<T: crate::exec::tables::Value> Kept for T {
    fn save(&self) -> u16 {
        self.to_bits()
    }

    fn load(&mut self, saved: u16) {
        *self = T::from_bits(saved);
    }
}

impl Game<'_> {
    /// Lets some time pass, and interrupts in. It is for loops that end by themselves.
    pub fn wait(&mut self) -> Flow {
        self.pause_at(Goal::Wait)
    }

    /// SEI. The interrupts that are due come first, while their handlers are as they were.
    pub fn disable_interrupts(&mut self) -> Flow {
        self.pause_at(Goal::Mask)?;
        self.set_interrupts_disabled(true);
        Ok(())
    }

    /// CLI. The interrupts that are due come at once.
    pub fn enable_interrupts(&mut self) -> Flow {
        self.set_interrupts_disabled(false);
        self.pause_at(Goal::Mask)
    }

    fn pause_at(&mut self, goal: Goal) -> Flow {
        if self.catch_up().is_some() {
            return Ok(());
        }
        let is_masked = self.interrupts_disabled();
        let registers = self.reach(goal, regs());
        let link = self.link.get_mut();
        link.commit(&self.memory);
        let shadow = &mut link.shadow;
        shadow.cycles += if shadow.progress.is_lost {
            LAP_CYCLES
        } else {
            0
        };
        shadow.cycles -= link.host.idle(shadow.cycles, is_masked);
        if !link.host.is_wanted(is_masked) {
            return Ok(());
        }
        link.outcome = Some((Then::Resume, registers));
        Err(Pause(()))
    }

    /// Waits for as long as it takes for something to hold.
    pub fn wait_until(&mut self, holds: impl Fn(&Game) -> bool) -> Flow {
        let mut laps = Laps::new();
        loop {
            self.lap(&mut laps)?;
            if holds(self) {
                return Ok(());
            }
        }
    }

    /// [`Game::wait`], as the first statement of a loop that may go on for ever and changes no
    /// variable from outside it.
    pub fn lap(&mut self, laps: &mut Laps) -> Flow {
        self.lap_with(laps, [])
    }

    /// [`Game::lap`], with every `mut` variable from outside the loop that is used in it.
    pub fn lap_with<const N: usize>(&mut self, laps: &mut Laps, kept: [&mut dyn Kept; N]) -> Flow {
        self.settle();
        let log = &mut self.link.get_mut().log;
        let position = match (log.next().cloned(), laps.marks) {
            (Some(Event::Leap(leap)), None)
                if leap.kept.as_ref().is_some_and(|all| all.len() == N) =>
            {
                let (position, saved) = (log.last(), leap.kept.iter().flatten());
                kept.into_iter()
                    .zip(saved)
                    .for_each(|(variable, &saved)| variable.load(saved));
                log.pauses = leap.pauses;
                self.leap(&leap);
                position
            }
            (Some(_), _) => went_astray(),
            (None, marks) => {
                let (position, seen) = marks.unwrap_or_else(|| {
                    let kept = Some(Vec::new());
                    log.add(Event::Leap(Box::new(Leap {
                        kept,
                        ..Leap::default()
                    })));
                    (log.last(), self.memory.journal.len())
                });
                let pauses = log.pauses;
                let leap = log.cut_after(position);
                leap.changes.extend(self.memory.changes(seen));
                (leap.pauses, leap.registers, leap.map) = (pauses, self.registers, self.map.get());
                let saved = leap.kept.get_or_insert_default();
                saved.splice(.., kept.iter().map(|variable| variable.save()));
                position
            }
        };
        laps.marks = Some((position, self.memory.journal.len()));
        self.wait()
    }

    /// Has the 6502 call the code at an address, and gives the registers that come back.
    pub fn call(&mut self, address: impl Address, with: Regs) -> Flow<Cpu> {
        match self.catch_up() {
            Some(after) => Ok(after.into()),
            None => self.stop(Then::Call(address.number()), with),
        }
    }

    /// Ends the function, and has the 6502 go on at an address.
    pub fn jump<T>(&mut self, address: impl Address, with: Regs) -> Flow<T> {
        self.stop(Then::Jump(address.number()), with)
    }

    /// Ends the function with an RTS, to whatever is on the stack.
    pub fn rts<T>(&mut self, with: Regs) -> Flow<T> {
        self.stop(Then::Rts, with)
    }

    /// Ends an interrupt's handler.
    pub fn rti<T>(&mut self, with: Regs) -> Flow<T> {
        self.stop(Then::Rti, with)
    }

    /// Interprets the code at an address up to its RTS, as one more part of this function. It is
    /// for code that the recompiler did not find.
    pub fn run(&mut self, address: impl Address, with: Regs) -> Cpu {
        let (outer, pc) = (self.registers, address.number());
        let mut registers = self.registers_at(pc, with);
        let start = registers.s;
        loop {
            let edit = self
                .link
                .get_mut()
                .roster
                .and_then(|roster| roster.edit_at(registers.pc));
            let opcode = self.peek(registers.pc);
            let mut mnemonic = Instruction::decode(registers.pc, |_| opcode).mnemonic();
            if let Some(run) = edit {
                self.registers = registers;
                let results = run(self).expect("code that the recompiler did not find has waited");
                (registers, mnemonic) = (results.over(self.registers), Mnemonic::Rts);
            }
            if mnemonic == Mnemonic::Rts && registers.s >= start {
                break;
            }
            let opcode = Some(if mnemonic == Mnemonic::Rts {
                0x60
            } else {
                opcode
            });
            flat::step(&mut registers, &mut Interpreted { game: self, opcode });
        }
        self.registers = outer;
        self.set_interrupts_disabled(registers.p & Registers::INTERRUPT_DISABLE != 0);
        registers.into()
    }

    /// What the original holds when it comes to an address, on the stack that it has there.
    fn registers_at(&mut self, pc: u16, with: Regs) -> Registers {
        self.settle();
        let link = self.link.get_mut();
        let s = self.registers.s.wrapping_sub(RETURN_ADDRESS_SIZE);
        // They cannot be had again later, so they go into the log.
        let leap = match link.log.next() {
            Some(Event::Leap(leap)) => Leap::clone(leap),
            Some(_) => went_astray(),
            None => {
                link.shadow.reach(Goal::Address(pc), link.host);
                let progress = &link.shadow.progress;
                let registers = if progress.is_lost {
                    Registers {
                        s,
                        pc,
                        ..self.registers
                    }
                } else {
                    progress.registers
                };
                let leap = Leap {
                    registers,
                    kept: Some(Vec::new()),
                    ..Leap::default()
                };
                link.log.add(Event::Leap(Box::new(leap.clone())));
                leap
            }
        };
        with.over(leap.registers)
    }

    pub(super) fn stop<T>(&mut self, then: Then, with: Regs) -> Flow<T> {
        self.settle();
        if self.link.get_mut().log.is_replaying() {
            went_astray();
        }
        let goal = match then {
            Then::Call(address) | Then::Jump(address) => Goal::Address(address),
            _ => Goal::Return,
        };
        let registers = self.reach(goal, with);
        let link = self.link.get_mut();
        link.commit(&self.memory);
        link.outcome = Some((then, registers));
        Err(Pause(()))
    }

    /// Brings the shadow to where the function is, and returns the registers for the machine.
    fn reach(&mut self, goal: Goal, with: Regs) -> Registers {
        let with = with.flag(Registers::INTERRUPT_DISABLE, self.interrupts_disabled());
        let link = self.link.get_mut();
        assert!(
            link.outcome.is_none(),
            "it went on after a call that waits; that needs a `?`"
        );
        link.shadow.function_s = self.registers.s;
        link.shadow.reach(goal, link.host);
        let progress = &link.shadow.progress;
        let others = if progress.is_lost {
            self.registers
        } else {
            progress.registers
        };
        let registers = Registers {
            s: self.registers.s,
            ..with.over(others)
        };
        if let Some(audit) = &mut link.audit {
            audit.compare(goal, registers, &self.memory, &mut link.shadow);
        }
        self.fuel.set(MOST_ACCESSES);
        registers
    }

    /// Gets past a pause that has been made before, and returns the registers after it.
    fn catch_up(&mut self) -> Option<Registers> {
        self.settle();
        let link = self.link.get_mut();
        let leap = match link.log.pause() {
            Turn::New => return None,
            Turn::Passed => {
                self.fuel.set(MOST_ACCESSES);
                return Some(self.registers);
            }
            Turn::Left(leap) => leap,
            Turn::Reached => {
                let leap = Leap {
                    pauses: link.log.pauses,
                    changes: differences(&self.memory.bytes, link.host.ram()).collect(),
                    registers: link.host.registers(),
                    map: link.host.map(),
                    kept: None,
                };
                link.log.add(Event::Leap(Box::new(leap.clone())));
                link.committed = self.memory.journal.len() + leap.changes.len();
                link.audit
                    .iter_mut()
                    .for_each(|audit| audit.compared = link.committed);
                leap
            }
        };
        self.leap(&leap);
        Some(leap.registers)
    }

    fn leap(&mut self, leap: &Leap) {
        leap.changes
            .iter()
            .for_each(|(&address, &value)| self.memory.set(address, value));
        self.map.set(leap.map);
        self.registers.s = leap.registers.s;
        self.set_interrupts_disabled(leap.registers.p & Registers::INTERRUPT_DISABLE != 0);
    }
}

/// The bytes of `new` that are not as in `old`.
fn differences<'m>(
    old: &'m [u8; 65536],
    new: &'m [u8; 65536],
) -> impl Iterator<Item = (u16, u8)> + 'm {
    const PIECE: usize = 128;
    let starts = (0..old.len())
        .step_by(PIECE)
        .filter(|&at| old[at..][..PIECE] != new[at..][..PIECE]);
    let changed = starts
        .flat_map(|start| start..start + PIECE)
        .filter(|&at| old[at] != new[at]);
    changed
        .map(|at| (at as u16, new[at]))
        .filter(|change| change.0 >= super::host::PORT_END)
}

struct Interpreted<'g, 'a> {
    game: &'g mut Game<'a>,
    opcode: Option<u8>,
}

impl flat::Memory for Interpreted<'_, '_> {
    const ANE_CONSTANT: u8 = 0xEF;

    fn read(&mut self, address: u16) -> u8 {
        self.opcode
            .take()
            .unwrap_or_else(|| self.game.peek(address))
    }

    fn dummy_read(&mut self, _: u16) {}

    fn write(&mut self, address: u16, value: u8) {
        self.game.poke(address, value);
    }
}
