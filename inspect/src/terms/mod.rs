//! Where the values in the registers came from, so that a branch can be put as a condition.

mod condition;
mod wording;

use std::collections::HashMap;

use ferric64_runtime::Registers;
use ferric64_runtime::isa::{Access, Instruction, Mnemonic, Mode};
use ferric64_runtime::watch::Operand;

use self::condition::{Condition, Flag, Source, Sum, Term};
pub use self::wording::{Decisions, Wording};

/// By [`Flag`].
type Flags = [Source; 4];

#[derive(Debug, Clone)]
enum Pushed {
    Byte(Term),
    Flags(Box<Flags>),
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Terms {
    /// A, X and Y.
    registers: [Option<Term>; 3],
    /// What has been put aside in memory during this turn.
    scratch: HashMap<u16, Term>,
    /// What has been pushed during this turn, by the stack pointer that reaches it.
    stack: HashMap<u8, Pushed>,
    flags: Flags,
}

const A: usize = 0;
const X: usize = 1;
const Y: usize = 2;

fn values(registers: Registers) -> [u8; 3] {
    [registers.a, registers.x, registers.y]
}

/// The immediate of an instruction that the program patches, as a byte of memory.
pub(crate) fn immediate(instruction: Instruction) -> Operand {
    let (address, value) = (
        instruction.address.wrapping_add(1),
        instruction.operand as u8,
    );
    Operand {
        address,
        base: address,
        old: value,
        new: value,
    }
}

/// What the code around an instruction is called.
pub(crate) struct Names<'a> {
    pub routine: Option<&'a str>,
    pub operand: &'a dyn Fn(Operand) -> String,
    /// Whether the operand is one of an actor's fields, which keeps its name whatever it holds.
    pub is_field: bool,
}

impl Terms {
    /// A term counts only while its value is right: a hook may have changed the register.
    fn register(&self, register: usize, registers: Registers) -> Term {
        let value = values(registers)[register];
        let known = self.registers[register].clone();
        (known.filter(|term| term.value == value))
            .unwrap_or_else(|| Term::named(["A", "X", "Y"][register], value))
    }

    fn memory(&self, operand: Operand, names: &Names) -> Term {
        let known = self.scratch.get(&operand.address).cloned();
        (known.filter(|term| term.value == operand.old))
            .unwrap_or_else(|| Term::named((names.operand)(operand), operand.old))
    }

    fn set_result(&mut self, source: Source) {
        self.set(Flag::Negative, source.clone());
        self.set(Flag::Zero, source);
    }

    fn set(&mut self, flag: Flag, source: Source) {
        self.flags[flag as usize] = source;
    }

    /// Like a register's term, a flag's source counts only while it gives the right value.
    fn source(&self, flag: Flag, status: u8) -> &Source {
        match &self.flags[flag as usize] {
            source if source.accounts_for(flag, flag.is_set(status)) => source,
            _ => &Source::Unknown,
        }
    }

    fn load(&mut self, register: usize, term: Term) {
        self.set_result(Source::Result(term.clone()));
        self.registers[register] = Some(term);
    }

    fn store(&mut self, operand: Operand, term: Term, names: &Names) {
        if !names.is_field {
            self.scratch.insert(operand.address, term);
        }
    }

