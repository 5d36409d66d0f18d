//! A frame's instructions.

use std::fmt;

use ferric64_runtime::watch::{Action, Step};
use ferric64_runtime::{Machine, View};
use serde::Serialize;

use super::Bearings;
use crate::atlas::Atlas;
use crate::observe::Observer;

/// One step. Serialised, it is a line of `trace --instructions --json`.
#[derive(Debug, Clone, Serialize)]
pub struct Executed<'a> {
    pub frame: u64,
    /// At its start, counted from the frame's first step.
    pub cycle: u64,
    /// With the VIC-II's stalls.
    pub cycles: u64,
    pub depth: usize,
    pub routine: Option<&'a str>,
    pub pc: u16,
    pub instruction: String,
    /// The byte that it read or wrote: its name, and what it then held.
    pub operand: Option<(String, u8)>,
    /// The registers afterwards.
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub s: u8,
    pub p: u8,
}

/// An [`Observer`] that keeps the latest frame's steps.
pub struct Listing<'a> {
    bearings: Bearings<'a>,
    frame: u64,
    cycle: u64,
    steps: Vec<Executed<'a>>,
}

impl<'a> Listing<'a> {
    /// It begins where `machine` is.
    pub fn new(atlas: &'a Atlas, machine: &Machine) -> Listing<'a> {
        Listing {
            bearings: Bearings::new(atlas, machine),
            frame: machine.frame(),
            cycle: 0,
            steps: Vec::new(),
        }
    }

    pub fn steps(&self) -> &[Executed<'a>] {
        &self.steps
    }
}

impl Observer for Listing<'_> {
    fn begin_frame(&mut self, machine: &Machine) {
        (self.frame, self.cycle) = (machine.frame(), 0);
        self.bearings.cycle = machine.cycles();
        self.steps.clear();
    }

    fn step(&mut self, step: &Step, memory: View) {
        let ((_, cycles), atlas) = (self.bearings.follow(step, memory), self.bearings.atlas);
        let (instruction, operand) = match step.action {
            Action::Instruction(instruction, operand) => (instruction.to_string(), operand),
            Action::Interrupt => ("interrupt".to_owned(), None),
            Action::Return => ("return".to_owned(), None),
            Action::Other => ("no instruction".to_owned(), None),
        };
        let (cycle, after) = (self.cycle, step.after);
        self.cycle += cycles;
        if let (Action::Other, Some(last)) = (&step.action, self.steps.last_mut())
            && last.instruction == instruction
        {
            last.cycles += cycles;
            return;
        }
        self.steps.push(Executed {
            frame: self.frame,
            cycle,
            cycles,
            depth: self.bearings.path.len().saturating_sub(1),
            routine: atlas.name(self.bearings.routine),
            pc: step.before.pc,
            instruction,
            operand: operand.map(|operand| (atlas.name_of(operand.address), operand.new)),
            a: after.a,
            x: after.x,
            y: after.y,
            s: after.s,
            p: after.p,
        });
    }
}

impl fmt::Display for Executed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Executed { a, x, y, s, p, .. } = self;
        let (cycle, cycles, pc, text) = (self.cycle, self.cycles, self.pc, &self.instruction);
        write!(f, "{cycle:5} {cycles:3}  ${pc:04X}  {text:14} ")?;
        write!(f, "A={a:02X} X={x:02X} Y={y:02X} S={s:02X} P={p:02X}  ")?;
        let (indent, routine) = (2 * self.depth, self.routine.unwrap_or("?"));
        write!(f, "{:indent$}{routine}", "")?;
        match &self.operand {
            Some((name, value)) => write!(f, "  {name} = {value}"),
            None => Ok(()),
        }
    }
}
