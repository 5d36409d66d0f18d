//! Tests of the CPU alone, on 64 KiB of RAM.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use ferric64_player::system::terminal::say;
use ferric64_runtime::{Registers, flat};
use flate2::read::GzDecoder;
use serde::Deserialize;

const MEMORY_SIZE: usize = 0x1_0000;
/// The two bits of P that exist only on the stack.
const NO_FLAG: u8 = 0x30;
const FAILURES_SHOWN: usize = 10;

const FUNCTIONAL_START: u16 = 0x0400;
const FUNCTIONAL_SUCCESS: u16 = 0x3469;
const FUNCTIONAL_CYCLES: u64 = 96_241_367;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Direction {
    Read,
    Write,
}

type BusCycle = (u16, u8, Direction);

struct Ram {
    bytes: Box<[u8; MEMORY_SIZE]>,
    cycles: Vec<BusCycle>,
}

impl Ram {
    /// Runs an instruction, and leaves its cycles in `cycles`.
    fn step(&mut self, registers: &mut Registers) {
        self.cycles.clear();
        flat::step(registers, self);
    }
}

impl flat::Memory for Ram {
    /// That of the 6502 which the single-step cases describe.
    const ANE_CONSTANT: u8 = 0xEE;

    fn read(&mut self, address: u16) -> u8 {
        let value = self.bytes[usize::from(address)];
        self.cycles.push((address, value, Direction::Read));
        value
    }

    fn write(&mut self, address: u16, value: u8) {
        self.bytes[usize::from(address)] = value;
        self.cycles.push((address, value, Direction::Write));
    }
}

#[derive(Deserialize)]
struct Case {
    name: String,
    initial: State,
    r#final: State,
    cycles: Vec<BusCycle>,
}

#[derive(Deserialize)]
struct State {
    #[serde(flatten)]
    registers: Registers,
    ram: Vec<(u16, u8)>,
}

impl Case {
    /// What went wrong, if anything did.
    fn check(&self, ram: &mut Ram) -> Option<String> {
        for &(address, value) in &self.initial.ram {
            ram.bytes[usize::from(address)] = value;
        }
        let mut registers = self.initial.registers;
        ram.step(&mut registers);

        let [ours, theirs] = [registers, self.r#final.registers].map(|registers| Registers {
            p: registers.p | NO_FLAG,
            ..registers
        });
        if ram.cycles != self.cycles {
            return Some(format!("{:02X?}, not {:02X?}", ram.cycles, self.cycles));
        }
        if ours != theirs {
            return Some(format!("{ours:02X?}, not {theirs:02X?}"));
        }
        let wrong = |&&(address, value): &&(u16, u8)| ram.bytes[usize::from(address)] != value;
        let (address, value) = self.r#final.ram.iter().find(wrong)?;
        Some(format!("${address:04X} does not hold ${value:02X}"))
    }
}

pub fn steps(path: &Path) -> Result<bool> {
    let unreadable = || format!("cannot read {}", path.display());
    let json = BufReader::new(GzDecoder::new(File::open(path).with_context(unreadable)?));
    let mut ram = Ram {
        bytes: Box::new([0; MEMORY_SIZE]),
        cycles: Vec::new(),
    };
    let (mut cases, mut failures, mut opcodes) = (0, 0, BTreeSet::new());
    for case in serde_json::Deserializer::from_reader(json).into_iter::<Case>() {
        let case = case.with_context(unreadable)?;
        cases += 1;
        opcodes.extend(case.cycles.first().map(|&(_, opcode, _)| opcode));
        if let Some(fault) = case.check(&mut ram) {
            failures += 1;
            if failures <= FAILURES_SHOWN {
                say(format_args!("FAILED  {:?}: {fault}", case.name));
            }
        }
    }
    ensure!(cases > 0, "{} holds no cases", path.display());
    let (passed, opcodes) = (cases - failures, opcodes.len());
    say(format_args!(
        "{passed} of {cases} cases passed, for {opcodes} opcodes"
    ));
    Ok(failures == 0)
}

pub fn functional(path: &Path) -> Result<bool> {
    let name = path.display();
    let image = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
    let wrong_size = |_| anyhow!("{name} is not a memory image of {MEMORY_SIZE} bytes");
    let mut ram = Ram {
        bytes: image.try_into().map_err(wrong_size)?,
        cycles: Vec::new(),
    };
    let mut registers = Registers {
        pc: FUNCTIONAL_START,
        ..Registers::default()
    };
    // The test ends, well or badly, in an instruction that jumps to itself.
    let (mut cycles, mut last_pc) = (0, None);
    while last_pc != Some(registers.pc) && cycles <= FUNCTIONAL_CYCLES {
        last_pc = Some(registers.pc);
        ram.step(&mut registers);
        cycles += ram.cycles.len() as u64;
    }
    let pc = registers.pc;
    let passed = (pc, cycles) == (FUNCTIONAL_SUCCESS, FUNCTIONAL_CYCLES);
    if passed {
        say(format_args!(
            "passed: reached ${pc:04X} after {cycles} cycles"
        ));
    } else {
        say(format_args!(
            "FAILED  stopped at ${pc:04X} after {cycles} cycles, \
             not at ${FUNCTIONAL_SUCCESS:04X} after {FUNCTIONAL_CYCLES}"
        ));
    }
    Ok(passed)
}
