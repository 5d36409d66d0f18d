//! Proves, for one input, that an engine does exactly what the reference engine does.
//!
//! The two run side by side and are compared at the end of each frame. When they differ, that
//! frame is replayed a step at a time to find the block of code in which they part.

mod differences;
mod port;

use std::fmt;

use self::differences::{Difference, output_differences, state_differences};
pub use self::port::verify_port;
use crate::cpu::isa::Instruction;
use crate::exec::engine::Engine;
use crate::machine::{Machine, Output};
use crate::script::Script;

/// The most instructions, and the most fields, that a mismatch prints.
const MOST_LINES: usize = 24;

/// What a verification covered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    pub frames: u64,
    pub cycles: u64,
    pub interpreted_cycles: u64,
    /// [`Machine::state_hash`] at the end.
    pub state: u64,
}

impl Summary {
    /// The share of cycles that ran as recompiled code, from 0 to 1.
    pub fn native_share(&self) -> f64 {
        (self.cycles - self.interpreted_cycles) as f64 / self.cycles.max(1) as f64
    }
}

/// Where and how an engine parted from the reference. Its `Display` is a full report.
#[derive(Debug, Clone)]
pub struct Mismatch {
    frame: u64,
    block: Option<Block>,
    differences: Vec<Difference>,
}

/// One step of the engine under test.
#[derive(Debug, Clone)]
struct Block {
    address: u16,
    routine: Option<&'static str>,
    cycle: u64,
    /// What the reference ran in the same time.
    instructions: Vec<Instruction>,
}

/// Runs `frames` frames of `script` on `machine`'s engine and on the reference, and compares
/// registers, cycles, RAM, chip state, pixels and samples after each.
pub fn verify(mut machine: Machine, script: &Script, frames: u64) -> Result<Summary, Mismatch> {
    verify_watched(&mut machine, script, frames, |_| {})
}

/// The same as [`verify`], and shows the machine after each frame.
pub fn verify_watched(
    machine: &mut Machine,
    script: &Script,
    frames: u64,
    mut after_frame: impl FnMut(&Machine),
) -> Result<Summary, Mismatch> {
    machine.set_output(Output::All);
    let mut reference = as_reference(machine);
    let (cycles, interpreted_cycles) = (machine.cycles(), machine.interpreted_cycles());
    for _ in 0..frames {
        let frame = machine.frame();
        script.apply(frame, machine);
        script.apply(frame, &mut reference);
        let before = machine.clone();
        machine.run_frame();
        reference.run_frame();
        let mut differences = state_differences(machine, &reference);
        differences.extend(output_differences(machine, &mut reference));
        if !differences.is_empty() {
            return Err(narrow(before, reference.cycles()).unwrap_or(Mismatch {
                frame,
                block: None,
                differences,
            }));
        }
        after_frame(machine);
    }
    Ok(Summary {
        frames,
        cycles: machine.cycles() - cycles,
        interpreted_cycles: machine.interpreted_cycles() - interpreted_cycles,
        state: machine.state_hash(),
    })
}

fn as_reference(machine: &Machine) -> Machine {
    let mut reference = machine.clone();
    reference.set_engine(Engine::Reference);
    reference
}

/// Steps up to the cycle `end`, and finds the first step after which the states differ.
fn narrow(mut machine: Machine, end: u64) -> Option<Mismatch> {
    let (frame, mut reference) = (machine.frame(), as_reference(&machine));
    while machine.cycles() < end {
        let (address, cycle) = (machine.registers().pc, machine.cycles());
        machine.step();
        let mut instructions = Vec::new();
        while instructions.is_empty() || reference.cycles() < machine.cycles() {
            instructions.push(Instruction::decode(reference.registers().pc, |at| {
                reference.peek(at)
            }));
            reference.step();
        }
        let differences = state_differences(&machine, &reference);
        if !differences.is_empty() {
            let routine = machine.translation().routine_at(address);
            let block = Some(Block {
                address,
                routine,
                cycle,
                instructions,
            });
            return Some(Mismatch {
                frame,
                block,
                differences,
            });
        }
    }
    None
}

impl Mismatch {
    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// The start of the first block that differs, if the fault shows when stepping.
    pub fn address(&self) -> Option<u16> {
        self.block.as_ref().map(|block| block.address)
    }
}

impl std::error::Error for Mismatch {}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "The engines differ in frame {}", self.frame)?;
        match &self.block {
            Some(block) => {
                write!(f, ", after the block at ${:04X}", block.address)?;
                if let Some(routine) = block.routine {
                    write!(f, " in `{routine}`")?;
                }
                write!(f, ", entered in cycle {}:", block.cycle)?;
                list(f, &block.instructions, |i| {
                    format!("${:04X}  {i}", i.address)
                })?;
            }
            None => write!(f, ", though in no single block when it is stepped through.")?,
        }
        write!(f, "\nWhat differs:")?;
        list(f, &self.differences, Difference::to_string)
    }
}

fn list<T>(f: &mut fmt::Formatter, items: &[T], line: impl Fn(&T) -> String) -> fmt::Result {
    for item in items.iter().take(MOST_LINES) {
        write!(f, "\n    {}", line(item))?;
    }
    match items.len().saturating_sub(MOST_LINES) {
        0 => Ok(()),
        more => write!(f, "\n    and {more} more"),
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Rounded down, so that 100% means all.
        let native = (self.native_share() * 1e4).floor() / 1e2;
        write!(
            f,
            "Verified {} frames: registers, cycles, RAM, chips, pixels and samples match the \
             reference.\n{native:.2}% of {} cycles ran natively; state {:016x}",
            self.frames, self.cycles, self.state
        )
    }
}