    /// An immediate that the program patches comes with an `operand`, as any other variable does.
    pub fn follow(
        &mut self,
        [before, after]: [Registers; 2],
        instruction: Instruction,
        operand: Option<Operand>,
        names: &Names,
    ) {
        use Mnemonic::*;
        let mnemonic = instruction.mnemonic();
        let register = match mnemonic {
            Ldx | Stx | Cpx | Inx | Dex | Tax | Tsx => X,
            Ldy | Sty | Cpy | Iny | Dey | Tay => Y,
            _ => A,
        };
        let (old, new) = (self.register(register, before), values(after)[register]);
        let input = match (operand, instruction.mode()) {
            (Some(operand), _) if instruction.access() != Access::Write => {
                self.memory(operand, names)
            }
            (_, Mode::Imm) => Term::constant(instruction.operand as u8),
            _ => old.clone(),
        };
        let one = Term::constant(1);
        match (mnemonic, operand) {
            (Lda | Ldx | Ldy, _) => self.load(register, input.with_value(new)),
            (Sta | Stx | Sty, Some(operand)) => self.store(operand, old, names),
            (Tax | Tay, _) => self.load(register, self.register(A, before)),
            (Txa, _) => self.load(A, self.register(X, before)),
            (Tya, _) => self.load(A, self.register(Y, before)),
            (Inx | Iny, _) => self.load(register, old.combined("+", &one, new)),
            (Dex | Dey, _) => self.load(register, old.combined("-", &one, new)),
            (And, _) => self.load(A, old.combined("&", &input, new)),
            (Ora, _) => self.load(A, old.combined("|", &input, new)),
            (Eor, _) => self.load(A, old.combined("^", &input, new)),
            (Adc | Sbc, _) => self.add_or_subtract(mnemonic, old, input, [before, after]),
            (Cmp | Cpx | Cpy, _) => {
                let comparison = Source::Comparison(old, input);
                self.set(Flag::Carry, comparison.clone());
                self.set_result(comparison);
            }
            (Bit, _) => {
                let masked = input.combined("&", &old, input.value & old.value);
                self.set(Flag::Zero, Source::Result(masked));
                self.set(Flag::Negative, Source::Bit(input.clone(), 7));
                self.set(Flag::Overflow, Source::Bit(input, 6));
            }
            (Inc | Dec, Some(operand)) => {
                let name = (names.operand)(operand);
                self.set_result(Source::Result(Term::named(name, operand.new)));
            }
            (Asl | Rol | Lsr | Ror, _) => {
                let (operator, bit) = match mnemonic {
                    Asl | Rol => ("<<", 7),
                    _ => (">>", 0),
                };
                let new = operand.map_or(new, |operand| operand.new);
                let result = match mnemonic {
                    Asl | Lsr => input.combined(operator, &one, new),
                    _ => Term::named("a rotation", new),
                };
                self.set(Flag::Carry, Source::Bit(input, bit));
                self.set_result(Source::Result(result.clone()));
                match operand {
                    Some(operand) => self.store(operand, result, names),
                    None => self.registers[A] = Some(result),
                }
            }
            (Sec | Clc | Clv, _) => {
                let flag = if mnemonic == Clv {
                    Flag::Overflow
                } else {
                    Flag::Carry
                };
                let routine = names.routine.map(str::to_owned);
                self.set(flag, Source::Fixed(mnemonic == Sec, routine));
            }
            (Pha, _) => drop(self.stack.insert(before.s, Pushed::Byte(old))),
            (Php, _) => {
                let flags = Pushed::Flags(Box::new(self.flags.clone()));
                self.stack.insert(before.s, flags);
            }
            (Jsr, _) => (self.stack).retain(|&s, _| s > before.s),
            (Pla, _) => match self.stack.remove(&after.s) {
                Some(Pushed::Byte(term)) if term.value == new => self.load(A, term),
                _ => self.load(A, Term::named("the byte pulled", new)),
            },
            (Plp, _) => match self.stack.remove(&after.s) {
                Some(Pushed::Flags(flags)) => self.flags = *flags,
                _ => self.flags = Flags::default(),
            },
            (Tsx, _) => self.load(X, Term::named("S", new)),
            (Ign, _) => {}
            _ if !instruction.is_documented() => *self = Terms::default(),
            _ => {}
        }
    }

    fn add_or_subtract(
        &mut self,
        mnemonic: Mnemonic,
        left: Term,
        right: Term,
        [before, after]: [Registers; 2],
    ) {
        let (status, subtracts) = (before.p, mnemonic == Mnemonic::Sbc);
        let extra = u8::from(Flag::Carry.is_set(status) != subtracts);
        let extra = match self.source(Flag::Carry, status) {
            Source::Fixed(..) => Term::constant(extra),
            source if source.is_foregone() => Term::constant(extra),
            _ => Term::named(if subtracts { "borrow" } else { "carry" }, extra),
        };
        let sum = Sum {
            left,
            subtracts,
            right,
            extra,
            is_decimal: status & Registers::DECIMAL != 0,
        };
        self.load(A, sum.result(after.a));
        self.set(Flag::Overflow, Source::Sum(sum.clone()));
        self.set(Flag::Carry, Source::Sum(sum));
    }

    /// Credits to a routine all that has changed since it was entered, and nothing that it has
    /// left alone or put back.
    pub fn sum_up(&mut self, routine: &str, entry: &(Terms, Registers), registers: Registers) {
        let (entry, entered_with) = entry;
        for register in [A, X, Y] {
            let term = self.register(register, registers);
            if term != entry.register(register, *entered_with) {
                self.registers[register] = Some(Term::named(format!("{routine}()"), term.value));
            }
        }
        for flag in Flag::ALL {
            let source = &self.flags[flag as usize];
            let was_written = *source != entry.flags[flag as usize] && *source != Source::Unknown;
            if was_written || flag.is_set(registers.p) != flag.is_set(entered_with.p) {
                self.set(flag, Source::Routine(routine.to_owned()));
            }
        }
        self.scratch
            .retain(|address, term| entry.scratch.get(address) == Some(term));
    }

    /// What a branch finds, and whether it is taken.
    pub fn decide(&self, branch: Mnemonic, status: u8) -> (Condition, bool) {
        use Mnemonic::*;
        let flag = match branch {
            Beq | Bne => Flag::Zero,
            Bmi | Bpl => Flag::Negative,
            Bcs | Bcc => Flag::Carry,
            _ => Flag::Overflow,
        };
        let set = flag.is_set(status);
        let condition = self.source(flag, status).condition(flag, set);
        (condition, set == matches!(branch, Beq | Bmi | Bcs | Bvs))
    }
}
